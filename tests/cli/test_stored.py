"""What version 1 stored opens whole. No tool rewrites tests/golden/stored/1: if one of these fails,
the program is wrong."""

from harness import SOURCE, CommandTest

STORED = SOURCE / "tests/golden/stored/1"
STAGES, REPLAYS = STORED / "stages", STORED / "replays"
STAGE = {"ok": True, "name": "All", "triangles": 72, "goals": 2, "coins": 1, "coin_value": 5,
         "hash": "25eeab77699c1f40ec621cf0c8b252c3548b178aef450f7d8e871c8889d0b1a2",
         "time_limit": 12.5, "errors": [], "warnings": []}
COURSE_HASH = "740d5972c8c473d9e847b2a0a2103867b5752f5e6946ee1c8179a33aacf94ca1"
RUNS = {
    "bonus": ("goal", 224, 22726, "c3db66dd3ffe0dad"),
    "bowl": ("playing", 1200, 0, "33e09a888a9a2a22"),
    "clockwork": ("playing", 900, 0, "e529c8b8e8c1fd7a"),
    "crowd": ("playing", 600, 0, "4f684e32f1d9fe13"),
    "mechanics": ("goal", 1200, 61712, "e778d55e07805049"),
    "pieces": ("playing", 510, 0, "f657fccf346ac83e"),
    "spinner": ("playing", 240, 0, "ced132c089c1fe4b"),
}


class Stored(CommandTest):
    def assert_has(self, result, expected):
        self.assertEqual({key: result[key] for key in expected}, expected)

    def test_a_stage_and_its_pack_load_with_their_pictures_and_sounds(self):
        for name in "every-key", "every-key.zip":
            self.assert_has(self.json("check", STAGES / name), STAGE)

    def test_an_installed_pack_is_found_by_its_replay(self):
        self.json("install", STAGES / "every-key.zip")
        self.assert_has(self.json("verify", REPLAYS / "every-key.replay"),
                        {"ticks": 600, "hash": "673ab7e5e56c34e2"})

    def test_replays_verify(self):
        for name, expected in RUNS.items():
            run = self.json("verify", REPLAYS / f"{name}.replay",
                            "--stage", SOURCE / "tests/golden/stages" / name)
            self.assertEqual((run["outcome"], run["ticks"], run["score"], run["hash"]), expected)

    def test_a_course_and_its_pack_load_and_their_replay_verifies(self):
        for name in "course", "course.zip":
            self.assert_has(self.json("check", STAGES / name),
                            {"name": "Lanes", "hash": COURSE_HASH, "length": 5, "warnings": []})
            run = self.json("verify", REPLAYS / "course.replay", "--stage", STAGES / name)
            self.assert_has(run, {"outcome": "finished", "score": 92172, "lives": 4, "continues": 1,
                                  "splits": [6093, 6948, None, 8409, 9462]})

    def test_a_rolled_out_stage_converts_as_it_did(self):
        self.assertEqual(self.json("check", STAGES / "rolled-out")["hash"],
                         "a9258dc3213716015bf05dab600d630d4eb54cde3737b195828abcbe7020cd97")

    def test_the_shipped_stages_and_courses_keep_their_records(self):
        lines = (STORED / "shipped.txt").read_text().splitlines()
        expected = dict(line.split() for line in lines if not line.startswith("#"))
        found = {}
        for course in [name for name in expected if "/" not in name]:
            result = self.json("check", SOURCE / "data/courses" / course)
            found[course] = result["hash"]
            found |= {f"{course}/{stage['stage']}": stage["hash"] for stage in result["stages"]}
        self.assertEqual(len(expected), 64)
        self.assertEqual(found, expected)
