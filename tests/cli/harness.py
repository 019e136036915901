"""Runs the real program, named by $TRUNDLE, in a folder and with saved data of its own."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["TRUNDLE"]
SOURCE = Path(__file__).resolve().parents[2]
RUN_KEYS = ["outcome", "ticks", "time_ms", "coins", "warp", "score", "position", "velocity", "hash"]


def lane(**changes):
    return {
        "format": 1,
        "metadata": {"name": "Lane"},
        "models": {"floor": "floor.obj"},
        "spawns": [{"position": [0, 0.5, 0]}],
        "nodes": [{"type": "mesh", "mesh": "floor"},
                  {"type": "coin", "position": [0, 0.5, -5], "value": 3},
                  {"type": "goal", "position": [0, 0, -20]}],
    } | changes


class CommandTest(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name).resolve()
        self.environment = os.environ | {"TRUNDLE_HOME": str(self.folder / "home")}
        self.program = PROGRAM
        self.write_stage("lane", lane())
        self.write("forward.txt", "600 0 1\n")

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name):
        return (self.folder / name).read_bytes()

    def write_stage(self, name, stage):
        self.write(f"{name}/stage.json", json.dumps(stage))
        self.write(f"{name}/floor.obj", "v -9 0 9\nv 9 0 9\nv 9 0 -30\nv -9 0 -30\nf 1 2 3 4\n")

    def install(self, program_folder, data_folder):
        """Runs a copy of the program from now on, which ships with the one stage "shipped"."""
        self.write_stage(f"{data_folder}/stages/shipped", lane(time_limit=30))
        (self.folder / program_folder).mkdir(parents=True)
        self.program = shutil.copy(PROGRAM, self.folder / program_folder)

    def trundle(self, *arguments, status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        result = subprocess.run([self.program, *arguments], cwd=self.folder, env=self.environment,
                                stderr=subprocess.PIPE, encoding="utf-8", timeout=120, **options)
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error")
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def json(self, *arguments, status=0, **options):
        result = json.loads(self.trundle(*arguments, "--json", status=status, **options).stdout)
        self.assertIs(result["ok"], status == 0)
        return result

    def refuses(self, *arguments, because, status=1):
        error = self.json(*arguments, status=status)["errors"][0]
        self.assertEqual(error["id"], because)
        return error

    def refused_by_schema(self, kind, files):
        """By Debian's jsonschema, which also checks the schema itself."""
        result = subprocess.run(
            ["jsonschema", "-o", "pretty", *(f"--instance={file}" for file in files),
             SOURCE / f"data/schemas/{kind}.schema.json"],
            cwd=self.folder, capture_output=True, encoding="utf-8")
        passed = set(re.findall(r"===\[SUCCESS\]===\((.*)\)===", result.stdout))
        self.assertTrue(passed, result.stderr)
        return {str(file) for file in files} - passed

    def record(self, stage="lane", inputs="forward.txt", *more):
        return self.json("run", stage, "--inputs", inputs, "--record", "run.replay", *more)

    def assert_same_run(self, first, second):
        self.assertEqual([first[key] for key in RUN_KEYS], [second[key] for key in RUN_KEYS])
