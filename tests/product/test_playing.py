"""The real window, driven by keys and mouse."""
import math

from harness import ProductTest
from window import Window, xdotool

SMALL = ("--renderer", "soft", "--quality", "low", "--size", "640x360")


class Playing(ProductTest):
    def hold(self, key):
        xdotool("keydown", key)
        self.addCleanup(xdotool, "keyup", key)

    def test_the_mouse_turns_w_moves_and_space_jumps(self):
        window = Window(self, "--explore", "--seed", 1, "--quality", "low", "--size", "320x180")
        start = window.camera()

        def turned():
            xdotool("mousemove_relative", "--", 15, 0)
            return 3 < (window.camera()[3] - start[3]) % 360 < 180

        window.wait("it turns right", turned)
        self.hold("space")
        window.wait("it jumps", lambda: window.camera()[1] > start[1] + 0.5)
        xdotool("keyup", "space")
        x, _, z, yaw, _ = window.camera()
        self.assertLess(math.hypot(x - start[0], z - start[2]), 0.5)

        def walked():
            now = window.camera()
            return (now[0] - x) * math.sin(math.radians(yaw)) - (now[2] - z) * math.cos(math.radians(yaw)) > 3

        self.hold("w")
        window.wait("it walks ahead", walked)
        window.interrupt()

    def test_from_the_title_to_a_pause_and_a_setting_that_is_kept(self):
        window = Window(self, *SMALL)
        window.await_title("Skerry - Main menu")
        window.press("Return", title="Skerry")
        window.desktop.focus(False)
        window.await_title("Skerry - Paused")
        window.desktop.focus(True)
        window.press("Down", "Down", "Down", "Return", title="Skerry - Settings")
        window.press("Right")
        window.press("Escape")
        window.wait("the language changes", lambda: "Paused" not in xdotool("getwindowname", window.id))
        window.interrupt()
        settings = (self.home / ".config/skerry/settings.ini").read_text()
        self.assertRegex(settings, r"language = (zh|uk)")

    def test_a_night_that_is_lost_is_scored_and_t_plays_it_again(self):
        window = Window(self, *SMALL, "--night", "--difficulty", "hard", "--time", 90, "--record", "night.skr")
        window.press("Escape", title="Skerry - Score")
        window.press("t", title="Skerry")
        window.interrupt()
        self.assertRegex((self.home / ".local/share/skerry/scores.ini").read_text(), r"\[night hard\]\n[^[]*runs = 1")
        replay = self.report("replay", "night.skr")
        self.assertEqual((replay["matches"], replay["outcome"], replay["waves"]), (True, "lost", 0))

    def test_r_asks_before_it_discards_a_run(self):
        window = Window(self, *SMALL, "--record", "run.skr")
        window.press("Escape", title="Skerry - Paused")
        window.press("r", title="Skerry - Leave this run?")
        window.press("r", "Return", title="Skerry - Paused")
        self.assertNotIn("is recorded", window.said())
        window.press("r", title="Skerry - Leave this run?")
        window.press("Down", "Return", title="Skerry")
        window.hear("is recorded")

    def test_a_run_played_by_hand_at_half_speed_replays_exactly(self):
        settings = self.home / ".config/skerry/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[accessibility]\ngame_speed = 0.5\n")
        window = Window(self, *SMALL, "--explore", "--record", "walk.skr")
        start = window.camera()
        self.hold("d")
        window.wait("it has moved", lambda: math.dist(window.camera()[:3], start[:3]) > 2)
        window.interrupt()
        self.assertTrue(self.report("replay", "walk.skr")["matches"])

    def test_a_photo_is_large_and_bare_and_leaves_the_run_alone(self):
        window = Window(self, "--renderer", "soft", "--quality", "low", "--size", "640x64", "--show", "sky", "--night",
                        "--record", "run.skr")
        window.press("Escape", title="Skerry - Paused")
        start = window.camera()
        window.press("F2", title="Skerry - Photo mode")
        self.hold("space")
        photo = window.picture()
        self.assertGreater(float(window.hear(r"--camera [^,]+,([^,]+),")[1]), start[1])
        xdotool("keyup", "space")
        self.assertEqual(photo.shape, (384, 3840, 3))
        self.assertLess(abs(photo[1:] - photo[:-1]).max(), 100, "the hints' letters have sharp edges")
        self.assert_alike(window.picture(), photo, 60)  # the sky has not turned
        window.hear("--camera")
        window.press("Escape", title="Skerry - Paused")
        self.assertEqual(window.camera(), start)
        window.interrupt()
        self.assertTrue(self.report("replay", "run.skr")["matches"])

    def test_a_recording_that_could_not_be_saved_is_refused_before_the_run(self):
        said = self.skerry(*SMALL, "--record", "nowhere/run.skr", status=1, display=True).stderr
        self.assertIn("nowhere/run.skr: cannot write", said)

    def test_a_picture_can_be_recorded_too(self):
        self.shot("--autoplay", "--time", 1, "--record", "run.skr", size="32x32")
        self.assertEqual(self.report("replay", "run.skr")["ticks"], 60)

    def test_it_plays_with_no_home_no_fonts_and_no_sound_device(self):
        (self.folder / "fonts.conf").write_text("<fontconfig/>")
        bare = {"HOME": "/dev/null/nobody", "FONTCONFIG_FILE": str(self.folder / "fonts.conf"), "ALSOFT_DRIVERS": "none"}
        window = Window(self, *SMALL, "--lang", "zh", env=bare)
        window.await_title("Skerry - Main menu")
        window.interrupt()
        self.assertIn("fonts-wqy-microhei", window.said())
        self.assertIn("sound", window.said())

    def test_it_opens_a_window_with_no_working_gl(self):
        window = Window(self, *SMALL, "--explore", env={"LIBGL_DRIVERS_PATH": "/nowhere"})
        self.assertGreater(window.picture().std(), 10)
        window.interrupt()
