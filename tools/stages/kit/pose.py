"""Places with a direction, from which everything else is measured."""

import math
from dataclasses import dataclass, replace
from typing import Any

Vector = tuple[float, float, float]
Node = dict[str, Any]


def tidy(value: Any) -> Any:
    """To the millimetre throughout, so that files are short and the same on every machine."""
    if isinstance(value, dict):
        return {key: tidy(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [tidy(item) for item in value]
    if isinstance(value, float):
        value = round(value, 3)
        return int(value) if value == int(value) else value
    return value


def turned(first: float, second: float, degrees: float) -> tuple[float, float]:
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return first * cosine - second * sine, first * sine + second * cosine


@dataclass(frozen=True)
class Pose:
    """A positive yaw turns left, pitch climbs, and roll banks for a left turn."""

    position: Vector = (0, 0, 0)
    yaw: float = 0
    pitch: float = 0
    roll: float = 0

    def direction(self, right: float = 0, up: float = 0, ahead: float = 0) -> Vector:
        x, y = turned(right, up, self.roll)
        y, z = turned(y, -ahead, self.pitch)
        z, x = turned(z, x, self.yaw)
        return x, y, z

    def point(self, right: float = 0, up: float = 0, ahead: float = 0) -> Vector:
        x, y, z = self.direction(right, up, ahead)
        return self.position[0] + x, self.position[1] + y, self.position[2] + z

    def moved(self, right: float = 0, up: float = 0, ahead: float = 0, turn: float = 0) -> "Pose":
        return replace(self, position=self.point(right, up, ahead), yaw=self.yaw + turn)

    def tilted(self, pitch: float = 0, roll: float = 0) -> "Pose":
        """With that pitch and roll in place of its own; by default, level."""
        return replace(self, pitch=pitch, roll=roll)

    def around(self, radius: float, bearing: float, up: float = 0) -> "Pose":
        """On a circle about it, facing outwards. A bearing of 0 is ahead, and 90 to the left."""
        return self.moved(turn=bearing).moved(0, up, radius)

    def placement(self) -> Node:
        keys = {"position": tidy(self.position),
                "rotation": tidy((self.pitch, self.yaw, self.roll))}
        return {key: value for key, value in keys.items() if any(value)}


ORIGIN = Pose()


def at(x: float, y: float, z: float, yaw: float = 0) -> Pose:
    return Pose((x, y, z), yaw)
