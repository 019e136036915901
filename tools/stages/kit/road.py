"""Roads that curve, climb, bank, loop, narrow and curl up into pipes."""

import math
from dataclasses import dataclass, replace

from kit.pose import ORIGIN, Pose, Vector

# A fast ball loses speed at every crease, so these are the most between two sections.
LONGEST_STEP = 1.5
SHARPEST_TURN = 5
SHARPEST_BEND = 2.5  # of pitch or roll


@dataclass(frozen=True)
class Section:
    """A cut across a road. Its pose is on the middle of the surface."""

    pose: Pose
    width: float  # along the surface
    curl: float = 0  # degrees of arc: 60 is a dish, 180 a half-pipe, 360 a tube, -60 a hump
    left: float = 0  # the heights of its rails
    right: float = 0
    distance: float = 0

    def across(self, right: float) -> Pose:
        """On the surface, that far right of the middle."""
        if abs(self.curl) < 0.01:
            return self.pose.moved(right)
        radius = self.width / math.radians(self.curl)
        angle = right / radius
        place = self.pose.moved(radius * math.sin(angle), radius * (1 - math.cos(angle)))
        return replace(place, roll=place.roll + math.degrees(angle))


class Road:
    def __init__(self, start: Pose = ORIGIN, width: float = 5, curl: float = 0,
                 rails: float = 0) -> None:
        self.sections = [Section(start, width, curl, rails, rails)]

    @property
    def end(self) -> Pose:
        return self.sections[-1].pose

    @property
    def length(self) -> float:
        return self.sections[-1].distance

    def onward(self) -> "Road":
        """A new road that goes on from this one's end, to be given another surface."""
        road = Road()
        road.sections = [replace(self.sections[-1], distance=0)]
        return road

    def go(self, length: float, turn: float = 0, *, pitch: float | None = None,
           roll: float | None = None, shift: float = 0, **shape: float) -> "Road":
        """Extends it. `pitch`, `roll` and the shape (`width`, `curl`, `left`, `right`, `rails`) are
        what they become by the end. A pitch of 360 loops, and `shift` moves that to the right."""
        start = self.sections[-1]
        if "rails" in shape:
            shape["left"] = shape["right"] = shape.pop("rails")
        climb = 0 if pitch is None else pitch - start.pose.pitch
        twist = 0 if roll is None else roll - start.pose.roll
        reshaped = any(getattr(start, name) != value for name, value in shape.items())
        plain = not (turn or climb or twist or shift or reshaped)
        steps = math.ceil(max(length / (4 * LONGEST_STEP if plain else LONGEST_STEP),
                              abs(turn) / SHARPEST_TURN, 4 * reshaped,
                              max(abs(climb), abs(twist)) / SHARPEST_BEND))
        eased = 0.0
        for step in range(1, steps + 1):
            before, eased = eased, (1 - math.cos(math.pi * step / steps)) / 2
            middle = Pose(self.end.position, self.end.yaw + turn / steps / 2,
                          self.end.pitch + climb / steps / 2)
            pose = Pose(middle.point(shift * (eased - before), 0, length / steps),
                        start.pose.yaw + turn * step / steps,
                        start.pose.pitch + climb * step / steps, start.pose.roll + twist * eased)
            values = {name: getattr(start, name) * (1 - eased) + value * eased
                      for name, value in shape.items()}
            self.sections.append(replace(start, pose=pose,
                                         distance=start.distance + length * step / steps, **values))
        last = self.end  # whole turns are forgotten, so that the next pitch is as it reads
        level = last.tilted(math.remainder(last.pitch, 360), math.remainder(last.roll, 360))
        self.sections[-1] = replace(self.sections[-1], pose=level)
        return self

    def at(self, share: float, right: float = 0) -> Pose:
        """On the surface, that share of the way along."""
        distance = share * self.length
        near = min(self.sections, key=lambda section: abs(section.distance - distance))
        return near.across(right).moved(ahead=distance - near.distance)

    def line(self, count: int, start: float = 0, end: float = 1, right: float = 0) -> list[Pose]:
        return [self.at(start + (end - start) * index / max(count - 1, 1), right)
                for index in range(count)]

    def route(self, spacing: float = 8) -> list[Vector]:
        """Hints that keep the autopilot on it."""
        count = max(2, round(self.length / spacing))
        return [pose.point(up=0.5) for pose in self.line(count, 1 / count)]
