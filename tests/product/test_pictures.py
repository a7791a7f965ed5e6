"""Whole pictures of the game, compared between renderers and with what was put in."""
import os
import zipfile

import numpy as np
from harness import OLD_GL, ProductTest
from PIL import Image

FROM_THE_AIR = ("--camera", "0,260,520,0,-22")


class Pictures(ProductTest):
    def test_every_renderer_draws_the_same_island(self):
        for view in ((), FROM_THE_AIR):
            want = self.shot(*view, "--renderer", "gl", display=True)
            self.assertGreater(want.std(), 15)
            self.assert_alike(self.shot(*view, "--renderer", "soft"), want, 32)
        self.assert_alike(self.shot(*view, "--renderer", "gl", display=True, env=OLD_GL), want, 32)
        self.assert_alike(self.shot(*view, "--renderer", "glsl", display=True), want, 24)

    def test_the_same_arguments_give_the_same_picture_on_any_number_of_threads(self):
        one, five = (self.shot("--time", 20, "--threads", threads, size="323x181") for threads in (1, 5))
        self.assertTrue((one == five).all())

    def test_sunlight_does_not_wash_out_an_objs_plain_colour(self):
        (self.folder / "spike.mtl").write_text("newmtl plain\nKd 0.6 0.3 0.1\n")
        (self.folder / "spike.obj").write_text("mtllib spike.mtl\nusemtl plain\nv -1 0 1\nv 1 0 1\nv 0 0 -1\nv 0 2 0\n"
                                               "f 1 2 4\nf 2 3 4\nf 3 1 4\nf 1 3 2\n")
        picture = self.shot("--explore", "--character", "spike.obj", "--show", "characters", "--renderer", "soft")
        self.assertAlmostEqual(picture[..., 0].max(), 0.6 * 255, delta=8)

    def test_what_is_not_shown_is_black(self):
        ground = self.shot("--show", "terrain", "--camera", "0,400,0,0,-20").sum(2) > 0
        self.assertTrue(ground[-1].any())
        self.assertFalse(ground[0].any())

    def test_old_bmp_faces_in_a_data_folder_replace_the_sky(self):
        colors = {"front": (200, 0, 0), "right": (0, 200, 0), "back": (0, 0, 200), "left": (200, 200, 0),
                  "top": (0, 200, 200)}
        for name, color in colors.items():
            Image.new("RGB", (33, 33), color).save(self.folder / f"{name}.bmp")
            os.utime(self.folder / f"{name}.bmp", (1e9, 1e9))
        for name, angles in (("front", "0,20"), ("right", "90,20"), ("top", "0,90")):
            picture = self.shot("--data", self.folder, "--show", "sky", "--camera", f"0,0,0,{angles}")
            np.testing.assert_allclose(picture[90, 160], colors[name], atol=2)

    def test_a_zipped_hdr_panorama_reports_its_sun_and_stands_still(self):
        rgbe = np.full((64, 128, 4), (90, 130, 220, 130), np.uint8)
        rgbe[20:22, 95:97] = 200, 200, 200, 142
        with zipfile.ZipFile(self.folder / "sky.zip", "w") as pack:
            pack.writestr("sky.hdr", b"#?RADIANCE\n\n-Y 64 +X 128\n" + rgbe.tobytes())
            with pack.open("tonemapped.png", "w") as copy:
                Image.new("RGB", (256, 128)).save(copy, "PNG")
        sun = self.report("info", "--sky", "sky.zip")["sun_direction"]
        np.testing.assert_allclose([sun["yaw"], sun["pitch"]], [90, 30.9], atol=0.2)
        view = ("--sky", "sky.zip", "--show", "sky", "--explore", "--camera", "0,0,0,90,31")
        later = self.shot(*view, "--time", 20)
        self.assertGreater(later[90, 160].min(), 250)
        self.assertTrue((later == self.shot(*view)).all())

    def test_full_detail_draws_a_far_peak_at_its_height_on_any_size_of_map(self):
        (self.folder / "world.ini").write_text(
            "[terrain]\ncell_size = 1\nheight_scale = 300\nsea_level = -5\n[fog]\nstart = 5000\nend = 9000\n")
        for side in (1025, 4097):
            row, column = np.mgrid[:side, :side] - side // 2
            cone = np.clip(1 - np.hypot(column - 5, row + 3) / 100, 0, 1)
            (30000 * cone + 1500 * (1 + np.sin(column / 7) * np.sin(row / 5))).astype("<u2").tofile(self.folder / "height.raw")
            picture = self.shot("--data", ".", "--show", "terrain", "--fov", 60, "--camera", "5,60,300,0,0", "--full-detail")
            rise = (31500 / 65535 * 300 - 60) / 303
            self.assertAlmostEqual((picture.sum(2) > 0).any(1).argmax(), 90 - 90 * rise / np.tan(np.pi / 6), delta=2)

    def test_a_world_100_km_across_looks_the_same_at_its_corner_as_in_its_middle(self):
        """The map repeats, so any difference is rounding."""
        waves = np.sin(np.arange(501) * np.pi / 4)
        ((np.add.outer(waves, waves) + 2) * 16000).astype("<u2").tofile(self.folder / "wide.r16")
        (self.folder / "data").mkdir()
        (self.folder / "data/world.ini").write_text(
            "[terrain]\ncell_size = 200\nheight_scale = 300\nsea_level = -5\n[layers]\nground_repeat = 8\n"
            "detail_repeat = 2\n[fog]\nstart = 100\nend = 1500\n")
        Image.fromarray(np.random.RandomState(1).randint(0, 255, (16, 16, 3), np.uint8)).save(self.folder / "g.png")
        words = ("--data", "data", "--heightmap", "wide.r16", "--ground", "g.png", "--show", "terrain")
        middle, corner = (self.shot(*words, "--camera", f"{at + 0.003},150,{at},200,-20") for at in (1200, 46000))
        self.assertGreater(middle.std(), 10)
        self.assert_alike(corner, middle, 38)
