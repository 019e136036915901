"""Each key in the code is in every language, with the same placeholders, and none is idle."""

import json
import re
import unittest
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "data/translations"
FILE_ENDINGS = r"\.(json|replay|png|h|c|db|sqlite|lock|txt|frag|vert|glsl|ogg|zip)$"


def without_duplicates(pairs):
    assert len(dict(pairs)) == len(pairs), f"a key is given twice among {pairs[0][0]}..."
    return dict(pairs)


def read_language(tag):
    texts = {}
    for path in (FOLDER / tag).glob("*.json"):
        area = json.loads(path.read_text("utf-8"), object_pairs_hook=without_duplicates)
        assert all(key.startswith(f"{path.stem}.") for key in area), f"{path} has a stray key"
        texts.update(area)
    return texts


def placeholders(text):
    return set(re.findall(r"\{([^}]*)\}", text))


def faults_between(english, other):
    faults = [f"{key} is in one only" for key in english.keys() ^ other.keys()]
    return faults + [f"{key} is empty or has other placeholders" for key in english.keys() & other
                     if not other[key] or placeholders(other[key]) != placeholders(english[key])]


def faults_in_code(english, code):
    """A key is used whole, through a format such as "action.%s", or as a used key plus one word."""
    areas = "|".join({key.split(".")[0] for key in english})
    literals = {literal for literal in re.findall(rf'"((?:{areas})\.[\w.%]+)"', code)
                if literal in english or not re.search(FILE_ENDINGS, literal)}
    faults, used = [], set()
    for literal in literals:
        pattern = re.sub(r"%\w*?[sdu]", r"[\\w-]+", re.escape(literal))
        found = {key for key in english if re.fullmatch(pattern, key)}
        faults += [] if found else [f"{literal} is missing"]
        used |= found
    faults += [f"{key} is unused" for key in english.keys() - used
               if key.rpartition(".")[0] not in used]
    for key, rest in re.findall(r'(?=TRANSLATE\(\s*"([\w.]+)"([^;]*);)', code):
        faults += [f"{key} is not given {name}" for name in placeholders(english.get(key, ""))
                   if f'"{name}"' not in rest]
    return faults


class Translations(unittest.TestCase):
    maxDiff = None

    def test_each_language_has_the_english_keys_and_placeholders(self):
        tags = sorted(path.name for path in FOLDER.iterdir())
        listed = re.findall(r'\{"(\w+)", "', (ROOT / "apps/game/ui/translate.c").read_text("utf-8"))
        self.assertEqual(tags, sorted(listed))
        self.assertLessEqual({"en", "de", "es", "ja"}, set(tags))
        for tag in tags:
            self.assertEqual(faults_between(read_language("en"), read_language(tag)), [], tag)

    def test_the_code_uses_every_key_and_no_other(self):
        code = "".join(path.read_text("utf-8") for path in (ROOT / "apps").rglob("*.c"))
        self.assertEqual(sorted(faults_in_code(read_language("en"), code)), [])

    def test_the_common_tags_of_shipped_stages_are_translated(self):
        uses = Counter(tag for path in ROOT.glob("data/stages/*/stage.json")
                       for tag in json.loads(path.read_bytes())["metadata"].get("tags", []))
        common = {f"tag.{tag}" for tag, count in uses.items() if count >= 3}
        self.assertIn("tag.beginner", common)
        self.assertEqual(common - set(read_language("en")), set())

    def test_each_kind_of_fault_is_found(self):
        english = {"a.one": "{n}", "a.one.help": "x", "a.kind.two": "x", "a.idle": "x"}
        self.assertEqual(len(faults_between(english, {**english, "a.one": "{m}", "a.new": "x"})), 2)
        code = 'TRANSLATE("a.one", "m", m); f("a.kind.%s"); f("a.absent"); f("a.json");'
        self.assertEqual(sorted(faults_in_code(english, code)),
                         ["a.absent is missing", "a.idle is unused", "a.one is not given n"])
