"""The manual's links, the paths that it and the code name, and its examples of stages."""

import json
import re
import unittest

from harness import SOURCE, CommandTest, lane

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").rglob("*.md"))]
CODE = ["apps", "bench", "data", "examples", "include", "packaging", "src", "tests", "tools"]
TEXT = {".c", ".cmake", ".cpp", ".glsl", ".h", ".json", ".py", ".sh", ".txt"}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link and image that stays in the repository."""
    for target in re.findall(r"\]\((?!https?:)([^)]*)\)", prose(page)):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def examples(name):
    return re.findall(r"```json\n(.*?)```", (SOURCE / name).read_text("utf-8"), re.DOTALL)


class References(unittest.TestCase):
    def test_every_link_and_image_resolves(self):
        for page in PAGES:
            for target, anchor in links(page):
                with self.subTest(page=page.name, target=target.name, anchor=anchor):
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))

    def test_the_readme_lists_every_page_and_every_image_is_shown(self):
        self.assertEqual(set(PAGES[1:]) - {target for target, _ in links(PAGES[0])}, set())
        shown = {target for page in PAGES for target, _ in links(page)}
        self.assertEqual(set((SOURCE / "docs/images").iterdir()) - shown, set())

    def test_every_source_path_in_the_manual_exists(self):
        """A path is followed as far as its first placeholder, which is in capitals."""
        named = {path for page in PAGES
                 for path in re.findall(rf"`((?:{'|'.join(CODE)})/[^` ]*)`", prose(page))}
        self.assertIn("src/sim/", named)
        fixed = {re.sub(r"[^/]*(NAME|FOLDER|COURSE).*", "", path) for path in named}
        self.assertEqual([path for path in fixed if not (SOURCE / path).exists()], [])

    def test_every_page_that_the_code_names_exists(self):
        files = [SOURCE / "dev"] + [path for folder in CODE for path in (SOURCE / folder).rglob("*")
                                    if path.suffix in TEXT]
        named = {(name.decode(), path.name) for path in files
                 for name in re.findall(rb"\bdocs/[\w/-]+\.\w+", path.read_bytes())}
        self.assertIn(("docs/commands.md", "test_usage.py"), named)
        self.assertEqual([pair for pair in named if not (SOURCE / pair[0]).exists()], [])


class Examples(CommandTest):
    def assert_clean(self, name):
        facts = self.json("check", name)
        self.assertEqual(facts["warnings"], [])
        return facts

    def test_the_text_tutorial_gives_a_stage_with_no_mistakes(self):
        self.trundle("new", "my-stage")
        text = self.read("my-stage/stage.json").decode()
        hashes = {self.assert_clean("my-stage")["hash"]}
        for under, lines in zip(['"nodes": [', '"time_limit"', '"nodes": ['],
                                examples("docs/making/tutorials.md"), strict=True):
            place = text.index("\n", text.index(under)) + 1
            text = text[:place] + lines + text[place:]
            self.write("my-stage/stage.json", text)
            hashes.add(self.assert_clean("my-stage")["hash"])
        self.assertEqual(len(hashes), 3)  # the second step only declares things

    def test_the_examples_of_keys_load(self):
        _, *keys, course = examples("docs/formats/stage.md")
        for text in keys + examples("docs/making/tools.md"):
            with self.subTest(text):
                self.write_stage("example", lane(**json.loads(f"{{{text}}}")))
                self.assert_clean("example")
        self.write("course/course.json", course)
        self.write_stage("course/stages/coin-rain", lane())
        self.assertEqual(self.assert_clean("course")["length"], 3)
