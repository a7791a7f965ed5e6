"""The real program in Weston. See wayland.mk."""
import math
from pathlib import Path

from PIL import Image

from harness import ROOT, SKERRY, ProductTest, psnr
from weston import MONITOR_HEIGHT, MONITOR_WIDTH, Weston
from window import Game, Window, xdotool

SMALL = ("--quality", "low", "--size", "256x144")
TRACE = {"WAYLAND_DEBUG": "client"}
STILL_SCENE = ("--explore", "--seed", 1, "--show", "terrain")


class OnWayland:
    """What must hold with any GLFW that speaks Wayland."""

    glfw: Path
    program = SKERRY

    def variables(self, weston, **more):
        return {**weston.variables, "LD_LIBRARY_PATH": str(self.glfw), **more}

    def start(self, weston, *words, renderer="soft", **more):
        return Game(self, *words, "--renderer", renderer, *SMALL, env=self.variables(weston, **more), program=self.program)

    def assert_on_screen(self, weston, game):
        """The whole monitor shows, pixel for pixel, the picture that the game saves."""
        game.wait("it fills the screen", weston.is_filled)
        ground = slice(MONITOR_HEIGHT * 2 // 3, None)  # clear of the pointer
        self.assertEqual(game.picture().shape, (MONITOR_HEIGHT, MONITOR_WIDTH, 3))
        game.wait("the screen shows its picture", lambda: psnr(game.picture()[ground], weston.picture()[ground]) > 45)

    def test_each_renderer_s_frame_reaches_the_screen_and_soft_loads_no_driver(self):
        weston = Weston(self)
        for renderer in ("soft", "gl", "glsl"):
            with self.subTest(renderer):
                game = self.start(weston, *STILL_SCENE, "--fullscreen", renderer=renderer)
                self.assert_on_screen(weston, game)
                mapped = Path(f"/proc/{game.process.pid}/maps").read_text()
                self.assertEqual("libEGL" in mapped, renderer != "soft")
                game.interrupt()

    def test_soft_draws_every_pixel_of_a_dense_monitor(self):
        weston = Weston(self, scale=2)
        self.assert_on_screen(weston, self.start(weston, *STILL_SCENE, "--fullscreen"))

    def test_soft_shows_a_frame_only_when_the_compositor_wants_one(self):
        game = self.start(Weston(self), "--explore", "--show", "sky", **TRACE)
        surface = game.hear(r"(wl_surface@\d+)\.frame")[1]
        game.wait("it has been asked for 60 frames", lambda: game.said().count(f"{surface}.frame") >= 60)
        game.interrupt()
        self.assertLess(game.said().count(f"{surface}.attach") / game.said().count(f"{surface}.frame"), 1.2)

    def test_a_picture_with_opengl_is_the_one_that_x11_gives(self):
        words = ("--renderer", "gl", "--seed", 1)
        got = self.shot(*words, env=self.variables(Weston(self, monitors=0)), program=self.program)
        self.assert_alike(got, self.shot(*words, display=True), 60)

    def test_a_watched_replay_ends_as_it_was_recorded(self):
        """One that does not exits with 1."""
        self.report("--autoplay", "--time", 2, "--record", "run.skr")
        watched = self.skerry("replay", "run.skr", "--timed", "--renderer", "soft", *SMALL,
                              env=self.variables(Weston(self), **TRACE))
        self.assertGreater(watched.stderr.count(".attach("), 100)

    def test_the_mouse_turns_and_w_walks(self):
        weston = Weston(self)
        game = self.start(weston, "--explore", "--seed", 1, "--fullscreen")
        game.wait("it fills the screen", weston.is_filled)
        xdotool("click", 1)  # Weston locks the pointer only to a window that has been clicked
        start = game.camera()

        def turned():
            xdotool("mousemove_relative", "--", 15, 0)
            return 3 < (game.camera()[3] - start[3]) % 360 < 180

        game.wait("it turns right", turned)
        xdotool("keydown", "w")
        self.addCleanup(xdotool, "keyup", "w")
        game.wait("it walks", lambda: math.dist(game.camera()[:3], start[:3]) > 3)

    def test_a_hidden_window_stops_drawing_but_not_its_loop(self):
        weston, heights = Weston(self), self.folder / "map.png"
        for renderer in ("gl", "soft"):
            with self.subTest(renderer):
                Image.linear_gradient("L").save(heights)
                game = self.start(weston, "--explore", "--heightmap", heights, renderer=renderer, **TRACE)
                game.wait("it is seen", lambda: not weston.is_empty())
                xdotool("key", "super+F2")
                game.wait("another workspace hides it", weston.is_empty)
                frames = []
                for turn in range(1, 5):
                    Image.linear_gradient("L").rotate(90 * turn).save(heights)
                    game.hear(r"skerry: .*map\.png")
                    frames.append(game.said().count(".attach("))
                self.assertEqual(frames[-1], frames[-2])
                xdotool("key", "super+F1")
                game.wait("it draws again", lambda: game.said().count(".attach(") > frames[-1] + 10)
                xdotool("key", "super+F2")
                game.wait("it is hidden again", weston.is_empty)
                game.interrupt()
                xdotool("key", "super+F1")

    def test_full_screen_stays_on_the_window_s_monitor(self):
        weston = Weston(self, monitors=2)
        for monitor, renderer, words in ((1, "soft", ()), (0, "soft", ()), (1, "gl", ()), (1, "soft", ("--fullscreen",))):
            with self.subTest(monitor=monitor, renderer=renderer, words=words):
                weston.point_at(monitor)
                game = self.start(weston, *STILL_SCENE, *words, renderer=renderer)
                if not words:
                    game.wait("it is seen", lambda: not weston.is_empty(monitor))
                    game.press("F11")
                game.wait("it fills a screen", lambda: weston.is_filled(0) or weston.is_filled(1))
                self.assertTrue(weston.is_filled(monitor))
                game.press("F11")
                game.wait("it is a window again", lambda: weston.background_share(monitor) > 0.5)
                self.assertEqual(game.picture().shape, (144, 256, 3))
                game.interrupt()

    def test_it_runs_without_a_keymap(self):
        game = self.start(Weston(self, monitors=0), "--seed", 1, "--explore", **TRACE)
        game.interrupt()
        self.assertNotIn(".keymap(", game.said())


class WithBoth(OnWayland, ProductTest):
    glfw = ROOT / "build/glfw"

    def test_the_app_id_names_the_desktop_file(self):
        game = self.start(Weston(self), **TRACE)
        app_id = game.hear(r'set_app_id\("(.*)"\)')[1]
        self.assertIn(f"\nIcon={app_id}\n", (ROOT / f"src/package/{app_id}.desktop").read_text())

    def test_the_same_glfw_serves_x11(self):
        window = Window(self, "--renderer", "soft", *SMALL, env={"LD_LIBRARY_PATH": str(self.glfw)})
        window.press("Return", title="Skerry")
        self.assertIn("/SYSV", Path(f"/proc/{window.process.pid}/maps").read_text())

    def test_a_build_without_x11_runs(self):
        self.program = ROOT / "build/skerry-wayland"
        weston = Weston(self)
        self.assert_on_screen(weston, self.start(weston, *STILL_SCENE, "--fullscreen"))


class WithWaylandOnly(OnWayland, ProductTest):
    glfw = ROOT / "build/glfw/debian"
