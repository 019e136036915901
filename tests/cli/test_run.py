"""trundle run: results, text inputs, traces and its output files."""

import csv
import os

from harness import CommandTest, lane


class Run(CommandTest):
    def test_forward_reaches_the_goal(self):
        result = self.json("run", "lane", "--inputs", "forward.txt")
        self.assertEqual([result[key] for key in ["outcome", "coins", "warp"]], ["goal", 3, 1])
        self.assertAlmostEqual(result["time_ms"], 2150, delta=80)
        self.assertAlmostEqual(result["ticks"] * 1000 / 120 - result["time_ms"], 4.2, delta=5.2)
        self.assertAlmostEqual(result["position"][2], -20, delta=0.6)
        text = self.trundle("run", "lane", "--inputs", "-", input="600 0 1").stdout
        self.assertIn("outcome   goal\n", text)
        self.assertIn(result["hash"], text)

    def test_every_outcome_exits_with_0(self):
        self.write("back.txt", "600 0 -1")
        self.write_stage("untimed", lane(time_limit=None))
        self.assertEqual(self.json("run", "lane", "--inputs", "back.txt")["outcome"], "fallout")
        for arguments, expected in [(["lane"], ("timeout", 7200)),
                                    (["untimed"], ("playing", 72000)),
                                    (["lane", "--ticks", "0"], ("playing", 0))]:
            result = self.json("run", *arguments)
            self.assertEqual((result["outcome"], result["ticks"]), expected)

    def test_the_trace_has_a_row_for_the_spawn_and_each_tick(self):
        result = self.json("run", "lane", "--inputs", "forward.txt", "--ticks", "50",
                           "--trace", "trace.csv")
        text = self.read("trace.csv").decode()
        header, *rows = csv.reader(text.splitlines())
        self.assertEqual(header, "tick x y z vx vy vz".split())
        self.assertEqual([row[0] for row in rows], [str(tick) for tick in range(51)])
        self.assertEqual(rows[0][1:3], ["0.000000000", "0.500000000"])
        for cell, value in zip(rows[50][1:], result["position"] + result["velocity"], strict=True):
            self.assertAlmostEqual(float(cell), value, places=8)
        piped = self.trundle("run", "lane", "--inputs=forward.txt", "--ticks=50", "--trace", "-")
        self.assertEqual(piped.stdout, text)

    def test_inputs_read_alike_however_they_were_saved(self):
        text = "# côté\n30 0.5 1\n30 -1 0\n"
        hashes = set()
        for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]:
            for ending in ["\n", "\r\n", "\r"]:
                self.write("saved.txt", text.replace("\n", ending).encode(encoding))
                hashes.add(self.json("run", "lane", "--inputs=saved.txt", "--ticks=60")["hash"])
        self.assertEqual(len(hashes), 1)
        self.assertNotIn(self.json("run", "lane", "--ticks=60")["hash"], hashes)

    def test_bad_inputs_name_their_line_and_leave_outputs_alone(self):
        self.write("bad.txt", "10 0 1\r\n\r\n10 2 0\r\n")
        self.write("old.csv", "old")
        error = self.refuses("run", "lane", "--inputs=bad.txt", "--trace=old.csv",
                             because="bad_inputs")
        self.assertEqual((error["file"], error["where"]), ("bad.txt", "line 3"))
        self.assertEqual(self.read("old.csv"), b"old")
        self.refuses("run", "lane", "--inputs=none.txt", because="missing_file")

    def test_inputs_that_are_empty_or_not_all_played_give_a_warning(self):
        self.write_stage("untimed", lane(time_limit=None))
        for text, ids in [("", ["no_inputs"]), ("72000 0 0", []), ("72001 0 0", ["inputs_left"])]:
            warnings = self.json("run", "untimed", "--inputs=-", input=text)["warnings"]
            self.assertEqual([warning["id"] for warning in warnings], ids)

    def test_an_output_never_destroys_an_input(self):
        os.symlink("forward.txt", self.folder / "soft")
        os.link(self.folder / "lane/floor.obj", self.folder / "hard")
        for option in ["--trace", "--record"]:
            for path in ["forward.txt", "soft", "hard", "lane/../lane/stage.json"]:
                before = self.read(path)
                self.refuses("run", "lane", "--inputs=forward.txt", option, path, because="usage",
                             status=2)
                self.assertEqual(self.read(path), before)
        self.refuses("run", "lane", "--trace=both", "--record=./both", because="usage", status=2)

    def test_an_output_that_cannot_be_written_is_an_error(self):
        for option in ["--trace", "--record"]:
            for path in ["/dev/full", "no/such/folder", "lane"]:
                for ticks in ["1", "1000"]:
                    error = self.refuses("run", "lane", option, path, "--ticks", ticks,
                                         because="cannot_write")
                    self.assertEqual(error["file"], path)
