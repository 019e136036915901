"""`trundle verify` on the golden course replay, and medal times in stage files."""

import json
import shutil

import forging
from harness import SOURCE, CommandTest, lane

COURSE = SOURCE / "tests/arcade/course"


class CourseReplays(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["TRUNDLE_NEVERBALL"] = ""
        self.write("run.replay", (COURSE / "run.replay").read_bytes())

    def test_it_verifies_beside_its_course(self):
        result = self.json("verify", COURSE / "run.replay")
        self.assertEqual([result[key] for key in ["outcome", "lives", "continues", "attempts"]],
                         ["finished", 4, 1, 8])
        self.assertEqual([split is None for split in result["splits"]], [0, 0, 1, 0, 0])
        self.assertEqual(result["splits"][-1], result["time_ms"])
        self.assertEqual(result["course_hash"], self.json("check", COURSE)["hash"])
        self.assertIn("stage 3   warped over", self.trundle("verify", COURSE / "run.replay").stdout)

    def test_its_course_is_named_or_found_by_hash(self):
        self.refuses("verify", "run.replay", because="course_not_found")
        self.refuses("verify", "run.replay", "--stage", "lane", because="not_a_course")
        self.refuses("verify", "run.replay", "--stage", "beginner", because="wrong_course")
        self.json("verify", "run.replay", "--stage", COURSE)
        shutil.copytree(COURSE, self.folder / "home/courses/renamed")
        self.json("verify", "run.replay")

    def test_one_that_was_cut_short_says_how_far_it_got(self):
        self.write("run.replay", self.read("run.replay")[:-100])
        result = self.json("verify", "run.replay", "--stage", COURSE, status=1)
        self.assertEqual((result["errors"][0]["id"], result["attempts"]), ("unfinished", 7))

    def test_an_attempt_by_the_autopilot_marks_the_whole_run(self):
        records = forging.split(self.read("run.replay"))
        first = [kind for kind, _ in records].index(6)
        records[first] = (6, forging.marked(records[first][1], 2))
        self.write("run.replay",
                   forging.overwrite(forging.join(records), forging.CLOSING, 1, b"\1"))
        self.assertEqual(self.json("verify", "run.replay", "--stage", COURSE)["marks"],
                         ["assisted", "autopilot"])

    def test_commands_for_one_run_say_what_it_is(self):
        self.refuses("inputs", "run.replay", because="course_replay")


class Medals(CommandTest):
    def test_they_are_copied_and_leave_the_hash_alone(self):
        medals = {"gold": 7.123, "silver": 9, "bronze": 12.5}
        self.write_stage("won", lane(metadata={"medals": medals}))
        self.assertEqual(self.json("check", "won")["hash"], self.json("check", "lane")["hash"])
        self.json("import", "won", "-o", "copy")
        self.assertEqual(json.loads(self.read("copy/stage.json"))["metadata"]["medals"], medals)

    def test_mistakes_are_placed(self):
        self.write_stage("won", lane(metadata={"medals": {"gold": 9, "silver": 7, "bronce": 12}}))
        warnings = self.json("check", "won")["warnings"]
        self.assertEqual([warning["where"] for warning in warnings],
                         ["metadata.medals.silver", "metadata.medals.bronce"])
        self.write_stage("won", lane(metadata={"medals": {"gold": 0}}))
        self.refuses("check", "won", because="out_of_range")

    def test_a_neverball_level_with_a_quota_takes_its_times_for_unlocking(self):
        self.json("import", "/usr/share/games/neverball/map-easy/easy.sol", "-o", "easy")
        self.assertEqual(json.loads(self.read("easy/stage.json"))["metadata"]["medals"],
                         {"gold": 20, "silver": 45, "bronze": 67.5})
