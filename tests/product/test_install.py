"""`make install`, `uninstall` and what goes into the tarball, tried away from the checkout."""
import shutil
import subprocess

from harness import ROOT, SKERRY, ProductTest, libraries_of


class Installing(ProductTest):
    def make(self, *words):
        done = subprocess.run(["make", "-C", ROOT, "-o", "build/skerry", *words], env=self.environment(),
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)

    def sky_from(self, program, status=0):
        done = subprocess.run([program, "--show", "sky", "--size", "16x16", "--shot", self.folder / "sky.png"],
                              cwd="/", env=self.environment(), capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def test_an_installed_copy_uses_its_own_files_and_uninstalling_keeps_the_users(self):
        where = (f"DESTDIR={self.folder}/a root", "PREFIX=/opt/games")
        prefix = self.folder / "a root/opt/games"
        self.make("install", *where)
        self.sky_from(prefix / "bin/skerry")
        self.assertIn("heightmap", (prefix / "share/man/man6/skerry.6").read_text())
        offered = subprocess.run(
            ["bash", "-c", '. "$0"; COMP_WORDS=("$1" --renderer g); COMP_CWORD=2; _skerry "$1"; echo ${COMPREPLY[@]}',
             prefix / "share/bash-completion/completions/skerry", prefix / "bin/skerry"], capture_output=True, text=True)
        self.assertEqual(offered.stdout, "gl glsl\n")

        mine = prefix / "share/skerry/data/sky/front.bmp"
        mine.write_bytes(b"BM, cut short")
        self.assertIn(str(mine), self.sky_from(prefix / "bin/skerry", status=1))
        self.make("uninstall", *where)
        self.assertEqual([path for path in prefix.rglob("*") if path.is_file()], [mine])

    def test_the_tarball_s_folder_runs_anywhere_on_its_own_libraries(self):
        """tests/ports/test_packages.py tries the tarball itself, whose GLFW takes a while to build."""
        self.make("dist-folder", "RELEASE=skerry-trial", f"DIST_GLFW={libraries_of(SKERRY)['libglfw.so.3']}")
        moved = shutil.move(ROOT / "build/skerry-trial", self.folder / "a folder")
        self.sky_from(moved / "skerry")
        self.assertEqual(libraries_of(moved / "skerry")["libogg.so.0"].parent, moved / "lib")
