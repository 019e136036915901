"""The last value that each limit on text and lists allows, and the first that it does not."""

import time

from board_client import Player
from harness import ServerTest, lane, zipped


class Limits(ServerTest):
    def test_a_query(self):
        for path, name, last, past in (("stages", "search", "x" * 256, "x" * 257),
                                       ("runs", "limit", 200, 201),
                                       ("runs", "offset", 2**31 - 1, 2**31)):
            self.get(f"{path}?{name}={last}")
            message = self.refuses(400, "bad_request", "GET", f"/v1/{path}?{name}={past}")
            self.assertIn(name, message)

    def test_a_search_heeds_six_words(self):
        totals = [self.get(f"stages?kind=stage&search={'lane+' * before}absent")["total"]
                  for before in (5, 6)]
        self.assertEqual(totals, [0, 1])

    def test_a_name_counts_characters(self):
        self.assertEqual(self.get(f"players/{self.named('😀' * 32).key}")["name"], "😀" * 32)
        self.refuses(400, "bad_name", "PUT", "/v1/me", {"name": "é" * 33}, Player())

    def test_a_contest(self):
        plan = {"name": "Cup", "stage": "lane", "closes": int(time.time()) + 3600}
        for key, last, past in (("name", "😀" * 100, "é" * 101), ("top", 1000, 1001),
                                ("closes", 253402300799, 253402300800)):
            self.assertEqual(self.admin("POST", "contests", plan | {key: last}, 201)[key], last)
            self.assertIn(key, self.admin("POST", "contests", plan | {key: past},
                                          400)["error"]["message"])

    def test_a_stages_words_are_cut_and_its_pack_is_whole(self):
        names = {"en": "😀" * 101} | {f"x-{number}": "x" for number in range(32)}
        pack = zipped(lane(10, name=names, author="é" * 101, description="d" * 2001,
                           tags=[f"{number:ｔ<41}" for number in range(33)]))
        stage = self.share(pack)
        self.assertEqual([stage[key] for key in ("name", "author", "description", "tags")],
                         ["😀" * 100, "é" * 100, "d" * 2000,
                          [f"{number:ｔ<40}" for number in range(32)]])
        self.assertEqual(len(stage["names"]), 32)
        self.assertEqual(self.ask("GET", f"/v1/stages/{stage['hash']}/pack").body, pack)

    def test_the_list_of_players_ends_and_a_search_finds_the_rest(self):
        self.database.run(
            "WITH RECURSIVE numbers (n) AS (SELECT 10001 UNION ALL SELECT n + 1 FROM numbers"
            " WHERE n < 20001) INSERT INTO players SELECT 'k' || n, 'P' || n, 0 FROM numbers")
        last = self.server.ask("GET", "/players?offset=9990").body.decode()
        self.assertRegex(last, "(?s)P20000.*Only 10,000 are listed")
        self.assertNotIn("P20001", last)
        self.assertIn(b"<bdi>P20001", self.server.ask("GET", "/players?search=P20001").body)

    def test_pages_show_the_contests_that_close_next_however_many_follow(self):
        self.contest(name="Soon")
        self.database.run(
            "WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers"
            " WHERE n < 51) INSERT INTO contests SELECT n, 'Later', hash, 1, 'time', 0,"
            " 4102444800, 10 FROM numbers, stages WHERE shipped = 'tour'")
        home, stage = (self.server.ask("GET", path).body for path in ("/", f"/stages/{self.lane}"))
        counts = [(page.count(b">Soon<"), page.count(b">Later<")) for page in (home, stage)]
        self.assertEqual(counts, [(1, 49), (1, 0)])
