"""The stage of the server's benchmark, a trough of 20,000 triangles, and minute-long runs on it."""

import json
import math
import os
import random
import subprocess
import zipfile
from pathlib import Path

SIDE = 100  # squares


def make_pack(folder: Path) -> Path:
    lines = []
    for row in range(SIDE + 1):
        for column in range(SIDE + 1):
            x = 0.3 * (column - SIDE / 2)
            lines.append(f"v {x:.3f} {0.04 * x * x:.3f} {40 - row}")
    for corner in (row * (SIDE + 1) + column + 1 for row in range(SIDE) for column in range(SIDE)):
        lines.append(f"f {corner} {corner + 1} {corner + SIDE + 2} {corner + SIDE + 1}")
    stage = {"format": 1, "time_limit": 90, "models": {"floor": "floor.obj"},
             "spawns": [{"position": [0, 0.6, 0]}],
             "nodes": [{"type": "mesh", "mesh": "floor"},
                       {"type": "goal", "position": [0, 0, -45]}]}
    path = folder / "trough.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as pack:
        pack.writestr("stage.json", json.dumps(stage))
        pack.writestr("floor.obj", "\n".join(lines))
    return path


def record_minute(build: Path, pack: Path, seed: int) -> bytes:
    """For a minute the ball rolls to and fro, with the stick somewhere new on every tick."""
    chance = random.Random(seed)
    inputs, replay = pack.with_name(f"{seed}.txt"), pack.with_name(f"{seed}.replay")
    inputs.write_text("".join(
        f"1 {chance.uniform(-0.02, 0.02):.3f} {0.8 * math.cos(tick * math.pi / 240):.3f}\n"
        for tick in range(7200)) + "1200 0 1\n")
    subprocess.run([build / "trundle", "run", pack, "--inputs", inputs, "--record", replay],
                   check=True, stdout=subprocess.DEVNULL,
                   env=os.environ | {"TRUNDLE_HOME": str(pack.parent / "home")})
    return replay.read_bytes()
