"""Packs: making them, reading those of other programs, refusing bad ones, and installing."""

import json
import os
import struct
import unicodedata
import warnings
import zipfile
from pathlib import Path

from harness import CommandTest, lane

LEVEL = Path("/usr/share/games/neverball/map-easy/easy.sol")


class Packs(CommandTest):
    def files(self, prefix=""):
        return {prefix + name: self.read(f"lane/{name}") for name in ("stage.json", "floor.obj")}

    def zip(self, entries, name="pack.zip", method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(self.folder / name, "w", method) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for entry, content in entries.items() if isinstance(entries, dict) else entries:
                archive.writestr(entry, content)
        return name

    def names(self, name):
        with zipfile.ZipFile(self.folder / name) as archive:
            self.assertIsNone(archive.testzip())
            return archive.namelist()

    def assert_is_lane(self, pack):
        result = self.json("check", pack)
        self.assertEqual(result["hash"], self.json("check", "lane")["hash"])
        self.assertEqual(result["warnings"], [])

    def state_size(self, size):
        """Rewrites the size that the last entry claims in the zip's directory."""
        data = bytearray(self.read("pack.zip"))
        struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, size)
        self.write("pack.zip", data)

    def test_a_pack_holds_what_the_stage_needs_and_nothing_private(self):
        self.write_stage("lane", lane(models={"floor": "Art\\FLOOR.obj"}))
        self.write("lane/art/floor.obj", b"mtllib look.mtl\n" + self.read("lane/floor.obj"))
        for name in ("art/look.mtl", "preview.png", "LICENSE", "diary.txt", "lane.blend"):
            self.write(f"lane/{name}", "# text\n")
        result = self.json("pack", "lane", "-o", "lane.trundle")
        self.assertEqual(self.names("lane.trundle"),
                         ["LICENSE", "art/floor.obj", "art/look.mtl", "preview.png", "stage.json"])
        self.assertEqual(result["bytes"], len(self.read("lane.trundle")))
        self.assert_is_lane("lane.trundle")

    def test_the_same_files_give_the_same_bytes(self):
        self.trundle("pack", "lane", "-o", "first.zip")
        os.utime(self.folder / "lane/floor.obj", (1e9, 1e9))
        self.environment["TZ"] = "NZST-12"
        self.trundle("pack", "./lane/stage.json", "-o", "second.zip")
        self.trundle("pack", "first.zip", "-o", "third.zip")
        self.assertEqual({self.read("second.zip"), self.read("third.zip")},
                         {self.read("first.zip")})

    def test_a_file_of_any_name_is_packed_as_the_stage(self):
        self.write("lane/try two.json", self.read("lane/stage.json"))
        self.trundle("pack", "lane/try two.json", "-o", "pack.zip")
        self.assert_is_lane("pack.zip")

    def test_a_neverball_level_is_converted(self):
        if not LEVEL.exists():
            self.skipTest("neverball-data is not installed")
        self.environment["TMPDIR"] = str(self.folder / "scratch")
        (self.folder / "scratch").mkdir()
        made = self.json("pack", LEVEL, "-o", "pack.zip")
        self.assertEqual(made["hash"], self.json("check", "pack.zip")["hash"])
        self.assertTrue(any(name.startswith("textures/") for name in self.names("pack.zip")))
        self.assertEqual(list((self.folder / "scratch").iterdir()), [])

    def test_a_failure_leaves_the_old_file(self):
        self.write("pack.zip", "precious")
        self.write_stage("broken", lane(nodes=[{"type": "dragon"}]))
        self.json("pack", "broken", "-o", "pack.zip", status=1)
        self.assertEqual(self.read("pack.zip"), b"precious")
        self.refuses("pack", "lane", "-o", "lane/floor.obj", because="usage", status=2)
        self.refuses("pack", "lane", "-o", "nowhere/pack.zip", because="cannot_write")

    def test_zips_of_other_systems(self):
        layouts = {
            "windows": self.files("My Lane/") | {"My Lane/Thumbs.db": "?"},
            "powershell": self.files("My Lane\\"),
            "tar": {"./": ""} | self.files("./"),
            "deep": self.files("downloads/lane/") | {"readme.txt": "hello"},
            "shouting": {name.upper(): content for name, content in self.files().items()},
            "macos": {"lane/": "", "lane/.DS_Store": "?", "__MACOSX/lane/._stage.json": "?",
                      "__MACOSX/lane/stage.json": "?"} | self.files("lane/")}
        for system, entries in layouts.items():
            with self.subTest(system):
                self.assert_is_lane(self.zip(entries))

    def test_accents_match_however_they_are_stored(self):
        name = "Straße/café が.obj"
        stored = unicodedata.normalize("NFD", name)
        stage = json.dumps(lane(models={"floor": name}))
        self.assert_is_lane(self.zip({"stage.json": stage, stored: self.read("lane/floor.obj")}))
        self.write("mac/stage.json", stage)
        self.write(f"mac/{stored}", self.read("lane/floor.obj"))
        self.assert_is_lane("mac")

    def test_names_in_the_code_pages_of_windows(self):
        # In 932, the second byte of 表 and of ソ is a backslash.
        for page, name in {"cp437": "Größe", "cp850": "Árbol", "cp852": "Łódź", "cp866": "пол",
                           "cp932": "表/ソ床", "cp936": "地板", "cp949": "바닥"}.items():
            with self.subTest(page):
                stored = name.encode(page)
                mark = "@" * len(stored)  # zipfile would write any other name as UTF-8
                stage = json.dumps(lane(models={"floor": f"{name}.obj"}), ensure_ascii=False)
                self.zip({f"{mark}/stage.json": stage.encode("utf-16"),
                          f"{mark}/{mark}.obj": self.read("lane/floor.obj")}, method=0)
                data = self.read("pack.zip").replace(f"{mark}.".encode(), stored + b".")
                self.write("pack.zip", data.replace(f"{mark}/".encode(), stored + b"/"))
                self.assert_is_lane("pack.zip")
                self.trundle("pack", "pack.zip", "-o", "again.zip")
                self.assertIn(f"{name}.obj", self.names("again.zip"))

    def test_a_link_to_a_private_file_is_not_packed(self):
        self.write("diary.txt", "private")
        (self.folder / "lane/README.txt").symlink_to(self.folder / "diary.txt")
        self.trundle("pack", "lane", "-o", "pack.zip")
        self.assertEqual(self.names("pack.zip"), ["floor.obj", "stage.json"])

    def test_names_that_leave_the_pack_are_refused(self):
        for name in ("../up.txt", "a/../../up.txt", "..\\up.txt", "/root.txt", "C:\\up.txt"):
            with self.subTest(name):
                error = self.refuses("check", self.zip(self.files() | {name: "?"}),
                                     because="unsafe_pack")
                self.assertEqual((error["file"], error["where"]), ("pack.zip", name))

    def test_a_stage_cannot_name_a_file_beside_its_pack(self):
        stage = json.dumps(lane(models={"floor": "../lane/floor.obj"}))
        self.assertIn("outside", self.json("check", self.zip({"stage.json": stage}),
                                           status=1)["errors"][0]["message"])

    def test_links_are_refused(self):
        link = zipfile.ZipInfo("link.obj")
        link.create_system, link.external_attr = 3, 0o120777 << 16
        self.refuses("check", self.zip([*self.files().items(), (link, "lane/floor.obj")]),
                     because="unsafe_pack")

    def test_oversized_contents_are_refused(self):
        self.zip(self.files() | {"big.bin": "?"})
        self.state_size(1 << 30)
        self.refuses("check", "pack.zip", because="pack_too_large")
        many = {f"{number}.txt": "" for number in range(9998)}
        self.assert_is_lane(self.zip(self.files() | many, method=zipfile.ZIP_STORED))
        self.refuses("check", self.zip(self.files() | many | {"more": ""}, "pack.zip", 0),
                     because="pack_too_large")
        self.refuses("check", self.zip(self.files() | {"n" * 1025: ""}), because="pack_too_large")

    def test_damage_is_named(self):
        for size in (5, 5000):
            self.zip(self.files())
            self.state_size(size)
            error = self.refuses("check", "pack.zip", because="damaged_pack")
            self.assertEqual(error["file"], "pack.zip/floor.obj")
        self.zip(self.files(), method=zipfile.ZIP_STORED)
        whole = self.read("pack.zip")
        for damaged in (whole.replace(b"v -9 0 9", b"v -8 0 9"), whole[:-30], b"", b"<html>"):
            self.write("pack.zip", damaged)
            self.refuses("check", "pack.zip", because="damaged_pack")
        self.refuses("check", self.zip([*self.files().items(), ("floor.obj", "")]),
                     because="damaged_pack")

    def test_a_zip_must_hold_one_stage(self):
        self.refuses("check", self.zip({"holiday.jpg": "?"}), because="not_a_stage")
        self.refuses("check", self.zip(self.files("a/") | self.files("b/")), because="not_a_stage")

    def test_mistakes_inside_name_the_file(self):
        files = self.files()
        files["flor.obj"] = files.pop("floor.obj")
        error = self.refuses("check", self.zip(files), because="missing_file")
        self.assertEqual(error["file"], "pack.zip/stage.json")
        self.assertIn('did you mean "flor.obj"', error["message"])

    def test_installing_makes_it_known_by_id_and_by_hash(self):
        self.record()
        self.zip(self.files(), "hills.zip")
        path = self.json("install", "hills.zip")["path"]
        self.assertEqual(path, str(self.folder / "home/stages/hills.zip"))
        self.assertEqual(self.json("install", "hills.zip")["path"], path)
        self.assert_is_lane("hills")
        self.write("tour/course.json", json.dumps({"format": 1, "stages": ["hills"]}))
        self.json("check", "tour")
        self.write_stage("lane", lane(time_limit=5))
        self.assertEqual(self.json("verify", "run.replay")["outcome"], "goal")

    def test_what_is_sorted_into_folders_is_known_by_id_and_by_hash(self):
        self.record()
        self.write_stage("home/stages/mine/old/sorted", lane())
        self.assert_is_lane("sorted")
        self.zip(self.files(), "home/stages/mine/packed.zip")
        self.assert_is_lane("packed")
        self.write_stage("lane", lane(time_limit=5))
        self.assertEqual(self.json("verify", "run.replay")["outcome"], "goal")
        self.write("home/courses/mine/tour/course.json", '{"format": 1, "stages": ["first-roll"]}')
        self.assertEqual(self.json("check", "tour")["length"], 1)
        self.write_stage("home/stages/a/b/c/lost", lane())
        self.refuses("check", "lost", because="missing_file")

    def test_installing_replaces_nothing_and_takes_nothing_broken(self):
        self.json("install", self.zip(self.files()))
        first = self.read("pack.zip")
        second = self.json("install", self.zip(self.files("other/")))
        self.assertTrue(second["path"].endswith("/pack-2.zip"))
        self.json("install", self.zip({"stage.json": "{"}), status=1)
        self.refuses("install", "forward.txt", because="not_a_pack")
        self.assertEqual(self.read("home/stages/pack.zip"), first)
        self.assertEqual(len(list((self.folder / "home/stages").iterdir())), 2)

    def test_a_zip_of_a_course(self):
        course = json.dumps({"format": 1, "stages": ["stages/one", "stages/two"]})
        self.zip({"tour/course.json": course} | self.files("tour/stages/one/")
                 | self.files("tour/stages/two/"), "tour.zip")
        self.assertTrue(self.json("install", "tour.zip")["path"].endswith("/courses/tour.zip"))
        self.assertEqual(self.json("check", "tour")["length"], 2)
