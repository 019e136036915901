"""The description, limits, bad requests and starting up."""

import re
import socket
import subprocess

from board_client import Player
from board_hosting import Server
from harness import API, ON_POSTGRESQL, SERVER, SOURCE, ServerTest, on_one_database, straight


class Protocol(ServerTest):
    def test_the_description_has_exactly_the_routes_and_they_are_guarded_as_it_says(self):
        self.assertEqual(self.get("openapi.json"), API)
        routes = {tuple(line.split()) for line in self.command("routes").splitlines()
                  if " /v1/" in line}
        self.assertEqual(routes, {
            (method.upper(), path, *(operation.get("security") or [["anyone"]])[0])
            for path, operations in API["paths"].items()
            for method, operation in operations.items()})
        for method, path, who in routes:
            target = re.sub("{hash}|{key}", "f" * 64, path).replace("{id}", "7")
            if who != "anyone":
                self.refuses(401, "unsigned" if who == "player" else "bad_token", method, target)
            else:
                self.assertEqual(method, "GET")
                self.ask(method, target, status=200 if target == path else 404)
            if who == "admin":
                self.refuses(401, "bad_token", method, target, b"", Player(),
                             headers={"Authorization": "Bearer "})

    def test_bad_requests_are_answered(self):
        for query in "limit=0", "limit=201", "offset=-1", "offset=1e99", "by=luck", "around=me":
            self.refuses(400, "bad_request", "GET", f"/v1/boards/{self.lane}?{query}")
        for search in "%FF", "a%00b", "x" * 257:
            self.refuses(400, "bad_request", "GET", "/v1/stages?search=" + search)
        for path in "/v2/info", "/v1/runs/x", "/v1/runs/" + "9" * 30, "/v1/stages/../info":
            self.refuses(404, "not_found", "GET", path)
        self.assertEqual(self.ask("PATCH", "/v1/runs", status=405).headers["Allow"], "GET, POST")
        server = self.server
        self.assertEqual(server.ask("HEAD", "/v1/health").status, 200)
        with socket.create_connection(server.host.split(":"), 180) as link:
            link.sendall(b"GET /\x1b[2J HTTP/1.0\r\n\r\n")
            self.assertIn(b" 404 ", link.recv(100))
        self.assertRegex(server.log.read_text(),
                         r"Z 127.0.0.1 GET /\\x1[bB]\[2J 404 \d+ ms not_found")

    @on_one_database
    def test_large_bodies_get_413(self):
        self.restart("--pack-megabytes", "1")
        limits = self.get("info")["limits"]
        self.assertEqual(limits, {"replay_bytes": 4 << 20, "pack_bytes": 1 << 20})
        for target, limit, reason in (("/v1/runs", 4 << 20, "not_a_replay"),
                                      ("/v1/stages", 1 << 20, "damaged_pack")):
            self.refuses(422, reason, "POST", target, bytes(limit), Player())
            self.refuses(413, "too_large", "POST", target, bytes(limit + 1), Player())
        naming = b'{"name": "Ann"}'.ljust(16 << 10)
        self.ask("PUT", "/v1/me", naming, Player())
        self.refuses(413, "too_large", "PUT", "/v1/me", naming + b" ", Player())
        self.refuses(413, "too_large", "POST", "/v1/stages", iter([bytes(1 << 19)] * 3))
        self.refuses(413, "too_large", "POST", "/v1/runs", headers={"Content-Length": str(1 << 40)})

    @on_one_database
    def test_each_address_has_its_rate(self):
        def write(server, address, status):
            return self.ask("PUT", "/v1/me", {"name": "Ann"}, Player(), status, server,
                            {"X-Forwarded-For": address})

        direct, proxied = self.start("--rate=1"), self.start("--rate=1", "--proxy=::1,127.0.0.1")
        for address in "192.0.2.1", "2001:db8::1":
            write(proxied, address, 200)
        for address in "192.0.2.9, 192.0.2.1", "::ffff:192.0.2.1, ::1", "2001:db8::2":
            self.assertIn(int(write(proxied, address, 429).headers["Retry-After"]), range(1, 62))
        claims = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(40)]
        statuses = [direct.ask("GET", "/v1/info", headers=claim).status for claim in claims]
        self.assertEqual((statuses[:19], 429 in statuses), ([200] * 19, True))

    def test_it_says_why_it_cannot_start(self):
        def fails(*options):
            result = subprocess.run([SERVER, "--data", self.folder, "--db", self.database.place,
                                     *options], capture_output=True, text=True, timeout=180)
            return f"{result.returncode} {result.stderr}"

        self.assertRegex(fails("--prot", "1"), "^2 .*--port")
        self.assertRegex(fails("--port", "70000"), "^2 .*65535")
        self.assertRegex(fails("--port"), "^2 .*needs")
        self.assertRegex(fails("--transfer-megabytes=8"), "^2 .*at least --pack-megabytes")
        self.assertRegex(fails("--port", self.server.host.split(":")[1]), "(?s)^1 .*in use")
        (self.folder / "notes").write_text("These are not a database. " * 9)
        self.assertRegex(fails("--port=0", "--db", self.folder / "notes"), "^1 .*not a database")
        self.assertEqual((self.folder / "notes").read_text(), "These are not a database. " * 9)

    def test_an_older_database_is_migrated(self):
        self.assertIn("new and empty", self.servers[0].log.read_text())
        self.submit(straight(), self.named("Ann"))
        self.database.run("DROP TABLE contestants; DROP TABLE contests; DROP INDEX runs_by_stage;"
                          "DROP INDEX stages_by_uploader; DROP INDEX boards_by_contest;"
                          "DELETE FROM counters WHERE name = 'contest';"
                          "DELETE FROM migrations WHERE version > 1")
        self.restart()
        self.assertIn("from schema 1 to 3", self.servers[0].log.read_text())
        self.assertNotIn("new and empty", self.servers[0].log.read_text())
        self.assertEqual((self.names(), self.contest()), (["Ann"], 1))

    def test_where_things_are_kept(self):
        self.submit(straight())
        self.assertFalse((self.folder / "home").exists())
        if not ON_POSTGRESQL:
            plain = Server(SERVER, self.folder)
            self.addCleanup(self.stop, plain)
            replay = (SOURCE / "data/stages/first-roll/author.replay").read_bytes()
            run = self.ask("POST", "/v1/runs", replay, Player(), 201, plain).json["run"]
            self.ask("GET", f"/v1/stages/{run['stage']}/preview", server=plain)
            self.assertNotIn("left out", plain.log.read_text())
            self.assertTrue((self.folder / "home/server/boards.sqlite").exists())
            self.assertNotRegex(subprocess.check_output(["ldd", SERVER], text=True), "SDL|libE?GL")
