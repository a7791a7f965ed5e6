"""The aarch64 program under qemu, against this machine's. See arm.mk."""
import math
import os
import shutil
from functools import partial

from harness import ROOT, SKERRY, ProductTest
from mod import assert_a_mod_plays_alike
from test_import import write_slider
from window import Window, xdotool

SMALL = ("--renderer", "soft", "--quality", "low", "--size", "160x100")


class OnArm(ProductTest):
    def setUp(self):
        super().setUp()
        self.arm = self.folder / "skerry-arm"
        variables = " ".join(f"{name}='{os.environ[name]}'" for name in ("QEMU_LD_PREFIX", "QEMU_SET_ENV"))
        self.arm.write_text(f"#!/bin/sh\n{variables} exec qemu-aarch64 '{ROOT}/build/arm/skerry' \"$@\"\n")
        self.arm.chmod(0o755)

    def test_a_picture_is_this_machine_s(self):
        words = ("--renderer", "soft", "--seed", 1, "--autoplay", "--time", 20)
        self.assert_alike(self.shot(*words, program=self.arm), self.shot(*words), 45)

    def test_a_whole_run_replays_to_the_same_hash(self):
        made = self.report("--autoplay", "--seed", 1, "--record", "run.skr")
        self.assertNotEqual(made["outcome"], "unfinished")
        replayed = self.report("replay", "run.skr", program=self.arm)
        self.assertEqual((replayed["rerun"], replayed["matches"], replayed["hash"]), (True, True, made["hash"]))

    def test_a_mod_plays_alike(self):
        # Lanes of another width may put a leaf's border pixel on the other side of the alpha test.
        assert_a_mod_plays_alike(self, partial(self.report, program=self.arm), partial(self.shot, program=self.arm), decibels=40)

    def test_a_gltf_is_imported_in_a_child_process(self):
        write_slider(self.folder)
        self.assertEqual(self.report("info", "slider.gltf", program=self.arm), self.report("info", "slider.gltf"))

    def test_w_walks_in_a_window(self):
        window = Window(self, "--explore", "--seed", 1, *SMALL, program=self.arm)
        start = window.camera()
        xdotool("keydown", "w")
        self.addCleanup(xdotool, "keyup", "w")
        window.wait("it walks", lambda: math.dist(window.camera()[:3], start[:3]) > 2)

    def files_after_a_lost_night(self, program):
        for name, folder in (("settings", ".config/skerry"), ("scores", ".local/share/skerry")):
            (self.home / folder).mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / f"tests/samples/{name}-1.ini", self.home / folder / f"{name}.ini")
        window = Window(self, *SMALL, "--lang", "en", "--seed", 1, "--night", "--difficulty", "hard", "--time", 90, program=program)
        window.press("Escape", title="Skerry - Score")
        window.interrupt()
        return {path.name: path.read_text() for path in self.home.rglob("*.ini")}

    def test_settings_and_scores_are_read_and_written_alike(self):
        files = self.files_after_a_lost_night(self.arm)
        self.assertIn("[night hard]", files["scores.ini"])
        self.assertEqual(files, self.files_after_a_lost_night(SKERRY))
