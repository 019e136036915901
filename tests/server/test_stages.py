"""Sharing stages, and surviving bad ones."""

import json
import os
import signal
import struct
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from urllib.parse import quote

import forging
from board_client import Player
from board_hosting import family_of, wait_for
from harness import (COURSE, FLOOR, ServerTest, lane, on_one_database, picture, record, straight,
                     zipped)


def workers_of(server):
    return [process for process, fields in family_of(server.process.pid).items()
            if process != server.process.pid and fields[0] != "Z"]


class Sharing(ServerTest):
    def search(self, query):
        found = self.get("stages?" + query)
        self.assertEqual(found["total"], len(found["stages"]))
        return [stage["name"] for stage in found["stages"]]

    def test_a_pack_is_found_played_and_downloaded(self):
        pack = zipped(lane(10, name={"en": "Hill 100%", "de": "Hügel"}, author="O'Neil",
                           tags=["steep"]) | {"preview.png": picture(1030, 600)})
        maker = self.named("Maker")
        stage = self.share(pack, maker)
        self.assertEqual([stage[key] for key in ("uploader_name", "tags", "pack_bytes")],
                         ["Maker", ["steep"], len(pack)])
        self.assertEqual(self.ask("GET", f"/v1/stages/{stage['hash']}/pack").body, pack)
        preview = self.ask("GET", f"/v1/stages/{stage['hash']}/preview").body
        self.assertEqual(struct.unpack(">II", preview[16:24]), (344, 200))
        self.assertNotIn(b"<script>", preview)
        for words in "hÜGEL", "steep o'neil", "%":
            self.assertEqual(self.search("search=" + quote(words)), ["Hill 100%"])
        for words in "hill lane", "h_ll", "' OR 1=1 --", "!":
            self.assertEqual(self.search("search=" + quote(words)), [])
        self.assertEqual(self.search("kind=stage"), ["Hill 100%", "Lane"])
        self.assertEqual(self.search("kind=stage&source=shipped"), ["Lane"])
        self.assertEqual(self.search("source=shared"), ["Hill 100%"])
        for replay in record("900 0 1\n", pack), straight(), record("900 0 1\n", pack):
            self.submit(replay)
        self.restart()
        self.assertEqual(self.submit(record("900 0 1\n", pack))["rank"], 3)

        renamed = zipped(lane(10, name="Mine") | {"preview.png": b"not a picture"})
        self.assertEqual(self.share(renamed, status=200)["name"], "Hill 100%")
        stage = self.share(renamed, maker, 200)
        self.assertEqual((stage["name"], stage["has_preview"], stage["players"]),
                         ("Mine", False, 3))
        self.assertEqual(self.share(zipped(lane(name="Mine")), status=200)["name"], "Lane")
        self.assertIn("comes with the game",
                      self.refuses(404, "not_found", "GET", f"/v1/stages/{self.lane}/pack"))

    def test_a_shipped_stage_is_found_by_its_id(self):
        self.database.run("UPDATE stages SET shipped = 'first-lane' WHERE shipped = 'lane'")
        self.assertEqual(self.search("search=first-lane"), ["Lane"])

    def test_a_course_can_be_shared_and_boards_outlast_what_is_shipped(self):
        replay = (COURSE / "run.replay").read_bytes()
        self.submit(replay)
        self.restart("--data", str(self.folder))
        self.assertEqual(self.search(""), [])
        self.refuses_run(404, "stage_not_found", replay)
        files = {str(path.relative_to(COURSE.parent)): path.read_bytes()
                 for path in COURSE.rglob("*.json")}
        self.assertEqual(self.share(zipped(files), status=200)["kind"], "course")
        self.assertEqual((len(self.search("kind=course")), self.submit(replay)["rank"]), (1, 2))

    def test_bad_packs_are_refused_with_the_place(self):
        def refuses(reason, pack):
            return self.refuses(422, reason, "POST", "/v1/stages", pack, Player())

        for pack in b"", lane()["stage.json"].encode(), zipped(lane())[:-30]:
            refuses("damaged_pack", pack)
        refuses("unsafe_pack", zipped(lane() | {"../escape": "x"}))
        refuses("not_a_stage", zipped({"notes.txt": "x"}))
        message = refuses("missing_file", zipped({"stage.json": lane()["stage.json"]}))
        self.assertRegex(message, r"^stage\.json: .*floor\.obj")
        self.assertEqual(self.search("source=shared"), [])


class Caps(ServerTest):
    options = ("--rate", "0", "--workers", "2")

    @on_one_database
    def test_endless_ticks_are_cut_off_while_others_are_served(self):
        files = lane(10) | {"floor.obj": FLOOR + "f 1 2 3 4\n" * 200}
        stage = json.loads(files["stage.json"])
        stage["nodes"] += stage["nodes"][:1] * 300
        slow = self.share(zipped(files | {"stage.json": json.dumps(stage)}))["hash"]
        server = self.start("--worker-seconds", "1")
        replay = forging.moved(straight(400), slow)  # at rest, it plays alike on both stages
        with ThreadPoolExecutor() as threads:
            sent = threads.submit(self.refuses, 422, "too_costly", "POST", "/v1/runs", replay,
                                  Player(), server=server)
            wait_for(lambda: workers_of(server) or sent.done(), "a worker")
            self.ask("POST", "/v1/runs", straight(), Player(), 201, server)
            sent.result()
        self.assertIn("Profiling timer expired", server.log.read_text())
        self.share(zipped(lane(11)))

    @on_one_database
    def test_memory_is_capped_and_passing_a_cap_is_paid_for(self):
        stage = json.loads(lane()["stage.json"])
        greedy = zipped(lane() | {"stage.json": json.dumps(stage | {"route": [{}] * 3_000_000})})
        server = self.start("--worker-megabytes", "192", "--worker-seconds", "600")
        self.refuses(422, "too_costly", "POST", "/v1/stages", greedy, Player(), server=server)
        self.ask("POST", "/v1/stages", zipped(lane(10)), Player(), 201, server)
        fined = self.start("--worker-megabytes", "192", "--worker-seconds", "600", "--rate", "300")
        self.refuses(422, "too_costly", "POST", "/v1/stages", greedy, Player(), server=fined)
        self.refuses(429, "rate_limited", "GET", "/v1/info", server=fined)

    @on_one_database
    def test_a_run_waits_only_so_long_for_a_worker(self):
        server = self.start("--workers", "1", "--patience", "2")
        self.ask("POST", "/v1/runs", straight(), Player(), 201, server)
        worker, = workers_of(server)
        with ThreadPoolExecutor() as threads:
            os.kill(worker, signal.SIGSTOP)
            try:
                sent = [threads.submit(server.ask, "POST", "/v1/runs", straight(), Player())
                        for _ in range(2)]
                first = next(as_completed(sent)).result()
            finally:
                os.kill(worker, signal.SIGCONT)
        self.assertEqual((first.json["error"]["id"], first.headers["Retry-After"]), ("busy", "5"))
        self.assertEqual(sorted(answer.result().status for answer in sent), [201, 503])

    def test_workers_know_no_secrets_and_are_replaced(self):
        server = self.server
        self.ask("POST", "/v1/runs", straight(), Player(), 201, server)
        worker, = workers_of(server)
        self.assertNotIn(b"TRUNDLE", Path(f"/proc/{worker}/environ").read_bytes())
        self.assertEqual(sorted(os.listdir(f"/proc/{worker}/fd")), ["0", "1", "2"])
        os.kill(worker, signal.SIGKILL)
        wait_for(lambda: not workers_of(server), "the worker to end")
        self.ask("POST", "/v1/runs", straight(), Player(), 201, server)
