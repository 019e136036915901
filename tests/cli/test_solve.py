"""trundle solve, as an author would use it."""
import json

from harness import CommandTest, lane

FLOOR = {"type": "mesh", "mesh": "floor"}
QUICK = ("-o", "run.replay", "--steps", "40000")


class Solve(CommandTest):
    def test_the_replay_verifies_and_is_marked(self):
        solved = self.json("solve", "lane", *QUICK)
        verified = self.json("verify", "run.replay")
        self.assertEqual(verified["marks"], ["autopilot"])
        self.assertEqual(verified["outcome"], "goal")
        self.assertEqual({key: solved[key] for key in verified}, verified)

    def test_steps_give_the_same_bytes_on_any_number_of_threads(self):
        self.json("solve", "lane", *QUICK, "--threads", "1")
        alone = self.read("run.replay")
        self.json("solve", "lane", *QUICK, "--threads", "7")
        self.assertEqual(self.read("run.replay"), alone)

    def test_it_aims_at_a_goal_by_name_or_number(self):
        self.write_stage("two", lane(nodes=[
            FLOOR, {"type": "goal", "position": [0, 0, -5]},
            {"type": "goal", "name": "far", "position": [0, 0, -25], "warp": 3}]))
        for goal, warp in [("1", 1), ("2", 3), ("far", 3)]:
            self.assertEqual(self.json("solve", "two", *QUICK, "--goal", goal)["warp"], warp)
        result = self.json("solve", "two", *QUICK, "--goal", "3", status=2)
        self.assertIn("the stage has 2 goals", result["errors"][0]["message"])

    def test_a_route_is_followed_and_leaves_the_hash_alone(self):
        nodes = [FLOOR, {"type": "coin", "position": [7, 0.5, 7], "radius": 2},
                 {"type": "goal", "position": [0, 0, -20]}]
        self.write_stage("plain", lane(nodes=nodes))
        self.write_stage("hinted", lane(nodes=nodes, route=[[7, 0.5, 7]]))
        plain, hinted = (self.json("solve", name, *QUICK) for name in ("plain", "hinted"))
        self.assertEqual((plain["coins"], hinted["coins"]), (0, 1))
        self.assertEqual(plain["stage_hash"], hinted["stage_hash"])
        self.json("import", "hinted", "-o", "copy")
        self.assertEqual(json.loads(self.read("copy/stage.json"))["route"], [[7, 0.5, 7]])

    def test_a_bad_route_is_refused(self):
        for route in [[[0, 0]], [[0, 0, 20000]], "left", [[0, 0, 0]] * 1001]:
            self.write_stage("bad", lane(route=route))
            self.assertIn("route", self.json("check", "bad", status=1)["errors"][0]["where"])

    def test_a_failure_says_how_far_it_got_and_keeps_the_old_replay(self):
        self.write_stage("shut", lane(nodes=[
            FLOOR, {"type": "coin", "position": [0, 0.5, -5]},
            {"type": "goal", "name": "exit", "position": [0, 0, -20], "coins": 2}]))
        self.write("run.replay", "old")
        result = self.json("solve", "shut", *QUICK, status=1)
        self.assertEqual(result["errors"][0]["id"], "no_finish_found")
        self.assertIn("1 of 2 coins", result["errors"][0]["message"])
        self.assertEqual(result["farthest"]["heading_for"], 'the goal "exit"')
        self.assertEqual(self.read("run.replay"), b"old")
        self.refuses("solve", "shut", "-o", "run.replay", "--seconds", "0.05",
                     because="no_finish_found")

    def test_the_time_may_run_out_while_mapping(self):
        self.json("maze", "--seed", "1", "-o", "maze")
        result = self.json("solve", "maze", "-o", "run.replay", "--seconds", "0.000001", status=1)
        self.assertEqual((result["errors"][0]["id"], result["steps"]), ("no_finish_found", 0))
        self.assertIn("mapped", result["errors"][0]["message"])

    def test_a_stage_with_no_floor(self):
        self.write_stage("drop", lane(fall_height=-50, nodes=[
            {"type": "volume", "mesh": "builtin:box", "effect": "goal", "position": [0, -20, -3],
             "scale": [3, 3, 3]}]))
        self.assertEqual(self.json("solve", "drop", *QUICK)["outcome"], "goal")

    def test_a_bad_output_is_refused_before_the_search(self):
        result = self.json("solve", "lane", "-o", "missing/run.replay", status=1)
        self.assertEqual(result["errors"][0]["id"], "cannot_write")
        self.assertNotIn("steps", result)
        self.json("solve", "first-roll", "-o", "none.replay", "--steps", "1", status=1)
        self.assertFalse((self.folder / "none.replay").exists())

    def test_wrong_usage(self):
        for more in [("--seconds", "0"), ("--seconds", "nan"), ("--seconds", "1s"),
                     ("--seconds", "1", "--steps", "5"), ("--steps", "0"), ("--threads", "0")]:
            self.json("solve", "lane", "-o", "run.replay", *more, status=2)
        self.json("solve", "lane", "-o", "lane/stage.json", status=2)
