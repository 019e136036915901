"""A stage's OBJ file: swept roads, turned solids and extruded outlines."""

import math
from collections.abc import Sequence

from kit.pose import Vector, tidy
from kit.road import Road, Section

RAIL_WIDTH = 0.25
Outline = Sequence[tuple[float, float]]


def ring_of(section: Section, strips: int, thickness: float, railed: bool) -> list[Vector]:
    """Clockwise from behind: the surface from left to right, then round underneath."""
    half = section.width / 2
    top = [section.across(half * (2 * strip / strips - 1)) for strip in range(strips + 1)]
    ring = [pose.point() for pose in top]
    under = [pose.point(up=-thickness) for pose in top[::-1 if strips <= 4 else -2]]
    if not railed:
        return ring + under
    left, right = top[0], top[-1]
    return [*ring, right.point(0, section.right), right.point(RAIL_WIDTH, section.right),
            right.point(RAIL_WIDTH, -thickness), *under[1:-1], left.point(-RAIL_WIDTH, -thickness),
            left.point(-RAIL_WIDTH, section.left), left.point(0, section.left)]


class Model:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.numbers: dict[str, int] = {}
        self.counts = {"v": 0, "vt": 0}
        self.objects = 0
        self.shapes: dict[object, str] = {}  # objects that several nodes share

    def begin(self, kind: str) -> str:
        self.objects += 1
        self.numbers = {}
        self.lines.append(f"o {kind}{self.objects}")
        return f"model:{kind}{self.objects}"

    def add(self, kind: str, values: Sequence[float]) -> int:
        line = " ".join([kind, *map(str, tidy(values))])
        if line not in self.numbers:
            self.counts[kind] += 1
            self.numbers[line] = self.counts[kind]
            self.lines.append(line)
        return self.numbers[line]

    def face(self, corners: Sequence[Vector], uvs: Outline = ()) -> None:
        """Anticlockwise from outside. Corners that coincide count once."""
        words = {self.add("v", corner): f"/{self.add('vt', uvs[index])}" if uvs else ""
                 for index, corner in enumerate(corners)}
        if len(words) > 2:
            self.lines.append(" ".join(["f", *(f"{number}{uv}" for number, uv in words.items())]))

    def road(self, road: Road, thickness: float) -> str:
        """UVs are in metres with v along it, for the floor's pattern and for conveyors."""
        name, sections = self.begin("road"), road.sections
        curl = max(abs(section.curl) for section in sections)
        twisted = len({section.pose.roll for section in sections}) > 1
        strips = 2 * math.ceil(curl / 12) if curl else 4 if twisted else 1
        railed = any(section.left or section.right for section in sections)
        rings = [ring_of(section, strips, thickness, railed) for section in sections]
        size = len(rings[0])
        under = range(strips + (3 if railed else 1), size - (3 if railed else 1))
        for corner in range(size):
            self.lines.append(f"s {1 if corner < strips else 2 if corner in under else corner + 3}")
            for step in range(len(rings) - 1):
                places = [(step, corner), (step, corner + 1), (step + 1, corner + 1),
                          (step + 1, corner)]
                self.face([rings[row][column % size] for row, column in places],
                          [(sections[row].width * (min(column / strips, 1) - 0.5),
                            sections[row].distance) for row, column in places if corner < strips])
        self.lines.append("s off")
        self.face(rings[0][::-1])
        self.face(rings[-1])
        return name

    def lathe(self, profile: Outline, sides: int = 48, smooth: bool = True,
              roughness: float = 0) -> str:
        """Turns (radius, height) points about Y: from underneath, outwards, and back over the top.
        Its corners of over 30 degrees stay sharp. `roughness` makes rock of all but the last."""
        name = self.begin("lathe")

        def point(level: int, side: int) -> Vector:
            radius, height = profile[level]
            if level + 1 < len(profile):
                radius *= 1 + roughness * math.sin(side % sides * 12.9 + level * 78.2)
            angle = math.tau * side / sides
            return radius * math.sin(angle), height, radius * math.cos(angle)

        group, before = 0, math.inf
        for level, (low, high) in enumerate(zip(profile, profile[1:])):
            slope = math.degrees(math.atan2(high[1] - low[1], high[0] - low[0]))
            group += level == 0 or abs(math.remainder(slope - before, 360)) > 30
            before = slope
            self.lines.append(f"s {group if smooth else 'off'}")
            for side in range(sides):
                self.face([point(level, side), point(level, side + 1), point(level + 1, side + 1),
                           point(level + 1, side)])
        return name

    def prism(self, outline: Outline, thickness: float) -> str:
        """A floor at height 0, whose outline is (right, ahead) points, and may be concave."""
        name = self.begin("prism")
        area = sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(outline, [*outline[1:], outline[0]]))
        top = [(right, 0.0, -ahead) for right, ahead in outline[::1 if area > 0 else -1]]
        bottom = [(x, -thickness, z) for x, _, z in top]
        self.lines.append("s off")
        self.face(top)
        self.face(bottom[::-1])
        for index in range(len(top)):
            self.face([top[index], top[index - 1], bottom[index - 1], bottom[index]])
        return name
