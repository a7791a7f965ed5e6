"""What a newcomer gets slightly wrong either works, or is told what to do instead."""
import math
import re
import shutil
import subprocess

from PIL import Image

from harness import ROOT, SKERRY, ProductTest

GLANCE = ("--renderer", "soft", "--size", "32x32", "--shot", "shot.png")


class Mistakes(ProductTest):
    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def test_a_tree_or_a_tower_is_the_same_in_any_units_and_from_any_origin(self):
        def picture(scale, shift):
            corners = [(-1, 0, -1), (1, 0, -1), (0, 0, 1), (0, 20, 0)]
            text = "".join(f"v {x * scale + shift} {y * scale + shift} {z * scale}\n" for x, y, z in corners)
            for name in ("pine", "beacon"):
                self.write(f"mod/props/{name}.obj", text + "f 1 4 2\nf 2 4 3\nf 3 4 1\n")
            return self.shot("--data", "mod", "--show", "props")

        in_centimetres = picture(100, 0)
        self.assertLess((in_centimetres.sum(axis=2) > 0).mean(), 0.5)
        self.assert_alike(picture(0.01, 0), in_centimetres, 40)
        self.assert_alike(picture(100, 5000), in_centimetres, 40)

    def test_files_in_the_wrong_place_are_told_where_to_go(self):
        (self.folder / "mod/terrain").mkdir(parents=True)
        for name in ("clouds.png", "terrain/heightmap.png", "terrain/grass.png"):
            Image.new("RGB", (16, 8)).save(self.folder / "mod" / name)
        said = self.skerry("--data", "mod", *GLANCE).stderr
        self.assertIn("clouds.png is not used where it is; a sky goes in sky/", said)
        self.assertIn("heightmap.png is not used; call it height", said)
        self.assertNotIn("grass.png is not used", said)
        for face in ("rt", "ft", "lf", "bk", "up"):
            Image.new("RGB", (8, 8)).save(self.folder / f"mod/clouds_{face}.png")
        self.assertNotIn("where it is", self.skerry("--data", "mod", *GLANCE).stderr)

    def test_an_archive_that_is_none_is_refused_by_name(self):
        for name in ("knight.zip", "knight.7z", "mod/terrain/rock.zip"):
            self.write(name, "<html>Not found</html>")
            words = ("--data", "mod", *GLANCE) if "/" in name else ("info", name)
            self.assertIn(name, self.skerry(*words, status=1).stderr)

    def test_a_file_in_a_slot_that_cannot_be_used_is_named(self):
        advice = {"sky/clouds.psd": "export it as PNG", "terrain/height.xcf": "export it as PNG",
                  "terrain/cliffs.zip": "unpack it", "terrain/pack/grass.png": "move it up",
                  "characters/knight.blend": "export it as glTF", "sounds/jump.ogg": "export it as WAV"}
        for name in (*advice, "sounds/bang.wav", "sky/readme.txt"):
            self.write(f"mod/{name}", "anything")
        said = self.skerry("--data", "mod", *GLANCE).stderr
        for name, words in advice.items():
            self.assertRegex(said, f"{name} is not used.*{words}")
        self.assertIn("sounds/bang is not used", said)
        self.assertNotIn("readme", said)

    def test_the_advice_to_convert_a_model_works(self):
        source = ROOT / "data/props/boulder.obj"
        for name, kind in (("a.dae", "collada"), ("a.x", "x"), ("a.ply", "ply"), ("a.stl", "stl")):
            with self.subTest(name):
                subprocess.run(["assimp", "export", source, name, f"-f{kind}"], cwd=self.folder, capture_output=True, check=True)
                advice = re.search("`(.*)`", self.skerry("info", name, status=1).stderr)[1]
                subprocess.run(advice.replace("FILE", name).split(), cwd=self.folder, capture_output=True, check=True)
                self.assertEqual(self.report("info", "model.obj")["triangles"], self.report("info", source)["triangles"])

    def test_a_slip_in_world_ini_names_its_line(self):
        for text, message in [
            ("[prop]\nmodel = beacon\nx = 1\nmodel = pine\n", r"world.ini:4: model is given twice"),
            ("[sky]\n\nname = sunst\n", r"world.ini:3: sunst.*sunset"),
            ("[roles]\nplayer = nobody\n", r"world.ini:2: nobody.*keeper"),
            ("[fog]\nstart = 90\nend = 50\n", r"world.ini:3: the fog ends"),
        ]:
            with self.subTest(text):
                self.write("mod/world.ini", text)
                self.assertRegex(self.skerry("--data", "mod", *GLANCE, status=1).stderr, message)

    def test_a_setting_under_the_clips_is_not_taken_for_a_clip(self):
        shutil.copytree(ROOT / "data/characters/rusher", self.folder / "hero")
        self.write("hero/character.ini", "[clips]\nrun = auto\nscale = 2\n")
        self.assertIn("character.ini:3: scale is a setting", self.skerry("info", "hero", status=1).stderr)
        self.write("hero/character.ini", "[clips]\nlift = 2-5\n")
        self.assertIn("lift", [clip["name"] for clip in self.report("info", "hero")["clips"]])

    def test_heights_in_an_hdr_stay_in_proportion(self):
        def stored(value):
            fraction, exponent = math.frexp(value)
            return bytes([int(fraction * 256)] * 3 + [exponent + 128])

        heights = (1, 250, 1000, 2000)
        (self.folder / "a.hdr").write_bytes(b"#?RADIANCE\n\n-Y 2 +X 2\n" + b"".join(map(stored, heights)))
        for index, height in enumerate(heights):
            read = self.report("info", "--heightmap", "a.hdr", "--at", f"{index % 2},{index // 2}")
            self.assertAlmostEqual(read["value"], height, delta=0.05)

    def test_a_home_folder_that_the_shell_left_unexpanded(self):
        shutil.copytree(ROOT / "data/characters/rusher", self.home / "hero")
        self.skerry("--character", "player=~/hero", *GLANCE)

    def test_a_shader_with_a_mistake_is_named_with_its_line_at_the_start(self):
        program = shutil.copy(SKERRY, self.folder)
        (self.folder / "data").symlink_to(ROOT / "data")
        shutil.copytree(ROOT / "shaders", self.folder / "shaders")
        (self.folder / "shaders/bloom.frag").write_text("\n\nfloat wrong = ;\n")
        said = self.skerry(*GLANCE, "--renderer", "glsl", status=1, display=True, program=program).stderr
        self.assertRegex(said, r"bloom.frag:3: .*; --renderer gl")

    def test_the_wrong_command_points_to_the_right_one(self):
        for words, status, message in [
            (("veiw", "hero"), 2, "did you mean view"),
            (("info", ROOT / "data/sky"), 1, "info --sky"),
            (("info", ROOT / "data/terrain/height.png"), 1, "info --heightmap"),
            ((ROOT / "tests/samples/recording-1.skr", *GLANCE), 1, "skerry replay"),
            (("--shot", "shot.jpg"), 2, "PNG"),
        ]:
            with self.subTest(message):
                self.assertIn(message, self.skerry(*words, status=status).stderr)
        self.assertIn("Usage", self.skerry("help").stdout)
