"""Recordings open in every later release, are the same run everywhere, and outlive a crash."""
import os
import re
import shutil
import signal
import struct
import subprocess
from pathlib import Path

from PIL import Image

from harness import ROOT, SKERRY, ProductTest
from window import Window

SAMPLES = ROOT / "tests/samples"
WHOLE_RUN = SAMPLES / "recording-1-rules-3.skr"
OLD_RUN = SAMPLES / "recording-1-rules-2.skr"
OLD_RESULTS = {
    1: (SAMPLES / "recording-1.skr", {"outcome": "unfinished", "ticks": 120, "score": 0, "hash": "499c9232d66979f3"}),
    2: (OLD_RUN, {"outcome": "won", "ticks": 37056, "score": 124000, "hash": "44f65d4d245d1d36"}),
}
SMALL = ("--renderer", "soft", "--quality", "low", "--size", "160x100")
INEXACT = re.compile(r"(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?)[fl]?")


def mix(value):
    value %= 2**64
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    value = (value ^ value >> 27) * 0x94D049BB133111EB % 2**64
    return value ^ value >> 31


def with_another_hash(recording):
    """See the layout in src/store/recording.c."""
    body = bytearray(recording[:-8])
    body[57] ^= 1
    whole, checksum = len(body) // 8 * 8, 0
    for word in (*struct.unpack(f"<{whole // 8}Q", body[:whole]), *body[whole:]):
        checksum = mix(checksum + word + 1)
    return body + struct.pack("<Q", mix(checksum + len(body)))


class Compatibility(ProductTest):
    def test_a_whole_run_gives_its_stored_result_however_the_game_is_built(self):
        """If the plain build is off too, the rules have changed: raise RULES_VERSION."""
        for program in (SKERRY, ROOT / "build/skerry-clang", ROOT / "build/skerry-native"):
            result = self.report("replay", WHOLE_RUN, program=program)
            self.assertEqual([result.get(key) for key in ("rerun", "matches", "outcome")], [True, True, "won"], program)

    def test_the_step_calls_nothing_in_libm_that_may_round_differently(self):
        objects = [path for part in ("game", "scene", "terrain") for path in (ROOT / "build/release/src" / part).rglob("*.o")]
        names = subprocess.run(["nm", "-uj", *objects], capture_output=True, text=True, check=True).stdout.split()
        self.assertIn("trig_atan2", names)
        self.assertEqual([name for name in names if INEXACT.fullmatch(name)], [])

    def test_under_other_rules_it_quotes_the_result_and_says_why(self):
        for rules, (old, stored) in OLD_RESULTS.items():
            quoted = self.report("replay", old)
            self.assertEqual({key: quoted[key] for key in stored}, stored)
            self.assertFalse(quoted["rerun"])
            self.assertIn(f"version {rules} of the rules", quoted["reason"])
            result = f"{stored['outcome']}, with {stored['score']} points after {stored['ticks'] // 60} seconds"
            self.assertIn(result, self.skerry("replay", old, status=1).stderr)

    def test_it_loads_its_own_map_again_and_notices_a_change(self):
        Image.linear_gradient("L").save(self.folder / "map.png")
        made = self.report("--autoplay", "--heightmap", "map.png", "--time", 5, "--record", "run.skr")
        self.assertTrue(self.report("replay", "run.skr")["matches"])
        Image.radial_gradient("L").save(self.folder / "map.png")
        quoted = self.report("replay", "run.skr")
        self.assertEqual((quoted["rerun"], quoted["hash"]), (False, made["hash"]))

    def test_a_cut_file_is_an_error(self):
        (self.folder / "cut.skr").write_bytes(OLD_RUN.read_bytes()[:-9])
        self.assertIn("cut.skr", self.skerry("replay", "cut.skr", "--json", status=1).stderr)

    def test_a_replay_that_diverges_fails_watched_or_not(self):
        self.report("--autoplay", "--time", 0.2, "--record", "run.skr")
        wrong = self.folder / "run.skr"
        wrong.write_bytes(with_another_hash(wrong.read_bytes()))
        self.assertFalse(self.report("replay", wrong, status=1)["matches"])
        for words in (("--shot", "a.png", "--time", 1), ("--timed",), ()):
            said = self.skerry("replay", wrong, *SMALL, *words, status=1, display=True).stderr
            self.assertIn("did not end as the recorded run did", said)

    def test_a_replay_that_is_stopped_early_has_no_verdict(self):
        self.assertIsNone(self.report("replay", WHOLE_RUN, "--time", 1)["matches"])


class Mishaps(ProductTest):
    def assert_replays(self, name):
        result = self.report("replay", name)
        self.assertTrue(result["matches"])
        self.assertGreater(result["ticks"], 0)

    def test_a_killed_game_leaves_a_recording(self):
        window = Window(self, *SMALL, "--explore", "--record", "run.skr")
        window.wait("it has saved", (self.folder / "run.skr").exists)
        window.process.kill()
        window.process.wait()
        self.assert_replays("run.skr")

    def test_ctrl_c_saves_a_run_that_nobody_watches(self):
        words = [SKERRY, "--autoplay", "--explore", "--json", "--time", "86400", "--record", "run.skr"]
        with subprocess.Popen(words, cwd=self.folder, env=self.environment(), stderr=subprocess.PIPE, text=True) as game:
            status = Path(f"/proc/{game.pid}/status")
            while not int(re.search(r"SigCgt:\s*(\w+)", status.read_text())[1], 16) & 1 << signal.SIGINT - 1:
                self.assertIsNone(game.poll())
            game.send_signal(signal.SIGINT)
            self.assertIn("run.skr: interrupted", game.stderr.read())
        self.assertTrue(self.report("replay", "run.skr")["matches"])

    def test_a_reloaded_map_ends_the_recording_and_says_so(self):
        Image.linear_gradient("L").save(self.folder / "first.png")
        shutil.copy(self.folder / "first.png", self.folder / "map.png")
        window = Window(self, *SMALL, "--explore", "--heightmap", "map.png", "--record", "run.skr")
        Image.radial_gradient("L").save(self.folder / "map.png")
        window.hear("the recording ends here")
        window.interrupt()
        os.replace(self.folder / "first.png", self.folder / "map.png")
        self.assert_replays("run.skr")
