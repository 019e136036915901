"""The limits on files in docs/limits.md, against the real program, which is named by $TRUNDLE.
With TRUNDLE_SOAK set, inputs that take seconds to read are tried too."""

import json
import os
import resource
import subprocess
import tempfile
import unittest
from collections import namedtuple
from pathlib import Path

import inputs

SOAK = bool(os.environ.get("TRUNDLE_SOAK"))
MANUAL = Path(__file__).resolve().parents[2] / "docs/limits.md"
MIB, GIB = 2**20, 2**30

# A cap is on seconds of CPU time and bytes of address space, a third of which the libraries take.
Cap = namedtuple("Cap", "seconds bytes")
QUICK, LARGE, AT_LIMIT = Cap(3, 512 * MIB), Cap(20, 2 * GIB), Cap(120, 8 * GIB)
Outcome = namedtuple("Outcome", "problems seconds kibibytes")

# `row` is in the first cell of its row of the table, and `past` is how far beyond counts as past.
Limit = namedtuple("Limit", "row limit write problem cap past", defaults=(QUICK, 1))
LIMITS = [
    Limit("stage's or course's JSON", 128 * MIB, inputs.stage_bytes, "file_too_large"),
    Limit("Nodes", 200000, inputs.nodes, "too_large"),
    Limit("spawns", 200000, inputs.spawns, "too_large"),
    Limit("materials, animations", 200000, inputs.materials, "too_large"),
    Limit("animations", 200000, inputs.animations, "too_large"),
    Limit("clocks", 200000, inputs.clocks, "too_large"),
    Limit("actions", 200000, inputs.actions, "too_large"),
    Limit("Depth of nodes", 64, inputs.depth, "too_large"),
    Limit("Depth of moving", 32, inputs.moving_depth, "too_deep"),
    Limit("Triangles of distinct", 8000000, inputs.drawn_triangles, "too_large", LARGE),
    Limit("Triangles of distinct", 8000000, inputs.builtin_triangles, "too_large", past=2000000),
    Limit("Triangles that", 8000000, inputs.placed_triangles, "too_large"),
    Limit("Keys in a channel", 1000000, inputs.keys, "too_large", LARGE),
    Limit("Curve pieces in", 2000000, inputs.curve_pieces, "too_large", LARGE),
    Limit("Curve pieces that", 120000, inputs.key_rate, "outside_envelope"),
    Limit("route", 1000, inputs.route, "too_large"),
    Limit("Files that a stage names", 4096, inputs.files, "too_large"),
    Limit("Distance from the origin", 10000, inputs.reach, "outside_envelope"),
    Limit("Speed of a surface", 2000, inputs.surface_speed, "outside_envelope", past=3),
    Limit("Turning", 50, inputs.turning, "outside_envelope"),
    Limit("Speed of a ball", 5000, inputs.ball_speed, "out_of_range"),
    Limit("OBJ and MTL", GIB, inputs.model_bytes, "file_too_large"),
    Limit("Corners of", 10000, inputs.corners, "too_large"),
    Limit("number in an OBJ", 1000000, inputs.model_number, "out_of_range"),
    Limit("side of a picture", 8192, inputs.picture_side, "image_too_large"),
    Limit("sound's file", 64 * MIB, inputs.sound_bytes, "file_too_large"),
    Limit("Frames of a sound", 8388608, inputs.sound_frames, "too_large"),
    Limit("Channels", 8, inputs.sound_channels, "bad_sound"),
    Limit("Sample rate", 384000, inputs.sound_rate, "bad_sound"),
    Limit("Files of a sound bank", 1024, inputs.bank_files, "too_large"),
    Limit("Samples of a sound bank", 67108864, inputs.bank_samples, "too_large", LARGE),
    Limit("bank's or music's text", MIB, inputs.bank_bytes, "file_too_large"),
    Limit("Words on a line", 128, inputs.bank_words, "too_large"),
    Limit("name in that text", 64, inputs.bank_name, "too_large"),
    Limit("Stems", 16, inputs.stems, "too_large"),
    Limit("Files of a piece of music", 256, inputs.music_files, "too_large"),
    Limit("Those files together", 512 * MIB, inputs.music_bytes, "file_too_large"),
    Limit("Places of a course", 10000, inputs.places, "too_large"),
    Limit("members of its pools", 10000, inputs.pool_members, "too_large"),
    Limit("A pack, packed", GIB, inputs.pack_bytes, "pack_too_large"),
    Limit("unpacked", GIB, inputs.unpacked_bytes, "pack_too_large"),
    Limit("Entries of a pack", 10000, inputs.pack_entries, "pack_too_large"),
    Limit("name in a pack", 1024, inputs.pack_name, "pack_too_large"),
    Limit("Neverball set", 4 * MIB, inputs.set_bytes, "file_too_large"),
    Limit("Neverball level", 64 * MIB, inputs.level_bytes, "file_too_large"),
    Limit("Its materials", 1024, inputs.level_records(2), "too_large"),
    Limit("Its path nodes", 100000, inputs.level_records(11), "too_large"),
    *(
        Limit("Its bodies", 10000, inputs.level_records(section), "too_large")
        for section in (12, 13, 17)
    ),
    *(Limit("Its goals", 1000, inputs.level_records(section), "too_large") for section in (14, 15)),
    Limit("Its switches", 5000, inputs.level_records(16), "too_large"),
    Limit("A replay's file", 400000000, inputs.replay_bytes, "file_too_large"),
    Limit("Inputs of a replay", 100000000, inputs.replay_inputs, "replay_too_long", LARGE),
    Limit("Moves of a course replay", 100000, inputs.course_moves, "replay_too_long"),
    Limit("file of text inputs", GIB, inputs.input_bytes, "file_too_large"),
    Limit("Ticks of a run", 1000000000, inputs.input_ticks, "bad_inputs"),
]

# A large but usual count of each, whose tenfold takes some tenths of a second.
USUAL = {
    inputs.nodes: 2000,
    inputs.moving_nodes: 500,
    inputs.materials: 5000,
    inputs.clocks: 5000,
    inputs.actions: 5000,
    inputs.keys: 10000,
    inputs.grid_triangles: 10000,
    inputs.placed_triangles: 20000,
    inputs.model_objects: 1000,
    inputs.files_in_other_case: 400,
    inputs.misspelt_files: 400,
    inputs.misspelt_packed_files: 400,
    inputs.misspelt_references: 1000,
    inputs.places: 1000,
    inputs.pack_entries: 1000,
    inputs.packed_course: 200,
    inputs.sound_frames: 500000,
    inputs.bank_files: 100,
    inputs.bank_entries: 4000,
    inputs.replay_inputs: 1000000,
    inputs.course_moves: 10000,
    inputs.input_lines: 50000,
    inputs.ticks: 20000,
    inputs.maze_tiles: 1000,
}


def apply_cap(cap):
    resource.setrlimit(resource.RLIMIT_CPU, (cap.seconds, cap.seconds))
    resource.setrlimit(resource.RLIMIT_AS, (cap.bytes, cap.bytes))


def run(write, count, cap):
    """GNU time stands between, since a child of Python would count Python's memory as its own."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "work")
        folder.mkdir()
        command = [os.environ["TRUNDLE"], *write(folder, count), "--json"]
        result = subprocess.run(
            ["time", "-q", "-f", "%U %S %M", "-o", "../cost", *command],
            cwd=folder,
            env=os.environ | {"TRUNDLE_HOME": name},
            capture_output=True,
            preexec_fn=lambda: apply_cap(cap),
        )
        if result.returncode not in (0, 1):
            raise AssertionError(
                f"{write.__name__} of {count} passed {cap}, or crashed: {result.stderr[-500:]}"
            )
        user, system, kibibytes = map(float, Path(name, "cost").read_text().split())
    answer = json.loads(result.stdout)
    problems = {problem["id"] for problem in answer["errors"] + answer["warnings"]}
    return Outcome(problems, user + system, kibibytes)


def spellings(number):
    return [
        f"{number:,}",
        *(
            f"{number // size} {unit}"
            for size, unit in ((MIB, "MiB"), (GIB, "GiB"))
            if number % size == 0
        ),
    ]


class Limits(unittest.TestCase):
    def test_the_manual_gives_each(self):
        rows = [
            line.split("|")[1:4] for line in MANUAL.read_text().splitlines() if line.startswith("|")
        ]
        for limit in LIMITS:
            with self.subTest(limit.row):
                self.assertTrue(
                    any(
                        limit.row in what
                        and f"`{limit.problem}`" in past
                        and any(f" {number} " in most for number in spellings(limit.limit))
                        for what, most, past in rows
                    )
                )

    def test_just_past_each_is_refused_under_a_cap(self):
        for limit in LIMITS:
            if limit.cap == QUICK or SOAK:
                with self.subTest(limit.row):
                    problems = run(limit.write, limit.limit + limit.past, limit.cap).problems
                    self.assertIn(limit.problem, problems)
                    self.assertNotIn("out_of_memory", problems)

    def test_each_may_be_reached(self):
        for limit in LIMITS:
            if limit.limit <= 120000 or SOAK:
                with self.subTest(limit.row):
                    problems = run(limit.write, limit.limit - limit.past + 1, AT_LIMIT).problems
                    self.assertFalse(problems & {limit.problem, "out_of_memory"})

    def test_cost_grows_in_proportion(self):
        """The square would be 100 times. Sorting, caches and the clock's grain make it over 10."""
        for write, count in USUAL.items():
            with self.subTest(write.__name__):
                usual, tenfold = (run(write, size, LARGE) for size in (count, 10 * count))
                if SOAK:
                    print(
                        f"{write.__name__:22} {count:8} {usual.seconds:.2f} s"
                        f" {usual.kibibytes / 1024:4.0f} MiB;"
                        f" tenfold {tenfold.seconds:.2f} s {tenfold.kibibytes / 1024:4.0f} MiB"
                    )
                self.assertEqual(
                    tenfold.problems - {"too_many_problems"}, usual.problems - {"too_many_problems"}
                )
                self.assertLess(tenfold.seconds, 25 * (usual.seconds + 0.01))
                self.assertLess(tenfold.kibibytes, 11 * usual.kibibytes)
