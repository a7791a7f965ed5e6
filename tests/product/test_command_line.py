from harness import ProductTest


class CommandLine(ProductTest):
    def test_each_command_has_its_own_help(self):
        for command, option in (((), "--explore"), (("view",), "--clip"), (("info",), "--strict"),
                                (("replay",), "--timed"), (("bench",), "--crowd")):
            self.assertIn(option, self.skerry(*command, "--help").stdout)
        self.assertNotIn("--crowd", self.skerry("info", "--help").stdout)
        self.assertRegex(self.skerry("--version").stdout, r"^skerry \d+\.\d+\.\d+\n$")

    def test_wrong_usage_gives_one_line_and_status_2(self):
        for words, cause in (
            ("--skye x", "did you mean --sky"), ("--size 640", "WxH"), ("--size 0x5", "from 1"),
            ("--fov wide", "wide"), ("--camera 1,2,3", "X,Y,Z"), ("--camera 1,2,3,4,nan", "X,Y,Z"),
            ("--show sky,moon", "moon"), ("--seed -1", "whole number"), ("--renderer vulkan", "gl|glsl|soft"),
            ("--shot", "needs a value"), ("--crowd 5", "--crowd"), ("replay", "FILE"), ("replay a b", '"b"'),
            ("info", "--heightmap"), ("-sky x", "--"), ("--time -1", "from 0"), ("--threads 1.5", "whole"),
        ):
            with self.subTest(words):
                done = self.skerry(*words.split(), status=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1))

    def test_an_unusable_file_gives_one_line_and_status_1(self):
        (self.folder / "junk.png").write_bytes(b"\x89PNG\r\n\x1a\nnot a picture")
        for option in ("--data", "--sky", "--heightmap", "--ground", "--detail", "--character"):
            for name in ("missing.png", "junk.png"):
                with self.subTest(option=option, name=name):
                    done = self.skerry(option, name, "--shot", "shot.png", status=1)
                    self.assertIn(name, done.stderr)
                    self.assertEqual(done.stderr.count("\n"), 1)
                    self.assertFalse((self.folder / "shot.png").exists())

    def test_a_shot_that_cannot_be_saved_is_an_error(self):
        self.assertIn("nowhere", self.skerry("--size", "8x8", "--shot", "nowhere/a.png", status=1).stderr)

    def test_with_no_display_it_says_what_to_do(self):
        for words in ((), ("--renderer", "gl", "--shot", "a.png")):
            self.assertRegex(self.skerry(*words, status=1).stderr, "display.*(--shot|soft)")

    def test_bench_reports_its_figures_and_leaves_no_files(self):
        figures = self.report("bench", "--crowd", 3, "--frames", 2, "--size", "160x90")
        for key in ("ms_per_frame", "cpu_ms_per_frame", "first_frame_ms", "peak_rss_mb", "triangles"):
            self.assertGreater(figures[key], 0)
        self.assertEqual(list(self.home.rglob("skerry")), [])

    def test_bench_counts_only_its_own_memory(self):
        ballast = b"x" * (400 << 20)
        figures = self.report("bench", "--crowd", 1, "--frames", 1, "--size", "160x90")
        self.assertLess(figures["peak_rss_mb"], len(ballast) >> 20)
