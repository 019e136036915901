"""What the add-on keeps in a .blend file: a `trundle` on each object, material and scene.

Blender stores a choice by its place in the list, so new choices go at the end.
"""

import os
from collections.abc import Callable, Iterable
from typing import Any

import bpy
from bpy import props

from . import keys, stand_ins
from .api import AddonPreferences, PropertyGroup
from .keys import Field

Update = Callable[[Any, Any], None]
ADDON = __name__.rpartition(".")[0]


def make_property(field: Field, update: Update | None) -> Any:
    common: dict[str, Any] = {"name": field.label, "description": field.help,
                              "default": field.default, "options": set()}
    if update:
        common["update"] = update
    if field.choices:
        return props.EnumProperty(
            items=[(word, *texts) for word, texts in field.choices.items()], **common)
    if isinstance(field.default, bool):
        return props.BoolProperty(**common)
    if isinstance(field.default, str):
        return props.StringProperty(**common)
    if isinstance(field.default, tuple):
        return props.FloatVectorProperty(size=len(field.default), subtype="XYZ", **common)
    if field.least is not None:
        common["min"] = field.least
    if isinstance(field.default, int):
        return props.IntProperty(**common)
    return props.FloatProperty(precision=3, **common)


def declare(fields: Iterable[Field], update: Update | None = None) -> dict[str, Any]:
    return {field.name: make_property(field, update) for field in fields}


def path_property(label: str, description: str, subtype: str = "FILE_PATH", **more: Any) -> Any:
    relative = {"PATH_SUPPORTS_BLEND_RELATIVE"} if bpy.app.version >= (4, 5) else set()
    return props.StringProperty(name=label, description=description, subtype=subtype,
                                options=relative, **more)


def make_absolute(chosen: Any, _context: Any) -> None:
    """The file browser gives a path from the open .blend file, which would suit no other."""
    if chosen.program.startswith("//") and bpy.data.filepath:
        chosen.program = os.path.abspath(bpy.path.abspath(chosen.program))


def reshape(settings: Any, _context: Any) -> None:
    stand_ins.refresh(settings.id_data)


def resize_spawns(_settings: Any, context: Any) -> None:
    for item in context.scene.objects:
        if item.trundle.type == "spawn":
            stand_ins.refresh(item)


def follow_rename(clock: Any, _context: Any) -> None:
    for item in clock.id_data.objects if clock.former_name else ():
        for user in (item.trundle, *item.trundle.actions):
            if user.clock == clock.former_name:
                user.clock = clock.name
    clock.former_name = clock.name


LOOP = Field("loop", "Loop", "once", "What happens after the last key", choices=keys.LOOPS)


class TrundleAction(PropertyGroup):
    __annotations__ = declare([
        Field("clock", "Clock", "", "The clock to change"), *keys.ACTION,
        Field("has_revert_speed", "Revert To", False, "Otherwise the speed from before"),
        Field("revert_speed", "Revert Speed", -1.0, "The speed that reverting sets", None)])


class TrundleObject(PropertyGroup):
    __annotations__ = declare([
        Field("type", "Type", "mesh", "What it is in the stage", choices=keys.TYPES),
        *(field for table in (keys.TYPE_FIELDS, keys.EFFECT_FIELDS)
          for fields in table.values() for field in fields)], reshape) | declare([
            Field("conveyor", "Conveyor", "none", "Carries the ball along", choices={
                "none": ("None", ""), "velocity": ("Straight", "In one direction"),
                "uv_velocity": ("Along the UVs", "Round bends, as the UVs run")}),
            *keys.CONVEYORS.values(),
            Field("is_spring", "Spring", False, "Launches the ball"), keys.SPRING,
            Field("is_seesaw", "Seesaw", False, "Tips under the ball's weight"), *keys.SEESAW,
            LOOP,
            Field("clock", "Clock", "", "Plays its animation; empty for the stage's time"),
            Field("phase", "Phase", 0.0, "Seconds added to its clock", None),
            Field("sound", "Sound", "", "Loops from here: fire, hum, motor, saw, tick, water, "
                  "whoosh, wind, or a name in the stage's sound bank")]) | {
        "to": props.PointerProperty(name="Leads To", type=bpy.types.Object,
                                    poll=lambda settings, other: other != settings.id_data),
        "actions": props.CollectionProperty(type=TrundleAction)}


class TrundleMaterial(PropertyGroup):
    __annotations__ = declare([
        Field("world_look", "Use the World's Look", False,
              "Leaves the material out, so that the game shows its own floor or surface"),
        Field("base", "Blending", "automatic", "How it mixes with what is behind it",
              choices={"automatic": ("Automatic", "From its alpha and blend mode")} | keys.BASES),
        *keys.MATERIAL, LOOP])


class TrundleClock(PropertyGroup):
    __annotations__ = declare([Field("name", "Name", "", "")], follow_rename) | declare([
        Field("former_name", "", "", ""),
        Field("speed", "Speed", 0.0, "Its speed at the start; 0 waits for a switch", None)])


class TrundleTranslation(PropertyGroup):
    __annotations__ = declare([Field("language", "Language", "", "A tag such as de or ja"),
                               *keys.TEXTS])


class TrundleProblem(PropertyGroup):
    __annotations__ = declare([Field("is_error", "", False, ""), Field("message", "", "", ""),
                               Field("culprit", "", "", "")])


class TrundleStage(PropertyGroup):
    __annotations__ = declare([
        *keys.TEXTS, *keys.METADATA, *keys.MEDALS, *keys.RULES,
        Field("has_time_limit", "Time Limit", True, "The attempt ends when time is up"),
        Field("time_limit", "Time Limit", 60.0, "Seconds", 0.01),
        Field("has_fall_height", "Fall Height", False, "Otherwise 10 m under the lowest solid"),
        Field("fall_height", "Fall Height", -10.0, "A ball below this Z has fallen out", None),
    ]) | declare(keys.PHYSICS, resize_spawns) | {
        "folder": path_property("Folder", "Where the stage is written; if empty, beside the .blend "
                                "file and named after it", "DIR_PATH"),
        "music": path_property("Music", "A sound file to loop, or a music description"),
        "music_intro": path_property("Intro", "A sound file that plays once, before the music"),
        "sounds": path_property("Sound Bank", "The stage's own sounds"),
        "translations": props.CollectionProperty(type=TrundleTranslation),
        "clocks": props.CollectionProperty(type=TrundleClock),
        "problems": props.CollectionProperty(type=TrundleProblem)}


class TrundlePreferences(AddonPreferences):
    bl_idname = ADDON
    __annotations__ = {"program": path_property(
        "Trundle Program", "The game; if empty, it is sought in $TRUNDLE and on the PATH",
        update=make_absolute)}

    def draw(self, _context: Any) -> None:
        self.layout.prop(self, "program")


def preferences() -> Any:
    """None when the add-on runs from a script without being installed."""
    addon = bpy.context.preferences.addons.get(ADDON)
    return addon and addon.preferences


def add_clock(stage: Any) -> Any:
    number = next(number for number in range(1, len(stage.clocks) + 2)
                  if f"Clock {number}" not in stage.clocks)
    clock = stage.clocks.add()
    clock.name = f"Clock {number}"
    return clock


def add_action(settings: Any, stage: Any) -> None:
    clock = stage.clocks[-1] if stage.clocks else add_clock(stage)
    settings.actions.add().clock = clock.name


CLASSES: list[type] = [TrundleAction, TrundleObject, TrundleMaterial, TrundleClock,
                       TrundleTranslation, TrundleProblem, TrundleStage, TrundlePreferences]
OWNERS = {"Object": TrundleObject, "Material": TrundleMaterial, "Scene": TrundleStage}
