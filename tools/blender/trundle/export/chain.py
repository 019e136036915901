"""A product of fixed matrices, slides and turns, as a chain of nodes that only move and turn.

Trundle's nodes pass no scale to their children. So scale, mirror and shear are carried along to the
right of each step, and what is left at the end goes into the mesh and on to the children.
"""

from dataclasses import dataclass, field

from mathutils import Matrix, Vector

from . import space
from .curves import Curve, Timing

NESTING = [2, 0, 1]  # a node's own turns, outermost first, in Blender's axes


class Distorts(Exception):
    """A turn under uneven scale changes the shape of what turns."""


@dataclass
class Link:
    """One node. It has a fixed rotation, or turns about axes, or a curve of quaternions."""

    position: Vector = field(default_factory=Vector)
    rotation: Matrix | None = None
    slides: dict[int, Curve] = field(default_factory=dict)  # added to the position
    turns: dict[int, Curve] = field(default_factory=dict)
    tumble: Curve | None = None
    timing: Timing | None = None

    def is_turned(self) -> bool:
        return bool(self.rotation is not None or self.turns or self.tumble)


class Chain:
    def __init__(self, start: Matrix) -> None:
        self.links = [Link()]
        self.carried = start.copy()

    def fixed(self, matrix: Matrix) -> None:
        self.carried = self.carried @ matrix.to_4x4()

    def link_for(self, fits: bool, curve: Curve | None = None) -> Link:
        """The last link if the step fits into it, or else a new one."""
        if not fits or (curve and self.links[-1].timing not in (None, curve.timing)):
            self.links.append(Link())
        if curve:
            self.links[-1].timing = curve.timing
        return self.links[-1]

    def settle(self) -> Matrix:
        """Moves all that is rigid into the links, and returns the rest."""
        turn, stretch = space.split(self.carried.to_3x3())
        if self.carried.translation.length > space.NOISE:
            self.link_for(not self.links[-1].is_turned()).position += self.carried.translation
        if not space.is_identity(turn):
            self.link_for(not self.links[-1].is_turned()).rotation = turn
        self.carried = stretch.to_4x4()
        return stretch

    def slide(self, axis: int, curve: Curve) -> None:
        way = self.carried.to_3x3().col[axis]
        slides = {index: curve.mapped(part) for index, part in enumerate(way)
                  if abs(part) > space.NOISE * way.length}
        last = self.links[-1]
        if slides:
            self.link_for(not last.is_turned() and not slides.keys() & last.slides.keys(),
                          curve).slides.update(slides)

    def even_scale(self, axes: list[int]) -> list[float]:
        factors = space.diagonal(self.settle())
        sizes = [abs(factors[axis]) for axis in axes] if factors else [0]
        if not factors or max(sizes) - min(sizes) >= 5 * space.NOISE * max(sizes):
            raise Distorts
        return factors

    def turn(self, axis: int, curve: Curve) -> None:
        across = [other for other in range(3) if other != axis]
        factors = self.even_scale(across)
        mirrored = factors[across[0]] * factors[across[1]] < 0
        last = self.links[-1]
        fits = last.rotation is None and not last.tumble and all(
            NESTING.index(outer) < NESTING.index(axis) for outer in last.turns)
        self.link_for(fits, curve).turns[axis] = curve.mapped(-1 if mirrored else 1)

    def tumble(self, curve: Curve) -> None:
        if self.even_scale([0, 1, 2])[0] < 0:
            for key in curve.keys:
                key.value = key.value.copy()
                key.value.y, key.value.z = -key.value.y, -key.value.z
        self.link_for(not self.links[-1].is_turned(), curve).tumble = curve
