"""Recordings open in every later release, and are re-run only where that would be true."""
from PIL import Image

from harness import ROOT, ProductTest

SAMPLE = ROOT / "tests/samples/recording-1.skr"
STORED = ["unfinished", 120, "499c9232d66979f3"]


class Recordings(ProductTest):
    def test_the_first_format_gives_its_stored_result(self):
        """If only the hash is off, the rules have changed: raise RULES_VERSION."""
        result = self.report("replay", SAMPLE)
        self.assertEqual([result[key] for key in ("outcome", "ticks", "hash")], STORED)

    def test_under_other_rules_it_quotes_the_result_and_says_why(self):
        quoted = self.report("replay", SAMPLE.with_name("recording-1-other-rules.skr"))
        self.assertEqual([quoted[key] for key in ("rerun", "outcome", "ticks", "hash")], [False, *STORED])
        self.assertIn("version 200 of the rules", quoted["reason"])

    def test_it_loads_its_own_map_again_and_notices_a_change(self):
        Image.linear_gradient("L").save(self.folder / "map.png")
        made = self.report("--autoplay", "--heightmap", "map.png", "--time", 5, "--record", "run.skr")
        self.assertTrue(self.report("replay", "run.skr")["matches"])
        Image.radial_gradient("L").save(self.folder / "map.png")
        quoted = self.report("replay", "run.skr")
        self.assertEqual((quoted["rerun"], quoted["hash"]), (False, made["hash"]))

    def test_a_cut_file_is_an_error(self):
        (self.folder / "cut.skr").write_bytes(SAMPLE.read_bytes()[:-9])
        self.assertIn("cut.skr", self.skerry("replay", "cut.skr", "--json", status=1).stderr)
