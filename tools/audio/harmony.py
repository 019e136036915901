"""Pitches, keys and chords. A pitch is a MIDI number, and a class is a pitch without its octave."""

import re
from dataclasses import dataclass

LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
MODES = {"major": (0, 2, 4, 5, 7, 9, 11), "minor": (0, 2, 3, 5, 7, 8, 10),
         "dorian": (0, 2, 3, 5, 7, 9, 10)}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "dim": (0, 3, 6),
             "6": (0, 4, 7, 9), "m6": (0, 3, 7, 9), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10),
             "maj7": (0, 4, 7, 11), "7sus": (0, 5, 7, 10), "dim7": (0, 3, 6, 9)}


def class_of(name: str) -> int:
    return LETTERS[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]


def pitch_of(name: str) -> int:
    """From a name such as "f#4"; c4 is middle C."""
    return class_of(name[:-1]) + 12 * (int(name[-1]) + 1)


def scale_of(key: str) -> set[int]:
    """The classes of a key such as "Bb:major"."""
    tonic, mode = key.split(":")
    return {(class_of(tonic) + step) % 12 for step in MODES[mode]}


@dataclass(frozen=True)
class Chord:
    name: str
    classes: tuple[int, ...]  # root, third, fifth, and any sixth or seventh
    bass: int

    def holds(self, pitch: int) -> bool:
        return pitch % 12 in self.classes

    def rubs(self, pitch: int) -> bool:
        """Whether a note lies a semitone over one of the chord's, or is the other kind of third."""
        third = (self.classes[1] - self.classes[0]) % 12
        return not self.holds(pitch) and (
            self.holds(pitch - 1) or (third == 4 and (pitch - self.classes[0]) % 12 == 3))


def chord_of(name: str) -> Chord:
    """From a symbol such as "Am7" or "D/F#"."""
    parts = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
    if not parts or parts[2] not in QUALITIES:
        raise ValueError(f"{name} is not a chord")
    classes = tuple((class_of(parts[1]) + step) % 12 for step in QUALITIES[parts[2]])
    return Chord(name, classes, class_of(parts[3] or parts[1]) % 12)


def voice(chord: Chord, last: list[int], low: int, high: int) -> list[int]:
    """Three close notes that move least from the last. The bass has the root of a larger chord."""
    pitches = [pitch for pitch in range(low, high + 1) if pitch % 12 in chord.classes[-3:]]

    def effort(notes: list[int]) -> float:
        moves = sum(abs(new - old) for new, old in zip(notes, last))
        return moves + 0.2 * abs(sum(notes) - 1.5 * (low + high))

    return min((pitches[index:index + 3] for index in range(len(pitches) - 2)), key=effort)
