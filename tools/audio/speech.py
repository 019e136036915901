"""The announcer, who is Flite, and the characters, who are shaped from a buzz by formants."""

import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from signals import Signal, band_pass, faded, filtered, hertz, high_pass, read, run
from synthesis import clock, curve, layer, noise, phase_of, roomy, wobble

VOICE = "slt"
NUMBERS = "one two three four five six seven eight nine ten".split()
# The words, their pitch in Hz, and how long they are drawn out. The count rises as time runs out.
CALLS: dict[str, tuple[str, float, float]]
CALLS = {"ready": ("Ready?", 189, 1.1), "go": ("Go!", 224, 1.25), "goal": ("Goal!", 220, 1.3),
         "warp": ("Warp goal!", 216, 1.15), "perfect": ("Perfect!", 216, 1.1),
         "fall-out": ("Fall out!", 180, 1.15), "time-over": ("Time over!", 176, 1.15),
         "crushed": ("Crushed!", 180, 1.15),
         **{str(number): (word + "!", 215 - 3.5 * number, 1.05)
            for number, word in enumerate(NUMBERS, 1)}}


def announce(words: str, pitch: float, stretch: float) -> Signal:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "words.wav")
        run("flite", "-voice", VOICE, "--setf", f"int_f0_target_mean={pitch}", "--setf",
            "int_f0_target_stddev=38", "--setf", f"duration_stretch={stretch}", "-t", words,
            "-o", file)
        plain = read(file, 1, *"gain -12 highpass -1 500 equalizer 3000 2o 7 gain -n -6 compand "
                     "0.002,0.06 6:-70,-70,-34,-20,-6,-9 0 -90 0.004".split())
    plain = plain[int(np.argmax(np.abs(plain) > 0.008 * np.abs(plain).max())) - 480:]
    # Flite stops at 8 kHz. Distorting its top octave supplies the air above that.
    at = hertz(len(plain))
    air = filtered(np.abs(filtered(plain, band_pass(at, 5000, 1.5))), high_pass(at, 8000) ** 2)
    return roomy(faded(plain + 1.5 * air, 0.02), 0.6, 0.2)


class Throat(NamedTuple):
    pitch: float  # Hz
    size: float  # a factor of the formants: a smaller throat has higher ones
    pace: float  # a factor of lengths
    slope: float  # how quickly the harmonics weaken
    vibrato: tuple[float, float]  # rate and depth
    buzz: tuple[float, float]  # the same, of loudness
    breath: float
    stepped: bool = False  # its pitch jumps by thirds


THROATS = {"maple": Throat(400, 1.3, 0.85, 0.9, (7, 0.012), (1, 0), 0.05),
           "mochi": Throat(540, 1.55, 1.2, 1.6, (5.5, 0.03), (15, 0.15), 0.03),
           "sprocket": Throat(330, 1.2, 0.9, 0.5, (1, 0), (110, 0.6), 0, True),
           "bumble": Throat(215, 1.12, 1.05, 0.6, (9, 0.025), (42, 0.45), 0.02)}
VOWELS = {"a": (800, 1250, 2700), "e": (520, 1900, 2600), "i": (300, 2300, 3000),
          "o": (500, 850, 2600), "u": (320, 750, 2400)}
# Each syllable's vowels, seconds and melody in semitones.
CRIES: dict[str, list[tuple[str, float, tuple[float, ...]]]] = {
    "hello": [("aai", 0.17, (2, 5, 5)), ("iaa", 0.26, (0, 2, 7))],
    "start": [("uee", 0.11, (0, 2)), ("oou", 0.2, (5, 8, 7))],
    "cheer": [("iaa", 0.16, (0, 5)), ("uuu", 0.5, (7, 12, 12, 9))],
    "cheer-2": [("uuo", 0.15, (3, 7)), ("ieeei", 0.5, (5, 10, 12, 10))],
    "whee": [("uiiii", 0.6, (0, 7, 11, 12, 10))],
    "ouch": [("aau", 0.2, (7, 5, -2))],
    "ouch-2": [("ou", 0.14, (3, -3))],
    "fall": [("uaaaaao", 1.3, (7, 12, 10, 7, 3, -3))],
    "sigh": [("oo", 0.17, (3, 3)), ("aoou", 0.55, (0, -2, -5))],
}


def syllable(throat: Throat, vowels: str, seconds: float, melody: tuple[float, ...]) -> Signal:
    semitones = curve(seconds, *melody)
    if throat.stepped:
        semitones = np.round(semitones / 3) * 3
    pitch = throat.pitch * 2 ** (semitones / 12) * wobble(seconds, *throat.vibrato)
    numbers = np.arange(1, 31)
    harmonics = pitch * numbers
    strengths = np.zeros_like(harmonics)
    for index, weight in enumerate((1, 1, 0.7)):
        formant = throat.size * curve(seconds, *(VOWELS[vowel][index] for vowel in vowels))
        strengths += weight / (1 + ((harmonics - formant) / (110 + 0.06 * formant)) ** 2)
    strengths *= (harmonics < 12000) / numbers ** throat.slope
    strengths /= np.sqrt((strengths ** 2).sum(axis=1, keepdims=True))
    voiced = (strengths * np.sin(phase_of(pitch) * numbers)).sum(axis=1, keepdims=True)
    sound = voiced * wobble(seconds, *throat.buzz) + throat.breath * noise(seconds, 3000)
    shape = np.minimum(1, clock(seconds) / 0.02) * curve(seconds, 1, 1, 0.85, 0.6)
    return faded(sound * shape, 0.3 * seconds)


def cry(throat: Throat, name: str) -> Signal:
    pieces, start = [], 0.0
    for vowels, seconds, melody in CRIES[name]:
        pieces.append((start, syllable(throat, vowels, seconds * throat.pace, melody)))
        start += seconds * throat.pace + 0.02
    return roomy(layer(*pieces), 0.4, 0.2)


def announcer() -> dict[str, Signal]:
    return {name: announce(*call) for name, call in CALLS.items()}


def characters() -> dict[str, Signal]:
    return {f"{character}-{name}": cry(throat, name)
            for character, throat in THROATS.items() for name in CRIES}
