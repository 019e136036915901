"""The follower's measure of difficulty."""

from harness import CommandTest, lane


def bridge(width, **changes):
    return lane(nodes=[
        {"type": "mesh", "mesh": "builtin:box", "position": [0, -0.5, -14],
         "scale": [width, 1, 32]},
        {"type": "volume", "mesh": "builtin:box", "effect": "goal", "position": [0, 1, -28],
         "scale": [width, 2, 1]}]) | changes


class Rate(CommandTest):
    def rate(self, stage, inputs="900 0 0.3", *more):
        self.write_stage("stage", stage)
        self.write("inputs.txt", inputs)
        self.record("stage", "inputs.txt")
        return self.json("rate", "run.replay", "--tries", "40", *more)

    def test_a_narrower_way_is_harder(self):
        wide, narrow, thread = (self.rate(bridge(width)) for width in (6, 1.2, 0.2))
        self.assertEqual((wide["tries"], wide["finishes"], wide["failures"]), (40, 40, []))
        self.assertLess(thread["finishes"], narrow["finishes"])
        self.assertLess(narrow["finishes"], 40)
        self.assertEqual({failure["outcome"] for failure in thread["failures"]}, {"fallout"})
        self.assertTrue(all(abs(failure["position"][0]) < 1 for failure in thread["failures"]))

    def test_a_seed_repeats(self):
        first, again, other = (self.rate(bridge(1), "900 0 0.3", "--seed", seed)
                               for seed in ("5", "5", "500"))
        self.assertEqual(first, again)
        self.assertNotEqual(first["failures"], other["failures"])

    def test_it_tells_of_trivial_and_of_cruel_starts(self):
        plain = self.rate(bridge(6))
        self.assertEqual((plain["forward_wins"], plain["idle_falls"]), (True, False))
        thrown = self.rate(bridge(6, spawns=[{"position": [0, 0.5, 0], "velocity": [0, 0, 3]}]),
                           "900 0 1")
        self.assertTrue(thrown["idle_falls"])
        turned = self.rate(bridge(6, camera="fixed", spawns=[{"position": [0, 0.5, 0], "yaw": 90}]),
                           "900 1 0")
        self.assertFalse(turned["forward_wins"])

    def test_it_needs_a_finish(self):
        self.write("back.txt", "900 0 -1")
        self.record("lane", "back.txt")
        self.refuses("rate", "run.replay", because="not_a_finish")

    def test_a_cautious_run_gives_medals(self):
        run = self.json("solve", "lane", "-o", "run.replay", "--cautious", "--first")
        for medal, factor in (("gold", 1), ("silver", 1.3), ("bronze", 1.7)):
            self.assertAlmostEqual(run["medals"][medal], factor * run["time_ms"] / 1000 + 0.05,
                                   delta=0.0501)
