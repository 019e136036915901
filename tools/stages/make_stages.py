#!/usr/bin/env python3
"""Remakes the shipped stages from tools/stages/designs, with their runs, medals and previews.

A change to anything solid changes a stage's hash, so players' records and replays lose it.
"""

import argparse
import importlib
import sys
from pathlib import Path

from files import COURSES, STAGES, write_course, write_stage
from kit.pose import Node
from kit.stage import DESIGNS, Design
from pictures import draw_contact_sheet, draw_preview, draw_strip
from proofs import NoFinish, problems, prove, trundle


def load_designs() -> list[Design]:
    here = Path(__file__).parent
    for path in sorted(here.glob("designs/*/*.py")):
        importlib.import_module(".".join(path.relative_to(here).with_suffix("").parts))
    return sorted(DESIGNS.values(), key=lambda each: (list(COURSES).index(each.course), each.place))


def describe(proof: Node) -> str:
    falls = [f"{failure['outcome']} at {[round(part) for part in failure['position']]}"
             for failure in proof["failures"][:4]]
    notes = [name.replace("_", " ") for name in ("forward_wins", "idle_falls") if proof[name]]
    return ", ".join([f"author {proof['author']['time_ms'] / 1000:.1f} s",
                      f"gold {proof['medals']['gold']:.1f} s",
                      f"follower {proof['finishes']} in {proof['tries']}", *notes, *falls])


def remake(design: Design, options: argparse.Namespace) -> bool:
    write_stage(design)
    check = trundle("check", STAGES / design.id)
    notes = problems(check)
    sound = not notes
    if check["ok"] and not options.no_runs:
        try:
            notes.append(describe(prove(design.id)))
        except NoFinish as failure:
            notes.append(str(failure))
            sound = False
    if check["ok"] and not options.no_pictures:
        draw_preview(design.id)
        if options.frames:
            draw_strip(design.id, options.frames)
    print(f"{design.id}: {'; '.join(notes) or 'written'}", flush=True)
    return sound


def main() -> int:
    designs = load_designs()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="ID", help="stages or courses; by default all")
    parser.add_argument("--no-runs", action="store_true", help="leave the runs and medals")
    parser.add_argument("--no-pictures", action="store_true", help="leave the previews")
    parser.add_argument("--frames", type=Path, metavar="DIR", help="also draw frames of each run")
    options = parser.parse_args()
    if unknown := set(options.names) - {*DESIGNS, *COURSES}:
        parser.error(f"there is no stage or course {', '.join(sorted(unknown))}")
    names = set(options.names or COURSES)
    chosen = [design for design in designs if {design.id, design.course} & names]
    sound = [remake(design, options) for design in chosen]
    for course in names & set(COURSES):
        members = [design for design in designs if design.course == course]
        write_course(course, members)
        if not options.no_pictures:
            draw_contact_sheet(course, members)
    return 0 if all(sound) else 1


if __name__ == "__main__":
    sys.exit(main())
