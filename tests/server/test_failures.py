"""Nothing that was acknowledged is lost, whatever stops."""

import http.client
import re
import resource
import signal
import subprocess
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from board_client import Player
from board_hosting import wait_for
from harness import ON_POSTGRESQL, SOURCE, ServerTest, cluster, straight, weaving


class Failures(ServerTest):
    def setUp(self):
        super().setUp()
        self.replays = [straight(wait) for wait in range(4)]
        self.acknowledged = {}

    def keep_sending(self, server, replay, done):
        while not done.is_set():
            player = Player()
            try:
                answer = server.ask("POST", "/v1/runs", replay, player)
            except (OSError, http.client.HTTPException):
                return
            self.assertIn(answer.status, (201, 503), answer.body)
            if answer.status == 201:
                self.acknowledged[player.key] = (answer.json["run"]["id"], replay)

    @contextmanager
    def load(self):
        done = threading.Event()
        with ThreadPoolExecutor(4) as threads:
            senders = [threads.submit(self.keep_sending, self.server, replay, done)
                       for replay in self.replays]
            try:
                self.wait_for_runs(15)
                yield
            finally:
                done.set()
        for sender in senders:
            sender.result()

    def wait_for_runs(self, more):
        wanted = len(self.acknowledged) + more
        wait_for(lambda: len(self.acknowledged) >= wanted, "more runs")

    def check_nothing_is_lost(self):
        entries = []
        while page := self.get(f"boards/{self.lane}?limit=200&offset={len(entries)}")["entries"]:
            entries += page
        self.assertEqual(self.get(f"boards/{self.lane}?limit=1")["total"], len(entries))
        stored = {entry["player"]: entry["run"] for entry in entries}
        for key, (run, replay) in self.acknowledged.items():
            self.assertEqual(stored.get(key), run)
            self.assertEqual(self.server.ask("GET", f"/v1/runs/{run}/replay").body, replay)
        return len(entries)

    def test_killing_a_server_under_load_loses_no_acknowledged_run(self):
        for _ in range(4):
            with self.load():
                self.servers.pop(0).stop(signal.SIGKILL)
                if self.servers:
                    self.wait_for_runs(3)
            self.servers.append(self.start())
        self.check_nothing_is_lost()

    def test_a_clean_stop_answers_every_run_that_it_stored(self):
        with self.load():
            for server in self.servers:
                self.stop(server)
                self.assertRegex(server.log.read_text(), r"stopped\n$")
        self.start_all()
        self.assertEqual(self.check_nothing_is_lost(), len(self.acknowledged))

    @contextmanager
    def outage(self):
        """PostgreSQL crashes. For SQLite, the server may write to no file, as on a full disk."""
        if ON_POSTGRESQL:
            cluster().crash()
            try:
                yield
                self.refuses(503, "unavailable", "GET", "/v1/health")
            finally:
                cluster().start()
        else:
            process = self.server.process.pid
            usual = resource.prlimit(process, resource.RLIMIT_FSIZE)
            resource.prlimit(process, resource.RLIMIT_FSIZE, (0, usual[1]))
            yield
            resource.prlimit(process, resource.RLIMIT_FSIZE, usual)

    def test_it_recovers_when_the_database_comes_back(self):
        with self.load(), self.outage():
            self.refuses_run(503, "unavailable", straight())
        for _ in self.servers:
            self.assertEqual(self.get("health"), {"ok": True})
        with self.load():
            self.wait_for_runs(1)
        self.check_nothing_is_lost()

    @unittest.skipUnless(ON_POSTGRESQL, "SQLite has no default that could weaken a commit")
    def test_commits_reach_the_disk_whatever_the_default(self):
        self.database.run(
            "ALTER TABLE runs ADD CHECK (current_setting('synchronous_commit') = 'on')")
        hasty = self.start("--db", self.database.place + "%20-csynchronous_commit%3Doff")
        self.ask("POST", "/v1/runs", straight(), Player(), 201, hasty)

    @unittest.skipIf(ON_POSTGRESQL, "it restores a file")
    def test_the_manual_restores_a_backup_over_a_damaged_file(self):
        self.submit(straight(1), self.named("Kept"))
        self.database.back_up(self.folder / "copy.sqlite")
        self.submit(straight(), self.named("Lost"))
        self.server.stop(signal.SIGKILL)
        Path(self.database.place).write_bytes(b"damage" * 999)
        row = re.search(r"\| SQLite \|.*\| `(.*)` \|", (SOURCE / "docs/hosting.md").read_text())
        subprocess.run(row[1], shell=True, check=True, cwd=self.folder)
        self.start_all()
        self.assertEqual(self.names(), ["Kept"])

    def test_of_copies_sent_at_once_one_is_taken(self):
        replay = weaving()
        with ThreadPoolExecutor(6) as threads:
            sent = [threads.submit(self.server.ask, "POST", "/v1/runs", replay, Player())
                    for _ in range(6)]
        self.assertEqual(sorted(answer.result().status for answer in sent), [201] + [409] * 5)
