"""Floating islands, trees, hoops and fences. A shape is in the model once, however often used."""

import math
from collections.abc import Sequence
from typing import Any

from kit.model import RAIL_WIDTH, Outline
from kit.parts import THICKNESS, block, disc, group, mesh
from kit.pose import ORIGIN, Node, Pose
from kit.stage import Stage

ROCK = ((0, -1.25), (0.3, -0.95), (0.6, -0.55), (0.86, -0.25), (0.96, 0))
TRUNK = ((0.24, 0), (0.16, 1.2))
PINE = ((0, 0.7), (1.1, 0.8), (0.45, 1.9), (0.85, 1.85), (0.28, 2.8), (0.55, 2.75), (0, 3.8))
CROWN = ((0, 1), (0.8, 1.2), (1.2, 1.9), (0.9, 2.7), (0, 3.05))
HOOP = tuple((1 + 0.04 * math.sin(step * math.tau / 12), -0.04 * math.cos(step * math.tau / 12))
             for step in range(13))
Gaps = Sequence[tuple[float, float]]


def ornament(stage: Stage, pose: Pose, profile: Outline, material: str, sides: int = 16,
             roughness: float = 0, **keys: Any) -> Node:
    """A turned shape that is not solid. `scale` sizes it."""
    shapes, key = stage.model.shapes, (tuple(profile), sides, roughness)
    if key not in shapes:
        shapes[key] = stage.model.lathe(profile, sides, sides > 14, roughness)
    return mesh(shapes[key], pose, material=material, **{"solid": False, **keys})


def rock(stage: Stage, pose: Pose, radius: float, colour: str = "#b98a66") -> Node:
    """It hangs under a round floor whose top is at the pose."""
    return ornament(stage, pose.moved(up=-THICKNESS), ROCK, stage.paint(colour, roughness=0.9), 14,
                    0.13, scale=radius)


def tree(stage: Stage, pose: Pose, size: float = 1, pine: bool = True, colour: str = "") -> Node:
    """A pine, or a round tree in blossom."""
    leaves = stage.paint(colour or ("#2fae66" if pine else "#ff9fc4"), roughness=0.9)
    return group(pose, ornament(stage, ORIGIN, TRUNK, stage.paint("#8a5a3c"), 7, scale=size),
                 ornament(stage, ORIGIN, PINE if pine else CROWN, leaves, 8, 0 if pine else 0.1,
                          scale=size))


def island(stage: Stage, pose: Pose, radius: float, trees: Sequence[float] = (),
           stone: str = "#b98a66", **keys: Any) -> Node:
    """A disc on a rock, sunk 0.01 m so that roads may overlap it. Trees stand near its rim, at
    those bearings."""
    top = ORIGIN.moved(up=-0.01)
    return group(pose, disc(top, radius, **keys), rock(stage, top, radius, stone),
                 *(tree(stage, top.around(radius - 0.8, bearing), 1 + index * 0.37 % 0.4,
                        index % 2 == 0) for index, bearing in enumerate(trees)))


def hoop(stage: Stage, pose: Pose, radius: float, material: str, up: float = 1) -> Node:
    """A ring to roll through, with its centre `up` over the pose."""
    return group(pose, ornament(stage, Pose((0, up, 0), pitch=90), HOOP, material, 32,
                                scale=radius))


def fence(centre: Pose, radius: float, gaps: Gaps = (), height: float = 0.6,
          **keys: Any) -> list[Node]:
    """A rail round a circle, open at each (bearing, width in metres)."""
    ends = sorted((bearing % 360, math.degrees(math.asin(width / 2 / radius)))
                  for bearing, width in gaps) or [(0, 0)]
    spans = [(bearing + half, (after - other - bearing - half) % 360 or 360)
             for (bearing, half), (after, other) in zip(ends, [*ends[1:], ends[0]])]
    return [mesh("builtin:arc", centre.moved(up=height, turn=start + 90), **keys,
                 parameters={"radius": radius, "width": RAIL_WIDTH, "angle": angle,
                             "thickness": height + 0.1, "segments": 96})
            for start, angle in spans]


def wall(start: Pose, end: Pose, height: float = 0.6, thickness: float = RAIL_WIDTH,
         **keys: Any) -> Node:
    """A straight, level rail between two places."""
    (x, y, z), (far_x, _, far_z) = start.position, end.position
    middle = Pose(((x + far_x) / 2, y, (z + far_z) / 2),
                  math.degrees(math.atan2(x - far_x, z - far_z)))
    return block(middle, thickness, height, math.hypot(far_x - x, far_z - z), **keys)
