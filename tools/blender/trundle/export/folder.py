"""Puts a stage's files into its folder while the game may be reading them.

All are written under temporary names and then renamed, the stage file last. A ledger holds the hash
of each, so that a file which someone else wrote or changed is never lost.
"""

import hashlib
import itertools
import json
import os
import shutil
import uuid
from pathlib import Path

from .problems import Problems

LEDGER = ".blender-export.json"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest_of(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.is_file() else None


def is_inside(folder: Path, name: str) -> bool:
    return (folder / name).resolve().is_relative_to(folder.resolve())


def read_ledger(folder: Path) -> dict[str, str]:
    """A damaged ledger claims nothing."""
    try:
        files = json.loads((folder / LEDGER).read_bytes())["files"]
        return {name: value for name, value in files.items() if is_inside(folder, name)}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}


def back_up(path: Path, problems: Problems) -> None:
    names = (path.with_name(f"{path.name}.backup{count}") for count in itertools.count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    shutil.copy2(path, backup)
    problems.warn(f"{path.name} was not as the last export left it, so the one that was there is "
                  f"kept as {backup.name}")


def replace_all(folder: Path, files: dict[str, bytes]) -> None:
    waiting: dict[Path, Path] = {}
    try:
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            waiting[path] = path.with_name(f".{uuid.uuid4().hex}.part")
            with waiting[path].open("xb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
        for path, temporary in waiting.items():
            os.replace(temporary, path)
    finally:
        for temporary in waiting.values():
            temporary.unlink(missing_ok=True)


def update(folder: Path, files: dict[str, bytes], problems: Problems) -> None:
    ledger = read_ledger(folder)
    changes, owned = {}, {}
    for name, content in files.items():
        present, wanted = digest_of(folder / name), digest(content)
        if present != wanted:
            changes[name] = content
            if present and present != ledger.get(name):
                back_up(folder / name, problems)
        if present != wanted or name in ledger:
            owned[name] = wanted
    record = json.dumps({"format": 1, "files": owned}, indent=2).encode()
    replace_all(folder, {LEDGER: record} | changes)
    for name in ledger.keys() - files.keys():
        path = folder / name  # on some disks, a file whose name only changed case is still in use
        if digest_of(path) == ledger[name] and not any(map(path.samefile, map(folder.joinpath,
                                                                              files))):
            path.unlink()


def publish(folder: Path, files: dict[str, bytes], problems: Problems) -> bool:
    try:
        update(folder, files, problems)
    except OSError as error:
        problems.error(f"Cannot write the stage to {folder}: {error}")
        return False
    return True
