"""run.py PROGRAM [SECONDS] runs a fuzz target from its seeds, and from the inputs in found/ that
once made it fail. With SECONDS it searches for that long, and keeps what it learns beside the
program. Without, it tries a fixed number of inputs from a fixed seed."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import seeds

BRIEF_RUNS = {"sol": 100, "stage": 500, "packets": 300, "pack": 300, "bank": 300, "wav": 200}


def main(program, seconds=None):
    program = Path(program).resolve()
    name = program.name.removeprefix("fuzz_")
    with tempfile.TemporaryDirectory() as temporary:
        work, first = Path(temporary, "work"), Path(temporary, "seeds")
        corpus = program.with_suffix(".corpus") if seconds else first
        for folder in work, first, corpus:
            folder.mkdir(exist_ok=True)
        found = seeds.contents(Path(__file__).parent, f"found/{name}-*")
        for index, seed in enumerate([*getattr(seeds, name)(work), *found]):
            (first / str(index)).write_bytes(seed)
        extent = ([f"-max_total_time={seconds}", first] if seconds
                  else [f"-runs={BRIEF_RUNS.get(name, 1000)}", "-seed=1"])
        return subprocess.run(
            [program, corpus, *extent, "-timeout=30", "-rss_limit_mb=3000", "-verbosity=0",
             "-print_funcs=0", "-close_fd_mask=2", "-print_final_stats=1",
             f"-artifact_prefix={program.parent}/{name}-"],
            cwd=work, env=os.environ | {"UBSAN_OPTIONS": "print_stacktrace=1"}).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
