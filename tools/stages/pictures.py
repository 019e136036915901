"""Previews, and sheets of them."""

import subprocess
import tempfile
from pathlib import Path

from files import ROOT, STAGES
from kit.stage import Design
from proofs import trundle

FONT = ["-font", "DejaVu-Sans"]


def draw_preview(name: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        trundle("shot", STAGES / name, "-o", f"{scratch}/preview.png")
        subprocess.run(["convert", f"{scratch}/preview.png", "-strip", "-quality", "85",
                        STAGES / name / "preview.jpg"], check=True)


def draw_strip(name: str, folder: Path) -> None:
    """The preview and three frames of the cautious run, for judging a design."""
    replay = STAGES / name / "runs" / "cautious.replay"
    ticks = trundle("verify", replay, "--stage", STAGES / name).get("ticks")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        frames = [f"{scratch}/{share}.png" for share in (12, 45, 80) if ticks]
        for frame in frames:
            trundle("shot", STAGES / name, "-o", frame, "--size", "480x320", "--quality", "low",
                    "--replay", replay, "--tick", int(Path(frame).stem) * (ticks or 0) // 100)
        subprocess.run(["convert", STAGES / name / "preview.jpg", "-resize", "x320", *frames,
                        "+append", folder / f"{name}.jpg"], check=True)


def draw_contact_sheet(course: str, designs: list[Design]) -> None:
    tiles = [part for design in designs
             for part in ("-label", f"{design.place}  {design.names['en']}",
                          str(STAGES / design.id / "preview.jpg"))]
    subprocess.run(["montage", *FONT, "-pointsize", "15", *tiles, "-tile", "5x", "-geometry",
                    "224x224+4+4", "-strip", "-quality", "82",
                    ROOT / "docs" / "images" / f"course-{course}.jpg"], check=True)
