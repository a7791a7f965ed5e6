"""`make install`, `uninstall` and `dist`, tried away from the checkout."""
import subprocess
import tarfile

from harness import ROOT, ProductTest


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

    def test_the_tarball_runs_where_it_is_unpacked(self):
        self.make("dist", "RELEASE=skerry-trial")
        tarball = ROOT / "build/skerry-trial.tar.gz"
        self.addCleanup(tarball.unlink)
        with tarfile.open(tarball) as archive:
            archive.extractall(self.folder)
        self.sky_from(self.folder / "skerry-trial/skerry")
