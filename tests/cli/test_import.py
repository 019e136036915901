"""`trundle import`, and courses on the command line."""

import hashlib
import json
import os
import pty
import resource
import shutil
import signal
import struct
import subprocess
from pathlib import Path

from harness import SOURCE, CommandTest, lane

ROLLED_OUT = SOURCE / "tests/format/stages/rolled_out"
NEVERBALL = Path("/usr/share/games/neverball")


class CourseTest(CommandTest):
    def write_course(self, stages, **more):
        self.write("course.json", json.dumps({"format": 1, "stages": stages} | more))

    def listing(self, name="."):
        folder = self.folder / name
        return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))

    def assert_imports(self, source, folder="out"):
        result = self.json("import", source, "-o", folder)
        self.assertRegex(result["hash"], "^[0-9a-f]{64}$")
        self.assertEqual(self.json("check", source)["hash"], result["hash"])
        self.assertEqual(self.json("check", folder)["hash"], result["hash"])
        return result


class Stages(CourseTest):
    def test_a_rolled_out_stage_by_folder_or_file(self):
        self.assert_imports(ROLLED_OUT, "new/deep/out")
        self.assert_imports(ROLLED_OUT / "config.json")
        self.assertEqual(self.read("out/stage.json"), self.read("new/deep/out/stage.json"))
        self.assertNotIn("stage.json.part", self.listing("out"))

    def test_a_replay_of_the_original_verifies_on_the_copy(self):
        run = self.record()
        self.assertEqual(self.trundle("import", "lane", "-o", "out").stdout,
                         "Imported 1 of 1 stage into out\n")
        self.assert_same_run(run, self.json("verify", "run.replay", "--stage", "out"))

    def test_warnings_are_printed(self):
        self.write_stage("odd", lane(colour=1))
        self.assertIn("[unknown_key]", self.trundle("import", "odd", "-o", "out").stderr)

    def test_an_empty_folder_is_used_and_anything_else_refused(self):
        (self.folder / "out").mkdir()
        self.assert_imports("lane")
        self.write("hidden/.notes", "mine")
        before = self.listing()
        for folder in ["out", "lane", "hidden", "."]:
            self.refuses("import", "lane", "-o", folder, because="not_empty")
        for folder in ["forward.txt", "forward.txt/below"]:
            self.refuses("import", "lane", "-o", folder, because="cannot_write")
        self.refuses("import", "lane", because="usage", status=2)
        self.refuses("import", "lane", "-o", "", because="usage", status=2)
        self.assertEqual(self.listing(), before)

    def test_a_broken_stage_leaves_nothing(self):
        self.write_stage("bad", lane(spawns=[]))
        self.refuses("import", "bad", "-o", "out", because="no_spawn")
        self.assertFalse((self.folder / "out").exists())

    def test_running_out_of_room_at_any_file_leaves_nothing(self):
        self.write_stage("big", lane(textures={"t": "t.png"}, metadata={"name": "n" * 9000}))
        self.write("big/t.png", "t" * 5000)
        self.write_course(["lane", "big"], metadata={"name": "n" * 20000})
        (self.folder / "empty").mkdir()
        before = self.listing()
        for source, room in [("big", 10), ("big", 4000), ("big", 8000), (".", 8000), (".", 15000)]:
            for folder in ["new/out", "empty"]:
                result = self.json(
                    "import", source, "-o", folder, status=1,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
                self.assertEqual([error["id"] for error in result["errors"]], ["cannot_write"])
                self.assertEqual((result["stages"], result["hash"]), ([], None))
                self.assertEqual(self.listing(), before)

    def test_names_cannot_leave_the_folder(self):
        name = "../../x"
        self.write_stage("odd", lane(
            metadata={"id": name}, models={name: "floor.obj"}, textures={name: "..a..png"},
            materials={name: {"texture": name}},
            nodes=[{"type": "mesh", "mesh": name, "material": name}, {"type": "goal"}]))
        self.write("odd/..a..png", "picture")
        before = self.listing()
        self.assert_imports("odd")
        added = ["out", "out/model.obj", "out/stage.json", "out/textures", "out/textures/a.png"]
        self.assertEqual(self.listing(), sorted(before + added))


class Courses(CourseTest):
    def test_pools_ids_and_stages_of_one_name_carry_over(self):
        self.install("bin", "data")
        self.write_stage("more/Lane", lane(time_limit=5))
        self.write_course(["lane", {"pool": "p", "bonus": True}, "lane"],
                          pools={"p": ["more/Lane", "shipped"]}, metadata={"name": {"de": "Kurs"}})
        self.assertEqual(self.assert_imports("course.json")["name"], "Kurs")
        self.assertEqual(json.loads(self.read("out/course.json")), {
            "format": 1, "metadata": {"name": {"de": "Kurs"}},
            "pools": {"p": ["stages/Lane", "stages/shipped"]},
            "stages": ["stages/lane-2", {"pool": "p", "bonus": True}, "stages/lane-2"]})

    def test_a_shipped_course_is_checked_by_id(self):
        self.install("bin", "data")
        self.write("data/courses/first/course.json", '{"format": 1, "stages": ["shipped"]}')
        result = self.json("check", "first")
        stage_hash = self.json("check", "shipped")["hash"]
        self.assertEqual(result["stages"], [{"stage": "shipped", "ok": True, "hash": stage_hash}])
        self.assertEqual(result["length"], 1)

    def test_the_hash_is_as_the_manual_says(self):
        self.write_course(["lane", {"pool": "p", "bonus": True}, {"pool": "p"}],
                          pools={"p": ["lane"]})
        stage = struct.pack("<q", 1) + bytes.fromhex(self.json("check", "lane")["hash"])
        text = stage + struct.pack("<3q", 4, 2, 1) + stage + struct.pack("<2q", 3, 2)
        self.assertEqual(self.json("check", ".")["hash"],
                         hashlib.blake2b(text, digest_size=32).hexdigest())

    def test_broken_stages_are_reported_and_passed_over(self):
        self.write_stage("bad", lane(spawns=[]))
        self.write_course(["bad", "gone", {"pool": "p"}, "lane"], pools={"p": ["bad"]})
        for command in [["check"], ["import", "-o", "out"]]:
            result = self.json(*command, "course.json", status=1)
            self.assertEqual([stage["ok"] for stage in result["stages"]], [False, False, True])
            self.assertLessEqual({"no_spawn", "missing_stage"}, {e["id"] for e in result["errors"]})
            self.assertIsNone(result["hash"])
        self.assertEqual(self.json("check", "out")["length"], 1)
        self.write_course(["bad"])
        self.json("import", "course.json", "-o", "none", status=1)
        self.assertFalse((self.folder / "none").exists())

    def test_the_longest_course_and_one_past_it(self):
        self.write_course(["lane"] * 10000)
        self.assertEqual(self.json("check", ".")["length"], 10000)
        self.write_course(["lane"] * 10001)
        self.refuses("check", ".", because="too_large")
        self.write_course([{"pool": "a"}], pools={"a": ["lane"] * 10000, "b": ["lane"]})
        self.refuses("check", ".", because="too_large")
        self.write("set-long.txt", "Long\n\n\n\n\n" + "lane/stage.json\n" * 10001)
        self.refuses("check", "set-long.txt", because="too_large")

    def test_a_command_that_needs_one_stage_says_so(self):
        self.write_course(["lane"])
        self.write("set-mine.txt", "Mine\n")
        for course in [".", "course.json", "set-mine.txt"]:
            error = self.refuses("run", course, because="not_a_stage")
            self.assertIn("this is a course", error["message"])

    def test_a_rolled_out_course(self):
        shutil.copytree(ROLLED_OUT, self.folder / "theirs/one")
        config = json.loads(self.read("theirs/one/config.json"))
        config["metadata"]["uuid"] = "1234"
        self.write("theirs/one/config.json", json.dumps(config))
        self.write("theirs/course.json", json.dumps(
            {"config_version": "0.3.0", "stages": ["1234"], "stage_random_pools": {"lucky": []}}))
        result = self.assert_imports("theirs")
        self.assertEqual(result["stages"][0]["folder"], "out/stages/one")
        self.assertIn('"lucky"', result["warnings"][0]["message"])

    def test_a_neverball_set_keeps_its_bonus_levels(self):
        if not NEVERBALL.is_dir():
            self.skipTest("the package neverball-data is not installed")
        shutil.copytree(NEVERBALL / "map-easy", self.folder / "map-easy")
        self.write("set-two.txt", "Two\n\ntwo\n\n\nmap-easy/easy.sol\nmap-easy/wakka.sol\n")
        self.assert_imports("set-two.txt")
        self.assertEqual(json.loads(self.read("out/course.json"))["stages"],
                         ["stages/easy", {"stage": "stages/wakka", "bonus": True}])


class Progress(CourseTest):
    def setUp(self):
        super().setUp()
        self.write_stage("other", lane())
        self.write_course(["lane", "other"])

    def start(self, **options):
        return subprocess.Popen([self.program, "import", ".", "-o", "out"], cwd=self.folder,
                                env=self.environment | {"TERM": "xterm"},
                                stdout=subprocess.DEVNULL, **options)

    def test_plain_lines_without_a_terminal(self):
        self.assertEqual(self.trundle("import", ".", "-o", "out").stderr, "1/2 lane\n2/2 other\n")

    def test_a_bar_on_a_terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        self.assertEqual(self.start(stderr=theirs).wait(), 0)
        shown = ""
        while not shown.endswith("\r\x1b[K"):
            shown += os.read(ours, 4096).decode()
        self.assertRegex(shown, r"\[#+ +\] 2/2 other")
        self.assertNotIn("\n", shown)

    def test_an_interruption_leaves_nothing(self):
        # The lines of progress overfill the pipe, so it cannot finish before the signal.
        names = [f"{'./' * 1500}{number}.json" for number in range(50)]
        for number in range(50):
            self.write(f"{number}.json", json.dumps(lane(models={"floor": "lane/floor.obj"})))
        self.write_course(names)
        with self.start(stderr=subprocess.PIPE) as process:
            process.stderr.readline()
            process.stderr.readline()
            self.assertTrue((self.folder / "out/stages/0/stage.json").exists())
            process.send_signal(signal.SIGTERM)
            self.assertIn(b"[interrupted]", process.stderr.read())
        self.assertEqual(process.returncode, 1)
        self.assertFalse((self.folder / "out").exists())
