"""Pieces that several of this course's stages share."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from kit import scenery
from kit.parts import mesh, thing
from kit.pose import Node, Pose, Vector
from kit.road import Road, Section
from kit.stage import Stage

ROCK = {"meadow": "#8d7358", "canyon": "#b5563a", "glacier": "#eef4fa", "workshop": "#e8452f",
        "volcano": "#3a2a33", "neon": "#1b1f5e"}


def glow(stage: Stage, colour: str) -> str:
    return stage.paint(colour, emission=colour)


def prop(shape: str, pose: Pose, scale: float | Vector, material: str, **keys: Any) -> Node:
    """A built-in solid that is only for show, unless `keys` says otherwise."""
    coarse: Node = {} if shape == "box" else {"parameters": {"segments": 20}}
    return mesh(f"builtin:{shape}", pose, scale=scale, material=material,
                **(coarse | {"solid": False} | keys))


def beam(start: Vector, end: Vector, thickness: float, material: str) -> Node:
    x, y, z = (b - a for a, b in zip(start, end))
    pose = Pose(start, math.degrees(math.atan2(-x, -z)),
                math.degrees(math.atan2(y, math.hypot(x, z))))
    length = math.dist(start, end)
    return prop("box", pose.moved(ahead=length / 2), (thickness, thickness, length), material)


def band(stage: Stage, pose: Pose, radius: float, material: str, thickness: float = 0.15) -> Node:
    """A ring that lies flat about the pose; pitch that by 90 to stand it up."""
    profile = [(radius, -thickness), (radius + thickness, 0), (radius, thickness),
               (radius - thickness, 0), (radius, -thickness)]
    return scenery.ornament(stage, pose, profile, material, 28)


def cone(stage: Stage, pose: Pose, radius: float, height: float, material: str) -> Node:
    return scenery.ornament(stage, pose, [(0, 0), (radius, 0), (0, height)], material, 10)


def island(stage: Stage, pose: Pose, radius: float, world: str) -> None:
    stage.add(scenery.island(stage, pose.tilted(), radius, stone=ROCK[world]))


def finish(stage: Stage, end: Pose, world: str, radius: float = 3.5, **keys: Any) -> None:
    """An island with a goal, straight on from the end of a way."""
    centre = end.tilted().moved(ahead=radius - 0.7)
    island(stage, centre, radius, world)
    stage.add(thing("goal", centre.moved(ahead=radius / 4), **keys))


def swept(sections: Iterable[Section]) -> Road:
    road = Road()
    road.sections = list(sections)
    return road


def twin_rails(stage: Stage, road: Road, gap: float, material: str) -> None:
    """Two bars along the road's line, with sleepers under them."""
    for side in (-1, 1):
        bar = swept(replace(section, pose=section.pose.moved(side * (gap / 2 + 0.1)), width=0.2)
                    for section in road.sections)
        stage.add(stage.road(bar, 0.3, material=material))
    stage.add(*(prop("box", pose.moved(up=-0.4), (gap + 1.2, 0.18, 0.35), stage.paint("#6b4226"))
                for pose in road.line(round(road.length / 1.6), 0.03, 0.97)))


def hints(stage: Stage, *poses: Pose) -> None:
    stage.route += [pose.point(up=0.5) for pose in poses]
