"""`trundle submit` and `trundle board`, against a real server and against spoilt answers."""

import json
import re
import socket
import subprocess
import threading
import time
from pathlib import Path

from go_between import GoBetween
from harness import PROGRAM, SOURCE, CommandTest, lane

SERVER = Path(PROGRAM).with_name("trundle-server")
COURSE = SOURCE / "tests/arcade/course"
ENTRY = {"rank": 1, "player": "a" * 64, "name": "Ada", "run": 1, "time_ms": 5, "score": 6}


def answer(body, status="200 OK", headers=""):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return f"HTTP/1.0 {status}\r\n{headers}\r\n".encode() + body


def board(*entries):
    return answer({"total": len(entries), "entries": entries, "you": None})


class BoardsTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment |= {"TRUNDLE_NEVERBALL": "", "no_proxy": "*"}
        self.write_stage("data/stages/known", lane(time_limit=30))
        (self.folder / "canned").mkdir()
        self.requests = []
        self.mock = GoBetween(self.folder / "canned", self.start_server(), self.requests.append)
        threading.Thread(target=self.mock.serve_forever, args=[0.02], daemon=True).start()
        self.addCleanup(self.mock.server_close)
        self.addCleanup(self.mock.shutdown)

    def start_server(self):
        with open(self.folder / "server.log", "wb") as log:
            server = subprocess.Popen(
                [SERVER, "--port=0", "--db=boards.sqlite", "--data=data", "--workers=1"],
                cwd=self.folder, env=self.environment, stdout=log, stderr=log)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        while not (found := re.search(r"listening on (\S+)\n", self.read("server.log").decode())):
            self.assertIsNone(server.poll(), self.read("server.log"))
            time.sleep(0.01)
        self.url = found[1]
        return self.url

    def admin(self, *arguments):
        result = subprocess.run([SERVER, *arguments], cwd=self.folder, env=self.environment,
                                stdout=subprocess.PIPE, encoding="utf-8", check=True, timeout=120)
        return result.stdout.strip()

    def play(self, player, inputs, stage="lane"):
        self.environment["TRUNDLE_HOME"] = str(self.folder / player)
        self.write("inputs.txt", inputs)
        return self.record(stage, "inputs.txt")

    def submit(self, *more, replay="run.replay"):
        return self.json("submit", replay, "--server", self.url, *more)

    def refused(self, because, *more, replay="run.replay", status=1):
        return self.refuses("submit", replay, "--server", self.url, *more, because=because,
                            status=status)

    def entries(self, *more, stage="lane"):
        listed = self.json("board", stage, "--server", self.url, *more)["entries"]
        return [(entry["rank"], entry["name"], entry["time_ms"]) for entry in listed]


class RealServer(BoardsTest):
    def test_runs_are_ranked_and_a_missing_stage_is_sent_once(self):
        self.refuses("board", "lane", "--server", self.url, because="stage_not_found")
        self.assertFalse((self.folder / "home/identity.key").exists())
        slow = self.play("bo", "60 0 0\n900 0 1\n")["time_ms"]
        first = self.submit("--name", '=<b>"Bo"</b> %s')
        fast = self.play("ada", "900 0 1\n")["time_ms"]
        second = self.submit("--name", "エイダ")
        self.assertEqual([(each["rank"], each["total"], each["stage_sent"])
                          for each in [first, second]], [(1, 1, True), (1, 2, False)])
        both = [(1, "エイダ", fast), (2, '=<b>"Bo"</b> %s', slow)]
        self.assertEqual(self.entries(), both)
        self.assertEqual(self.submit()["run"], second["run"])
        self.assertEqual(self.entries("--by=score", stage=self.json("check", "lane")["hash"]), both)
        self.assertEqual(self.entries("--offset=1"), both[1:])
        self.assertEqual(self.entries("--category=assisted"), [])
        self.environment["TRUNDLE_HOME"] = str(self.folder / "bo")
        self.assertEqual(self.entries("--around-me", "--limit=1"), both[1:])
        typed = f" {self.url.removeprefix('http://')}/"
        self.assertRegex(self.trundle("board", "lane", "--server", typed, "--around-me").stdout,
                         r"\n +1 .* エイダ\n> +2 .*Bo")

    def test_a_course_goes_with_its_stages(self):
        self.write("run.replay", (COURSE / "run.replay").read_bytes())
        self.refused("course_not_found")
        self.refused("not_a_course", "--stage", "lane")
        sent = self.submit("--stage", COURSE, "--name", "Ada")
        self.assertEqual((sent["rank"], sent["stage_sent"]), (1, True))
        time_ms = self.json("verify", COURSE / "run.replay")["time_ms"]
        self.assertEqual(self.entries(stage=COURSE), [(1, "Ada", time_ms)])

    def test_refusals_give_their_reason_and_share_nothing(self):
        self.play("ada", "900 1 0\n")
        self.refused("not_finished")
        self.refuses("board", "lane", "--server", self.url, because="stage_not_found")
        wiggle = "".join(f"10 {0.01 * (turn % 2)} 1\n" for turn in range(20)) + "900 0 1\n"
        self.play("ada", wiggle, "data/stages/known")
        self.refused("wrong_stage", "--stage", "lane")
        self.refused("missing_file", replay="absent.replay")
        self.assertFalse(self.submit()["stage_sent"])
        self.environment["TRUNDLE_HOME"] = str(self.folder / "bo")
        self.assertEqual(self.refused("copied_run")["file"], self.url)

    def test_a_run_enters_a_contest_until_it_closes(self):
        self.environment["TRUNDLE_ADMIN_TOKEN"] = self.admin("new-token", "--db=boards.sqlite")
        self.admin("create-contest", "Cup", "--stage=known", "--closes=+2h", "--server", self.url)
        self.play("ada", "900 0 1\n", "data/stages/known")
        self.assertEqual(self.submit("--contest=1")["contests"], 1)
        self.admin("close-contest", "1", "--server", self.url)
        self.play("bo", "9 0 0\n900 0 1\n", "data/stages/known")
        self.refused("contest_closed", "--contest=1")


class SpoiltServer(BoardsTest):
    def fails(self, because, canned, *more):
        self.write("canned/all", canned)
        return self.refuses("board", "lane", "--server", self.mock.url, *more, because=because)

    def test_wrong_usage_sends_nothing(self):
        self.record()
        place = self.mock.url.removeprefix("http://")
        for url in ["", f"file://{self.folder}/run.replay", f"ftp://{place}", f"http://me@{place}",
                    f"{place}?x", f"{place}/a b", f"{place}/\r\nX: y", f"{place}0000", "http://",
                    f"{place}/{'a' * 200}"]:
            self.trundle("board", "lane", "--server", url, status=2)
        for more in [["--name", ""], ["--name", "a\nb"], ["--name", "a" * 33], ["--timeout=0"]]:
            self.trundle("submit", "run.replay", "--server", place, *more, status=2)
        for option in ["--by=coins", "--limit=201", "--timeout=86401"]:
            self.trundle("board", "lane", "--server", place, option, status=2)
        self.assertEqual(self.requests, [])

    def test_garbled_answers_are_refused(self):
        for canned in [answer(b""), answer(b"<html>"), answer(b"[" * 100000), answer([]),
                       board(ENTRY)[:-9], board(ENTRY | {"time_ms": -1}), board(7),
                       board(ENTRY | {"rank": 2 ** 62}), board(ENTRY | {"player": "../.."}),
                       board(ENTRY | {"name": None}), board(*[ENTRY] * 1001),
                       answer(b"<html>", "502 Bad Gateway"),
                       answer({"error": {"id": "\x1b", "message": "x"}}, "400 No")]:
            self.fails("bad_answer", canned)
        self.requests.clear()
        self.fails("bad_answer", answer(b"", "302 Found", f"Location: {self.mock.url}/other\r\n"))
        self.assertEqual(len(self.requests), 1)

    def test_the_largest_answer_is_taken(self):
        head, body = board(*[ENTRY] * 1000).split(b"\r\n\r\n")
        self.write("canned/all", head + b"\r\n\r\n" + body.ljust(4 << 20))
        self.assertEqual(self.json("board", "lane", "--server", self.mock.url)["total"], 1000)

    def test_it_gives_up_on_too_much_too_slow_and_nothing(self):
        self.fails("answer_too_large", answer(b"{}".ljust((4 << 20) + 1)))
        self.fails("answer_too_large", answer(b"", headers="Content-Length: 9999999999\r\n"))
        self.fails("timed_out", "stall", "--timeout=1")
        self.fails("unreachable", "")
        with socket.socket() as deaf:
            deaf.bind(("127.0.0.1", 0))
            self.refuses("board", "lane", "--server", f"127.0.0.1:{deaf.getsockname()[1]}",
                         because="unreachable")

    def test_a_servers_words_stay_text(self):
        words = "A\x1b[2J\n\u202e%n\x9b" + "é" * 5000
        self.write("canned/all", board(ENTRY | {"name": words}))
        printed = self.trundle("board", "lane", "--server", self.mock.url).stdout
        self.assertRegex(printed, r"^.*\n.*  A \[2J  %n é{50,70}\n$")
        error = self.fails("odd", answer({"error": {"id": "odd", "message": words}}, "400 No"))
        self.assertRegex(error["message"], r"^A \[2J  %n é{1,300}$")
