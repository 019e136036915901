"""Exports a .blend file from the command line, whether or not the add-on is installed.

    blender --background FILE.blend --python tools/blender/export_stage.py [-- FOLDER]

Problems go to standard error. The exit status is 1 after an error, and 2 for wrong usage.
"""

import argparse
import sys
import traceback
from pathlib import Path

import bpy


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="blender -b FILE.blend --python export_stage.py --")
    parser.add_argument("folder", nargs="?", default="", help="by default, the scene's own")
    folder = parser.parse_args(arguments).folder
    if not bpy.data.filepath:
        parser.error("name a .blend file before --python")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(Path(__file__).parent))
    import trundle
    if not hasattr(bpy.types.Scene, "trundle"):
        trundle.register()
    given = folder and str(Path(folder).resolve())
    written, problems = trundle.operators.export(bpy.context, given)
    for problem in problems.in_order():
        print(problem, file=sys.stderr)
    if not problems.errors:
        print(f"Exported to {written}")
    return 1 if problems.errors else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else []))
    except Exception:  # Blender would exit with 0
        traceback.print_exc()
        sys.exit(1)
