"""A mod, to be carried from one system to another."""
import zipfile

import numpy as np

from harness import ROOT


def write_mod(path):
    """An island surveyed in degrees, so that laying it out takes trigonometry, and text with Windows's line ends."""
    x, z = np.meshgrid(*[np.linspace(-1, 1, 129)] * 2)
    metres = 40 * (0.8 - x * x - z * z) + 3 * np.sin(9 * x) * np.cos(7 * z)
    rows = "".join(" ".join(f"{height:.2f}" for height in row) + "\r\n" for row in metres)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Terrain/Height.ASC", f"ncols 129\r\nnrows 129\r\nxllcorner 7\r\nyllcorner 58\r\ncellsize 0.00005\r\n{rows}")
        archive.writestr("world.ini", "[sun]\r\nyaw = 200\r\npitch = 15.5\r\n[roles]\r\nrusher = 英雄\r\n")
        for file in (ROOT / "data/characters/keeper").glob("*.*"):
            archive.write(file, f"characters/英雄/{file.name}")


def assert_a_mod_plays_alike(test, report, shot, decibels=45):
    """`report` and `shot` run the other system's program."""
    write_mod(test.folder / "mod.zip")
    words = ("--data", "mod.zip", "--autoplay", "--seed", 1, "--time", 20)
    made = test.report(*words, "--record", "run.skr")
    test.assertNotEqual(made["hash"], test.report(*words[2:])["hash"])
    wanted = test.shot(*words, "--renderer", "soft")
    (test.folder / "mod.zip").rename(test.folder / "moved.zip")
    replayed = report("replay", "run.skr", "--data", "moved.zip")
    test.assertEqual((replayed["rerun"], replayed["matches"], replayed["hash"]), (True, True, made["hash"]))
    test.assert_alike(shot("--data", "moved.zip", *words[2:], "--renderer", "soft"), wanted, decibels)
