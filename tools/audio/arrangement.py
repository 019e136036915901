"""Turns a score's lines into notes, and refuses those that do not add up or do not fit."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from harmony import Chord, chord_of, pitch_of, scale_of, voice
from notation import Part, Score, Section, bars_of

# Each drum's key in General MIDI, and how hard it is struck.
DRUMS = {"kick": (36, 100), "rim": (37, 90), "snare": (38, 104), "clap": (39, 85),
         "floor": (41, 105), "hat": (42, 99), "pedal": (44, 90), "open": (46, 88), "tom": (47, 100),
         "crash": (49, 84), "ride": (51, 74), "tambourine": (54, 85), "splash": (55, 80),
         "cowbell": (56, 75), "conga": (63, 95), "tumba": (64, 95), "timbale": (65, 95),
         "agogo": (67, 70), "shaker": (82, 80), "clave": (77, 85), "block": (76, 90),
         "sleigh": (83, 85)}
SOFT = 0.68


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    pitch: int
    velocity: float


def chords_of(score: Score, section: Section) -> list[Chord]:
    """The chord at each step."""
    return [chord_of(bar[step * len(bar) // score.bar])
            for bar in bars_of(section["chords"]) for step in range(score.bar)]


def repeated(pattern: str, steps: int) -> str:
    if steps % len(pattern):
        raise ValueError(f"{pattern} does not fill {steps} steps evenly")
    return pattern * (steps // len(pattern))


def written_tune(score: Score, line: str) -> Iterator[Note]:
    steps = 0
    for number, bar in enumerate(bars_of(line)):
        step = 0
        for token in bar:
            name, _, length = token.partition(":")
            steps = score.bar if bar == ["r"] else int(length or steps)
            if name != "r":
                yield Note(number * score.bar + step, steps, pitch_of(name), 0)
            step += steps
        if step != score.bar:
            raise ValueError(f"bar {number + 1} has {step} steps, not {score.bar}")


def second_voice(note: Note, chord: Chord, scale: set[int]) -> Note:
    """A third or so below: a note of the chord, or of the key where the tune is only passing."""
    classes = chord.classes if chord.holds(note.pitch) else scale
    return replace(note, pitch=next(note.pitch - gap for gap in (3, 4, 5, 8, 9, 7)
                                    if (note.pitch - gap) % 12 in classes))


def check_tune(score: Score, notes: list[Note], chords: list[Chord]) -> None:
    """A note outside its chord is mild colour from the key, or is short and moves on by a step."""
    scale = scale_of(score.settings["key"])
    for note, after in zip(notes, notes[1:] + notes[-1:]):
        chord = chords[note.step]
        mild = note.pitch % 12 in scale and not chord.rubs(note.pitch)
        passing = note.steps <= score.beat and 0 < abs(after.pitch - note.pitch) <= 2
        if not (chord.holds(note.pitch) or mild or passing or note.steps == 1):
            raise ValueError(f"bar {note.step // score.bar + 1}, step {note.step % score.bar}: "
                             f"the note does not fit {chord.name}")


def tune(score: Score, section: Section, name: str, chords: list[Chord]) -> list[Note]:
    first, *words = section[name].split()
    if first.startswith("="):
        notes = tune(score, section, first[1:], chords)
        if "harmony" in words:
            scale = scale_of(score.settings["key"])
            notes = [second_voice(note, chords[note.step], scale) for note in notes]
        shift = sum(int(word) for word in words if word != "harmony")
        return [replace(note, pitch=note.pitch + shift) for note in notes]
    if section[name] != "r" and len(bars_of(section[name])) * score.bar != len(chords):
        raise ValueError("it does not have as many bars as the chords")
    notes = list(written_tune(score, section[name]))
    check_tune(score, notes, chords)
    middle = sum(note.pitch for note in notes) / max(len(notes), 1)
    # A player leans on the beat, on long notes and on the top of a phrase.
    return [replace(note, velocity=84 + 6 * (note.step % score.beat == 0) + min(note.steps, 6)
                    + 0.8 * (note.pitch - middle)) for note in notes]


def strokes(score: Score, line: str, chords: list[Chord]) -> Iterator[tuple[int, int, str]]:
    """The step, length and symbol of each. One held over a change of chord is struck again."""
    pattern = repeated("".join(repeated(bar[0], score.bar) for bar in bars_of(line)), len(chords))
    starts = [step for step, symbol in enumerate(pattern)
              if symbol != "-" or chords[step] != chords[step - 1]]
    symbol = "."
    for step, end in zip(starts, starts[1:] + [len(pattern)]):
        symbol = symbol if pattern[step] == "-" else pattern[step]
        if symbol != ".":
            yield step, end - step, symbol


def bass(score: Score, part: Part, line: str, chords: list[Chord], then: Chord) -> Iterator[Note]:
    lowest = part.compass()[0] + 5
    scale = scale_of(score.settings["key"])

    def root_of(chord: Chord) -> int:
        return lowest + (chord.bass - lowest) % 12

    for step, steps, symbol in strokes(score, line, chords):
        chord = chords[step]
        root = root_of(chord)
        third, fifth = (root + (chord.classes[index] - root) % 12 for index in (1, 2))
        goal = root_of((chords + [then] * score.bar)[(step // score.bar + 1) * score.bar])
        ways = [goal + gap for gap in ((-1, -2, 2, 1) if goal > root else (2, 1, -1, -2))]
        approach = next((way for way in ways if chord.holds(way)),
                        next(way for way in ways if way % 12 in scale))
        pitches = {"1": [root], "3": [third], "5": [fifth], "8": [root + 12], "a": [approach],
                   "v": [fifth - 12 if fifth - 12 >= lowest - 5 else fifth],
                   "p": [root, fifth, root + 12]}[symbol]
        yield from (Note(step, steps, pitch, 92 + 10 * (step % score.beat == 0))
                    for pitch in pitches)


def comping(score: Score, part: Part, line: str, chords: list[Chord],
            hand: list[int]) -> Iterator[Note]:
    """`hand` has the notes last played, so that the voices are led from section to section."""
    for step, steps, symbol in strokes(score, line, chords):
        hand[:] = voice(chords[step], hand, *part.compass())
        velocity = (80 + 8 * (step % score.beat == 0)) * (SOFT if symbol == "o" else 1)
        if symbol.isdigit():
            octave, finger = divmod(int(symbol) - 1, 3)
            yield Note(step, steps, hand[finger] + 12 * octave, velocity)
        else:
            yield from (Note(step, steps, pitch, velocity) for pitch in hand)


def drumming(score: Score, line: str, count: int) -> Iterator[Note]:
    bars = bars_of(line)
    if count % len(bars):
        raise ValueError(f"{len(bars)} bars do not fill {count} evenly")
    for number, bar in zip(range(count), itertools.cycle(bars)):
        for drum, pattern in (lane.split(":") for lane in bar if lane != "r"):
            key, velocity = DRUMS[drum]
            for step, symbol in enumerate(repeated(pattern, score.bar), number * score.bar):
                if symbol != ".":
                    yield Note(step, 1, key, velocity * (SOFT if symbol == "o" else 1))


def section_notes(score: Score, part: Part, section: Section, then: Chord,
                  hand: list[int]) -> list[Note]:
    line, chords, play = section[part.name], chords_of(score, section), part.settings["play"]
    if play == "drums":
        return list(drumming(score, line, len(chords) // score.bar))
    if play == "chords":
        return list(comping(score, part, line, chords, hand))
    notes = (tune(score, section, part.name, chords) if play == "tune"
             else list(bass(score, part, line, chords, then)))
    low, high = part.compass()
    for note in notes:
        if not low <= note.pitch <= high:
            raise ValueError(f"bar {note.step // score.bar + 1} leaves the instrument's range")
    return notes


def form(score: Score, which: str) -> list[str]:
    """The sections of the "intro" or the "loop"."""
    return score.settings[which].split(",")


def length_of(score: Score, which: str) -> int:
    """In steps."""
    return sum(len(chords_of(score, score.sections[name])) for name in form(score, which))


def arrange(score: Score, part: Part, which: str) -> list[Note]:
    notes: list[Note] = []
    hand: list[int] = []
    start = 0
    names = form(score, which)
    for name, following in zip(names, names[1:] + form(score, "loop")):
        section = score.sections[name]
        then = chords_of(score, score.sections[following])[0]
        try:
            played = section_notes(score, part, section, then, hand) if part.name in section else []
        except ValueError as fault:
            raise ValueError(f"{score.name}, section {name}, {part.name}: {fault}") from None
        notes += [replace(note, step=note.step + start) for note in played]
        start += len(chords_of(score, section))
    return notes
