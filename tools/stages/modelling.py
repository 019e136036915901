"""Roads, solids of revolution and stage files, for the scripts that make the shipped stages."""

import json
import math
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

Vector = tuple[float, float, float]
Node = dict[str, Any]

STRIPS = 8  # across a road
STEP = 1.25  # metres between its cross-sections
THICKNESS = 0.5


def rounded(vector: Vector) -> list[float]:
    """To the millimetre, so that every machine writes the same file."""
    values = [round(value, 3) for value in vector]
    return [int(value) if value == int(value) else value for value in values]


def unit_normal(left: Vector, right: Vector, behind: Vector, ahead: Vector) -> Vector:
    a = [to - start for start, to in zip(left, right)]
    b = [to - start for start, to in zip(behind, ahead)]
    x, y, z = a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


@dataclass
class Section:
    """A cut across a road. Angles are degrees; a positive yaw or bank is for a left turn."""

    centre: Vector
    yaw: float = 0
    slope: float = 0  # metres up for each along
    width: float = 6
    bank: float = 0
    dish: float = 0  # how far the edges curl up

    def point(self, side: float, lift: float = 0) -> Vector:
        """`side` runs from -1 at the left edge to 1 at the right."""
        yaw, bank = math.radians(self.yaw), math.radians(self.bank)
        out, up = side * self.width / 2, self.dish * abs(side) ** 3 + lift
        across = out * math.cos(bank) - up * math.sin(bank)
        x, y, z = self.centre
        return (x + across * math.cos(yaw), y + out * math.sin(bank) + up * math.cos(bank),
                z - across * math.sin(yaw))


class Road:
    def __init__(self, start: Section) -> None:
        self.sections = [start]

    @property
    def end(self) -> Section:
        return self.sections[-1]

    def go(self, length: float, turn: float = 0, **goals: float) -> "Road":
        """Extends it, easing the named fields of Section to new values on the way."""
        start, steps = self.end, math.ceil(length / STEP)
        for step in range(1, steps + 1):
            ease = (1 - math.cos(math.pi * step / steps)) / 2
            values: dict[str, Any] = {name: getattr(start, name) * (1 - ease) + goal * ease
                                      for name, goal in goals.items()}
            section = replace(start, yaw=start.yaw + turn * step / steps, **values)
            heading, run = math.radians(section.yaw + self.end.yaw) / 2, length / steps
            x, y, z = self.end.centre
            section.centre = (x - run * math.sin(heading),
                              y + run * (section.slope + self.end.slope) / 2,
                              z - run * math.cos(heading))
            self.sections.append(section)
        return self

    def at(self, share: float) -> Section:
        return self.sections[round(share * (len(self.sections) - 1))]


@dataclass
class Model:
    """An OBJ file of several objects."""

    lines: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=lambda: {"v": 0, "vt": 0, "vn": 0})

    def add(self, kind: str, vector: Vector) -> int:
        self.lines.append(" ".join([kind, *map(str, rounded(vector))]))
        self.counts[kind] += 1
        return self.counts[kind]

    def face(self, *corners: int | str) -> None:
        self.lines.append(" ".join(["f", *map(str, corners)]))

    def road(self, name: str, road: Road) -> None:
        self.lines.append(f"o {name}")
        sides = [2 * strip / STRIPS - 1 for strip in range(STRIPS + 1)]
        rings: list[list[int]] = []
        tops: list[list[str]] = []
        along = 0.0
        for index, section in enumerate(road.sections):
            behind = road.sections[max(index - 1, 0)]
            ahead = road.sections[min(index + 1, len(road.sections) - 1)]
            ring = [self.add("v", section.point(side)) for side in sides]
            normals = [self.add("vn", unit_normal(
                section.point(side - 0.01), section.point(side + 0.01), behind.point(side),
                ahead.point(side))) for side in sides]
            # UVs in metres make the floor's pattern follow the road.
            along += math.dist(behind.centre, section.centre)
            uvs = [self.add("vt", (side * section.width / 2, along, 0)) for side in sides]
            tops.append(["/".join(map(str, corner)) for corner in zip(ring, uvs, normals)])
            rings.append(ring + [self.add("v", section.point(side, -THICKNESS))
                                 for side in (1, 0.5, -0.5, -1)])
        for near, far in zip(tops, tops[1:]):
            for strip in range(STRIPS):
                self.face(near[strip], near[strip + 1], far[strip + 1], far[strip])
        for first, second in zip(rings, rings[1:]):
            for corner in range(STRIPS, len(first)):
                after = (corner + 1) % len(first)
                self.face(first[corner], first[after], second[after], second[corner])
        self.face(*reversed(rings[0]))
        self.face(*rings[-1])

    def lathe(self, name: str, sides: int, profile: list[tuple[float, float]],
              roughness: float = 0) -> None:
        """Turns (radius, height) points, listed upwards, about Y. The top one is never rough."""
        self.lines.append(f"o {name}")
        rings: list[list[int]] = []
        for level, (radius, height) in enumerate(profile):
            rough = roughness if level + 1 < len(profile) else 0
            rings.append([])
            for side in range(sides):
                reach = radius * (1 + rough * math.sin(side * 12.9 + level * 78.2))
                angle = math.tau * side / sides
                rings[-1].append(
                    self.add("v", (reach * math.sin(angle), height, reach * math.cos(angle))))
        for low, high in zip(rings, rings[1:]):
            for side in range(sides):
                self.face(low[side - 1], low[side], high[side])
                self.face(low[side - 1], high[side], high[side - 1])


def as_text(value: Any, indent: str = "") -> str:
    """JSON with a line for each thing that fits on one."""
    line = json.dumps(value, ensure_ascii=False)
    inner = indent + "  "
    if len(line) <= 150 or not isinstance(value, (dict, list)):
        return line
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + as_text(item, inner) for item in value) + f"\n{indent}]"
    items = [f'{inner}"{key}": {as_text(item, inner)}' for key, item in value.items()]
    return "{\n" + ",\n".join(items) + f"\n{indent}}}"


def write_stage(folder: Path, stage: Node, model: Model) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "stage.json").write_text(as_text(stage) + "\n", encoding="utf-8")
    (folder / "model.obj").write_text("\n".join(model.lines) + "\n", encoding="utf-8")
