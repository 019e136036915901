"""Poses at any angle, and shapes for stages that have no fixed way up."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from kit.parts import mesh, volume
from kit.pose import ORIGIN, Node, Pose, Vector, at
from kit.road import Road
from kit.stage import Stage


def dot(first: Vector, second: Vector) -> float:
    return sum(a * b for a, b in zip(first, second))


def plus(first: Vector, second: Vector, times: float = 1) -> Vector:
    return first[0] + second[0] * times, first[1] + second[1] * times, first[2] + second[2] * times


def unit(vector: Vector) -> Vector:
    return plus((0, 0, 0), vector, 1 / math.hypot(*vector))


def framed(position: Vector, up: Vector, ahead: Vector) -> Pose:
    """With exactly that way up, facing as nearly `ahead` as it can."""
    up = unit(up)
    x, y, z = unit(plus(ahead, up, -dot(ahead, up)))
    level = Pose(position, math.degrees(math.atan2(-x, -z)),
                 math.degrees(math.atan2(y, math.hypot(x, z))))
    roll = math.atan2(-dot(up, level.direction(1)), dot(up, level.direction(up=1)))
    return level.tilted(level.pitch, math.degrees(roll))


def swung(pose: Pose, turn: float = 0, pitch: float = 0, roll: float = 0) -> Pose:
    """Turned about its own axes, whichever way up it is."""
    local = Pose(yaw=turn, pitch=pitch, roll=roll)
    up, ahead = (pose.direction(x, y, -z)
                 for x, y, z in (local.direction(up=1), local.direction(ahead=1)))
    return framed(pose.position, up, ahead)


def hints(*poses: Pose) -> list[Vector]:
    return [pose.point(up=0.5) for pose in poses]


def glow(stage: Stage, colour: str) -> str:
    return stage.paint(colour, emission=colour)


def globe(pose: Pose, radius: float, segments: int = 16, **keys: Any) -> Node:
    return mesh("builtin:sphere", pose, scale=2 * radius, parameters={"segments": segments}, **keys)


def rod(pose: Pose, radius: float, height: float, **keys: Any) -> Node:
    """It stands on the pose."""
    return mesh("builtin:cylinder", pose.moved(up=height / 2), parameters={"segments": 24},
                scale=(2 * radius, height, 2 * radius), **keys)


def sweep(stage: Stage, rings: Sequence[Sequence[Vector]], **keys: Any) -> Node:
    """A skin over rings that run clockwise, seen from behind."""
    name = stage.model.begin("sweep")
    for corner in range(len(rings[0])):
        stage.model.lines.append(f"s {corner + 1}")
        for near, far in zip(rings, rings[1:]):
            stage.model.face([near[corner - 1], near[corner], far[corner], far[corner - 1]])
    return mesh(name, ORIGIN, **keys)


def hoops(stage: Stage, poses: Iterable[Pose], radius: float, material: str,
          length: float = 0.5) -> list[Node]:
    """Scenery to pass through, centred on each pose."""
    inner, outer, half = radius, radius + 0.4, length / 2
    name = stage.model.lathe([(inner, -half), (outer, -half), (outer, half), (inner, half),
                              (inner, -half)], 24)
    return [mesh(name, swung(pose, pitch=90), material=material, solid=False) for pose in poses]


def ribbon(stage: Stage, road: Road, trim: str, thickness: float = 0.4) -> list[Node]:
    """A gravity road. Its edges are plain, or the ball would roll round them."""
    nodes = [stage.road(road, thickness, surface="gravity")]
    for side in (-1, 1):
        edges = [cut.across(side * (cut.width / 2 + 0.2)) for cut in road.sections]
        nodes.append(sweep(stage, [[edge.point(-0.2), edge.point(0.2), edge.point(0.2, -thickness),
                                    edge.point(-0.2, -thickness)] for edge in edges],
                           material=trim))
    return nodes


def cage(stage: Stage, points: Sequence[Vector], margin: float = 14) -> None:
    """Ends the attempt of a ball that falls sideways or upwards, away from all the points."""
    low = [min(point[axis] for point in points) - margin for axis in range(3)]
    high = [max(point[axis] for point in points) + margin for axis in range(3)]
    stage.keys["fall_height"] = low[1]
    unseen = stage.paint("#000000", base="invisible")
    for axis, side in ((0, -1), (0, 1), (1, 1), (2, -1), (2, 1)):
        size = [b - a + 4 for a, b in zip(low, high)]
        middle = [(a + b) / 2 for a, b in zip(low, high)]
        middle[axis] += side * (size[axis] / 2 - 1)
        size[axis] = 2
        stage.add(volume("fallout", at(middle[0], middle[1] - size[1] / 2, middle[2]),
                         size[0], size[1], size[2], material=unseen))
