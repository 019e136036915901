"""Small things that several of this course's stages use."""

import math
from dataclasses import replace
from typing import Any

from kit.parts import group, mesh, thing
from kit.pose import ORIGIN, Node, Pose, Vector, at
from kit.road import Road
from kit.scenery import wall

RED, ORANGE, GREEN, TEAL, BLUE = "#f0463c", "#ff7a2e", "#2fae56", "#14b8a6", "#2257d6"
PINK, WHITE, DARK, WOOD = "#ff86b0", "#fff8ee", "#2c2f40", "#8a5a3c"
BASALT, SNOW = "#4a3f4d", "#eef2fa"


def spot(right: float, ahead: float, up: float = 0, yaw: float = 0) -> Pose:
    return at(right, up, -ahead, yaw)


def hints(*poses: Pose) -> list[Vector]:
    return [pose.point(up=0.5) for pose in poses]


def orb(pose: Pose, size: float | Vector, material: str, **keys: Any) -> Node:
    """A sphere about the pose, for show."""
    return mesh("builtin:sphere", pose, scale=size, material=material,
                parameters={"segments": 16}, **{"solid": False, **keys})


def post(pose: Pose, radius: float, height: float, material: str, **keys: Any) -> Node:
    """It stands on the pose, or hangs from it if the height is negative."""
    return mesh("builtin:cylinder", pose.moved(up=height / 2), material=material,
                scale=(2 * radius, abs(height), 2 * radius), parameters={"segments": 16},
                **{"solid": False, **keys})


def button(pose: Pose, clock: str, radius: float = 0.9, **action: Any) -> Node:
    return thing("switch", pose, radius=radius, on_touch={"clock": clock, "speed": 1, **action})


def home(pose: Pose, **keys: Any) -> Node:
    """A goal with wings that gather the ball in."""
    return group(pose, thing("goal", ORIGIN, **keys),
                 *(wall(spot(1.15 * side, 0), spot(2.6 * side, -2), 0.5) for side in (-1, 1)))


def beside(road: Road, right: float, up: float = 0, start: float = 0, end: float = 1) -> Road:
    """A narrow bar that runs along part of a road."""
    bar = Road()
    bar.sections = [replace(section, pose=section.across(right).moved(up=up), width=0.3)
                    for section in road.sections if start <= section.distance / road.length <= end]
    return bar


def circle(radius: float, first: float, last: float, count: int) -> list[tuple[float, float]]:
    """Points of an outline, from one bearing to another."""
    angles = [math.radians(first + (last - first) * step / count) for step in range(count + 1)]
    return [(-radius * math.sin(angle), radius * math.cos(angle)) for angle in angles]
