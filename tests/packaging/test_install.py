"""The installed tree, moved elsewhere, as a player, a shell and another project would use it."""

import array
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
EXAMPLES = SOURCE / "examples/library"
FIELD = {"format": 1, "spawns": [{"position": [0, 0.5, 0]}], "nodes": [
    {"type": "mesh", "mesh": "builtin:box", "position": [0, -0.5, 0], "scale": [60, 1, 60]}]}


def run(*command, **options):
    options.setdefault("encoding", "utf-8")
    result = subprocess.run(command, capture_output=True, timeout=550, **options)
    assert result.returncode == 0, f"{command}: {result.stdout}{result.stderr}"
    return result.stdout


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        temporary = tempfile.TemporaryDirectory()
        cls.addClassCleanup(temporary.cleanup)
        cls.folder = Path(temporary.name)
        run("cmake", "--install", os.environ["TRUNDLE_BUILD"], "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved")
        cls.library = next(cls.prefix.rglob("libtrundle.so"))
        os.environ.update(TRUNDLE_HOME=str(cls.folder / "home"),
                          PKG_CONFIG_PATH=str(cls.library.parent / "pkgconfig"))
        for name, x in ("ahead", 0), ("aside", 9):
            goal = {"type": "goal", "position": [x, 0, -20]}
            (cls.folder / f"{name}.json").write_text(
                json.dumps(FIELD | {"nodes": FIELD["nodes"] + [goal]}))

    def trundle(self, *arguments, **options):
        return json.loads(run(self.prefix / "bin/trundle", *arguments, "--json", **options))

    def assert_finishes(self, step, **options):
        """The example must end on the very state that the game does."""
        stage = self.folder / "ahead.json"
        expected = self.trundle("run", stage, "--inputs", "-", input="9000 0 1")
        self.assertRegex(run(step, stage, **options), f"^goal after .* hash {expected['hash']}\n")

    def build_examples(self, name, *definitions):
        run("cmake", "-G", "Ninja", "-S", EXAMPLES, "-B", self.folder / name, *definitions)
        run("cmake", "--build", self.folder / name, "--parallel", "2")
        return self.folder / name

    def test_the_game_finds_its_stages_and_sounds(self):
        replay = self.prefix / "share/trundle/stages/first-roll/author.replay"
        self.assertEqual(self.trundle("verify", replay)["outcome"], "goal")
        self.assertEqual(self.trundle("mix", replay, "-o", self.folder / "run.wav")["warnings"], [])

    def test_no_text_names_the_place_of_the_build(self):
        for path in [*self.prefix.rglob("*.cmake"), *self.prefix.rglob("*.pc")]:
            self.assertNotRegex(path.read_text(), f"{re.escape(str(SOURCE))}|/first\\b", path)

    def test_the_exports_are_those_listed_and_declared(self):
        exported = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", self.library)
        listed = (SOURCE / "packaging/symbols.txt").read_text().split()
        headers = "".join(path.read_text() for path in self.prefix.glob("include/trundle/*.h"))
        self.assertEqual(sorted(exported.split()), listed)
        self.assertEqual(sorted(re.findall(r"^TR_API [^(]*?(\w+)\(", headers, re.M)), listed)

    def test_the_library_needs_no_window_or_network(self):
        needed = run("readelf", "--dynamic", self.library)
        self.assertIn("libjansson", needed)
        self.assertNotRegex(needed, "SDL|libGL|epoxy|enet|curl")

    def test_pkg_config_links_it_shared_and_static(self):
        program = self.folder / "step"
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", "trundle"))
        run("cc", EXAMPLES / "step.c", "-o", program, *flags)
        self.assert_finishes(program, env={"LD_LIBRARY_PATH": str(self.library.parent)})
        flags = run("pkg-config", "--static", "--cflags", "--libs", "trundle")
        run("cc", EXAMPLES / "step.c", "-o", program,
            *shlex.split(flags.replace("-ltrundle", "-l:libtrundle.a")))
        self.assert_finishes(program)

    def test_each_header_stands_alone_and_serves_cpp(self):
        flags = shlex.split(run("pkg-config", "--cflags", "--libs", "trundle"))
        for header in self.prefix.glob("include/trundle/*.h"):
            run("cc", "-std=c99", "-pedantic-errors", "-fsyntax-only", "-xc", "-", flags[0],
                input=f"#include <trundle/{header.name}>\nint main(void);")
        run("clang", "-xc++", "-", "-o", self.folder / "cpp", *flags, input="""
            #include <trundle/trundle.h>
            int main() { tr_report_destroy(tr_report_create()); }""")

    def test_the_examples_build_against_the_cmake_package_and_work(self):
        built = self.build_examples("found", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.assert_finishes(built / "step")
        self.assertRegex(run(built / "step", self.folder / "aside.json"), "^fallout")
        self.assertEqual(run(built / "bot", self.folder / "aside.json", "9", "-21"), "goal\n")
        music = self.prefix / "share/trundle/music/meadow/music.txt"
        left = array.array("f", run(built / "music", music, encoding=None))[::2]
        self.assertEqual(len(left), 20 * 48000)
        slow, fast = [sum((a - b) ** 2 for a, b in zip(part, part[1:]))  # the treble's energy
                      for part in (left[:48000], left[-48000:])]
        self.assertGreater(fast, 4 * slow)
        self.assertGreater(slow, 0)

    def test_the_cmake_package_links_it_static(self):
        project = self.folder / "static"
        project.mkdir()
        (project / "CMakeLists.txt").write_text(f"""
            cmake_minimum_required(VERSION 3.21)
            project(Host C)
            find_package(Trundle REQUIRED)
            add_executable(step "{EXAMPLES}/step.c")
            target_link_libraries(step trundle::static)""")
        run("cmake", "-G", "Ninja", ".", f"-DCMAKE_PREFIX_PATH={self.prefix}", cwd=project)
        run("ninja", cwd=project)
        self.assertNotIn("libtrundle", run("readelf", "--dynamic", project / "step"))
        self.assert_finishes(project / "step")

    def test_the_examples_build_against_a_git_url(self):
        origin = self.folder / "origin"  # only the library's part of the tree
        for part in "include", "src":
            shutil.copytree(SOURCE / part, origin / part)
        shutil.copy(SOURCE / "CMakeLists.txt", origin)
        git = ["git", "-C", origin, "-c", "user.name=Test", "-c", "user.email=test@example.invalid",
               "-c", "commit.gpgsign=false"]
        run(*git, "init", "--initial-branch=main")
        run(*git, "add", ".")
        run(*git, "commit", "--message", "The library")
        built = self.build_examples("fetched", f"-DTRUNDLE_URL={origin.as_uri()}")
        self.assert_finishes(built / "step")
        self.assertNotRegex((built / "CMakeCache.txt").read_text(), "(?i)sdl|epoxy|enet|curl")

    def test_manuals_and_completions_cover_every_command(self):
        for program in (self.prefix / "bin").iterdir():
            page = self.prefix / f"share/man/man6/{program.name}.6"
            shown = run("sh", "-c", 'groff -man -ww -Tascii -P-cbou "$0" 2>&1', page)
            self.assertNotIn("warning", shown.partition("NAME")[0])
            for name in re.findall(r"^  (-{0,2}[a-z][\w-]*)", run(program, "--help"), re.M):
                self.assertRegex(shown, rf"(?m)^ +{name}\b")
                self.assertIn(name, self.complete(program.name, name[:-1]))
        self.assertEqual(self.complete("trundle", "run", "x", "--t"), ["--ticks", "--trace"])

    def complete(self, program, *words):
        script = self.prefix / "share/bash-completion/completions" / program
        return run("bash", "-c", f"""source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                   _{program.replace("-", "_")}; echo "${{COMPREPLY[@]}}" """,
                   script, program, *words).split()

    def test_the_desktop_entry_is_valid_and_has_its_icon(self):
        self.assertEqual(run("desktop-file-validate",
                             self.prefix / "share/applications/trundle.desktop"), "")
        icon = self.prefix / "share/icons/hicolor/scalable/apps/trundle.svg"
        self.assertTrue(icon.read_text().startswith("<svg"))
