"""Real processes that play each other on loopback."""

import json
import re
import signal
import subprocess
import time

from harness import CommandTest, lane

SCRIPTS = ["40 1 0\n900 -0.2 0.3", "50 -1 0\n30 1 1\n900 0 0.2", "20 0 1\n20 0 -1\n900 0.1 0.1",
           "60 -1 0.5\n900 0.3 0"]


class Online(CommandTest):
    def start(self, name, *arguments):
        """Each has saved data of its own, so no guest has the stage."""
        process = subprocess.Popen(
            [self.program, *arguments, "--headless", "--json", "--name", name], cwd=self.folder,
            env=self.environment | {"TRUNDLE_HOME": str(self.folder / name)}, encoding="utf-8",
            stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def host(self, *arguments):
        process = self.start("host", "host", "lane", "--port", "0", *arguments)
        found = re.match(r"Hosting on (127\.0\.0\.1) port (\d+)", process.stderr.readline())
        return process, f"{found[1]}:{found[2]}"

    def result(self, process, status=0):
        output, log = process.communicate(timeout=120)
        self.assertNotRegex(log, "Sanitizer|runtime error")
        self.assertEqual(process.returncode, status, log)
        return json.loads(output)

    def test_four_processes_finish_a_match_over_a_bad_network(self):
        bad = ["--fake-lag", "60", "--fake-loss", "25", "--ticks", "300"]
        for index, script in enumerate(SCRIPTS):
            self.write(f"{index}.txt", script)
        host, address = self.host("--players", "4", "--inputs", "0.txt", *bad)
        guests = [self.start(f"guest{index}", "join", address, "--inputs", f"{index}.txt", *bad)
                  for index in (1, 2, 3)]
        results = [self.result(process) for process in (host, *guests)]
        self.assertEqual({(result["ticks"], result["hash"]) for result in results},
                         {(300, results[0]["hash"])})
        self.assertTrue(all(result["rollbacks"] > 0 for result in results))
        self.assertEqual(len(list(self.folder.glob("guest*/stages/*.zip"))), 3)
        for result in results:
            verified = self.json("verify", result["replay"], "--stage", "lane")
            self.assertEqual(verified["hash"], result["hash"])

        def stick(script, tick):
            for line in script.split("\n"):
                tick -= int(line.split()[0])
                if tick < 0:
                    return line.split(" ", 1)[1]

        seated = [script for _, script in sorted(zip((r["seat"] for r in results), SCRIPTS))]
        self.write("all.txt", "players 4\nmode race\n" + "".join(
            f"1 {' | '.join(stick(script, tick) for script in seated)}\n" for tick in range(300)))
        offline = self.json("run", "lane", "--inputs", "all.txt", "--ticks", "300")
        self.assertEqual(offline["hash"], results[0]["hash"])

    def test_a_host_with_no_seat_serves_a_race_to_its_end(self):
        self.write_stage("lane", lane(nodes=[
            {"type": "mesh", "mesh": "floor"},
            {"type": "volume", "mesh": "builtin:box", "effect": "goal", "position": [0, 0, -2],
             "scale": [18, 4, 1]}]))
        host, address = self.host("--players", "2", "--password", "sesame")
        refused = self.result(self.start("stranger", "join", address), status=1)
        self.assertEqual(refused["errors"][0]["id"], "wrong_password")
        guests = [self.start(name, "join", address, "--inputs", "forward.txt", "--password",
                             "sesame") for name in ("one", "two")]
        results = [self.result(guest) for guest in guests]
        self.assertEqual(results[0]["hash"], results[1]["hash"])
        self.assertEqual([player["outcome"] for player in results[0]["players"]], ["goal"] * 2)
        self.assertIsNone(host.poll())
        host.send_signal(signal.SIGTERM)
        self.result(host)

    def test_when_the_host_leaves_a_guest_is_told_and_keeps_the_replay(self):
        self.write("still.txt", "1 0 0")
        host, address = self.host("--players", "2", "--inputs", "still.txt")
        guest = self.start("guest", "join", address, "--spectate")
        # A player who leaves at tick 60 shows that the match has come that far.
        self.result(self.start("brief", "join", address, "--ticks", "60"))
        while not list(self.folder.glob("guest/stages/*.zip")):
            time.sleep(0.02)
        self.result(self.start("brief", "join", address, "--ticks", "150"))
        host.send_signal(signal.SIGINT)
        self.result(host, status=1)
        result = self.result(guest, status=1)
        self.assertEqual(result["errors"][0]["message"], "the host has left the game")
        self.assertGreater(result["ticks"], 0)
        self.environment["TRUNDLE_HOME"] = str(self.folder / "guest")
        self.assertEqual(self.json("verify", result["replay"])["hash"], result["hash"])

    def test_mistakes(self):
        for address in ("", ":1", "localhost:0", "localhost:99999", "localhost:port", "a b"):
            self.refuses("join", address, "--headless", because="usage", status=2)
        self.refuses("host", "lane", "--headless", "--mode", "tag", because="usage", status=2)
        self.refuses("host", "lane", "--ticks", "5", because="usage", status=2)
        for path in ("forward.txt", "lane/floor.obj"):
            self.refuses("host", "lane", "--headless", "--inputs", "forward.txt", "--record", path,
                         because="usage", status=2)
        _, address = self.host()
        self.refuses("host", "lane", "--headless", "--port", address.split(":")[1],
                     because="cannot_open_port")
