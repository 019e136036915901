"""Checks that each C file given includes only what its layer may. Run it from the root."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from layers import CORE, LAYERS, code_lines, conclude, layer_of

CORE_SYSTEM_HEADERS = re.compile(
    r"(assert|inttypes|limits|std(align|arg|bool|def|int|io|lib)|string"
    r"|\w*intrin|arm_neon|wasm_simd128)\.h"
)
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)')
SDL = re.compile(r"\b(SDL|TTF)_\w+|include\s*<SDL")
PLATFORM = Path("apps/game/platform")


def find_header(source: Path, name: str) -> Path | None:
    for folder in (str(source.parent), "include", "src", "apps", "apps/game"):
        path = Path(os.path.normpath(Path(folder, name)))
        if path.is_file():
            return path
    return None


def include_fault(source: Path, name: str) -> str | None:
    layer = layer_of(source)
    header = find_header(source, name)
    if header is None:
        if layer in CORE and not CORE_SYSTEM_HEADERS.fullmatch(name):
            return f"the core may not include <{name}>"
    elif source.parts[0] == "include" and header.parts[0] != "include":
        return f"a public header may not include the private {header}"
    elif layer_of(header) not in LAYERS[: LAYERS.index(layer) + 1]:
        return f"{layer} may not use {header}, which belongs to {layer_of(header)}"
    return None


def faults_in(source: Path) -> Iterator[str]:
    if layer_of(source) not in LAYERS:
        yield f"{source}: its folder is not among the layers in tools/lint/layers.py"
        return
    for number, line in code_lines(source, keep_literals=True):
        include = INCLUDE.match(line)
        if include and (fault := include_fault(source, include[1])):
            yield f"{source}:{number}: {fault}"
    if PLATFORM not in source.parents:
        for number, line in code_lines(source):
            if SDL.search(line):
                yield f"{source}:{number}: only {PLATFORM} may use SDL"


if __name__ == "__main__":
    sys.exit(conclude([fault for name in sys.argv[1:] for fault in faults_in(Path(name))]))
