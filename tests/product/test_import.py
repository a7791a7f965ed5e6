"""glTF and FBX files as another program writes them, through the command line."""
import json
import subprocess
import zipfile

import numpy as np
from harness import ROOT, SKERRY, ProductTest, libraries_of


def write_slider(folder):
    """A triangle that slides 2 along X in its one clip, of 2 seconds."""
    (folder / "slider.bin").write_bytes(np.array([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 2, 0, 0], "<f4").tobytes())
    arrays = [(0, 3, "VEC3"), (36, 2, "SCALAR"), (44, 2, "VEC3")]
    (folder / "slider.gltf").write_text(json.dumps({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "body", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [{"name": "Rig|Running", "samplers": [{"input": 1, "output": 2}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
        "buffers": [{"uri": "slider.bin", "byteLength": 68}], "bufferViews": [{"buffer": 0, "byteLength": 68}],
        "accessors": [{"bufferView": 0, "byteOffset": at, "componentType": 5126, "count": count, "type": kind}
                      for at, count, kind in arrays]}))


class Import(ProductTest):
    def test_info_poses_a_clip_from_a_zip(self):
        write_slider(self.folder)
        with zipfile.ZipFile(self.folder / "pack.zip", "w") as pack:
            for name in ("slider.gltf", "slider.bin"):
                pack.write(self.folder / name, f"pack/{name}")
        report = self.report("info", "pack.zip", "--clip", "Rig|Running", "--time", 0.5)
        np.testing.assert_allclose([report["bounds"]["min"], report["bounds"]["max"]], [[0.5, 0, 0], [1.5, 1, 0]], atol=1e-5)
        self.assertEqual(report["actions"]["run"], "Rig|Running")
        self.assertNotIn("death", report["actions"])
        self.assertRegex(self.skerry("info", "pack.zip").stdout, r"run +Rig\|Running, by its name")
        self.assertIn("it has: Rig|Running", self.skerry("info", "pack.zip", "--clip", "fly", status=1).stderr)

    def test_each_format_has_the_shape_that_was_exported(self):
        source = ROOT / "data/props/boulder.obj"
        want = self.report("info", source)
        for name, kind in (("a.glb", "glb2"), ("a.gltf", "gltf2"), ("a.fbx", "fbxa")):
            with self.subTest(name):
                subprocess.run(["assimp", "export", source, name, f"-f{kind}"], cwd=self.folder, capture_output=True, check=True)
                got = self.report("info", name)
                self.assertEqual(got["triangles"], want["triangles"])
                np.testing.assert_allclose(got["bounds"]["max"], want["bounds"]["max"], atol=1e-4)

    def test_the_game_does_not_link_assimp(self):
        libraries = " ".join(libraries_of(SKERRY))
        self.assertIn("libglfw", libraries)
        self.assertNotIn("assimp", libraries)
