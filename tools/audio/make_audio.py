"""Makes data/sounds/ and data/music/: everything, or only the named pieces and sound folders."""

import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

import effects
import speech
from make_music import make_music
from notation import read_score
from signals import Signal, factor, faded, frames, loudest, loudness, write

HERE = Path(__file__).resolve().parent
DATA = HERE.parent.parent / "data"
LOUDNESS = -15.0  # LUFS: every sound's, so that a bank's gains mean the same for all
PEAK = 0.85
FOLDERS: dict[str, Callable[[], dict[str, Signal]]] = {
    "loops": effects.loops, "impacts": effects.impacts, "objects": effects.objects,
    "menus": effects.menus, "announcer": speech.announcer, "characters": speech.characters}


def trimmed(signal: Signal) -> Signal:
    heard = np.flatnonzero(np.abs(signal) > np.abs(signal).max() * factor(-54))
    return faded(signal[:heard[-1] + frames(0.01)], 0.01)


def make_sounds(folder: str) -> str:
    sounds = FOLDERS[folder]()
    levels = []
    for name, signal in sounds.items():
        measure = loudness if folder == "loops" else loudest
        signal = signal if folder == "loops" else trimmed(signal)
        signal = signal * min(factor(LOUDNESS - measure(signal)), PEAK / np.abs(signal).max())
        levels.append(measure(signal))
        write(DATA / "sounds" / folder / f"{name}.ogg", signal, 4)
    return f"{folder}: {len(sounds)} sounds, from {min(levels):.1f} to {max(levels):.1f} LUFS"


def main(names: list[str]) -> int:
    scores = {path.stem: path for path in sorted(HERE.glob("scores/*.score"))}
    known = [*FOLDERS, *scores]
    if not set(names) <= set(known):
        print(f"choose from: {' '.join(known)}", file=sys.stderr)
        return 2
    try:
        for name in names or known:
            print(make_music(read_score(scores[name]), DATA / "music" / name) if name in scores
                  else make_sounds(name), flush=True)
    except ValueError as fault:
        print(fault, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
