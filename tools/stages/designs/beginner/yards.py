"""Fenced islands, and the railed roads that join them."""

import math
from collections.abc import Sequence
from typing import Any

from kit.model import RAIL_WIDTH
from kit.parts import coin, coins, thing
from kit.pose import ORIGIN, Node, Pose
from kit.road import Road
from kit.scenery import fence, island, wall
from kit.stage import Stage

RAIL = 0.7
VERGE = 1.7  # of ground outside a fence, for trees to stand on
# Each floor lies this far under the one before, as even so small a step up jolts a fast ball.
STEP = 0.01


class Yard:
    """Its fence opens wherever a road arrives or leaves, so build it after those."""

    def __init__(self, centre: Pose = ORIGIN, radius: float = 4.5) -> None:
        self.centre, self.radius = centre, radius
        self.gaps: list[tuple[float, float]] = []

    @classmethod
    def after(cls, road: Road, radius: float) -> "Yard":
        yard, width = cls(radius=radius), road.sections[-1].width
        yard.centre = road.end.moved(ahead=yard.open(180, width))
        return yard

    def open(self, bearing: float, width: float) -> float:
        """Returns how far the gap is from the centre."""
        self.gaps.append((bearing, width + RAIL_WIDTH))
        return math.sqrt(self.radius ** 2 - (width / 2 + RAIL_WIDTH / 2) ** 2)

    def leave(self, bearing: float = 0, width: float = 5, rails: float = RAIL) -> Road:
        """A road that has crossed the verge."""
        start = self.centre.around(self.open(bearing, width), bearing, -2 * STEP)
        return Road(start, width, rails=rails).go(2.5)

    def verge(self, bearing: float) -> Pose:
        return self.centre.around(self.radius + VERGE / 2, bearing, -STEP)

    def trail(self, bearing: float) -> list[Node]:
        """Coins that point to a way out."""
        return coins(self.centre.around(self.radius * share, bearing) for share in (0.1, 0.4, 0.7))

    def build(self, stage: Stage, trees: Sequence[float] = (), rails: float = RAIL,
              **keys: Any) -> None:
        stage.add(island(stage, self.centre, self.radius + VERGE, trees, **keys),
                  *fence(self.centre, self.radius, self.gaps, rails))

    def goal(self, stage: Stage, side: int = 0) -> None:
        """Straight ahead, or to the left (1) or right (-1), with wings that guide the ball in."""
        gate = self.centre.moved(-3.1 * side, -STEP, 1, 28 * side)
        paint = stage.paint("#ffffff")
        stage.add(thing("goal", gate), *coins(gate.moved(ahead=-back) for back in (2, 3.6)),
                  *(wall(gate.moved(1.15 * wing), gate.moved(1.9 * wing, 0, -1.7), material=paint)
                    for wing in (-1, 1)))
        stage.route += [gate.point(0, 0.5, -3.5)]


def warp(stage: Stage, path: Road, stages: int, colour: str, **keys: Any) -> None:
    """An unrailed side path, to a goal that skips ahead. Add it after the ordinary goal."""
    end = path.end.moved(ahead=2)
    stage.add(stage.road(path, 0.3, material=stage.paint(colour)), island(stage, end, 2.6, **keys),
              thing("goal", end.moved(0, -STEP, 0.5), warp=stages), coin(path.at(0.4), 5),
              coin(path.at(0.8), 5))


def lay(stage: Stage, road: Road, count: int = 0, **keys: Any) -> None:
    """A road of the main way, with that many coins down its middle."""
    stage.add(stage.road(road, **keys), *coins(road.line(count, 0.14, 0.9)))
    stage.route += road.route()
