"""Plays notes on one instrument of MuseScore General, through FluidSynth, with no effects."""

import struct
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from signals import RATE, Signal, frames, run

SOUNDFONT = Path("/usr/share/sounds/sf3/MuseScore_General_Lite.sf3")


class Stroke(NamedTuple):
    start: float  # seconds
    length: float
    pitch: int
    velocity: float


def variable_length(number: int) -> bytes:
    groups = [number & 127]
    while number := number >> 7:
        groups.append(number & 127 | 128)
    return bytes(reversed(groups))


def midi_file(program: int, channel: int, strokes: list[Stroke], seconds: float) -> bytes:
    """At the default tempo, 500 ticks to the beat makes a tick a millisecond."""
    events = [(0.0, bytes([0xC0 | channel, program]))]
    for start, length, pitch, velocity in strokes:
        events.append((start, bytes([0x90 | channel, pitch, min(127, round(velocity))])))
        events.append((start + length, bytes([0x80 | channel, pitch, 0])))
    events.append((seconds, b"\xff\x2f\x00"))
    track, now = b"", 0
    for time, message in sorted(events, key=lambda event: event[0]):
        track += variable_length(round(time * 1000) - now) + message
        now = round(time * 1000)
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def perform(program: int, strokes: list[Stroke], seconds: float, drums: bool = False) -> Signal:
    with tempfile.TemporaryDirectory() as folder:
        notes, sound = Path(folder, "notes.mid"), Path(folder, "sound.raw")
        notes.write_bytes(midi_file(program, 9 if drums else 0, strokes, seconds))
        run("fluidsynth", "-niq", "-R0", "-C0", "-r", str(RATE), "-O", "float", "-T", "raw",
            "-o", "synth.dynamic-sample-loading=1", "-o", "synth.lock-memory=0", "-z", "4096",
            "-F", sound, SOUNDFONT, notes)
        signal = np.fromfile(sound, np.float32).reshape(-1, 2)[:frames(seconds)]
    if not signal.any():
        raise ValueError(f"program {program} made no sound")
    return np.pad(signal, ((0, frames(seconds) - len(signal)), (0, 0)))
