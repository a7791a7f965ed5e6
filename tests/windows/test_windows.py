"""The real skerry.exe under Wine, held against the Linux build."""
import ctypes
import json
import math
import os
import re
import shutil
import struct
import subprocess
import unittest
import zipfile
from ctypes import c_int, c_long, c_ulong, c_void_p
from pathlib import Path

import numpy as np
from PIL import Image

import wine
from files import write_draco, write_exr
from harness import ROOT, SKERRY, ProductTest, read_picture
from mod import assert_a_mod_plays_alike
from test_import import write_slider
from test_own_files import paint, share_of, write_pak
from window import PATIENCE, Window, xdotool, xlib
from wine import windows_path

SMALL = ("--renderer", "soft", "--quality", "low", "--size", "320x180")
EXPLORE = (*SMALL, "--explore", "--seed", 1)
KEEPER = ROOT / "data/characters/keeper"
CORPUS = Path(os.environ.get("SKERRY_CORPUS", ROOT / "../shared/corpus")).resolve()
FACES = ("front", "back", "left", "right", "up", "down")
RED, GREEN = (255, 0, 0), (0, 255, 0)
CLIENT_MESSAGE, DROP_OF_URLS = 33, 128
USER_FOLDERS = ("AppData/Roaming", "Saved Games", "AppData/Local")


def setUpModule():
    global GAME, EXE, USER
    GAME = unittest.enterModuleContext(wine.session())
    EXE = GAME / "skerry.exe"
    USER = next(path for path in (wine.PREFIX / "drive_c/users").iterdir() if path.name != "Public")


def corpus_paths(table):
    return sorted({CORPUS / line.split("\t")[0] for line in (CORPUS / f"{table}.tsv").read_text().splitlines()[1:]})


class ClientMessage(ctypes.Structure):
    _fields_ = [("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p), ("window", c_ulong),
                ("message", c_ulong), ("bits", c_int), ("data", c_long * 5), ("padding", c_long * 24)]


class WineWindow(Window):
    def __init__(self, test, *words, env=None):
        super().__init__(test, EXE, *words, env={**wine.ENVIRONMENT, **(env or {})}, program="wine")

    def picture(self):
        """What the X server shows, and not what the game says that it drew."""
        dump = subprocess.run(["xwd", "-silent", "-id", self.id], capture_output=True, check=True).stdout
        header = struct.unpack(">25I", dump[:100])
        width, height, stride = header[4], header[5], header[12]
        rows = np.frombuffer(dump[-height * stride:], np.uint8).reshape(height, -1, 4)
        return rows[:, :width, 2::-1].astype(float)

    def send(self, message, number):
        desktop = self.desktop
        event = ClientMessage(CLIENT_MESSAGE, window=desktop.window, message=desktop.atom(message), bits=32, data=(number,))
        xlib.XSendEvent(desktop.display, desktop.window, False, c_long(0), ctypes.byref(event))
        xlib.XSync(desktop.display, False)

    def drop(self, path):
        """By the oldest protocol that Wine knows, which takes a single message."""
        desktop, text = self.desktop, f"file:{path}\r\n".encode() + b"\0"
        xdotool("mousemove", "--window", self.id, 20, 20)
        xlib.XChangeProperty(desktop.display, c_ulong(xlib.XDefaultRootWindow(desktop.display)),
                             desktop.atom("DndSelection"), desktop.atom("STRING"), 8, 0, text, len(text))
        self.send("DndProtocol", DROP_OF_URLS)

    def interrupt(self):
        """Presses the window's close button."""
        self.send("WM_PROTOCOLS", self.desktop.atom("WM_DELETE_WINDOW").value)
        self.await_exit()


class WindowsTest(ProductTest):
    def setUp(self):
        super().setUp()
        self.config, self.data, self.state = (USER / name / "Skerry" for name in USER_FOLDERS)
        for folder in (self.config, self.data, self.state):
            shutil.rmtree(folder, ignore_errors=True)
        for path in USER.rglob("skr*.tmp"):
            path.unlink()

    def wine(self, *words, status=0, env=None):
        return self.skerry(*words, status=status, display=True, env={**wine.ENVIRONMENT, **(env or {})}, program="wine")

    def windows_report(self, *words, **how):
        return json.loads(self.wine(EXE, *words, "--json", **how).stdout)

    def windows_shot(self, *words, size="320x180", **how):
        self.wine(EXE, *words, "--size", size, "--shot", "windows.png", **how)
        return read_picture(self.folder / "windows.png")

    def tool(self, *words):
        subprocess.run([*map(str, words)], cwd=self.folder, check=True, capture_output=True)

    def assert_same_report(self, *words):
        """But for the paths, which have a drive letter."""
        got = json.loads(self.wine(EXE, *words, "--json").stdout.replace('"Z:/', '"/'))
        self.assertEqual(got, self.report(*words))
        return got


class Package(WindowsTest):
    def test_it_needs_only_the_systems_libraries_and_its_own(self):
        system = wine.PREFIX / "drive_c/windows/system32"
        for program in (EXE, GAME / "skerry.com", *GAME.glob("*.dll")):
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
            self.assertEqual("(Windows GUI)" in headers, program == EXE)
            for name in re.findall(r"DLL Name: (\S+)", headers):
                self.assertNotRegex(name, "zlib|^lib")
                self.assertTrue((GAME / name).exists() or (system / name.lower()).exists(), name)

    def test_it_has_an_icon_a_manifest_and_the_licences(self):
        resources = subprocess.check_output(["wrestool", "--list", EXE], text=True)
        self.assertIn("--name='GLFW_ICON'", resources)
        self.assertIn(b"PerMonitorV2", subprocess.check_output(["wrestool", "-x", "--raw", "--type=24", EXE]))
        for name in ("openal-soft.txt", "assimp.txt", "freetype.txt", "libcglm-dev.txt", "common-licenses/LGPL-2"):
            self.assertGreater((GAME / "licences" / name).stat().st_size, 500)


class Console(WindowsTest):
    def test_a_batch_file_gets_the_output_and_the_status(self):
        (self.folder / "run.bat").write_text(
            '@echo off\nskerry --version >out.txt\necho %errorlevel%\nskerry info gone.md2 2>error.txt\n'
            'echo %errorlevel%\nskerry.exe --sise 2>usage.txt\necho %errorlevel%\n')
        done = self.wine("cmd", "/c", "run.bat", status=2, env={"WINEPATH": windows_path(GAME)})
        self.assertEqual(done.stdout.split(), ["0", "1", "2"])
        self.assertEqual((self.folder / "out.txt").read_bytes(), self.skerry("--version").stdout.encode())
        self.assertIn("gone.md2: cannot open: No such file", (self.folder / "error.txt").read_text())
        self.assertIn("did you mean --size?", (self.folder / "usage.txt").read_text())

    def test_it_prints_chinese_on_a_console(self):
        for program in ("skerry.com", "skerry.exe"):
            shown = subprocess.run(["script", "-qc", f"wine cmd /c {program} info 没有.md2", self.folder / "typescript"],
                                   cwd=GAME, env=self.environment(True, **wine.ENVIRONMENT), stdin=subprocess.DEVNULL,
                                   capture_output=True, text=True, timeout=PATIENCE).stdout
            self.assertIn("没有.md2", shown)

    def test_without_a_console_a_bad_file_is_reported_in_a_dialog(self):
        (self.folder / "坏.png").write_bytes(b"\x89PNG\r\n\x1a\n")
        process = subprocess.Popen(["wine", wine.BUILD / "tests/explorer.exe", windows_path(EXE), "view", "坏.png"],
                                   cwd=self.folder, env=self.environment(True, **wine.ENVIRONMENT))
        self.addCleanup(process.kill)
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Skerry$"]
        dialog = subprocess.check_output(search, text=True, timeout=PATIENCE).strip()
        self.assertIsNone(process.poll())
        xdotool("windowfocus", "--sync", dialog, "key", "Return")
        self.assertEqual(process.wait(PATIENCE), 1)


class SameGame(WindowsTest):
    def test_a_whole_run_from_linux_replays_to_the_same_hash_and_back(self):
        made = self.report("--autoplay", "--seed", 1, "--record", "run.skr")
        replayed = self.windows_report("replay", "run.skr")
        self.assertGreater(made["ticks"], 10000)
        self.assertEqual((replayed["hash"], replayed["matches"]), (made["hash"], True))
        self.windows_report("--autoplay", "--seed", 2, "--time", 20, "--record", "back.skr")
        self.assertTrue(self.report("replay", "back.skr")["matches"])

    def test_a_mod_plays_alike(self):
        assert_a_mod_plays_alike(self, self.windows_report, self.windows_shot)

    def test_each_renderer_draws_linuxs_picture(self):
        for renderer in ("soft", "gl", "glsl"):
            with self.subTest(renderer):
                words = ("--renderer", renderer, "--seed", 1, "--quality", "medium")
                self.assert_alike(self.windows_shot(*words), self.shot(*words, display=True), 45)

    def test_the_vector_code_does_not_count_on_an_aligned_stack(self):
        objects = (wine.BUILD / "src/render/soft").rglob("*.o")
        code = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-d", "--no-show-raw-insn", *objects], text=True)
        self.assertRegex(code, r"vmulps .*%zmm")
        self.assertEqual(re.findall(r"vmov(?:ap[sd]|dqa\w*) .*(?:%[yz]mm.*\(%r[sb]p|\(%r[sb]p.*%[yz]mm).*", code), [])

    def test_threads_do_not_change_the_picture(self):
        words = ("--renderer", "soft", "--seed", 1, "--threads")
        self.assertTrue((self.windows_shot(*words, 1) == self.windows_shot(*words, 5)).all())

    def test_chinese_and_ukrainian_come_from_the_systems_fonts(self):
        for language in ("zh", "uk"):
            done = self.wine(EXE, "--lang", language, *SMALL, "--show", "hud", "--shot", f"{language}.png")
            self.assertNotIn("font", done.stderr)
        english = self.windows_shot("--lang", "en", "--renderer", "soft", "--quality", "low", "--show", "hud")
        self.assertTrue((read_picture(self.folder / "zh.png") != english).any())

    def test_a_conversion_gives_the_same_model(self):
        self.wine(EXE, "convert", KEEPER, "新 folder\\deep\\")
        self.skerry("convert", KEEPER, "linux")
        self.assertEqual((self.folder / "新 folder/deep/tris.md2").read_bytes(), (self.folder / "linux/tris.md2").read_bytes())


class Formats(WindowsTest):
    def test_archives(self):
        files = {f"英雄 é/{path.name}": path.read_bytes() for path in KEEPER.iterdir() if path.is_file()}
        for name, method in (("a.zip", zipfile.ZIP_DEFLATED), ("bzip2.pk3", zipfile.ZIP_BZIP2), ("lzma.zip", zipfile.ZIP_LZMA)):
            with zipfile.ZipFile(self.folder / name, "w", method) as archive:
                for inside, data in files.items():
                    archive.writestr(inside, data)
        write_pak(self.folder / "a.pak", files)
        shutil.copytree(KEEPER, self.folder / "英雄 é")
        self.tool("zip", "-r", "info-zip.zip", "英雄 é")
        for method in ("lzma2", "ppmd", "bzip2"):
            self.tool("env", "LC_ALL=C.UTF-8", "bsdtar", "-acf", f"{method}.7z", "--options", f"compression={method}", "英雄 é")
        for path in sorted(self.folder.glob("*.*")):
            with self.subTest(path.name):
                self.assertGreater(self.assert_same_report("info", f"{path.name}/英雄 é")["triangles"], 100)

    def test_heightmaps(self):
        heights = np.random.RandomState(1).randint(0, 60000, (65, 65)).astype(np.uint16)
        Image.fromarray(heights).save(self.folder / "plain.tif")
        Image.fromarray(heights).save(self.folder / "deep.png")
        for method in ("lzw", "zip", "packbits", "zstd", "lzma", "lerc"):
            self.tool("tiffcp", "-c", method, "plain.tif", f"{method}.tif")
        rows = "\r\n".join(" ".join(f"{height / 100}" for height in row) for row in heights)
        (self.folder / "grid.asc").write_text(f"ncols 65\nnrows 65\nxllcorner 0\nyllcorner 0\ncellsize 30\n{rows}")
        for path in sorted(self.folder.glob("*.*")):
            with self.subTest(path.name):
                self.assert_same_report("info", "--heightmap", path.name, "--at", "7,9")

    def test_images(self):
        ramp = np.dstack([*np.meshgrid(np.arange(128) * 2, np.arange(64) * 4), np.full((64, 128), 200)])
        for ending in ("webp", "jpg", "tif", "tga", "bmp", "gif", "pcx", "ppm", "dds"):
            Image.fromarray(ramp.astype(np.uint8)).save(self.folder / f"sky.{ending}")
        for method in ("jpeg", "webp"):
            self.tool("tiffcp", "-c", method, "-r", 16, "sky.tif", f"{method}.tif")
        write_exr(self.folder / "plain.exr", ramp / 255)
        for method in ("piz", "zip", "dwaa"):
            self.tool("exrmaketiled", "-z", method, "plain.exr", f"{method}.exr")
        for path in sorted(self.folder.glob("*.*")):
            with self.subTest(path.name):
                words = ("--sky", path.name, "--show", "sky", "--renderer", "soft", "--quality", "low")
                self.assert_alike(self.windows_shot(*words, size="96x54"), self.shot(*words, size="96x54"), 45)
        self.assertEqual(list(USER.rglob("skr*.tmp")), [])

    def test_models_through_the_importer(self):
        write_slider(self.folder)
        write_draco(self.folder)
        for name, kind in (("a.glb", "glb2"), ("a.fbx", "fbxa")):
            self.tool("assimp", "export", ROOT / "data/props/boulder.obj", name, f"-f{kind}")
        for name in ("slider.gltf", "draco.gltf", "a.glb", "a.fbx"):
            with self.subTest(name):
                self.assertGreater(self.assert_same_report("info", name)["triangles"], 0)

    def test_the_importer_is_stopped_when_it_takes_too_much_memory_or_time(self):
        nodes = [{"children": [i + 1] * 16} for i in range(10)] + [{}]
        (self.folder / "tree.gltf").write_text(json.dumps(
            {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": nodes,
             "buffers": [], "extras": " " * (40 << 20)}))
        self.assertIn("memory", self.wine(EXE, "info", "tree.gltf", status=1).stderr)
        corners = 30000
        star = [((1 + i % 2) * math.cos(math.tau * i / corners), (1 + i % 2) * math.sin(math.tau * i / corners)) for i in range(corners)]
        (self.folder / "star.obj").write_text("".join(f"v {x} {y} 0\n" for x, y in star) + "f " + " ".join(str(i + 1) for i in range(corners)) + "\n")
        self.tool("assimp", "export", "star.obj", "star.fbx", "-ffbxa")
        self.assertIn("still reading it", self.wine(EXE, "info", "star.fbx", status=1).stderr)


@unittest.skipUnless(CORPUS.is_dir(), "there is no corpus")
class Corpus(WindowsTest):
    def assert_close(self, got, want):
        """Each C library has its own sines and powers."""
        if isinstance(want, dict):
            self.assertEqual(list(got), list(want))
            got, want = list(got.values()), list(want.values())
        if isinstance(want, list):
            for pair in zip(got, want, strict=True):
                self.assert_close(*pair)
        elif isinstance(want, float):
            self.assertAlmostEqual(got, want, delta=1e-3 + 1e-4 * abs(want))
        elif isinstance(want, str) and want.startswith("/"):
            self.assertEqual(got.lower(), want.lower())  # Windows opens a path in whatever case it is asked for
        else:
            self.assertEqual(got, want)

    def assert_close_reports(self, *words):
        """What Linux refuses, Windows must refuse in the same words."""
        words = ("info", *words, "--json")
        want = subprocess.run([SKERRY, *words], env=self.environment(), capture_output=True, text=True)
        got = self.wine(EXE, *words, status=want.returncode)
        self.assertEqual(got.stderr.replace("Z:/", "/"), want.stderr)
        for pair in zip(got.stdout.replace("Z:/", "/").splitlines(), want.stdout.splitlines(), strict=True):
            with self.subTest(pair[1][:100]):
                self.assert_close(*map(json.loads, pair))

    def test_models(self):
        self.assert_close_reports(*corpus_paths("expected"), *corpus_paths("animated"))

    def test_skies(self):
        for path in (*corpus_paths("sky"), *corpus_paths("images")):
            self.assert_close_reports("--sky", path)

    def test_maps(self):
        for path in (*corpus_paths("heightmap"), *corpus_paths("elevation")):
            self.assert_close_reports("--heightmap", path, "--at", "7,9")


class Paths(WindowsTest):
    def test_every_way_to_write_a_path_leads_to_the_model(self):
        hero = self.folder / "我的 models" / "英雄 one"
        deep = self.folder.joinpath(*["a long name of a folder" * 3] * 5)
        shutil.copytree(KEEPER, hero)
        shutil.copytree(KEEPER, deep)
        want = self.report("info", hero)
        for path in ("我的 models\\英雄 one", ".\\我的 MODELS\\英雄 ONE\\TRIS.MD2", windows_path(hero) + "\\", f"z:{hero}",
                     "\\\\?\\" + windows_path(hero), '我的 models\\英雄 one"', "home\\..\\我的 models/英雄 one",
                     windows_path(deep)):
            with self.subTest(path):
                got = self.windows_report("info", path)
                self.assertEqual((got["triangles"], got["bounds"]), (want["triangles"], want["bounds"]))

    def test_a_pattern_is_expanded(self):
        for name in ("a", "b"):
            shutil.copy(KEEPER / "tris.md2", self.folder / f"{name}.md2")
        self.assertEqual(self.wine(EXE, "info", "*.md2").stdout.count("triangles"),
                         self.skerry("info", "a.md2", "b.md2").stdout.count("triangles"))

    def test_an_output_is_replaced_whole_unless_it_is_protected(self):
        out = self.folder / "图 片/a.png"
        out.parent.mkdir()
        words = (EXE, "view", KEEPER, "--renderer", "soft", "--shot", windows_path(out), "--size")
        for size in ("64x64", "32x16"):
            self.wine(*words, size)
        self.assertEqual(read_picture(out).shape, (16, 32, 3))
        self.assertEqual(list(out.parent.iterdir()), [out])
        out.chmod(0o444)
        self.assertIn("write-protected", self.wine(*words, "8x8", status=1).stderr)
        self.assertIn("No such file", self.wine(*words[:-2], "Q:\\a.png", status=1).stderr)


class Playing(WindowsTest):
    def await_picture(self, window, what, holds):
        window.wait(what, lambda: holds(window.picture()))

    def test_the_mouse_turns_and_w_walks(self):
        window = WineWindow(self, *EXPLORE)
        start = window.camera()

        def turned():
            xdotool("mousemove_relative", "--", 15, 0)
            return 3 < (window.camera()[3] - start[3]) % 360 < 180

        window.wait("it turns right", turned)
        xdotool("keydown", "w")
        self.addCleanup(xdotool, "keyup", "w")
        window.wait("it walks", lambda: math.dist(window.camera()[:3:2], start[:3:2]) > 3)
        window.interrupt()
        self.assertTrue(list(self.data.glob("screenshots/*.png")))

    def test_a_dense_monitor_gets_a_window_of_more_pixels(self):
        key = ("HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/f")
        self.wine("reg", "add", *key, "/t", "REG_DWORD", "/d", 192)
        self.addCleanup(self.wine, "reg", "delete", *key)
        window = WineWindow(self, *EXPLORE)
        self.assertEqual(window.picture().shape, (360, 640, 3))
        self.await_picture(window, "the island fills it", lambda picture: picture[180:, 320:].std() > 5)
        window.interrupt()

    def test_a_gamepad_walks(self):
        shutil.copy(wine.BUILD / "tests/xinput1_4.dll", GAME)
        self.addCleanup((GAME / "xinput1_4.dll").unlink)
        window = WineWindow(self, *EXPLORE)
        start = window.camera()
        (self.folder / "pad").touch()
        window.wait("it walks", lambda: math.dist(window.camera()[:3:2], start[:3:2]) > 3)
        window.interrupt()

    def test_a_dropped_archive_shows_follows_its_file_and_is_remembered(self):
        def pack(color):
            for face in FACES:
                paint(self.folder / f"faces/{face}.png", color)
            os.replace(shutil.make_archive(self.folder / "new", "zip", self.folder / "faces"), self.folder / "天 空.zip")

        pack(RED)
        window = WineWindow(self, *EXPLORE, "--show", "sky")
        window.drop(self.folder / "天 空.zip")
        self.await_picture(window, "the sky is red", lambda picture: share_of(picture, 0) > 0.5)
        pack(GREEN)
        self.await_picture(window, "the sky is green", lambda picture: share_of(picture, 1) > 0.5)
        window.interrupt()
        stored = (self.config / "settings.ini").read_bytes().decode().split("\n")
        self.assertEqual([line for line in stored if line.startswith("sky =")], [f'sky = "Z:{self.folder}/天 空.zip"'])

    def test_with_only_opengl_1_1_it_shows_softs_picture(self):
        self.config.mkdir()
        for renderer in ("auto", "glsl"):
            (self.config / "settings.ini").write_text(f"version = 2\n[display]\nrenderer = {renderer}\n")
            window = WineWindow(self, *EXPLORE[2:], env={"MESA_GL_VERSION_OVERRIDE": "1.1"})
            self.assertIn("drawing with soft", window.said())
            self.await_picture(window, "it shows the island", lambda picture: picture.std() > 10)
            window.interrupt()
        self.assertIn("needs OpenGL 1.3, but the driver has 1.1", window.said())

    def test_gl_and_glsl_show_in_a_window(self):
        paint(self.folder / "red.png", RED, (64, 32))
        for renderer in ("gl", "glsl"):
            window = WineWindow(self, *EXPLORE, "--renderer", renderer, "--sky", "red.png", "--show", "sky")
            self.assertIn(f"drawing with {renderer}\n", window.said())
            self.await_picture(window, "the sky is red", lambda picture: share_of(picture, 0) > 0.5)
            window.interrupt()

    def test_music_from_an_archive_is_heard(self):
        with zipfile.ZipFile(self.folder / "mod.zip", "w") as archive:
            archive.write(ROOT / "data/music/boss.ogg", "music/calm.ogg")
        (self.folder / "sound.ini").write_text("[general]\nsample-type=int16\n[wave]\nfile=heard.wav\n")
        heard = self.folder / "heard.wav"
        window = WineWindow(self, *EXPLORE, "--data", "mod.zip", env={"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": "sound.ini"})
        window.wait("it sounds", lambda: heard.exists() and np.abs(np.fromfile(heard, "<i2")[100:]).max(initial=0) > 300)
        self.assertEqual(len(list(USER.rglob("skr*.tmp"))), 1)
        window.interrupt()
        self.assertNotIn("warning", window.said())
        self.assertEqual(list(USER.rglob("skr*.tmp")), [])

    def test_settings_and_scores_move_between_systems(self):
        def lose_a_night(window):
            window.press("Escape", title="Skerry - Score")
            window.interrupt()

        night = (*SMALL, "--night", "--difficulty", "hard", "--seed", 1, "--time", 120)
        linux_scores = self.home / ".local/share/skerry/scores.ini"
        lose_a_night(Window(self, *night))
        shutil.copytree(linux_scores.parent, self.data)
        self.config.mkdir()
        (self.config / "settings.ini").write_bytes(b"; mine\r\nversion = 2\r\n[content]\r\nsky = /home/me/sky.zip\r\n")
        window = WineWindow(self, *night)
        lose_a_night(window)
        self.assertIn("/home/me/sky.zip: is no longer there", window.said())
        self.assertTrue((self.config / "settings.ini").read_bytes().startswith(b"; mine\r\n"))
        (self.home / ".config/skerry").mkdir(parents=True, exist_ok=True)
        (self.home / ".config/skerry/settings.ini").write_text("version = 2\n[content]\nsky = C:/Users/me/sky.zip\n")
        window = Window(self, *night)
        lose_a_night(window)
        self.assertIn("C:/Users/me/sky.zip: is no longer there", window.said())
        self.assertIn(b"runs = 2", linux_scores.read_bytes())
        self.assertEqual((self.data / "scores.ini").read_bytes(), linux_scores.read_bytes())
