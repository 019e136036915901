"""F-curves as Trundle's keys and loops, wherever it has the same thing. Times are in frames."""

import math
from dataclasses import dataclass
from typing import Any

from .fitting import Key, extend

KEPT = {"BEZIER": "bezier", "LINEAR": "linear", "CONSTANT": "constant"}
MOST_ROUNDS = 72


@dataclass(frozen=True)
class Timing:
    loop: str
    duration: float
    loop_start: float = 0
    phase: float = 0


@dataclass
class Curve:
    keys: list[Key]
    timing: Timing

    def mapped(self, scale: float, offset: float = 0) -> "Curve":
        return Curve([key.mapped(scale, offset) for key in self.keys], self.timing)


def own_keys(fcurve: Any, start: int, tolerance: float) -> list[Key]:
    """Only a stretch with one of Blender's easings is baked."""
    keys: list[Key] = []
    eased = False
    for point in fcurve.keyframe_points:
        time, value = point.co.x - start, point.co.y
        before: tuple[float, float] | None = (point.handle_left.x - start, point.handle_left.y)
        if eased and time > keys[-1].time:
            ends = {keys[-1].time: keys[-1].value, time: value}
            extend(keys, lambda at: ends.get(at, fcurve.evaluate(at + start)), time, tolerance)
            before = keys.pop().before
        eased = point.interpolation not in KEPT
        keys.append(Key(time, value, KEPT.get(point.interpolation, "linear"), before,
                        (point.handle_right.x - start, point.handle_right.y)))
    return keys


def is_whole_turns(angle: float) -> bool:
    return abs(math.remainder(angle, math.tau)) < 2e-5


def unrolled(keys: list[Key]) -> list[Key] | None:
    """Rounds of an angle that each start where the last ended, until it faces as it began."""
    step, period = keys[-1].value - keys[0].value, keys[-1].time - keys[0].time
    rounds = next((count for count in range(1, MOST_ROUNDS + 1) if is_whole_turns(count * step)), 0)
    result = [key.mapped() for key in keys]
    for lap in range(1, rounds):
        result[-1].interpolation = keys[0].interpolation
        more = [key.mapped(1, lap * step, lap * period) for key in keys]
        result[-1].after = more[0].after
        result += more[1:]
    return result if rounds else None


def cycled(keys: list[Key], cycles: Any, is_angle: bool) -> Curve | None:
    mode, first = cycles.mode_after, keys[0].time
    if (cycles.cycles_after or cycles.use_restricted_range or mode == "NONE"
            or (cycles.use_influence and cycles.influence < 1) or keys[-1].time == first):
        return None
    if mode == "REPEAT_OFFSET" and abs(keys[-1].value - keys[0].value) > 1e-6:
        keys = (is_angle and unrolled(keys)) or []
    if not keys:
        return None
    loop = "pingpong" if mode == "MIRROR" else "repeat"
    if first <= 0 or (cycles.mode_before == mode and not cycles.cycles_before):
        return Curve([key.mapped(delay=-first) for key in keys],
                     Timing(loop, keys[-1].time - first, phase=-first))
    return Curve(keys, Timing(loop, keys[-1].time, first)) if cycles.mode_before == "NONE" else None


def spinning(keys: list[Key], rate: float) -> Curve:
    """An angle that goes on from its last key at a steady rate: one more turn, repeated."""
    last = keys[-1]
    if last.time <= 0:
        last = Key(0, last.value - rate * last.time)
        keys = [last]
    last.interpolation = "linear"
    end = Key(last.time + math.tau / abs(rate), last.value + math.copysign(math.tau, rate))
    return Curve([*keys, end], Timing("repeat", end.time, last.time))


def extrapolated(keys: list[Key], fcurve: Any, start: int, plain: Timing,
                 is_angle: bool) -> Curve | None:
    far = 4096
    rate = (fcurve.evaluate(start + keys[-1].time + far) - keys[-1].value) / far
    if keys[0].time > 0:
        keys.insert(0, Key(0, fcurve.evaluate(start)))
    if abs(rate) < 1e-7:
        return Curve(keys, plain)
    if all(key.interpolation == "linear" for key in keys[:-1]) and all(
            abs(key.value - keys[0].value - rate * (key.time - keys[0].time)) < 1e-5
            for key in keys):
        keys = keys[:1]
    return spinning(keys, rate) if is_angle else None


def convert(fcurve: Any, start: int, plain: Timing, tolerance: float,
            is_angle: bool) -> Curve | None:
    """None if it must be baked. `plain` is the timing of a curve that has no loop of its own."""
    modifiers = [modifier for modifier in fcurve.modifiers if not modifier.mute]
    if not fcurve.keyframe_points or [each.type for each in modifiers] not in ([], ["CYCLES"]):
        return None
    keys = own_keys(fcurve, start, tolerance)
    if modifiers:
        return cycled(keys, modifiers[0], is_angle)
    if fcurve.extrapolation == "LINEAR":
        return extrapolated(keys, fcurve, start, plain, is_angle)
    return Curve(keys, plain)
