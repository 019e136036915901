"""Filters, measures and files. A signal has a row for each frame and a column for each channel.

Filters work on the spectrum, so they are circular: a loop stays seamless, and anything else needs
silence at its end to ring into.
"""

import subprocess
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 48000
Signal = NDArray[Any]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def factor(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def dice(name: str) -> np.random.Generator:
    """Random numbers that are the same on every run."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def hertz(count: int) -> Signal:
    """The frequency of each row in the spectrum of so many frames."""
    return np.fft.rfftfreq(count, 1 / RATE)[:, None]


def low_pass(at: Signal, cutoff: float, quality: float = 0.707) -> Signal:
    turn = 1j * at / cutoff
    return np.asarray(1 / (turn * turn + turn / quality + 1))


def high_pass(at: Signal, cutoff: float, quality: float = 0.707) -> Signal:
    return np.asarray(low_pass(at, cutoff, quality) * -(at / cutoff) ** 2)


def band_pass(at: Signal, centre: float, quality: float) -> Signal:
    return np.asarray(low_pass(at, centre, quality) * 1j * at / centre / quality)


def spectrum_of(signal: Signal, count: int | None = None) -> Signal:
    return np.fft.rfft(signal, count, axis=0)


def signal_of(spectrum: Signal, count: int) -> Signal:
    return np.fft.irfft(spectrum, count, axis=0)


def filtered(signal: Signal, response: Signal) -> Signal:
    return signal_of(spectrum_of(signal) * response, len(signal))


def hearing(at: Signal) -> Signal:
    """Close to the K-weighting of ITU-R BS.1770, as a factor of power."""
    shelf = (at / 1680) ** 4
    return np.asarray(((at ** 2 / (at ** 2 + 38 ** 2)) ** 2) * (1 + 2.51 * shelf) / (1 + shelf))


def block_powers(signal: Signal, seconds: float) -> Signal:
    """The weighted power of each stretch of that length. Mono counts as feeding both ears."""
    size = frames(seconds)
    padded = np.pad(signal, ((0, -len(signal) % size), (0, 0)))
    spectra = np.fft.rfft(padded.reshape(-1, size, signal.shape[1]), axis=1)
    power = (np.abs(spectra) ** 2 * hearing(hertz(size))).sum(axis=(1, 2))
    return np.asarray(power * 4 / signal.shape[1] / size ** 2)


def loudness(signal: Signal) -> float:
    """In LUFS, leaving out the rests."""
    powers = block_powers(signal, 0.4)
    return float(10 * np.log10(powers[powers > powers.mean() / 10].mean()) - 0.691)


def loudest(signal: Signal) -> float:
    """In LUFS, over the loudest 0.2 s, which is how loud a short sound seems."""
    powers = np.convolve(block_powers(signal, 0.05), np.full(4, 0.25))
    return float(10 * np.log10(powers.max()) - 0.691)


def room(seconds: float, channels: int) -> Signal:
    """The echoes of a click: noise that falls by 60 dB in that time, and its treble sooner."""
    count = frames(seconds * 1.2)
    time = np.arange(count)[:, None] / RATE
    noise = dice("room").standard_normal((count, channels))
    dull = filtered(noise, low_pass(hertz(count), 2500))
    bright = filtered(noise, low_pass(hertz(count), 8000)) - dull
    echoes = dull * 10 ** (-3 * time / seconds) + 0.6 * bright * 10 ** (-6 * time / seconds)
    echoes *= np.clip((time - 0.015) / 0.03, 0, 1)
    return np.asarray(echoes / np.sqrt((echoes ** 2).sum(axis=0)) / 2)


def faded(signal: Signal, seconds: float) -> Signal:
    """The signal with its end brought to silence."""
    left = np.arange(len(signal))[::-1, None]
    return np.asarray(signal * np.minimum(1, left / frames(seconds)))


def run(*command: str | Path, feed: bytes = b"") -> bytes:
    return subprocess.run(command, input=feed, stdout=subprocess.PIPE, check=True).stdout


def read(path: Path, channels: int, *effects: str) -> Signal:
    """A sound file at our rate, after any effects of SoX."""
    raw = run("sox", "-R", "-V1", path, "-t", "f32", "-r", str(RATE), "-c", str(channels), "-",
              *effects)
    return np.frombuffer(raw, np.float32).reshape(-1, channels)


def write(path: Path, signal: Signal, quality: float) -> None:
    """As Ogg Vorbis, in the same bytes every time."""
    if np.abs(signal).max() >= 1:
        raise ValueError(f"{path} would clip")
    path.parent.mkdir(parents=True, exist_ok=True)
    run("oggenc", "--quiet", "--raw", f"--raw-chan={signal.shape[1]}", f"--raw-rate={RATE}",
        "--serial=1", f"--quality={quality}", "-o", path, "-",
        feed=np.round(signal * 32767).astype("<i2").tobytes())
