"""Databases as a released version left them, and what that version answered from them.

A new version that changes the schema gets a folder of its own, and the old ones never change:

    cd tests/server
    for kind in sqlite postgresql; do
        TRUNDLE=$PWD/../../build/trundle TRUNDLE_SERVER=$PWD/../../build/trundle-server \\
        PYTHONPATH=../../tools/server:../cli TRUNDLE_DATABASE=$kind TRUNDLE_GOLDEN=2 \\
        python3 -m unittest golden.Recording
    done
"""

import hashlib
import json
import os

import forging
from board_client import Player
from harness import (ON_POSTGRESQL, SOURCE, ServerTest, lane, picture, record, straight, weaving,
                     zipped)

ANN, BOB, CYD, MALLORY = (Player(bytes([number]) * 32) for number in range(1, 5))
YEAR_2100 = 4102444800
DECADE = 3652 * 86400
REQUEST = ("PUT", "/v1/me", b'{"name":"Ann"}')


class Stored:
    """The files of one version, for the database that is being tested."""

    def __init__(self, version):
        self.folder = SOURCE / f"tests/golden/stored/{version}/server"
        self.copy = self.folder / ("postgresql.dump" if ON_POSTGRESQL else "boards.sqlite")
        self.notes = self.folder / ("postgresql.json" if ON_POSTGRESQL else "sqlite.json")
        self.options = ("--rate", "0", "--data", str(self.folder / "data"))

    def read(self, name):
        return (self.folder / name).read_bytes()

    def keep(self, name, content):
        """Both databases get the bytes that were made first."""
        path = self.folder / name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path.read_bytes()


def gist(answer):
    """JSON as it is, and any other body by its hash."""
    if answer.headers.get_content_type() == "application/json":
        return answer.json
    return hashlib.sha256(answer.body).hexdigest()


class Recording(ServerTest):
    def setUp(self):
        self.stored = Stored(os.environ["TRUNDLE_GOLDEN"])
        self.assertFalse(self.stored.copy.exists(), "a golden database is never made again")
        for name, text in lane().items():
            self.stored.keep("data/stages/lane/" + name, text)
        self.stored.keep("data/courses/twice/course.json", json.dumps(
            {"format": 1, "metadata": {"name": "Twice"}, "stages": ["lane", "lane"]}))
        self.options = self.stored.options
        super().setUp()

    def make_database(self):
        return super().make_database(whole=True)

    def join(self, contest, *players):
        for player in players:
            self.ask("POST", f"/v1/contests/{contest}/players", player=player)

    def play(self):
        keep = self.stored.keep
        for player, name in (ANN, "Ann"), (BOB, "Bob <b>"), (CYD, "ころ"), (MALLORY, "Mallory"):
            self.ask("PUT", "/v1/me", {"name": name}, player)
        hill = keep("hill.zip", zipped(
            lane(10, name={"en": "Hill", "de": "Hügel"}, author="O'Neil", description="Short.",
                 tags=["steep"]) | {"preview.png": picture(8, 6)}))
        hill_hash = self.share(hill, BOB)["hash"]
        spring = self.contest(name="Spring Cup", top=2)
        self.join(spring, ANN, BOB, CYD)
        woven = self.submit(keep("ann.replay", weaving()), ANN)["run"]
        for player, wait in (BOB, 5), (CYD, 7), (BOB, 4):
            self.submit(straight(wait), player)
        self.admin("POST", f"contests/{spring}/close")
        self.ask("PUT", "/v1/me", {"name": "Annie"}, ANN)
        self.submit(record("80 0 -1\n1200 0 1\n"), CYD)
        self.submit(forging.marked(straight(), 1), BOB)
        self.submit(forging.marked(straight(), 2), CYD)
        twice = self.get("stages?kind=course")["stages"][0]["hash"]
        self.submit(forging.course_of(weaving(), woven, twice, places=2), ANN)
        self.join(self.contest(name="Hill Climb", stage=hill_hash, by="score", closes=YEAR_2100),
                  ANN, CYD)
        self.submit(record("12 0 0\n900 0 1\n", hill), CYD)
        keep("hill.replay", record("900 0 1\n", hill))
        self.contest(name="Far Off", stage="twice", opens=YEAR_2100 - 86400, closes=YEAR_2100)

    def moderate(self):
        removed = self.submit(self.stored.keep("removed.replay", weaving(14)), CYD)["run"]["id"]
        self.admin("DELETE", f"runs/{removed}")
        self.submit(straight(), MALLORY)
        unwanted = self.share(self.stored.keep("removed.zip", zipped(lane(11))), MALLORY)["hash"]
        self.admin("DELETE", f"stages/{unwanted}")
        self.admin("DELETE", f"players/{MALLORY.key}")
        self.admin("DELETE", f"contests/{self.contest()}")

    def move_into_the_past(self):
        """By ten years, so that the dates are past by any clock that will read them."""
        for table, column in (("players", "joined"), ("stages", "added"), ("runs", "received"),
                              ("contests", "opens"), ("contests", "closes"),
                              ("contestants", "joined"), ("nonces", "expires")):
            self.database.run(f"UPDATE {table} SET {column} = {column} - {DECADE}"
                              f" WHERE {column} < {YEAR_2100 - DECADE}")

    def readable_paths(self):
        yield from ("stages", "stages?search=H%C3%9CGEL", "runs", f"contests?player={ANN.key}")
        yield from (f"players/{player.key}" for player in (ANN, BOB, CYD))
        yield from (f"runs/{run['id']}/replay" for run in self.get("runs")["runs"])
        yield from (f"boards/{self.lane}?{query}" for query in (
            "by=score", "category=assisted", "category=autopilot", f"limit=1&around={CYD.key}"))
        for stage in self.get("stages")["stages"]:
            yield f"boards/{stage['hash']}"
            if stage["pack_bytes"]:
                yield from (f"stages/{stage['hash']}/{part}" for part in ("pack", "preview"))
        for contest in self.get("contests")["contests"]:
            yield from (f"contests/{contest['id']}{part}"
                        for part in ("", "/players", "/results.csv"))

    def test_record(self):
        self.play()
        self.moderate()
        self.move_into_the_past()
        server = self.server
        answers = [f"{json.dumps(path)}: {json.dumps(gist(self.ask('GET', '/v1/' + path)))}"
                   for path in self.readable_paths()]
        head = {"server_id": server.id, "token": self.token,
                "signature": ANN.sign(server.id, "club.example", *REQUEST, clock_error=-DECADE)}
        self.stored.notes.write_text(
            json.dumps(head)[:-1] + ', "answers": {\n' + ",\n".join(answers) + "\n}}\n")
        self.database.back_up(self.stored.copy)
