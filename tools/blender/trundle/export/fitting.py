"""Bakes a function of time into as few keys as follow it closely. Times are in frames."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from mathutils import Quaternion

TOLERANCE = 1e-4  # metres; several channels and levels of nesting add up to under a millimetre
SHORTEST = 1 / 256  # frames

Point = tuple[float, float]
Sample = Callable[[float], Any]


@dataclass
class Key:
    time: float
    value: Any  # a number or a quaternion
    interpolation: str = "linear"
    before: Point | None = None
    after: Point | None = None

    def mapped(self, scale: float = 1, offset: float = 0, delay: float = 0) -> "Key":
        before, after = (handle and (handle[0] + delay, handle[1] * scale + offset)
                         for handle in (self.before, self.after))
        return Key(self.time + delay, self.value * scale + offset, self.interpolation,
                   before, after)


def distance(first: Any, second: Any) -> float:
    """Between numbers, or in radians between rotations."""
    if isinstance(first, Quaternion):
        return float(2 * min((first - second).magnitude, (first + second).magnitude))
    return float(abs(first - second))


def checks(start: float, end: float) -> Iterator[float]:
    """Eighths of a stretch, then every half frame, so that no brief move is missed."""
    yield from (start + (end - start) * eighth / 8 for eighth in (4, 1, 7, 3, 5))
    yield from (half / 2 for half in range(math.floor(2 * start) + 1, math.ceil(2 * end)))


def guess(sample: Sample, start: float, end: float) -> tuple[Sample, tuple[Point, Point] | None]:
    """The steady turn between two rotations, or the cubic through four numbers and its handles."""
    first, last, length = sample(start), sample(end), end - start
    if isinstance(first, Quaternion):
        return lambda time: first.slerp(last, (time - start) / length).normalized(), None
    early = 64 * sample(start + length / 4) - 27 * first - last
    late = 64 * sample(end - length / 4) - first - 27 * last
    leaving, arriving = (3 * early - late) / 72, (3 * late - early) / 72

    def cubic(time: float) -> Any:
        share = (time - start) / length
        rest = 1 - share
        return (rest ** 3 * first + 3 * rest * share * (rest * leaving + share * arriving)
                + share ** 3 * last)

    return cubic, ((start + length / 3, leaving), (end - length / 3, arriving))


def extend(keys: list[Key], sample: Sample, end: float, tolerance: float) -> None:
    """Adds keys from the last one up to `end`."""
    key = keys[-1]
    start = key.time
    middle = (start + end) / 2
    curve, handles = guess(sample, start, end)
    if all(distance(curve(time), sample(time)) <= tolerance for time in checks(start, end)):
        key.interpolation = "bezier" if handles else "linear"
        key.after = handles[0] if handles else None
        keys.append(Key(end, sample(end), before=handles[1] if handles else None))
    elif end - start <= SHORTEST:
        halves = sorted(distance(sample(middle), sample(time)) for time in (start, end))
        key.interpolation = "constant" if halves[0] < halves[1] / 10 else "linear"
        keys.append(Key(end, sample(end)))
    else:  # corners and jumps usually fall on whole frames
        extend(keys, sample, round(middle) if end - start > 1.5 else middle, tolerance)
        extend(keys, sample, end, tolerance)


def fit(sample: Sample, end: float, tolerance: float) -> list[Key]:
    keys = [Key(0, sample(0))]
    if end > 0:
        extend(keys, sample, end, tolerance)
    return keys


def is_flat(keys: list[Key], tolerance: float) -> bool:
    values = [key.value for key in keys]
    for key, following in zip(keys, keys[1:]):
        if key.interpolation == "bezier":
            values += [handle[1] for handle in (key.after, following.before) if handle]
    return all(distance(value, values[0]) <= tolerance for value in values)
