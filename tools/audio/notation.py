"""Reads a score. docs/development.md describes the notation."""

from dataclasses import dataclass, field
from pathlib import Path

from harmony import pitch_of

Section = dict[str, str]  # the line of each part, and of "chords"


@dataclass
class Part:
    name: str
    settings: dict[str, str]

    def number(self, key: str, default: float = 0) -> float:
        return float(self.settings.get(key, default))

    def compass(self) -> tuple[int, int]:
        low, high = self.settings.get("range", "c0-c9").split("-")
        return pitch_of(low), pitch_of(high)


@dataclass
class Score:
    name: str
    settings: dict[str, str] = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)
    sections: dict[str, Section] = field(default_factory=dict)

    @property
    def beat(self) -> int:
        """In steps."""
        return int(self.settings["steps"])

    @property
    def bar(self) -> int:
        """In steps."""
        return self.beat * int(self.settings["beats"])

    def seconds(self, step: float) -> float:
        """When a step falls. Swing delays every second one."""
        swung = step + float(self.settings.get("swing", 0)) * (1 - abs(step % 2 - 1))
        return swung / self.beat * 60 / float(self.settings["tempo"])


def bars_of(line: str) -> list[list[str]]:
    return [bar.split() for bar in line.split("|")]


def read_score(path: Path) -> Score:
    score = Score(path.stem)
    phrases: dict[str, str] = {}
    section: Section = {}
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if not line or line.startswith("#"):
            continue
        word, *rest = (phrases.get(token, token) for token in line.split())
        if word == "piece":
            score.settings = dict(pair.split("=") for pair in rest)
        elif word == "part":
            score.parts.append(Part(rest[0], dict(pair.split("=") for pair in rest[1:])))
        elif word == "let":
            phrases["$" + rest[0]] = " ".join(rest[1:])
        elif word == "section":
            section = score.sections[rest[0]] = dict(score.sections[rest[2]]) if rest[1:] else {}
        elif word == "chords" or any(part.name == word for part in score.parts):
            section[word] = " ".join(rest)
        else:
            raise ValueError(f"{path}:{number}: there is no part called {word}")
    return score
