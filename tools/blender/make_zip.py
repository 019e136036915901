"""Packs the add-on as a zip file that has the same bytes wherever it is made.

    python3 tools/blender/make_zip.py OUTPUT.zip
"""

import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def make_zip(output: Path) -> None:
    files = {path.relative_to(HERE).as_posix(): path for pattern in ("*.py", "*.toml")
             for path in (HERE / "trundle").rglob(pattern)}
    files["trundle/LICENSE"] = HERE.parents[1] / "LICENSE"
    output.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(output, "w") as archive:  # stored, since versions of zlib differ
        for name, path in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, path.read_bytes())


if __name__ == "__main__":
    make_zip(Path(sys.argv[1]))
