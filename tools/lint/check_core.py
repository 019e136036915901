"""Checks that the core has no floating point, writable globals, clock or I/O.

Of the C files given, it takes those of the core. Run it from the root. The text is searched in
every branch of the preprocessor, the syntax tree shows what typedefs and macros hide, and the
object file shows what is stored and called.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from layers import CORE, code_lines, conclude, layer_of

# Mazes fill in documents, whose looks are floats, so only their own text is searched.
INTEGER_LAYERS = CORE + ["src/maze"]

FLAGS = ["-std=c17", "-Iinclude", "-Isrc", "-w"]
VARIANTS = ["-UTR_PORTABLE", "-DTR_PORTABLE"]

FLOAT_TEXT = re.compile(
    r"\b(float|double|_Complex|_Float\w+|__float\w+|float\d+\w*_t)\b"
    r"|(?<![\w.])(\d+\.|\.\d|\d+[eE][-+]?\d|0[xX][\da-fA-F.]+[pP])"
    # Vector instructions on floats, but for those that only move bits.
    r"|\b_mm\d*_(?!cast|movemask)\w*(_[ps][sd]|[ps][sd]_\w+)\b|\bv\w+_f(16|32|64)\b"
)
IS_FLOAT = "hasCanonicalType(realFloatingPointType())"
OURS = "unless(isExpansionInSystemHeader())"
QUERIES = [f"match expr(hasType({IS_FLOAT}), {OURS})",
           f"match typeLoc(loc(qualType({IS_FLOAT})), {OURS})"]

# Memory and text only: nothing that depends on the machine, the time or earlier calls.
ALLOWED_CALLS = re.compile(
    r"tr_\w+|[mc]alloc|realloc|aligned_alloc|free|mem(cpy|move|set|cmp|chr)|str(len|n?cmp|r?chr)"
    r"|v?snprintf|qsort|bsearch|l{0,2}abs|__(u?div|u?mod|mul)ti3"
)


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def tree_faults(source: Path, variant: str) -> Iterator[str]:
    queries = [f"-c={query}" for query in QUERIES]
    found = output_of("clang-query", *queries, str(source), "--", *FLAGS, variant)
    if len(re.findall(r"^\d+ match(es)?\.$", found, re.MULTILINE)) != len(QUERIES):
        yield f"{source}: clang-query did not run its queries: {found}"
    for file, line in re.findall(r'^(.+):(\d+):\d+: note: "root" binds', found, re.MULTILINE):
        yield f"{os.path.relpath(file)}:{line}: floating point in the core"


def object_faults(source: Path, variant: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        compiled = f"{folder}/core.o"
        output_of("clang", *FLAGS, variant, "-fno-pic", "-fno-stack-protector", "-c", str(source),
                  "-o", compiled)
        symbols = output_of("nm", "--format=posix", "--quiet", compiled)
    for name, kind, *_ in map(str.split, symbols.splitlines()):
        if kind == "U" and not ALLOWED_CALLS.fullmatch(name):
            yield f"{source}: the core may not use {name}"
        elif kind not in "UtTrR":
            yield f"{source}: {name} is a writable global"


def faults_in(source: Path) -> list[str]:
    faults = [f"{source}:{number}: floating point in the core"
              for number, line in code_lines(source) if FLOAT_TEXT.search(line)]
    for variant in VARIANTS if source.suffix == ".c" and layer_of(source) in CORE else []:
        try:
            faults += [*object_faults(source, variant), *tree_faults(source, variant)]
        except subprocess.CalledProcessError as error:
            faults.append(f"{source}: {error.cmd[0]} failed with {variant}")
    return faults


if __name__ == "__main__":
    sources = [Path(name) for name in sys.argv[1:] if layer_of(Path(name)) in INTEGER_LAYERS]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sys.exit(conclude([fault for faults in pool.map(faults_in, sources) for fault in faults]))
