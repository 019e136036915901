"""The starter stage."""

from harness import CommandTest


class New(CommandTest):
    def test_the_starter_is_clean_and_can_be_finished(self):
        self.json("new", "stages/Große Kurve/")
        result = self.json("check", "stages/Große Kurve")
        self.assertEqual((result["name"], result["warnings"]), ("Große Kurve", []))
        self.assertIn(b"Trundle stage", self.read("stages/Große Kurve/stage.schema.json"))
        run = self.json("solve", "stages/Große Kurve", "-o", "run.replay", "--first")
        self.assertEqual(run["outcome"], "goal")

    def test_a_name_stays_text(self):
        name = 'a "b" \\ %s\n'
        self.json("new", "mine", "--name", name)
        self.assertEqual(self.json("check", "mine")["name"], name)

    def test_nothing_is_overwritten(self):
        before = self.read("lane/stage.json")
        self.refuses("new", "lane", because="not_empty")
        self.assertEqual(self.read("lane/stage.json"), before)
