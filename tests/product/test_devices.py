"""Graphics drivers and gamepads. Those that a test machine lacks are played by tests/product/mocks."""
import math
import os
import struct
import subprocess

from harness import ROOT, ProductTest
from window import Window

TINY = ("--size", "160x100")
EV_KEY, EV_ABS, BTN_JOYSTICK = 1, 3, 0x120
GUID = "03000000341200007856000001000000"


class DeviceTest(ProductTest):
    def mock(self, name):
        library = self.folder / f"{name}.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-D_GNU_SOURCE", ROOT / f"tests/product/mocks/{name}.c", "-o", library],
                       check=True)
        return {"LD_PRELOAD": str(library)}


class Renderers(DeviceTest):
    def test_without_a_gpu_playing_and_viewing_use_soft(self):
        no_gl = {"LIBGL_DRIVERS_PATH": "/nowhere"}
        for words, env in (((), None), (("view", ROOT / "data/characters/keeper"), None), ((), no_gl)):
            window = Window(self, *words, *TINY, env=env)
            window.process.kill()
            self.assertIn("ready, drawing with soft\n", window.said())

    def test_bench_keeps_gl_unless_asked(self):
        words = ("bench", "--crowd", 1, "--frames", 1, *TINY)
        self.assertEqual(self.report(*words, display=True)["renderer"], "gl")
        self.assertEqual(self.report(*words, "--renderer", "auto", display=True)["renderer"], "soft")

    def test_a_gpu_gets_gl_and_is_measured_without_vsync(self):
        quick = {"MESA_EXTENSION_OVERRIDE": "-GL_EXT_texture_filter_anisotropic"}
        window = Window(self, *TINY, env={**self.mock("gpu"), **quick})
        self.assertIn("ready, drawing with gl\n", window.said())
        window.hear("finished without vsync")
        window.hear("swap interval 1")
        window.interrupt()
        self.assertNotIn("under vsync", window.said())


class Gamepads(DeviceTest):
    def play(self, **env):
        os.mkfifo(self.folder / "event0")
        self.pad = os.open(self.folder / "event0", os.O_RDWR)
        self.addCleanup(os.close, self.pad)
        return Window(self, *TINY, "--renderer", "soft", "--seed", 1, "--record", "run.skr",
                      env={**self.mock("gamepad"), "MOCK_PAD": str(self.folder), **env})

    def send(self, kind, code, value):
        os.write(self.pad, struct.pack("llHHi", 0, 0, kind, code, value))

    def shots_while_walking(self, window, axis):
        start = window.camera()
        self.send(EV_ABS, axis, 0)
        window.wait("it has walked", lambda: math.dist(window.camera()[:3:2], start[:3:2]) > 4)
        window.interrupt()
        return self.report("replay", "run.skr")["shots"]["rifle"]

    def test_an_unknown_pad_walks_and_fires(self):
        window = self.play()
        self.assertIn(f"put this line in gamecontrollerdb.txt: {GUID},", window.said())
        self.send(EV_KEY, BTN_JOYSTICK + 7, 1)
        self.assertGreater(self.shots_while_walking(window, axis=1), 0)

    def test_a_pad_alone_reads_the_records_and_enters_a_seed(self):
        buttons = ("a", "b", "start", "dpup", "dpdown", "dpright")
        mapping = "".join(f"{name}:b{i}," for i, name in enumerate(buttons))
        window = self.play(SDL_GAMECONTROLLERCONFIG=f"{GUID},Mine,{mapping}")
        start_of_seed_1 = window.camera()
        for words, title in (("start dpup dpup a", "Leave this run?"), ("dpdown a", "Main menu"), ("dpdown dpdown a", "Challenges"),
                             ("dpup dpup a", "Medals"), ("b dpup a", "Best results"), ("b dpup dpup a", "Play a seed"),
                             ("dpdown dpright a dpup a", None)):
            for name in words.split():
                for value in (1, 0):
                    self.send(EV_KEY, BTN_JOYSTICK + buttons.index(name), value)
                    window.camera()  # so a frame has seen it
            window.await_title(f"Skerry - {title}" if title else "Skerry")
        self.assertEqual(window.camera()[:3:2], start_of_seed_1[:3:2])

    def test_a_mapping_from_the_environment_without_triggers_holds_its_fire(self):
        with_checksum = GUID[:4] + "beef" + GUID[8:]
        window = self.play(SDL_GAMECONTROLLERCONFIG=f"{with_checksum},Mine,a:b0,leftx:a2,lefty:a3,platform:Linux,")
        self.assertEqual(self.shots_while_walking(window, axis=3), 0)

    def test_a_mapping_from_the_users_file(self):
        database = self.home / ".config/skerry/gamecontrollerdb.txt"
        database.parent.mkdir(parents=True)
        database.write_text(f"\ufeff{GUID},Mine,righttrigger:b0,leftx:a2,lefty:a3,\r\n")
        window = self.play()
        self.send(EV_KEY, BTN_JOYSTICK, 1)
        self.assertGreater(self.shots_while_walking(window, axis=3), 0)
