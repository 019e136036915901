"""Each object as a node with its type's keys, under any groups that its motion needs."""

import math
from typing import Any

from mathutils import Matrix

from .. import keys, stand_ins
from ..api import GEOMETRY
from . import space
from .chain import Link
from .draft import Draft, Json
from .meshes import Meshes
from .motion import Motion, Mover
from .tree import Entry


def timing_of(entry: Entry) -> tuple[str, float]:
    """Its clock and phase. An instance passes its own on, so that copies can differ."""
    clock, phase = timing_of(entry.instancer) if entry.instancer else ("", 0.0)
    return entry.item.trundle.clock or clock, entry.item.trundle.phase + phase


def surface_keys(settings: Any, stretch: Matrix) -> Json:
    result: Json = {}
    if settings.solid and settings.conveyor == "velocity":
        result["conveyor"] = {"velocity": space.direction(stretch, settings.belt_velocity)}
    elif settings.solid and settings.conveyor == "uv_velocity":
        result["conveyor"] = {"uv_velocity": [space.number(part) for part in settings.uv_velocity]}
    if settings.solid and settings.is_spring:
        result["spring"] = space.direction(stretch, settings.launch)
    if settings.is_seesaw:
        result["seesaw"] = keys.changed(settings, keys.SEESAW) | {
            "axis": space.AXES["xyz".index(settings.axis)][0]}
    return result


def plain_keys(settings: Any, stretch: Matrix) -> Json:
    result: Json = {}
    for field in keys.own_fields(settings):
        value = getattr(settings, field.name)
        if isinstance(field.default, tuple):
            result[field.key] = space.direction(stretch, value)
        elif field.key == "effect":
            result["effect"] = value
        elif field.key == "radius":  # as large as its stand-in looks
            radius = space.number(value * stretch.col[0].length, 5)
            result |= {"radius": radius} if radius != field.default else {}
        else:
            result |= keys.changed(settings, [field])
    return result


class Nodes:
    def __init__(self, draft: Draft, mover: Mover) -> None:
        self.draft, self.mover, self.problems = draft, mover, draft.problems
        self.meshes = Meshes(draft)
        self.clocks = set(draft.timeline.scene.trundle.clocks.keys())

    def write(self, entries: list[Entry], path: str, outer: Motion | None = None) -> list[Json]:
        nodes: list[Json] = []
        for entry in entries:
            if entry.kind in keys.NODE_TYPES or entry.children:
                nodes.append(self.write_entry(entry, f"{path}[{len(nodes)}]", outer))
        return nodes

    def write_entry(self, entry: Entry, path: str, outer: Motion | None) -> Json:
        motion = self.mover.place(entry, outer)
        self.draft.culprits[path] = entry.culprit
        *groups, own = [self.placement(entry, link) for link in motion.links]
        node = {"type": "group", "name": entry.name} | own | self.own_keys(entry, motion.stretch)
        if entry.item.trundle.clock and not any(link.timing for link in motion.links) \
                and not entry.item.instance_collection:
            self.problems.warn(*entry.blame("It has a clock, but no motion for that to play"))
        inside = path + ".children[0]" * len(groups) + ".children"
        if children := self.write(entry.children, inside, motion):
            node["children"] = children
        for group in reversed(groups):
            node = {"type": "group"} | group | {"children": [node]}
        return node

    def placement(self, entry: Entry, link: Link) -> Json:
        result: Json = {}
        if any(position := space.vector(link.position)):
            result["position"] = position
        if link.rotation is not None and any(rotation := space.rotation(link.rotation)):
            result["rotation"] = rotation
        if not link.timing:
            return result
        channels = {"rotation": link.tumble} if link.tumble else {}
        for axis, (name, sign) in enumerate(space.AXES):
            if axis in link.slides:
                channels[f"position.{name}"] = link.slides[axis].mapped(
                    sign, sign * link.position[axis])
            if axis in link.turns:
                channels[f"rotation.{name}"] = link.turns[axis].mapped(math.degrees(sign))
        result["animation"] = self.draft.add_animation(entry.item.name, channels, link.timing,
                                                       entry.culprit)
        clock, phase = timing_of(entry)
        if clock:
            result["clock"] = self.clock(entry, clock)
        if phase := space.number(phase + link.timing.phase / self.draft.timeline.rate, 7):
            result["phase"] = phase
        return result

    def own_keys(self, entry: Entry, stretch: Matrix) -> Json:
        settings = entry.item.trundle
        result: Json = {"sound": settings.sound} if settings.sound else {}
        if entry.kind == "group" or entry.kind not in keys.NODE_TYPES:
            return result
        if entry.kind in ("mesh", "volume"):
            shape = self.meshes.add(entry, stretch) if entry.item.type in GEOMETRY else {}
            if not shape:
                if entry.kind == "volume":
                    self.problems.error(*entry.blame("A volume needs a closed mesh"))
                elif entry.item.type == "MESH":
                    self.problems.warn(*entry.blame("Its mesh has no faces"))
                return result
            result |= shape | (surface_keys(settings, stretch) if entry.kind == "mesh" else {})
        elif entry.kind in ("goal", "wormhole") and stand_ins.MARK in (entry.item.data or ()) \
                and any(abs(way.length - 1) > 0.01 for way in stretch.col):
            self.problems.warn(*entry.blame("It is scaled, but in the game it stays 2 by 2 m"))
        result |= {"type": entry.kind} | plain_keys(settings, stretch)
        if keys.has_target(settings):
            result["to"] = self.target(entry)
        if keys.takes_actions(settings) and settings.actions:
            result["on_touch"] = [self.action(entry, action) for action in settings.actions]
        elif keys.needs_actions(settings):
            self.problems.error(*entry.blame("It does nothing yet: add an action on touch"))
        return result

    def target(self, entry: Entry) -> str:
        chosen = entry.item.trundle.to
        target = entry.find(chosen)
        if target and (target.kind in keys.NODE_TYPES or target.children):
            return target.name
        self.problems.error(*entry.blame(
            f"It leads to {chosen.name}, which is not a node of the stage" if chosen
            else "It leads nowhere: choose an object under Leads To"))
        return ""

    def clock(self, entry: Entry, name: str) -> str:
        if name not in self.clocks:
            self.problems.error(*entry.blame(f'The stage has no clock named "{name}"' if name
                                             else "One of its actions needs a clock"))
        return name

    def action(self, entry: Entry, action: Any) -> Json:
        result = {"clock": self.clock(entry, action.clock), "speed": 1}
        if action.has_revert_speed:
            result["revert_speed"] = space.number(action.revert_speed)
        return result | keys.changed(action, keys.ACTION)
