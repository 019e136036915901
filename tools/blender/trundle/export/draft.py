"""The stage as it is being written: its named parts, its files, and the object behind each."""

import json
import re
from collections.abc import Hashable
from typing import Any

from mathutils import Quaternion

from . import space
from .curves import Curve, Timing
from .fitting import Key
from .problems import Problems
from .timeline import Timeline

Json = dict[str, Any]


class Names:
    """Hands out names that differ, even on a disk that ignores letter case."""

    def __init__(self, forbidden: str) -> None:
        self.forbidden = re.compile(f"[\\x00-\\x1f\\x7f{re.escape(forbidden)}]")
        self.given: dict[Hashable, str] = {}
        self.taken: set[str] = set()
        self.counts: dict[str, int] = {}

    def name(self, thing: Hashable, wanted: str) -> str:
        if thing not in self.given:
            name = stem = self.forbidden.sub("_", wanted).strip(" .") or "unnamed"
            while name.casefold() in self.taken:
                self.counts[stem] = self.counts.get(stem, 1) + 1
                name = f"{stem}-{self.counts[stem]}"
            self.taken.add(name.casefold())
            self.given[thing] = name
        return self.given[thing]


class Draft:
    def __init__(self, timeline: Timeline, problems: Problems) -> None:
        self.timeline, self.problems = timeline, problems
        self.parts: dict[str, Json] = {"textures": {}, "materials": {}, "animations": {}}
        self.files: dict[str, bytes] = {}
        self.culprits: dict[str, str] = {}  # by JSON path or file name
        self.animation_names = Names("")

    def add(self, section: str, name: str, value: Any, culprit: str) -> None:
        self.parts[section][name] = value
        self.culprits.setdefault(f"{section}.{name}", culprit)

    def seconds(self, frames: float) -> float:
        return space.number(frames / self.timeline.rate, 9)

    def write_keys(self, keys: list[Key], places: int) -> list[Any]:
        def point(time: float, value: Any) -> list[Any]:
            return [self.seconds(time), space.quaternion(value) if isinstance(value, Quaternion)
                    else space.number(float(value), places)]

        written: list[Any] = []
        for index, key in enumerate(keys):
            more: Json = {}
            if key.interpolation != "linear" and index + 1 < len(keys):
                more["interpolation"] = key.interpolation
            if key.before and index and keys[index - 1].interpolation == "bezier":
                more["in"] = point(*key.before)
            if key.after and more.get("interpolation") == "bezier":
                more["out"] = point(*key.after)
            time, value = point(key.time, key.value)
            written.append({"time": time, "value": value} | more if more else [time, value])
        return written

    def add_animation(self, wanted: str, channels: dict[str, Curve], timing: Timing,
                      culprit: str) -> str:
        """Equal animations are written once."""
        animation: Json = {"loop": timing.loop}
        if timing.loop_start:
            animation["loop_start"] = self.seconds(timing.loop_start)
        if timing.duration > max(0, *(curve.keys[-1].time for curve in channels.values())):
            animation["duration"] = self.seconds(timing.duration)
        # Degrees lose Blender's rounding, so that a whole turn is exactly 360.
        animation["channels"] = {
            name: self.write_keys(curve.keys, 4 if name.startswith("rotation") else 6)
            for name, curve in channels.items()}
        name = self.animation_names.name(json.dumps(animation), wanted)
        self.add("animations", name, animation, culprit)
        return name


def layout(value: Any, indent: str = "") -> str:
    """JSON with each part on one line if it is short, so that it reads well and diffs well."""
    line = json.dumps(value, ensure_ascii=False)
    if len(indent) + len(line) <= 120 or not isinstance(value, (dict, list)):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        rows = [f"{layout(key)}: {layout(part, inner)}" for key, part in value.items()]
    else:
        rows = [layout(part, inner) for part in value]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{line[-1]}"
