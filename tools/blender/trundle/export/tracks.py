"""The animated numbers of one object or material, each as its own keys or else baked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import bpy

from ..api import action_curves
from . import curves
from .curves import Curve, Timing
from .fitting import TOLERANCE, Key, Sample, distance, fit, is_flat
from .timeline import Timeline

LATER = (0.7, 3.3, 11.9, 47.1)  # frames past the end, at which to see whether it still moves


@dataclass
class Track:
    sample: Sample
    fcurve: Any = None  # if that alone decides the number
    varies: bool = True


def steady(value: Any) -> Track:
    return Track(lambda _time: value, varies=False)


def is_mixed(animation: Any) -> bool:
    """Whether more than its action decides what plays."""
    return bool(animation.action_influence < 1 or animation.action_blend_type != "REPLACE" or (
        animation.use_nla and any(lane.strips and not lane.mute for lane in animation.nla_tracks)))


class Tracks:
    def __init__(self, timeline: Timeline, owner: Any, warn: Callable[[str], None],
                 part: Callable[[Any], Any] = lambda owner: owner) -> None:
        """`part` leads from the owner to what holds the animation, such as its node tree."""
        self.timeline, self.owner, self.warn, self.part = timeline, owner, warn, part
        animation = part(owner).animation_data
        self.mixed = bool(animation) and is_mixed(animation)
        self.fcurves = {(each.data_path, each.array_index): each
                        for each in action_curves(animation)}
        drivers = [each for each in (animation.drivers if animation else ()) if not each.mute]
        self.driven = {(each.data_path, each.array_index) for each in drivers}
        for each in drivers:
            if not each.driver.is_valid or (bpy.app.autoexec_fail and each.driver.type == "SCRIPTED"
                                            and not each.driver.is_simple_expression):
                warn(f"Its driver of {each.data_path} is broken, or is not allowed to run")
        last = max((each.range()[1] - timeline.start for each in self.fcurves.values()), default=0)
        self.plain = Timing(owner.trundle.loop, max(last, 0))

    def track(self, path: str, index: int | None = None) -> Track:
        def read(owner: Any) -> Any:
            value = self.part(owner).path_resolve(path)
            return value if index is None else value[index]

        key, timeline = (path, index or 0), self.timeline
        if self.mixed or key in self.driven:
            return Track(timeline.watch((self.owner, key),
                                        lambda: read(self.owner.evaluated_get(timeline.graph))))
        if key in self.fcurves:
            fcurve = self.fcurves[key]
            return Track(lambda time: fcurve.evaluate(time + timeline.start), fcurve)
        return steady(read(self.owner))

    def kept(self, track: Track, tolerance: float, is_angle: bool = False) -> Curve | None:
        if not track.fcurve:
            return None
        return curves.convert(track.fcurve, self.timeline.start, self.plain, tolerance, is_angle)

    def curve(self, track: Track, tolerance: float = TOLERANCE,
              is_angle: bool = False) -> Curve | None:
        """None if the number never changes."""
        if not track.varies:
            return None
        curve = self.kept(track, tolerance, is_angle) or (is_angle and self.steady_spin(track))
        if curve:
            return None if is_flat(curve.keys, 1e-7) else curve
        return self.bake([(track.sample, tolerance)])[0]

    def steady_spin(self, track: Track) -> Curve | None:
        """As a driver such as `frame / 10` gives."""
        first, length = track.sample(0), max(self.timeline.length, 1)
        rate = (track.sample(length) - first) / length
        times = [*range(length), *(length + more for more in LATER)]
        if abs(rate) < 1e-7 or any(abs(first + rate * time - track.sample(time))
                                   > 1e-6 * (1 + abs(rate) * length) for time in times):
            return None
        return curves.spinning([Key(0, first)], rate)

    def shared_timing(self, sources: Sequence[Track]) -> Timing | None:
        """That of the curves which something is worked out from, if they agree."""
        kept = [self.kept(track, TOLERANCE) for track in sources if track.varies]
        timings = {curve.timing if curve else None for curve in kept
                   if not curve or not is_flat(curve.keys, 1e-7)}
        return (timings or {self.plain}).pop() if len(timings) < 2 else None

    def scene_timing(self, samples: Sequence[tuple[Sample, float]]) -> Timing:
        """The scene's frames, repeated if the motion goes on and has come full circle."""
        def same(first: float, second: float) -> bool:
            return all(distance(sample(first), sample(second)) <= 4 * tolerance
                       for sample, tolerance in samples)

        length = max(self.timeline.length, self.plain.duration)
        if self.plain.loop != "once" or all(same(length, length + more) for more in LATER):
            return Timing(self.plain.loop, length)
        for period in (length, length + 1):
            if same(0, period):
                return Timing("repeat", period)
        self.warn("Its motion is baked, and stops at the scene's last frame. To keep it going, "
                  "make the frame range one whole round, or set its Loop")
        return Timing("once", length)

    def bake(self, samples: Sequence[tuple[Sample, float]],
             timing: Timing | None = None) -> list[Curve | None]:
        """A curve for each function and its tolerance, or None where it never changes."""
        chosen = timing or self.scene_timing(samples)

        def baked(sample: Sample, tolerance: float) -> Curve | None:
            keys = fit(lambda time: sample(time - chosen.phase), chosen.duration, tolerance)
            return None if is_flat(keys, tolerance) else Curve(keys, chosen)

        return [baked(*each) for each in samples]
