"""What `make dist` and `make deb` leave, unpacked outside the checkout."""
import platform
import subprocess
import tarfile

from harness import ROOT, ProductTest, libraries_of
from test_import import write_slider
from weston import Weston
from window import Game, Window

SMALL = ("--renderer", "soft", "--quality", "low", "--size", "320x180")


def output_of(*words):
    return subprocess.run(words, capture_output=True, text=True, check=True).stdout.strip()


class Packages(ProductTest):
    def version(self):
        return self.skerry("--version").stdout.split()[1]

    def assert_works(self, program, env=None):
        write_slider(self.folder)
        self.assertEqual(self.report("info", "slider.gltf", program=program, env=env)["triangles"], 1)
        self.assert_alike(self.shot("--renderer", "glsl", "--seed", 1, program=program, display=True),
                          self.shot("--renderer", "glsl", "--seed", 1, display=True), 60)

    def test_the_tarball_runs_on_its_own_libraries_under_x11_and_wayland(self):
        name = f"skerry-{self.version()}-{platform.machine()}"
        with tarfile.open(ROOT / f"build/{name}.tar.gz") as archive:
            archive.extractall(self.folder / "my games")
        folder = self.folder / "my games" / name
        program = folder / "skerry"
        self.assert_works(program, env={"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": "loaded"})
        loaded = "".join(path.read_text() for path in self.folder.glob("loaded.*"))
        for library in (folder / "lib").iterdir():
            self.assertIn(f"calling init: {library}\n", loaded)
        self.assertIn(f"{folder}/lib/libassimp", loaded)
        self.assertNotEqual(libraries_of(program)["libGL.so.1"].parent, folder / "lib")
        for licence in ("libglfw", "libassimp5", "libopenal1"):
            self.assertIn("Copyright", (folder / f"licences/{licence}.txt").read_text())

        Window(self, *SMALL, program=program).interrupt()
        weston = Weston(self)
        game = Game(self, *SMALL, program=program, env=weston.variables)
        game.wait("it is seen", lambda: not weston.is_empty())

    def test_the_debian_package_depends_on_all_that_it_loads(self):
        package = ROOT / f"build/skerry_{self.version()}_{output_of('dpkg', '--print-architecture')}.deb"
        output_of("dpkg", "-x", package, self.folder / "root")
        program = self.folder / "root/usr/bin/skerry"
        self.assert_works(program)
        depends = output_of("dpkg-deb", "--field", package, "Depends")
        for name in ("libassimp5", "libwayland-client0", "libglfw3-wayland", "libarchive", "libopenexr", "libtiff", "libwebp"):
            self.assertIn(name, depends)
        self.assertIn("Inst skerry", output_of("apt-get", "install", "--simulate", package))
