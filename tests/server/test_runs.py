"""Runs are replayed, ranked, and refused with a reason."""

import random

import forging
from board_client import Player
from harness import COURSE, ServerTest, lane, record, stage_of, straight, weaving, zipped


class Boards(ServerTest):
    def test_each_players_best_is_ranked_by_time_and_by_score(self):
        ann, bob, cyd = self.named("Ann"), self.named("Bob"), self.named("Cyd")
        self.assertEqual(self.submit(straight(2), ann)["rank"], 1)
        self.assertEqual(self.submit(straight(1), bob)["rank"], 1)
        self.assertEqual(self.submit(straight(1), cyd)["rank"], 2)  # the earlier of a tie leads
        self.assertEqual(self.names(), ["Bob", "Cyd", "Ann"])
        best = self.submit(straight(), ann)
        self.assertEqual((best["rank"], best["total"], best["best_time"]), (1, 3, True))
        rich = self.submit(record("80 0 -1\n1200 0 1\n"), cyd)
        self.assertEqual([rich[key] for key in ("rank", "score_rank", "best_time", "best_score")],
                         [3, 1, False, True])
        self.assertEqual(rich["run"]["coins"], 50)
        self.assertEqual(self.names(), ["Ann", "Bob", "Cyd"])
        self.assertEqual(self.names("?by=score"), ["Cyd", "Ann", "Bob"])
        self.assertEqual(self.names("?rules=2"), [])
        self.assertEqual(self.ask("GET", f"/v1/runs/{best['run']['id']}/replay").body, straight())
        self.assertEqual(self.get(f"runs/{rich['run']['id']}"), rich["run"])
        self.assertEqual(self.get("runs?limit=2")["runs"], [rich["run"], best["run"]])
        self.assertEqual(self.get("runs?limit=1&offset=1")["runs"], [best["run"]])
        self.assertEqual([item["rank"] for item in self.get(f"players/{cyd.key}")["bests"]], [3])
        stage = self.get(f"stages/{self.lane}")
        self.assertEqual((stage["players"], stage["best_time_ms"]), (3, best["run"]["time_ms"]))

    def test_marked_runs_have_boards_of_their_own(self):
        for name, bits in ("Plain", 0), ("Helped", 1), ("Robot", 3):
            self.submit(forging.marked(straight(), bits) if bits else straight(), self.named(name))
        self.assertEqual([self.names(), self.names("?category=assisted"),
                          self.names("?category=autopilot")], [["Plain"], ["Helped"], ["Robot"]])

    def test_ranks_and_pages_agree_with_a_sorted_list_as_runs_come_and_go(self):
        self.database.run("UPDATE counters SET value = 3 WHERE name = 'slice_limit'")
        chance, players, runs = random.Random(13), [Player() for _ in range(25)], {}
        pairs = [(player, wait) for player in players for wait in range(4)]
        for step, (player, wait) in enumerate(chance.sample(pairs, 70)):
            run = self.submit(straight(wait), player)["run"]
            runs[run["id"]] = (run["time_ms"], run["id"], player.key)
            for _ in range(chance.randrange(3) if step > 35 else 0):
                gone = min(runs.values())[1] if step % 2 else chance.choice(list(runs))
                self.admin("DELETE", f"runs/{runs.pop(gone)[1]}")
            bests = sorted({run[2]: run for run in sorted(runs.values())[::-1]}.values())
            order = [(rank, run[1]) for rank, run in enumerate(bests, 1)]
            offset, place = chance.randrange(len(order) + 2), chance.randrange(len(order))
            page = self.get(f"boards/{self.lane}?limit=5&offset={offset}")
            near = self.get(f"boards/{self.lane}?limit=5&around={bests[place][2]}")
            centred = max(0, min(place - 2, len(order) - 5))
            for board, start in (page, offset), (near, centred):
                self.assertEqual((board["total"], board["offset"]), (len(order), start))
                self.assertEqual([(entry["rank"], entry["run"]) for entry in board["entries"]],
                                 order[start:start + 5])
            self.assertEqual(near["you"]["rank"], place + 1)

    def test_a_run_that_was_sent_under_older_rules_is_new(self):
        player = Player()
        self.submit(weaving(), player)
        self.database.run("UPDATE runs SET rules = 0; UPDATE boards SET rules = 0")
        self.assertEqual(self.submit(weaving(), player)["rank"], 1)

    def test_a_course_has_a_board(self):
        replay = (COURSE / "run.replay").read_bytes()
        run = self.submit(replay, self.named("Ann"))["run"]
        self.assertEqual(run["kind"], "course")
        self.assertEqual(self.get(f"boards/{run['stage']}?category={run['category']}")["total"], 1)
        self.refuses_run(422, "false_claim", forging.overwrite(replay, forging.CLOSING, 3, b"\x09"))
        self.refuses_run(422, "unfinished", forging.join(forging.split(replay)[:-1]))
        self.refuses_run(422, "wrong_stage", forging.moved(straight(), run["stage"]))


class Refusals(ServerTest):
    def test_what_did_not_happen_is_refused(self):
        other = zipped(lane(10))
        self.assertIn("not 128", self.refuses_run(422, "false_claim", forging.faster(straight())))
        self.refuses_run(404, "stage_not_found", record("900 0 1\n", other))
        self.refuses_run(422, "wrong_stage", record("900 0 1\n", other),
                         query="?stage=" + self.lane)
        self.refuses_run(422, "diverged", forging.moved(record("900 0 1\n", other), self.lane))
        self.refuses_run(422, "not_finished", record("900 1 0\n"))
        self.refuses_run(422, "not_solo", forging.overwrite(straight(), forging.HEADER, 38, b"\1"))
        self.refuses_run(422, "other_rules", forging.overwrite(straight(), forging.HEADER, 0, b"c"))
        self.refuses_run(422, "unfinished", straight()[:-3])
        self.refuses_run(422, "damaged_replay", straight()[:-1] + bytes([straight()[-1] ^ 1]))
        for junk in b"", b"junk" * 30, straight()[:40]:
            self.refuses_run(422, "not_a_replay", junk)
        self.assertEqual(self.get("runs")["runs"], [])

    def test_a_copy_is_refused_from_ten_changes_of_the_stick(self):
        owner = Player()
        first = self.submit(weaving(10), owner)
        for copy in weaving(10), forging.relabelled(weaving(10)), forging.marked(weaving(10), 1):
            self.refuses_run(409, "copied_run", copy)
        self.assertEqual(self.submit(weaving(10), owner, status=200), first)
        self.submit(weaving(9))
        self.submit(weaving(9))
        self.admin("DELETE", f"runs/{first['run']['id']}")
        self.refuses_run(403, "banned", forging.relabelled(weaving(10)), owner)
        self.submit(weaving(10))  # whoever it was taken from

    def test_a_copy_cannot_hide_in_a_course(self):
        owner = Player()
        run = self.submit(weaving(), owner)["run"]
        course = self.share(zipped({"course.json": '{"format": 1, "stages": ["lane"]}'}))["hash"]
        self.refuses_run(409, "copied_run", forging.course_of(weaving(), run, course))
        self.refuses_run(422, "not_finished", forging.course_of(weaving(), run, course, False),
                         owner)
        whole = self.submit(forging.course_of(weaving(), run, course), owner)["run"]
        self.assertEqual((whole["time_ms"], whole["score"]), (run["time_ms"], run["score"]))

    def test_the_changes_of_a_course_add_up(self):
        pack = zipped({"course.json": '{"format": 1, "stages": ["lane", "lane"]}'})
        course = self.share(pack)["hash"]
        for changes, second_status in (4, 201), (5, 409):
            run = self.submit(weaving(changes))["run"]
            replay = forging.course_of(weaving(changes), run, course, places=2)
            self.submit(replay)
            self.submit(replay, status=second_status)

    def test_a_signature_holds_for_one_request_to_one_server(self):
        player, server, target = Player(), self.server, "/v1/runs?stage=" + self.lane
        parts = dict(server_id=server.id, host=server.host, method="POST", target=target,
                     body=straight())

        def refuses(status, reason, headers):
            self.refuses(status, reason, "POST", target, straight(), headers=headers)

        refuses(401, "unsigned", {})
        refuses(401, "bad_signature", {"Trundle-Signature": "let me in"})
        stolen = player.sign(**parts)["Trundle-Signature"].replace(player.key, Player().key)
        refuses(401, "bad_signature", {"Trundle-Signature": stolen})
        for change in (dict(server_id="0" * 32), dict(method="PUT"), dict(target="/v1/runs"),
                       dict(body=straight(1))):
            refuses(401, "bad_signature", player.sign(**parts | change))
        for clock_error in -600, 600:
            refuses(401, "stale_request", player.sign(**parts, clock_error=clock_error))
        signed = player.sign(**parts)
        run = self.ask("POST", target, straight(), status=201, headers=signed).json["run"]
        self.assertEqual(run["stage"], stage_of(straight()))
        refuses(409, "resent_request", signed)
        self.restart("--url", f"https://Club.example:443/boards,http://{server.host}")
        refuses(409, "resent_request", signed)
        refuses(401, "wrong_server", player.sign(**parts | dict(host="liar.example")))
        self.ask("POST", target, straight(),
                 headers=player.sign(**parts | dict(host="club.example")))
