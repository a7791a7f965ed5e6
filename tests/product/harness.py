"""Runs build/skerry as a user would: in a folder of its own, with a home of its own."""
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
SKERRY = Path(os.environ.get("SKERRY", ROOT / "build/skerry"))
FAILED_PICTURES = ROOT / "build/failed-pictures"
OLD_GL = {
    "MESA_GL_VERSION_OVERRIDE": "1.3",
    "MESA_EXTENSION_OVERRIDE": "-GL_ARB_texture_non_power_of_two -GL_ARB_vertex_buffer_object",
}


def read_picture(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"), float)


def libraries_of(program):
    listed = subprocess.run(["ldd", program], capture_output=True, text=True, check=True).stdout
    return {name: Path(path) for name, path in re.findall(r"(\S+) => (/.*) \(", listed)}


def psnr(a, b):
    return 10 * np.log10(255**2 / max(((a - b) ** 2).mean(), 1e-6))


class ProductTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="skerry-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.home = self.folder / "home"
        self.home.mkdir()

    def environment(self, display=False, **more):
        kept = ("PATH", "DISPLAY", "XAUTHORITY") if display else ("PATH",)
        inherited = {name: os.environ[name] for name in kept if name in os.environ}
        return {**inherited, "HOME": str(self.home), "LANG": "C.UTF-8", "ALSOFT_DRIVERS": "null", **more}

    def skerry(self, *words, status=0, display=False, env=None, program=SKERRY):
        done = subprocess.run([program, *map(str, words)], cwd=self.folder, capture_output=True, text=True,
                              env=self.environment(display, **(env or {})), timeout=300)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def report(self, *words, **how):
        return json.loads(self.skerry(*words, "--json", **how).stdout)

    def shot(self, *words, size="320x180", **how):
        self.skerry(*words, "--size", size, "--shot", "shot.png", **how)
        return read_picture(self.folder / "shot.png")

    def assert_alike(self, got, want, decibels):
        """On failure, writes both pictures and their difference side by side."""
        score = psnr(got, want)
        if score >= decibels:
            return
        FAILED_PICTURES.mkdir(parents=True, exist_ok=True)
        path = FAILED_PICTURES / f"{self.id()}.png"
        Image.fromarray(np.hstack([got, want, np.clip(abs(got - want) * 4, 0, 255)]).astype(np.uint8)).save(path)
        self.fail(f"{score:.1f} dB, wanted {decibels}: see {path}")
