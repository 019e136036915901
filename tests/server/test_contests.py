"""Contests, names, and what admins can do."""

import csv
import io
import json
import os
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor, wait

import forging
from board_client import Player
from board_hosting import wait_for
from harness import (COURSE, SERVER, ServerTest, lane, on_one_database, record, straight, weaving,
                     zipped)


class Contests(ServerTest):
    def join(self, contest, player):
        self.assertTrue(
            self.ask("POST", f"/v1/contests/{contest}/players", player=player).json["signed_up"])
        return player

    def leaders(self, contest):
        return [entry["name"] for entry in self.get(f"contests/{contest}")["entries"]]

    def test_the_top_is_of_those_who_signed_up_and_freezes_at_the_close(self):
        contest = self.contest(top=2)
        entry = f"?contest={contest}"
        ann, bob, cyd = (self.join(contest, self.named(name)) for name in ("Ann", "Bob", "Cyd"))
        outsider = self.named("Out")
        self.refuses_run(403, "not_signed_up", straight(), outsider, entry)
        self.assertEqual(self.submit(straight(), outsider)["contests"], [])
        self.assertEqual(self.submit(straight(3), cyd)["contests"], [contest])
        self.submit(straight(2), bob, entry)
        self.submit(straight(1), ann, entry)
        self.refuses_run(422, "assisted_run", forging.marked(straight(), 1), cyd, entry)
        self.assertEqual(self.submit(forging.marked(straight(), 2), cyd)["contests"], [])
        self.refuses_run(422, "wrong_stage", (COURSE / "run.replay").read_bytes(), cyd, entry)
        before = self.get(f"contests/{contest}?player={cyd.key}")
        self.assertEqual((self.leaders(contest), before["you"]["rank"]), (["Ann", "Bob"], 3))
        self.assertEqual(self.get(f"contests/{contest}/players")["total"], 3)

        self.command("close-contest", str(contest), token=self.token)
        self.refuses_run(409, "contest_closed", straight(), cyd, entry)
        self.refuses(409, "contest_closed", "POST", f"/v1/contests/{contest}/players", b"",
                     outsider)
        self.assertEqual(self.submit(straight(), cyd)["contests"], [])
        for name in "Annie", "Anna":
            self.ask("PUT", "/v1/me", {"name": name}, ann)
        after = self.get(f"contests/{contest}?player={ann.key}")
        self.assertEqual((after["entries"], after["you"]["name"]), (before["entries"], "Ann"))
        self.assertIn("Ann", [row["name"] for row in
                              self.get(f"contests/{contest}/players")["players"]])
        self.assertEqual(self.names(), ["Out", "Cyd", "Anna", "Bob"])

    def test_only_disqualifying_changes_a_closed_contest(self):
        def remove(*arguments, status=0):
            return self.command(*map(str, arguments), token=self.token, status=status)

        contest = self.contest()
        ann, bob = (self.join(contest, self.named(name)) for name in ("Ann", "Bob"))
        self.submit(straight(2), bob)
        slowest, _, best = (self.submit(straight(idle), ann)["run"]["id"] for idle in (4, 3, 1))
        self.admin("POST", f"contests/{contest}/close")
        remove("remove-run", slowest)
        for removal in ("remove-run", best), ("remove-player", ann.key):
            self.assertIn(f"contest {contest}, which has closed", remove(*removal, status=1))
        self.admin("DELETE", f"runs/{best}?disqualify=false", status=409)
        self.assertIn("no value", remove("remove-run", best, "--disqualify=no", status=2))
        self.submit(straight(), ann)
        self.assertEqual(self.leaders(contest), ["Ann", "Bob"])
        remove("remove-run", "--disqualify", best)
        self.assertEqual(self.leaders(contest), ["Bob", "Ann"])
        self.admin("DELETE", f"players/{bob.key}?disqualify=true")
        self.assertEqual(self.leaders(contest), ["Ann"])

    def test_closed_standings_wait_for_a_write_that_is_under_way(self):
        contest = self.contest()
        self.submit(straight(), self.join(contest, self.named("Ann")))
        self.admin("POST", f"contests/{contest}/close")
        with ThreadPoolExecutor() as threads:
            with self.database.writing("UPDATE players SET name = 'Late'"):
                leaders = threads.submit(self.leaders, contest)
                self.get("health")
                wait([leaders], 0.3)  # the chance to answer too soon
            self.assertEqual(leaders.result(), ["Late"])

    def test_only_runs_between_the_times_count(self):
        player = Player()
        self.submit(weaving(), player)
        stored = self.submit(straight(), player)["run"]["received"]
        later = self.contest(opens=stored + 1800)
        self.refuses_run(409, "contest_not_open", straight(1), self.join(later, player),
                         f"?contest={later}")
        soon = self.contest(opens=stored + 1, by="score")
        self.join(soon, player)
        wait_for(lambda: self.get(f"contests/{soon}")["contest"]["state"] == "open", "the opening")
        self.refuses_run(409, "old_run", weaving(), player, f"?contest={soon}")
        self.assertEqual(self.submit(straight(), player)["contests"], [soon])  # it may be new
        rich = self.submit(record("80 0 -1\n1200 0 1\n"), player)["run"]
        self.assertEqual(self.get(f"contests/{soon}")["entries"][0]["run"], rich["id"])
        self.database.run(f"UPDATE contests SET closes = {int(time.time())} WHERE id = {soon}")
        self.refuses_run(409, "contest_closed", straight(1), player, f"?contest={soon}")
        listed = self.get(f"contests?player={player.key}")["contests"]
        self.assertEqual([(item["state"], item["signed_up"]) for item in listed],
                         [("upcoming", True), ("closed", True)])

    def test_a_course_can_be_a_contest(self):
        contest = self.contest(stage="tour")
        player = self.join(contest, self.named("Ann"))
        self.submit((COURSE / "run.replay").read_bytes(), player, f"?contest={contest}")
        self.assertEqual(self.leaders(contest), ["Ann"])

    def test_names_stay_text(self):
        names = {"=1+1": "'=1+1", "@x;-2": "'@x;'-2", '<b>"a",b</b>': None, "ころ $1 \\ %": None,
                 "'); DROP TABLE runs; --": "'); DROP TABLE runs;' --",
                 "＝1": "'＝1", 'a;"+1': 'a;\'"+1'}
        contest = self.contest(name="'; <i>")
        for name in names:
            self.submit(straight(), self.join(contest, self.named(name)))
        self.assertEqual(self.leaders(contest), list(names))
        self.ask("GET", f"/v1/contests/{contest}/results.csv")
        rows = list(csv.DictReader(io.StringIO(self.command("export-contest", str(contest)))))
        self.assertEqual([(row["rank"], row["name"]) for row in rows],
                         [(str(rank), cell or name)
                          for rank, (name, cell) in enumerate(names.items(), 1)])
        for name in "", " =1", "a\nb", "\u202eab", "x" * 33, 7:
            self.refuses(400, "bad_name", "PUT", "/v1/me", {"name": name}, Player())
        for body in b"", b"[]", b'{"name": "\xff"}', b'{"name": "a\\u0000"}':
            self.refuses(400, "bad_request", "PUT", "/v1/me", body, Player())

    def test_a_plan_must_make_sense(self):
        now = int(time.time())
        plan = {"name": "Cup", "stage": "lane", "closes": now + 3600}
        for change in ({"name": ""}, {"name": "  "}, {"name": "a\nb"}, {"name": "a\u202eb"},
                       {"closes": now - 5}, {"closes": now * 1000},
                       {"opens": now + 7200}, {"closes": "soon"}, {"top": 0}, {"by": "luck"},
                       {"open": now}):
            self.admin("POST", "contests", plan | change, 400)
        self.admin("POST", "contests", plan | {"stage": "nowhere"}, 404)
        self.assertEqual(self.get("contests")["total"], 0)


class Admins(ServerTest):
    def run_as_admin(self, *arguments, status=0):
        return self.command(*map(str, arguments), token=self.token, status=status)

    def test_a_new_token_voids_the_last(self):
        self.assertIn("new-token", self.command("remove-run", "1", token="guess", status=1))
        self.assertIn("no such run", self.run_as_admin("remove-run", 1, status=1))
        self.command("new-token")
        self.assertIn("not the admin token", self.run_as_admin("remove-run", 1, status=1))

    @on_one_database
    def test_a_command_goes_to_the_port_on_this_machine_past_any_proxy(self):
        with socket.socket() as proxy:
            proxy.bind(("127.0.0.1", 0))  # it never listens
            result = subprocess.run(
                [SERVER, "close-contest", str(self.contest()), "--port",
                 self.server.host.split(":")[1]], capture_output=True, text=True, timeout=180,
                env=os.environ | {"TRUNDLE_ADMIN_TOKEN": self.token, "no_proxy": "", "NO_PROXY": "",
                                  "http_proxy": f"http://127.0.0.1:{proxy.getsockname()[1]}"})
        self.assertIn('"state":"closed"', result.stdout, result.stderr)

    def test_contests_are_made_and_removed(self):
        made = json.loads(self.run_as_admin(
            "create-contest", "Spring Cup", "--stage", "lane", "--opens", "2100-01-01T01:00+01:00",
            "--closes=2100-01-02 00:00:30Z", "--top", 3, "--by", "score"))
        self.assertEqual([made[key] for key in ("name", "stage", "opens", "closes", "top", "by")],
                         ["Spring Cup", self.lane, 4102444800, 4102531230, 3, "score"])
        for closes in "2100-02-30T00:00Z", "tomorrow", "+5":
            self.run_as_admin("create-contest", "A", "--stage=lane", "--closes", closes, status=2)
        self.assertIn("contest", self.run_as_admin("remove-stage", self.lane, status=1))
        self.run_as_admin("remove-contest", made["id"])
        made = json.loads(self.run_as_admin("create-contest", "B", "--stage=lane", "--closes=+2d"))
        self.assertAlmostEqual(made["closes"] - time.time(), 2 * 86400, delta=600)
        self.assertEqual(self.get("contests")["contests"], [made])

    def test_what_is_removed_stays_away(self):
        contest, ann, bob = self.contest(), self.named("Ann"), self.named("Bob")
        self.ask("POST", f"/v1/contests/{contest}/players", player=ann)
        shared = self.share(zipped(lane(10)), ann)["hash"]
        self.submit(straight(2), ann)
        self.submit(straight(1), bob)
        self.run_as_admin("remove-run", self.submit(straight(), ann)["run"]["id"])
        self.assertEqual(self.names(), ["Bob", "Ann"])
        self.run_as_admin("remove-player", ann.key)
        self.assertEqual((self.names(), self.get(f"contests/{contest}")["total"]), (["Bob"], 0))
        self.assertIsNone(self.get(f"stages/{shared}")["uploader"])
        self.refuses_run(403, "banned", straight(3), ann)
        self.refuses(403, "banned", "PUT", "/v1/me", {"name": "Back"}, ann)
        self.refuses(403, "banned", "POST", "/v1/stages", zipped(lane(11)), ann)
        self.run_as_admin("unban", ann.key)
        self.submit(straight(3), ann)

        self.admin("DELETE", f"contests/{contest}")
        self.run_as_admin("remove-stage", self.lane)
        self.restart()
        self.refuses(404, "stage_not_found", "GET", f"/v1/boards/{self.lane}")
        self.refuses(403, "banned", "POST", "/v1/stages", zipped(lane()), bob)
        self.refuses_run(403, "banned", straight(), bob)
        self.assertEqual(self.get("runs")["runs"], [])
        self.assertEqual(self.get(f"players/{bob.key}")["total"], 0)
