"""Renders a score to an intro and a loop for each stem, and measures the result.

The intro and the loop are played apart. What rings on after the loop is added to its start. The
intro's file runs on into the loop until its own ringing is over, and the loop's file starts there,
so both joins are exact.
"""

from pathlib import Path

import numpy as np

from arrangement import Note, arrange, length_of
from notation import Part, Score
from signals import (RATE, Signal, dice, factor, faded, frames, hertz, high_pass, loudness,
                     low_pass, read, room, signal_of, spectrum_of, write)
from soundfont import Stroke, perform

RING = 4.0  # seconds
LOUDNESS = -18.0  # LUFS, with every stem in
PEAK = 0.8
QUALITY = 2
STEMS = {"base": "", "drive": " when=speed on=8 off=4 hold=4 fade=1",
         "shine": " when=haul on=1 fade=1.5"}
LIFT = {"base": 0, "drive": 1, "shine": 2}  # dB, so that a stem is noticed as it comes in


def strokes_of(score: Score, part: Part, notes: list[Note], start: float) -> list[Stroke]:
    """With a player's slight unevenness."""
    chance = dice(part.name)
    strokes = []
    string = 0
    for note, before in zip(notes, notes[-1:] + notes):
        string = string + 1 if note.step == before.step else 0
        begin = score.seconds(note.step) + string * part.number("strum") + chance.uniform(0, 0.004)
        length = max(score.seconds(note.step + note.steps) - begin - 0.018, 0.03)
        strokes.append(Stroke(start + begin, length, note.pitch,
                              note.velocity + chance.uniform(-4, 4)))
    return strokes


def placed(signal: Signal, pan: float) -> Signal:
    """Centres an instrument, whose samples may lean to one side, and then pans it."""
    powers = (signal ** 2).sum(axis=0)
    return np.asarray(signal * np.sqrt(np.array([1 - pan, 1 + pan]) * powers.mean() / powers))


def play_stem(score: Score, stem: str, loop_start: float, count: int) -> Signal:
    """The intro from the first frame, and the loop from `loop_start`."""
    at = hertz(count)
    beat = score.seconds(score.beat)
    delay = np.exp(-2j * np.pi * at * 0.75 * beat) * low_pass(at, 3500)
    dry, wet = np.zeros((2, len(at), 2), complex)
    for part in (part for part in score.parts if part.settings["stem"] == stem):
        play = part.settings["play"]
        strokes = (strokes_of(score, part, arrange(score, part, "intro"), 0) +
                   strokes_of(score, part, arrange(score, part, "loop"), loop_start))
        signal = perform(int(part.number("program")), strokes, count / RATE, play == "drums")
        if part.number("pump"):
            phase = np.arange(count)[:, None] / RATE / beat % 1
            dip = np.interp(phase, [0, 0.04, 0.6, 1], [0, 1, 0, 0])
            signal = signal * (1 - part.number("pump") * dip)
        signal = placed(signal, part.number("pan"))
        spectrum = spectrum_of(signal) * factor(part.number("level") - loudness(signal))
        spectrum *= high_pass(at, 35 if play in ("bass", "drums") else 130)
        if part.number("top"):
            spectrum *= low_pass(at, part.number("top"))
        if part.number("echo"):  # from ear to ear
            spectrum *= 1 + part.number("echo") * np.hstack([delay, 0.6 * delay * delay])
        dry += spectrum
        wet += spectrum * part.number("reverb")
    echoes = spectrum_of(room(float(score.settings["room"]), 2), count) * high_pass(at, 200)
    return signal_of(dry + wet * echoes, count) * factor(LIFT[stem])


def cut(signal: Signal, intro: int, loop_start: int, loop: int) -> Signal:
    """The intro's file and then the loop's."""
    ring = frames(RING)
    played = faded(signal[loop_start:loop_start + loop + ring], 1)
    opening = faded(signal[:intro + ring], 1)
    opening[intro:] += played[:ring]
    return np.vstack([opening, played[ring:loop], played[:ring] + played[loop:]])


def headroom(stems: list[Signal], join: int) -> Signal:
    """A smooth gain for all the stems that holds every mix of them within PEAK."""
    base, drive, shine = stems
    peaks = np.max([np.abs(base + more).max(axis=1) for more in (0, drive, shine, drive + shine)],
                   axis=0)
    size = frames(0.005)
    blocks = np.pad(peaks, (0, -len(peaks) % size)).reshape(-1, size).max(axis=1)
    gains = np.minimum(1, PEAK / np.maximum(blocks, 1e-9))
    seams = [join // size, len(gains) - 1]
    gains[seams] = min(gains[seam - 3:seam + 4].min() for seam in seams)
    gains = np.min([np.roll(gains, shift) for shift in range(-3, 4)], axis=0)
    gains = np.convolve(np.pad(gains, 2, "edge"), np.full(5, 0.2), "valid")
    return np.asarray(np.interp(np.arange(len(peaks)) / size - 0.5, np.arange(len(gains)),
                                gains))[:, None]


def seam_of(before: Signal, after: Signal) -> float:
    """The bend in the waveform at a join, over the sharpest within 50 ms. A click is over 1."""
    span = frames(0.05)
    bends = np.abs(np.diff(np.vstack([before[-span:], after[:span]]), 2, axis=0)).max(axis=1)
    return float(bends[span - 2:span].max() / np.delete(bends, [span - 2, span - 1]).max())


def measure(folder: Path) -> str:
    intros, loops = ([read(folder / f"{stem}{end}.ogg", 2) for stem in STEMS]
                     for end in ("-intro", ""))
    intro, loop = np.sum(intros, axis=0), np.sum(loops, axis=0)
    levels = ", ".join(f"{stem} {loudness(signal):.1f}" for stem, signal in zip(STEMS, loops))
    return (f"{folder.name}: loop {len(loop) / RATE:.1f} s, {loudness(loop):.1f} LUFS ({levels}), "
            f"peak {np.abs(loop).max():.2f}, seams {seam_of(intro, loop):.2f} and "
            f"{seam_of(loop, loop):.2f}")


def make_music(score: Score, folder: Path) -> str:
    intro, loop = (score.seconds(length_of(score, which)) for which in ("intro", "loop"))
    bar = score.seconds(score.bar)
    loop_start = intro + bar * np.ceil(RING / bar)
    count = -(-frames(loop_start + loop + RING) // 2 ** 17) * 2 ** 17  # quick to transform
    stems = [cut(play_stem(score, stem, loop_start, count), frames(intro), frames(loop_start),
                 frames(loop)) for stem in STEMS]
    gain = factor(LOUDNESS - loudness(np.sum(stems, axis=0)))
    join = frames(intro) + frames(RING)
    gains = gain * headroom([signal * gain for signal in stems], join)
    lines = ["# Made by ./dev audio.", "format 1"]
    for (stem, rule), signal in zip(STEMS.items(), stems):
        write(folder / f"{stem}-intro.ogg", (signal * gains)[:join], QUALITY)
        write(folder / f"{stem}.ogg", (signal * gains)[join:], QUALITY)
        lines.append(f"stem {stem}: intro={stem}-intro.ogg loop={stem}.ogg{rule}")
    (folder / "music.txt").write_text("\n".join(lines) + "\n", "utf-8")
    return measure(folder)
