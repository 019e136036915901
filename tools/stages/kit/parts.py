"""Nodes that need no model. Each takes a pose on the floor, and any other keys of the format."""

from collections.abc import Iterable
from typing import Any

from kit.pose import Node, Pose

THICKNESS = 0.5


def thing(kind: str, pose: Pose, **keys: Any) -> Node:
    """A goal, bumper, switch, wormhole and so on, standing at the pose."""
    return {"type": kind, **pose.placement(), **keys}


def group(pose: Pose, *children: Node, **keys: Any) -> Node:
    return thing("group", pose, **keys, children=list(children))


def mesh(name: str, pose: Pose, **keys: Any) -> Node:
    return {"type": "mesh", "mesh": name, **pose.placement(), **keys}


def slab(pose: Pose, width: float, length: float, thickness: float = THICKNESS,
         **keys: Any) -> Node:
    """The middle of its top is at the pose."""
    return mesh("builtin:box", pose.moved(up=-thickness / 2), scale=(width, thickness, length),
                **keys)


def block(pose: Pose, width: float, height: float, length: float, **keys: Any) -> Node:
    """It stands on the pose."""
    return slab(pose.moved(up=height), width, length, height, **keys)


def disc(pose: Pose, radius: float, thickness: float = THICKNESS, **keys: Any) -> Node:
    return mesh("builtin:cylinder", pose.moved(up=-thickness / 2),
                scale=(2 * radius, thickness, 2 * radius), **keys)


def volume(effect: str, pose: Pose, width: float, height: float, length: float,
           **keys: Any) -> Node:
    return block(pose, width, height, length, effect=effect, **keys) | {"type": "volume"}


def pickup(kind: str, pose: Pose, **keys: Any) -> Node:
    return {"type": kind, "position": pose.point(up=0.55), **keys}


def coin(pose: Pose, value: int = 1) -> Node:
    return pickup("coin", pose) | ({"value": value} if value != 1 else {})


def coins(poses: Iterable[Pose]) -> list[Node]:
    return [coin(pose) for pose in poses]


def ring(centre: Pose, radius: float, count: int, first: float = 0) -> list[Pose]:
    return [centre.around(radius, first + 360 * index / count) for index in range(count)]


def row(start: Pose, count: int, ahead: float, right: float = 0, up: float = 0) -> list[Pose]:
    return [start.moved(right * index, up * index, ahead * index) for index in range(count)]
