"""Has the autopilot play a stage: the author's run, the cautious run, a run to each other goal."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from files import ROOT, STAGES, read_stage, write_json
from kit.pose import Node

# Budgets are in steps and not seconds, so that the runs come out the same on any machine.
LONGEST_SEARCH = 40_000_000
POLISH = 1_500_000
CAUTIOUS_SEEDS = 3
# It tries more while every run is this hard to follow, as one may just have been careless.
MOST_SEEDS, POOR_FINISHES = 8, 6
# A cautious run is picked on other tries than those that measure it.
PICKING = ["--tries", "30", "--seed", "1000000"]


class NoFinish(Exception):
    pass


def trundle(*arguments: object) -> Node:
    with tempfile.TemporaryDirectory() as home:
        output = subprocess.run([ROOT / "build" / "trundle", *map(str, arguments), "--json"],
                                capture_output=True, check=False,
                                env=os.environ | {"TRUNDLE_HOME": home, "LANG": "C"}).stdout
    result: Node = json.loads(output)
    return result


def problems(result: Node) -> list[str]:
    return [f"{problem['where']} {problem['message']}".strip()
            for problem in result["errors"] + result["warnings"]]


def solve(folder: Path, replay: Path, *options: object, polish: int = 0) -> Node:
    """The first finish, improved for `polish` steps more."""
    command = ["solve", folder, "-o", replay, "--threads", 1, *options]
    result = trundle(*command, "--steps", LONGEST_SEARCH, "--first")
    if not result["ok"]:
        raise NoFinish(f"{replay.name}: {'; '.join(problems(result))}")
    return trundle(*command, "--steps", result["steps"] + polish) if polish else result


def goals_of(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        if "goal" in (node["type"], node.get("effect")):
            yield node
        yield from goals_of(node.get("children", []))


def run_cautiously(folder: Path, aim: list[object]) -> Node:
    """Keeps the run that is easiest to follow, as a careful player would."""
    replay = folder / "runs" / "cautious.replay"
    found: list[tuple[int, int, bytes, Node]] = []
    for seed in range(1, MOST_SEEDS + 1):
        run = solve(folder, replay, "--cautious", "--seed", seed, *aim)
        rating = trundle("rate", replay, "--stage", folder, *PICKING)
        found.append((-rating["finishes"], run["ticks"], replay.read_bytes(), run["medals"]))
        most = max(-each[0] for each in found)
        if most == rating["tries"] or (seed >= CAUTIOUS_SEEDS and most > POOR_FINISHES):
            break
    _, _, best, medals = min(found, key=lambda run: run[:2])
    replay.write_bytes(best)
    return medals


def prove(name: str) -> Node:
    """Medals and the author's run are for the first goal. Returns the rating, and that run."""
    folder, stage = STAGES / name, read_stage(name)
    goals = len(list(goals_of(stage["nodes"])))
    aim: list[object] = ["--goal", 1] if goals > 1 else []
    (folder / "runs").mkdir(exist_ok=True)
    for old in (folder / "runs").iterdir():
        old.unlink()
    stage["metadata"]["medals"] = run_cautiously(folder, aim)
    if stage["metadata"]["medals"]["bronze"] > stage.get("time_limit", 60):
        raise NoFinish("the bronze time is past the time limit, so raise that")
    write_json(folder / "stage.json", stage)
    author = solve(folder, folder / "author.replay", *aim, polish=POLISH)
    if author["time_ms"] > 1000 * stage["metadata"]["medals"]["gold"]:
        (folder / "author.replay").write_bytes((folder / "runs" / "cautious.replay").read_bytes())
        author = trundle("verify", folder / "author.replay", "--stage", folder)
    for goal in range(2, goals + 1):
        solve(folder, folder / "runs" / f"goal-{goal}.replay", "--goal", goal)
    rating = trundle("rate", folder / "runs" / "cautious.replay", "--stage", folder)
    return rating | {"author": author, "medals": stage["metadata"]["medals"]}
