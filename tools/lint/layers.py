"""The layers of the source tree, and what the checks of them share."""

import re
from pathlib import Path

CORE = ["src/base", "src/fixed", "src/collide", "src/stage", "src/sim", "src/replay",
        "src/rollback"]

# Each may use only itself and those before it.
LAYERS = CORE + ["src/document", "src/format", "src/autopilot", "src/maze", "src/arcade",
                 "src/audio", "src/net",
                 "apps/common", "apps/game", "apps/cli", "apps/server"]

# A public header belongs to the layer that implements it. The rest are plain data.
PUBLIC_HEADERS = {
    "stage.h": "src/stage",
    "sim.h": "src/sim",
    "replay.h": "src/replay",
    "real.h": "src/document",
    "load.h": "src/format",
    "audio.h": "src/audio",
    "trundle.h": "src/net",
}

COMMENT = r"/\*.*?\*/|//[^\n]*"
LITERAL = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""


def layer_of(path: Path) -> str:
    """The layer of a path from the repository's root, which may be one that is not listed."""
    if path.parts[0] == "include":
        return PUBLIC_HEADERS.get(path.name, LAYERS[0])
    return "/".join(path.parts[:2])


def code_lines(path: Path, keep_literals: bool = False) -> list[tuple[int, str]]:
    """Numbered lines without comments, in every branch of the preprocessor."""

    def blank(match: re.Match[str]) -> str:
        if keep_literals and match[0][0] != "/":
            return match[0]
        return " " + "\n" * match[0].count("\n")

    text = re.sub(f"{COMMENT}|{LITERAL}", blank, path.read_text("utf-8"), flags=re.DOTALL)
    return list(enumerate(text.split("\n"), 1))


def conclude(faults: list[str]) -> int:
    """Prints each fault once, and gives the exit status."""
    for fault in dict.fromkeys(faults):
        print(fault)
    return 1 if faults else 0
