"""`trundle maze`: what it writes, and what it refuses."""

import json
import resource
import struct

from harness import SOURCE, CommandTest


class Maze(CommandTest):
    def test_it_writes_the_golden_stage_and_a_plan(self):
        made = self.json("maze", "--seed", "1", "-o", "new/maze")
        checked = self.json("check", "new/maze")
        self.assertEqual(made["warnings"] + checked["warnings"], [])
        for key in ["hash", "coins", "time_limit"]:
            self.assertEqual(made[key], checked[key])
        self.assertIn(made["hash"], (SOURCE / "tests/maze/recorded.h").read_text("utf-8"))
        plan = self.read("new/maze/plan.png")
        self.assertEqual((plan[1:4], struct.unpack(">II", plan[16:24])), (b"PNG", (800, 800)))

    def test_its_description_makes_the_same_files_again(self):
        made = self.json("maze", "--seed", "77", "--size", "60X18", "--rooms", "12", "-o", "a",
                         "--windiness", "100", "--difficulty", "2", "--world", "Neon")
        self.assertIn(made["hash"], (SOURCE / "tests/maze/recorded.h").read_text("utf-8"))
        stage = json.loads(self.read("a/stage.json"))
        self.assertEqual(stage["world"], "neon")
        options = stage["metadata"]["description"].split(" with ")[1].split()
        self.trundle("maze", *options, "--world", "neon", "-o", "b")
        for name in ["stage.json", "model.obj", "plan.png"]:
            self.assertEqual(self.read(f"a/{name}"), self.read(f"b/{name}"))

    def test_rooms_that_do_not_fit_are_a_warning(self):
        made = self.json("maze", "--seed", "4294967295", "--size", "9x9", "--rooms", "9", "-o", "a")
        self.assertEqual([warning["id"] for warning in made["warnings"]], ["fewer_rooms"])

    def test_wrong_usage_writes_nothing(self):
        for line in ["", "--seed -1", "--seed 4294967296", "--seed 1 --size 8x9",
                     "--seed 1 --size 9x402", "--seed 1 --size 25", "--seed 1 --rooms 1",
                     "--seed 1 --windiness 101", "--seed 1 --difficulty 0", "--seed 1 extra"]:
            with self.subTest(line):
                self.refuses("maze", "-o", "a", *line.split(), because="usage", status=2)
        self.refuses("maze", "--seed", "1", "-o", "", because="usage", status=2)
        error = self.refuses("maze", "--seed", "1", "-o", "a", "--world", "medow",
                             because="usage", status=2)
        self.assertIn('did you mean "meadow"?', error["message"])
        self.assertFalse((self.folder / "a").exists())

    def test_a_folder_in_use_is_left_alone(self):
        before = self.read("lane/stage.json")
        self.refuses("maze", "--seed", "1", "-o", "lane", because="not_empty")
        self.assertEqual(self.read("lane/stage.json"), before)
        self.assertFalse((self.folder / "lane/plan.png").exists())

    def test_a_failed_write_is_taken_back(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))

        self.json("maze", "--seed", "1", "-o", "a/b", status=1, preexec_fn=limit)
        self.assertFalse((self.folder / "a").exists())
