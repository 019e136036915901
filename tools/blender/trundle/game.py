"""Finds the `trundle` program, and has it check and play a stage."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import bpy

from .export.problems import Problems
from .properties import preferences

CHECK_SECONDS = 300
running: dict[Path, "subprocess.Popen[bytes]"] = {}


def find_program() -> str | None:
    chosen = bpy.path.abspath(preferences().program) if preferences() else ""
    places = [chosen, os.path.join(chosen, "trundle"), os.path.join(chosen, "build", "trundle")
              ] if chosen else [os.environ.get("TRUNDLE", ""), "trundle", "~/.local/bin/trundle"]
    found = (shutil.which(os.path.expanduser(place)) for place in places if place)
    return next((os.path.abspath(program) for program in found if program), None)


def culprit_at(where: str, culprits: dict[str, str]) -> str:
    """The object behind a JSON path, or behind the nearest path that holds it."""
    ends = [len(where), *reversed([step.start() for step in re.finditer(r"[.\[]", where)])]
    return next((culprits[where[:end]] for end in ends if where[:end] in culprits), "")


def check(program: str, folder: Path, culprits: dict[str, str], problems: Problems) -> None:
    try:
        result = json.loads(subprocess.run(
            [program, "check", "--json", str(folder)], stdin=subprocess.DEVNULL,
            capture_output=True, timeout=CHECK_SECONDS).stdout)
        found = [(problems.error, entry) for entry in result["errors"]]
        found += [(problems.warn, entry) for entry in result["warnings"]]
    except (OSError, subprocess.TimeoutExpired, ValueError, KeyError, TypeError) as error:
        problems.error(f"{program} could not check the stage. Is it Trundle? ({error})")
        return
    for add, entry in found:
        where, file = entry["where"] or "", Path(entry["file"] or "").name
        culprit = culprit_at(where, culprits) or culprits.get(file, "")
        place = "" if culprit else where if file == "stage.json" else f"{file} {where}".strip()
        message = entry["message"]
        add(f"{place}: {message}" if place else message[:1].upper() + message[1:], culprit)


def play(program: str, folder: Path) -> bool:
    """False if the game is still open on this stage, and so reloads it by itself."""
    if folder in running and running[folder].poll() is None:
        return False
    running[folder] = subprocess.Popen([program, "play", str(folder)], stdin=subprocess.DEVNULL,
                                       start_new_session=True)
    return True
