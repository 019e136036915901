"""Today's server on copies of the databases that version 1 left. golden.py made them."""

import json
import os
import subprocess

from golden import ANN, BOB, CYD, MALLORY, REQUEST, Stored, gist
from harness import SERVER, ServerTest, straight

STORED = Stored(1)
NOTES = json.loads(STORED.notes.read_text())


def as_known(value, known):
    """Without the keys that later versions have added."""
    if isinstance(value, dict) and isinstance(known, dict):
        return {key: as_known(value[key], known[key]) for key in value if key in known}
    if isinstance(value, list) and isinstance(known, list) and len(value) == len(known):
        return list(map(as_known, value, known))
    return value


class Version1(ServerTest):
    maxDiff = None
    options = STORED.options
    token = NOTES["token"]

    def make_database(self):
        database = super().make_database(whole=True)
        database.restore(STORED.copy)
        return database

    def results(self, path):
        return [(entry["name"], entry["time_ms"], entry["score"])
                for entry in self.get(path)["entries"]]

    def check_answers(self):
        self.assertEqual(self.server.id, NOTES["server_id"])
        for path, known in NOTES["answers"].items():
            self.assertEqual(as_known(gist(self.ask("GET", "/v1/" + path)), known), known, path)
        self.assertEqual(self.results(f"boards/{self.lane}"),
                         [("Annie", 2310, 11538), ("Bob <b>", 2520, 11496), ("ころ", 2820, 11436)])
        self.assertEqual(self.results("contests/1"),
                         [("Ann", 2310, 11538), ("Bob <b>", 2520, 11496)])
        self.assertEqual(
            [(item["name"], item["state"]) for item in self.get("contests")["contests"]],
            [("Far Off", "upcoming"), ("Hill Climb", "open"), ("Spring Cup", "closed")])

    def check_downloads(self):
        hill = self.get("stages?source=shared")["stages"][0]["hash"]
        pack = self.ask("GET", f"/v1/stages/{hill}/pack").body
        self.assertEqual(pack, STORED.read("hill.zip"))
        self.assertEqual(self.ask("GET", "/v1/runs/1/replay").body, STORED.read("ann.replay"))
        (self.folder / "hill.zip").write_bytes(pack)
        for stage, path in (hill, "hill.zip"), (self.lane, STORED.folder / "data/stages/lane"):
            best = self.get(f"boards/{stage}")["entries"][0]
            (self.folder / "best.replay").write_bytes(
                self.ask("GET", f"/v1/runs/{best['run']}/replay").body)
            played = json.loads(subprocess.check_output(
                [os.environ["TRUNDLE"], "verify", "best.replay", "--stage", path, "--json"],
                cwd=self.folder, env=os.environ | {"TRUNDLE_HOME": str(self.folder)}))
            self.assertEqual((played["time_ms"], played["score"]), (best["time_ms"], best["score"]))

    def check_pages(self):
        for path, words in (("/", "Hill Climb"), ("/stages", "Twice"), ("/players", "ころ"),
                            (f"/stages/{self.lane}", "Bob &#60;b&#62;"),
                            (f"/players/{ANN.key}", "On 2 boards"), ("/contests", "Far Off"),
                            ("/contests/1", "<bdi>Ann</bdi>")):
            page = self.server.ask("GET", path)
            self.assertEqual(page.status, 200, path)
            self.assertIn(words, page.body.decode())

    def check_memory_of_runs_and_bans(self):
        self.assertEqual(self.submit(STORED.read("ann.replay"), ANN, status=200)["run"]["id"], 1)
        self.refuses_run(409, "copied_run", STORED.read("ann.replay"), BOB)
        self.refuses_run(403, "banned", STORED.read("removed.replay"), CYD)
        self.refuses_run(403, "banned", straight(), MALLORY)
        self.refuses(403, "banned", "POST", "/v1/stages", STORED.read("removed.zip"), ANN)

    def check_old_signature(self):
        """The clock is looked at only once a signature is found to be right."""
        method, target, body = REQUEST
        self.refuses(401, "stale_request", method, target, body, headers=NOTES["signature"])
        self.refuses(401, "bad_signature", method, target, body + b" ", headers=NOTES["signature"])

    def check_it_goes_on(self):
        receipt = self.submit(STORED.read("hill.replay"), ANN)
        self.assertEqual([receipt["run"]["id"], receipt["rank"], receipt["total"],
                          receipt["contests"]], [12, 1, 2, [2]])
        self.assertEqual([entry["name"] for entry in self.get("contests/2")["entries"]],
                         ["Annie", "ころ"])
        self.admin("DELETE", "runs/4", status=409)
        self.admin("DELETE", "runs/4?disqualify=true")
        self.assertEqual([entry["run"] for entry in self.get("contests/1")["entries"]], [1, 2])
        self.assertEqual(self.contest(), 5)

    def test_all_is_there_and_it_goes_on(self):
        self.assertNotIn("new and empty", self.servers[0].log.read_text())
        self.check_answers()
        self.check_downloads()
        self.check_pages()
        self.check_memory_of_runs_and_bans()
        self.check_old_signature()
        self.check_it_goes_on()


class Newer(ServerTest):
    def make_database(self):
        database = super().make_database(whole=True)
        database.restore(STORED.copy)
        database.run("INSERT INTO migrations VALUES (99, 0); ALTER TABLE runs ADD COLUMN new TEXT")
        return database

    def start_all(self):
        self.servers = []

    def test_it_is_refused_and_left_untouched(self):
        before = self.database.contents()
        for arguments in ["--port=0"], ["new-token"]:
            command = [SERVER, *arguments, "--db", self.database.place, *STORED.options]
            result = subprocess.run(command, capture_output=True, text=True, timeout=180)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertRegex(result.stderr, "has schema 99, .* left as it is, for a newer server")
        self.assertEqual(self.database.contents(), before)
