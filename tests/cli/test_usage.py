"""What all commands share: help, wrong usage, and safe output."""

import re

from harness import SOURCE, CommandTest, lane

LIMITS = [
    ("run none --ticks {}", 1_000_000_000), ("solve none -o x --seconds {}", 1_000_000),
    ("solve none -o x --threads {}", 64), ("rate none --tries {}", 100_000),
    ("mix --loop none -o x --seconds {}", 21_600), ("shot none -o x --size 1x{}", 8192),
    ("maze --seed 1 -o x --size {}x9", 401), ("maze --seed 1 -o x --rooms {}", 10_000),
    ("host none --players {}", 8), ("host none --delay {}", 12), ("host none --fake-lag {}", 2000),
    ("host none --fake-loss {}", 90), ("host none --headless --ticks {}", 432_000)]


class Usage(CommandTest):
    def test_version(self):
        version = self.json("--version")["version"]
        self.assertRegex(version, r"^\d+\.\d+\.\d+$")
        self.assertEqual(self.trundle("--version").stdout, f"trundle {version} (rules 1)\n")

    def test_every_command_has_help_and_is_in_the_manual_with_its_options(self):
        manual = (SOURCE / "docs/commands.md").read_text("utf-8")
        names = re.findall(r"^  ([a-z]+) ", self.trundle("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"check", "run", "verify", "inputs"}, set(names))
        for name in names:
            text = self.trundle(name, "--help").stdout
            self.assertEqual(text, self.trundle("help", name).stdout)
            self.assertEqual(text, self.json(name, "-h")["help"])
            usage = text.splitlines()[0].removeprefix("Usage: ").removesuffix(" [--json]")
            self.assertTrue(usage in manual, f"docs/commands.md lacks: {usage}")

    def test_wrong_usage_exits_with_2(self):
        for line in ["roll", "--roll", "check", "check lane lane", "run lane --ticks",
                     "run lane --ticks -1", "run lane --ticks 1e3", "run lane --ticks=",
                     "run lane --ticks 18446744073709551617", "run lane --ticks 1 --ticks 2",
                     "run lane --tick 1", "run lane --record -", "verify", "inputs a --stage b"]:
            with self.subTest(line):
                self.refuses(*line.split(), because="usage", status=2)
                self.assertEqual(self.trundle(*line.split(), status=2).stdout, "")

    def test_no_command_writes_a_file_that_is_called_dash(self):
        for line in ["pack lane -o -", "shot lane -o -", "solve lane -o -", "maze --seed 1 -o -",
                     "mix run.replay -o -", "host lane --headless --record -"]:
            problem = self.refuses(*line.split(), because="usage", status=2)
            self.assertIn("not -", problem["message"])

    def test_each_number_is_refused_just_past_its_limit_before_anything_is_read(self):
        for line, last in LIMITS:
            with self.subTest(line):
                error = self.refuses(*line.format(last + 1).split(), because="usage", status=2)
                self.assertRegex(error["message"], rf"to {last}, not")

    def test_a_misspelt_command_gets_a_suggestion(self):
        self.assertIn('did you mean "verify"?', self.trundle("verfy", status=2).stderr)

    def test_a_misspelt_option_or_stage_gets_a_suggestion(self):
        for line, meant, status in [("run lane --input=x", "--inputs", 2),
                                    ("check lane -json", "--json", 2),
                                    ("check lame", "lane", 1), ("check mien", "mine", 1)]:
            self.write_stage("home/stages/mine", lane())
            self.assertIn(f'did you mean "{meant}"?',
                          self.trundle(*line.split(), status=status).stderr)
        self.assertNotIn("did you mean", self.trundle("check", "hom", status=1).stderr)

    def test_options_go_anywhere_and_two_dashes_end_them(self):
        self.write_stage("--odd", lane())
        text = self.trundle("--json", "run", "--ticks=7", "--", "--odd").stdout
        self.assertIn('"ticks": 7', text)

    def test_text_from_files_cannot_drive_the_terminal(self):
        name = "Ünï\x1b[2J\x9b\n"
        self.write_stage("odd", lane(metadata={"name": name}, **{"\x1b]0;": 1}))
        result = self.trundle("check", "odd")
        self.assertIn("Ünï\\x1b[2J\\xc2\\x9b\\x0a", result.stdout)
        self.assertIn("warning", result.stderr)
        self.assertNotIn("\x1b", result.stdout + result.stderr)
        self.assertEqual(self.json("check", "odd")["name"], name)

    def test_a_path_that_is_not_utf_8_still_gives_json(self):
        self.assertEqual(self.refuses("check", b"a\xff", because="missing_file")["file"], "a\\xff")
        self.assertEqual(self.json("new", b"\xc3\xa9\xff")["path"], "é\\xff")

    def test_a_full_standard_output_is_an_error(self):
        with open("/dev/full", "w") as full:
            result = self.trundle("check", "lane", stdout=full, status=1)
        self.assertIn("No space left", result.stderr)


class Check(CommandTest):
    def test_facts(self):
        facts = self.json("check", "lane")
        self.assertEqual(facts, self.json("check", "lane/stage.json"))
        digest = facts.pop("hash")
        self.assertRegex(digest, "^[0-9a-f]{64}$")
        self.assertIn(digest, self.trundle("check", "lane/").stdout)
        self.assertEqual(facts, {"ok": True, "name": "Lane", "triangles": 2, "goals": 1, "coins": 1,
                                 "coin_value": 3, "time_limit": 60, "errors": [], "warnings": []})

    def test_time_limits_and_a_stage_with_no_name(self):
        for limit in [None, 0.1]:
            self.write_stage("plain", lane(time_limit=limit, metadata={}))
            facts = self.json("check", "plain")
            self.assertEqual((facts["time_limit"], facts["name"]), (limit, "plain"))

    def test_mistakes_name_their_place(self):
        self.write_stage("bad", lane(nodes=[{"type": "coyn"}, {"type": "mesh", "mesh": "flor"}]))
        facts = self.json("check", "bad", status=1)
        self.assertIsNone(facts["hash"])
        self.assertEqual([error["where"] for error in facts["errors"]],
                         ["nodes[0].type", "nodes[1].mesh"])
        self.assertIn("stage.json: nodes[1].mesh: error: ",
                      self.trundle("check", "bad", status=1).stderr)

    def test_faults_that_only_playing_would_show_are_warnings(self):
        stage = lane(fall_height=10, textures={"wood": "wood.png"})
        stage["nodes"] += [{"type": "goal", "coins": 3}, {"type": "goal", "coins": 4}]
        self.write_stage("odd", stage)
        self.write("odd/wood.png", "<html>")
        found = [(each["id"], each["where"]) for each in self.json("check", "odd")["warnings"]]
        self.assertEqual(found, [("image_damaged", ""), ("spawn_too_low", "spawns[0]"),
                                 ("goal_never_opens", "nodes[4]")])

    def test_a_spawn_inside_a_slab_is_a_warning(self):
        stage = lane()
        stage["spawns"].append({"position": [50, 0, 0]})
        stage["nodes"].append({"type": "mesh", "mesh": "builtin:box", "position": [50, 0, 0],
                               "scale": [4, 0.5, 4]})
        self.write_stage("odd", stage)
        found = [(each["id"], each["where"]) for each in self.json("check", "odd")["warnings"]]
        self.assertEqual(found, [("spawn_in_solid", "spawns[1]")])

    def test_shipped_and_installed_stages_are_found_by_id(self):
        self.install("usr/bin", "usr/share/trundle")
        (self.folder / "shipped").mkdir()
        self.assertEqual(self.json("check", "shipped")["time_limit"], 30)
        self.write_stage("home/stages/mine", lane())
        self.assertEqual(self.json("check", "mine")["name"], "Lane")
        self.refuses("check", "yours", because="missing_file")
