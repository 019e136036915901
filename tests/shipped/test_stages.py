"""The shipped courses and stages: sound, finishable, varied, and rising in difficulty."""

import json
import statistics
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from harness import SOURCE, CommandTest  # noqa: E402

FOLDER = SOURCE / "data/stages"
COURSES = {name: json.loads((SOURCE / f"data/courses/{name}/course.json").read_text())["stages"]
           for name in ("beginner", "standard", "advanced", "expert")}
STAGES = {name: json.loads((FOLDER / name / "stage.json").read_text("utf-8"))
          for names in COURSES.values() for name in names}
WORLDS = ["meadow", "canyon", "glacier", "workshop", "volcano", "neon"]
MECHANICS = [
    "ice", "sticky", "gravity floor", "quicksand", "straight conveyor", "curved conveyor", "spring",
    "seesaw", "touch platform", "moving", "switch", "timed action", "toggle", "bumper", "mine",
    "wormhole", "boost", "grow", "shrink", "fallout volume", "wind volume", "gravity volume",
    "goal volume", "trigger volume", "teleport volume", "warp", "quota", "valuable coin", "bonus"]


def nodes_of(parent):
    for node in parent.get("nodes", parent.get("children", [])):
        yield node
        yield from nodes_of(node)


def goals_of(stage):
    return [node for node in nodes_of(stage) if "goal" in (node["type"], node.get("effect"))]


def mechanics_of(stage):
    found = {"bonus"} if stage.get("bonus") else set()
    for node in nodes_of(stage):
        kind, surface, touch = node["type"], node.get("surface"), node.get("on_touch", [])
        actions = touch if isinstance(touch, list) else [touch]
        found |= {kind, "gravity floor" if surface == "gravity" else surface,
                  f"{node['effect']} volume" if kind == "volume" else node.get("effect")}
        found |= {name for name, present in {
            "straight conveyor": "velocity" in node.get("conveyor", {}),
            "curved conveyor": "uv_velocity" in node.get("conveyor", {}),
            "spring": "spring" in node, "seesaw": "seesaw" in node, "moving": "animation" in node,
            "touch platform": kind == "mesh" and actions, "warp": node.get("warp", 1) > 1,
            "timed action": any("seconds" in action for action in actions),
            "toggle": any(action.get("toggle") for action in actions),
            "quota": node.get("coins"), "valuable coin": node.get("value", 1) > 1}.items()
            if present}
    return found


class Shipped(CommandTest):
    runs = {}

    def verified(self, name, replay):
        if (name, replay) not in self.runs:
            self.runs[name, replay] = self.json("verify", FOLDER / name / replay, "--stage", name)
        return self.runs[name, replay]

    def test_there_are_four_courses_of_fifteen_with_no_warnings(self):
        self.assertEqual(sorted(STAGES), sorted(path.name for path in FOLDER.iterdir()))
        self.assertEqual(len(STAGES), 60)
        for course, names in COURSES.items():
            self.assertEqual(len(names), 15)
            self.assertTrue(any(STAGES[name].get("bonus") for name in names))
            self.assertEqual(self.json("check", course)["warnings"], [])
        for name in STAGES:
            self.assertEqual(self.json("check", name)["warnings"], [], name)

    def test_each_has_its_names_preview_and_medals_that_the_author_wins(self):
        for name, stage in STAGES.items():
            with self.subTest(name):
                self.assertLessEqual({"en", "de", "es", "ja"}, set(stage["metadata"]["name"]))
                self.assertEqual((FOLDER / name / "preview.jpg").read_bytes()[:2], b"\xff\xd8")
                run = self.verified(name, "author.replay")
                self.assertEqual((run["outcome"], run["marks"]), ("goal", ["autopilot"]))
                medals = stage["metadata"]["medals"]
                times = [run["time_ms"] / 1000, medals["gold"], medals["silver"], medals["bronze"],
                         stage.get("time_limit", 60)]
                self.assertEqual(times, sorted(times))

    def test_every_goal_has_been_reached(self):
        for name, stage in STAGES.items():
            ends = []
            for number, goal in enumerate(goals_of(stage), 1):
                replay = "author.replay" if number == 1 else f"runs/goal-{number}.replay"
                run = self.verified(name, replay)
                self.assertEqual((run["outcome"], run["warp"]), ("goal", goal.get("warp", 1)), name)
                # Goals of one warp could not be told apart by that, so their runs must end apart.
                self.assertTrue(all(max(abs(a - b) for a, b in zip(end, run["position"])) > 2
                                    for end in ends), name)
                ends.append(run["position"])

    def test_each_file_fits_its_schema(self):
        for kind in "stage", "course":
            files = [path for folder in ("data", "examples", "tests/golden/stages")
                     for path in (SOURCE / folder).glob(f"**/{kind}.json")]
            self.assertEqual(self.refused_by_schema(kind, files), set())

    def test_every_mechanic_and_world_is_used_often(self):
        uses = Counter(mechanic for stage in STAGES.values() for mechanic in mechanics_of(stage))
        self.assertEqual({name: uses[name] for name in MECHANICS if uses[name] < 3}, {})
        worlds = Counter(stage["world"] for stage in STAGES.values() if not stage.get("bonus"))
        self.assertEqual({name: worlds[name] for name in WORLDS if worlds[name] < 6}, {})
        self.assertGreaterEqual(uses["warp"], 10)

    def test_difficulty_rises_and_no_stage_is_trivial_or_cruel(self):
        means = []
        for course, names in COURSES.items():
            rates = []
            for name in names:
                rating = self.json("rate", FOLDER / name / "runs/cautious.replay", "--stage", name,
                                   "--tries", "100" if course == "beginner" else "30")
                rates.append(rating["finishes"] / rating["tries"])
                with self.subTest(name):
                    self.assertFalse(rating["idle_falls"])
                    self.assertFalse(rating["forward_wins"] and name not in COURSES["beginner"][:3])
                    self.assertGreaterEqual(rates[-1], 0.9 if course == "beginner" else 0)
            means.append(statistics.mean(rates))
        self.assertTrue(all(easier > harder for easier, harder in zip(means, means[1:])), means)
