"""The pieces that effects are built from. All are mono."""

from collections.abc import Sequence

import numpy as np

from harmony import pitch_of
from signals import (RATE, Signal, band_pass, dice, faded, filtered, frames, hertz, low_pass, room,
                     signal_of, spectrum_of)
from soundfont import Stroke, perform


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds))[:, None] / RATE


def curve(seconds: float, *values: float) -> Signal:
    """Passes through the values at even times."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def phase_of(frequency: Signal) -> Signal:
    return np.asarray(2 * np.pi * np.cumsum(frequency, axis=0) / RATE)


def wobble(seconds: float, rate: float, depth: float) -> Signal:
    """A factor that swings round 1."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * rate * clock(seconds)))


def struck(signal: Signal, attack: float = 0.001) -> Signal:
    """Starts at once, and dies away by the end."""
    time = clock(len(signal) / RATE)
    return faded(signal * np.minimum(1, time / attack) * np.exp(-5.5 * time / time[-1]), 0.005)


def swell(signal: Signal, peak: float = 0.4) -> Signal:
    """Rises until that share of its length, and falls."""
    shape = np.interp(np.linspace(0, 1, len(signal)), [0, peak, 1], [0, 1, 0])
    return np.asarray(signal * np.sin(shape * np.pi / 2)[:, None] ** 2)


def tone(frequency: Signal, brightness: float = 0) -> Signal:
    """Each harmonic is `brightness` times as strong as the last."""
    phase = phase_of(frequency)
    return np.asarray(sum(brightness ** index * np.sin((index + 1) * phase) *
                          ((index + 1) * frequency < 16000) for index in range(12)))


def blip(seconds: float, *frequencies: float, brightness: float = 0.2) -> Signal:
    return struck(tone(curve(seconds, *frequencies), brightness), 0.002)


def layer(*pieces: Signal | tuple[float, Signal]) -> Signal:
    """Adds signals, each from the start or from a time."""
    timed = [piece if isinstance(piece, tuple) else (0, piece) for piece in pieces]
    total = np.zeros((max(frames(start) + len(signal) for start, signal in timed), 1))
    for start, signal in timed:
        total[frames(start):frames(start) + len(signal)] += signal
    return total


def ring(seconds: float, frequency: float, partials: Sequence[float]) -> Signal:
    """A struck body, whose higher partials are weaker and shorter."""
    return layer(*(blip(seconds / (1 + 0.7 * index), frequency * partial, brightness=0) /
                   (1 + 1.2 * index) for index, partial in enumerate(partials)))


def chime(notes: str, gap: float, seconds: float) -> Signal:
    return layer(*((index * gap, ring(seconds, 440 * 2 ** ((pitch_of(note) - 69) / 12), (1, 2, 4)))
                   for index, note in enumerate(notes.split())))


def unit(signal: Signal) -> Signal:
    return np.asarray(signal / signal.std() * 0.5)


def noise(seconds: float, centre: float, quality: float = 1, seed: int = 0) -> Signal:
    """A band of it, which loops."""
    white = dice(f"noise {centre} {seed}").standard_normal((frames(seconds), 1))
    at = hertz(len(white))
    return unit(filtered(white, band_pass(at, centre, quality) * low_pass(at, 3 * centre)))


def flutter(seconds: float, rate: float, depth: float) -> Signal:
    """A factor that wanders round 1, and loops."""
    return np.asarray(np.exp(2 * depth * noise(seconds, rate)))


def whoosh(seconds: float, *centres: float, peak: float = 0.4) -> Signal:
    """Noise whose band passes through those frequencies."""
    centre = np.log2(curve(seconds, *centres))
    return swell(layer(*(noise(seconds, 2 ** octave, 2.5) * np.exp(-4 * (centre - octave) ** 2)
                         for octave in np.arange(6, 13.5, 0.5))), peak)


def patter(seconds: float, times: Signal, grain: Signal) -> Signal:
    """A grain at each time, each of its own strength, in a loop."""
    clicks = np.zeros((frames(seconds), 1))
    clicks[(times * RATE).astype(int) % len(clicks), 0] = dice("patter").uniform(0.4, 1, len(times))
    return unit(filtered(clicks, spectrum_of(grain, len(clicks))))


def crackle(seconds: float, rate: float, grain: Signal) -> Signal:
    return patter(seconds, dice(f"crackle {rate}").uniform(0, seconds, int(rate * seconds)), grain)


def rattle(seconds: float, rate: float, grain: Signal) -> Signal:
    return patter(seconds, np.arange(0, seconds, 1 / rate), grain)


def drone(seconds: float, *frequencies: int, brightness: float = 0.4) -> Signal:
    """Loops if it lasts whole seconds."""
    return unit(layer(*(tone(curve(seconds, each), brightness) for each in frequencies)))


def roomy(signal: Signal, seconds: float = 0.7, wet: float = 0.25) -> Signal:
    count = 1 << (len(signal) + frames(1.2 * seconds)).bit_length()
    response = 1 + wet * spectrum_of(room(seconds, 1), count)
    return signal_of(spectrum_of(signal, count) * response, count)


def jingle(program: int, notes: str, step: float) -> Signal:
    """Notes such as "c5 e5 r c5+g5:4" on an instrument of the soundfont."""
    strokes, start = [], 0.0
    for token in notes.split():
        names, _, steps = token.partition(":")
        length = int(steps or 1) * step
        strokes += [Stroke(start, length - 0.015, pitch_of(name), 100)
                    for name in names.split("+") if name != "r"]
        start += length
    signal = perform(program, strokes, start + 1.5).mean(axis=1, keepdims=True)
    return faded(signal / np.abs(signal).max(), 1)
