"""trundle verify and trundle inputs."""

import random
import shutil
import subprocess
import time

import forging
from harness import PROGRAM, CommandTest, lane


class Replays(CommandTest):
    def test_a_recording_verifies_with_the_result_of_its_run(self):
        run = self.record()
        self.assert_same_run(run, self.json("verify", "run.replay"))
        self.assertIn("replay    verified\n", self.trundle("verify", "run.replay").stdout)

    def test_the_stage_is_found_only_where_its_hash_matches(self):
        self.record()
        self.write_stage("lane", lane(time_limit=61))
        self.assertIn("changed", self.refuses("verify", "run.replay",
                                              because="stage_not_found")["message"])
        self.refuses("verify", "run.replay", "--stage", "lane", because="wrong_stage")
        self.write_stage("renamed", lane(metadata={"name": "Other"}))
        self.json("verify", "run.replay", "--stage", "renamed")
        shutil.copy(self.folder / "run.replay", self.folder / "renamed")
        self.json("verify", "renamed/run.replay")
        shutil.move(self.folder / "renamed", self.folder / "home/stages/installed")
        self.assertEqual(self.json("verify", "run.replay")["stage"], "Other")

    def test_a_shipped_stage_is_found_on_another_machine(self):
        self.install("clone/build", "clone/data")
        self.record("shipped")
        shutil.rmtree(self.folder / "home")
        self.json("verify", "run.replay")

    def test_saved_data_follows_xdg(self):
        del self.environment["TRUNDLE_HOME"]
        self.environment |= {"HOME": str(self.folder), "XDG_DATA_HOME": ""}
        self.record()
        self.assertTrue((self.folder / ".local/share/trundle").is_dir())
        self.environment["XDG_DATA_HOME"] = str(self.folder / "data")
        self.record()
        self.assertTrue((self.folder / "data/trundle").is_dir())

    def test_printed_inputs_repeat_the_run(self):
        stick = random.Random(1)
        analog = "".join(f"1 {stick.uniform(-1, 1)} {stick.uniform(-1, 1)}\n" for _ in range(400))
        match = "players 3\nabsent 3\nmode race\n50 0 1 | 1 0\n1 0 0 drop | 0 1 | 0 0 join\n"
        for text in [analog, match, "900 0 -1"]:
            self.write("mine.txt", text)
            run = self.record("lane", "mine.txt", "--ticks=600")
            printed = self.trundle("inputs", "run.replay").stdout
            self.assertEqual(printed, self.json("inputs", "run.replay")["inputs"])
            again = self.json("run", "lane", "--inputs=-", "--ticks=600", input=printed)
            self.assertEqual(run, again)
            self.assertEqual(len(run.get("players", [])), 3 if text == match else 0)

    def test_a_race_that_nobody_rejoins_ends_with_its_time(self):
        self.write("race.txt", "mode race\n900 0 -1")
        run = self.record("lane", "race.txt")
        self.assertEqual((run["outcome"], run["ticks"]), ("fallout", 7200))
        self.assertEqual(self.json("verify", "run.replay")["marks"], ["race"])

    def test_a_false_time_with_a_correct_checksum_is_refused(self):
        run = self.record()
        records = forging.split(self.read("run.replay"))
        self.assertEqual(forging.join(records), self.read("run.replay"))
        less = bytes([records[-1][1][15] - 1])  # the second byte of the time: 128 ms
        self.write("false.replay",
                   forging.overwrite(self.read("run.replay"), forging.CLOSING, 15, less))
        error = self.refuses("verify", "false.replay", because="false_claim")
        self.assertIn(f"is {run['time_ms']}, not {run['time_ms'] - 128}", error["message"])

    def test_marks_are_shown_and_other_rules_refused(self):
        self.record()
        self.write("run.replay", forging.marked(self.read("run.replay"), 3))
        self.assertEqual(self.json("verify", "run.replay")["marks"], ["assisted", "autopilot"])
        self.write("run.replay",
                   forging.overwrite(self.read("run.replay"), forging.HEADER, 0, b"\2"))
        self.refuses("verify", "run.replay", because="other_rules")

    def test_what_is_not_a_sound_replay_is_refused(self):
        self.record()
        replay = self.read("run.replay")
        for content, reason in [(b"", "not_a_replay"), (b"600 0 1\n" * 9, "not_a_replay"),
                                (replay[:-1] + bytes([replay[-1] ^ 1]), "damaged_replay"),
                                (replay + b"\n", "trailing_bytes")]:
            self.write("bad.replay", content)
            self.refuses("verify", "bad.replay", because=reason)
            self.refuses("inputs", "bad.replay", because=reason)

    def test_a_killed_run_plays_but_is_unfinished(self):
        self.write_stage("untimed", lane(time_limit=None))
        self.write("run.replay", "")
        command = [PROGRAM, "run", "untimed", "--ticks=1000000000", "--record=run.replay"]
        with subprocess.Popen(command, cwd=self.folder, env=self.environment) as process:
            while len(self.read("run.replay")) < 200 and process.poll() is None:
                time.sleep(0.002)
            process.kill()
        verdict = self.json("verify", "run.replay", status=1)
        self.assertEqual([error["id"] for error in verdict["errors"]], ["unfinished"])
        self.assertGreater(verdict["ticks"], 300)
        self.assertEqual(self.json("inputs", "run.replay")["ticks"], verdict["ticks"])
