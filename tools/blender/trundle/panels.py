"""The Trundle tab of the 3D view's sidebar, and the panel of a material."""

import textwrap
from collections.abc import Callable, Iterable
from typing import Any

from . import game, keys
from .api import GEOMETRY, Panel
from .properties import preferences

MOST_PROBLEMS = 30
Draw = Callable[[Any, Any], None]


def show(layout: Any, settings: Any, fields: Iterable[keys.Field]) -> None:
    for field in fields:
        layout.prop(settings, field.name)


def show_optional(layout: Any, settings: Any, name: str, label: str) -> None:
    row = layout.row(heading=label)
    row.prop(settings, f"has_{name}", text="")
    value = row.row()
    value.active = getattr(settings, f"has_{name}")
    value.prop(settings, name, text="")


def list_button(layout: Any, name: str, index: int = -1, text: str = "") -> None:
    button = layout.operator("trundle.edit_list", text=text, icon="ADD" if index < 0 else "X")
    button.list, button.index = name, index


def draw_problems(layout: Any, context: Any) -> None:
    problems = context.scene.trundle.problems
    width = max(20, int(context.region.width / (context.preferences.system.ui_scale or 1) / 7) - 6)
    for problem in problems[:MOST_PROBLEMS]:
        column = layout.box().column(align=True)
        heading = column.row()
        heading.alert = problem.is_error
        icon = "CANCEL" if problem.is_error else "ERROR"
        if problem.culprit:
            heading.operator("trundle.select", text=problem.culprit, icon=icon,
                             translate=False).name = problem.culprit
        else:
            heading.label(text="The stage", icon=icon)
        for line in textwrap.wrap(problem.message, width):
            column.label(text=line, translate=False)
    if len(problems) > MOST_PROBLEMS:
        layout.label(text=f"And {len(problems) - MOST_PROBLEMS} more")


def draw_export(layout: Any, context: Any) -> None:
    row = layout.row()
    row.scale_y = 1.5
    row.operator("trundle.play", icon="PLAY")
    layout.operator("trundle.export", icon="EXPORT")
    layout.prop(context.scene.trundle, "folder")
    if preferences() and not game.find_program():
        box = layout.box()
        box.label(text="Where is the trundle program?", icon="QUESTION")
        box.prop(preferences(), "program", text="")
    draw_problems(layout, context)


def draw_surface(layout: Any, settings: Any) -> None:
    if settings.solid:
        layout.prop(settings, "conveyor")
        if settings.conveyor in keys.CONVEYORS:
            show(layout, settings, [keys.CONVEYORS[settings.conveyor]])
        layout.prop(settings, "is_spring")
        show(layout, settings, [keys.SPRING] if settings.is_spring else [])
    layout.prop(settings, "is_seesaw")
    show(layout, settings, keys.SEESAW if settings.is_seesaw else [])


def draw_actions(layout: Any, settings: Any, stage: Any) -> None:
    for index, action in enumerate(settings.actions):
        box = layout.box().column()
        row = box.row()
        row.prop_search(action, "clock", stage, "clocks", icon="TIME")
        list_button(row, "actions", index)
        show(box, action, keys.ACTION)
        show_optional(box, action, "revert_speed", "Revert To")
    list_button(layout, "actions", text="Add an Action on Touch")


def draw_object(layout: Any, context: Any) -> None:
    item = context.object
    if not item:
        layout.label(text="Select an object, or use Add > Trundle")
        return
    settings = item.trundle
    layout.prop(item, "name")
    layout.prop(settings, "type")
    if settings.type != "mesh" or item.type in GEOMETRY:
        show(layout, settings, keys.own_fields(settings))
        if settings.type == "mesh":
            draw_surface(layout, settings)
        if keys.has_target(settings):
            layout.prop(settings, "to")
        if keys.takes_actions(settings):
            draw_actions(layout, settings, context.scene.trundle)
    if settings.type in keys.NODE_TYPES:
        layout.separator()
        layout.prop(settings, "loop")
        layout.prop_search(settings, "clock", context.scene.trundle, "clocks", icon="TIME")
        layout.prop(settings, "phase")
        layout.prop(settings, "sound")


def draw_stage(layout: Any, context: Any) -> None:
    stage = context.scene.trundle
    show(layout, stage, [keys.TEXTS[0], *keys.RULES])
    show_optional(layout, stage, "time_limit", "Time Limit")
    show_optional(layout, stage, "fall_height", "Fall Height")


def draw_about(layout: Any, context: Any) -> None:
    stage = context.scene.trundle
    show(layout, stage, [keys.TEXTS[1], *keys.METADATA])
    for index, translation in enumerate(stage.translations):
        box = layout.box().column()
        row = box.row()
        row.prop(translation, "language")
        list_button(row, "translations", index)
        show(box, translation, keys.TEXTS)
    list_button(layout, "translations", text="Add a Translation")


def draw_clocks(layout: Any, context: Any) -> None:
    layout.use_property_split = False
    for index, clock in enumerate(context.scene.trundle.clocks):
        row = layout.row(align=True)
        row.prop(clock, "name", text="")
        row.prop(clock, "speed")
        list_button(row, "clocks", index)
    list_button(layout, "clocks", text="Add a Clock")


def draw_sound(layout: Any, context: Any) -> None:
    for name in ("music", "music_intro", "sounds"):
        layout.prop(context.scene.trundle, name)


def draw_material(layout: Any, context: Any) -> None:
    settings = context.material.trundle
    layout.prop(settings, "world_look")
    if not settings.world_look:
        layout.prop(settings, "base")
        show(layout, settings, keys.MATERIAL)
        layout.prop(settings, "loop")


def stage_fields(fields: list[keys.Field]) -> Draw:
    return lambda layout, context: show(layout, context.scene.trundle, fields)


def panel(word: str, label: str, contents: Draw, place: dict[str, Any]) -> type:
    def draw(self: Any, context: Any) -> None:
        self.layout.use_property_split, self.layout.use_property_decorate = True, False
        contents(self.layout.column(), context)

    return type(f"TRUNDLE_PT_{word}", (Panel,), {"bl_label": label, "draw": draw} | place)


SIDEBAR: dict[str, Any] = {"bl_space_type": "VIEW_3D", "bl_region_type": "UI",
                           "bl_category": "Trundle"}
UNDER_STAGE = SIDEBAR | {"bl_parent_id": "TRUNDLE_PT_stage", "bl_options": {"DEFAULT_CLOSED"}}
CLASSES = [
    panel("export", "Play", draw_export, SIDEBAR),
    panel("object", "Object", draw_object, SIDEBAR),
    panel("stage", "Stage", draw_stage, SIDEBAR),
    panel("about", "About", draw_about, UNDER_STAGE),
    panel("clocks", "Clocks", draw_clocks, UNDER_STAGE),
    panel("medals", "Medals", stage_fields(keys.MEDALS), UNDER_STAGE),
    panel("sound", "Music and Sounds", draw_sound, UNDER_STAGE),
    panel("physics", "Physics", stage_fields(keys.PHYSICS), UNDER_STAGE),
    panel("material", "Trundle", draw_material, {
        "bl_space_type": "PROPERTIES", "bl_region_type": "WINDOW", "bl_context": "material",
        "poll": classmethod(lambda _class, context: bool(context.material))}),
]
