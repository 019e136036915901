"""The buttons: export, play, select a problem's object, and add to or take from a list."""

from pathlib import Path
from typing import Any

import bpy

from . import game
from .api import Operator
from .export.folder import publish
from .export.problems import Problems
from .export.stage import gather
from .properties import add_action, add_clock


def choose_folder(scene: Any, given: str, problems: Problems) -> Path:
    written = given or scene.trundle.folder or f"//{Path(bpy.data.filepath).stem}"
    if written.startswith("//") and not bpy.data.filepath:
        problems.warn("Save the .blend file to keep the stage. Until then it is written to a "
                      "temporary folder")
        return Path(bpy.app.tempdir, "untitled")
    return Path(bpy.path.abspath(written)).expanduser().resolve()


def export(context: Any, given: str = "") -> tuple[Path, Problems]:
    """Writes the stage unless the scene has errors, checks it, and lists the problems."""
    problems = Problems()
    folder = choose_folder(context.scene, given, problems)
    files, culprits = gather(context, problems)
    if not problems.errors and publish(folder, files, problems):
        program = game.find_program()
        if program:
            game.check(program, folder, culprits, problems)
        else:
            problems.warn("The stage was not checked, as the trundle program was not found")
    listed = context.scene.trundle.problems
    listed.clear()
    for problem in problems.in_order():
        row = listed.add()
        row.is_error, row.message, row.culprit = problem
    for area in context.screen.areas if context.screen else ():
        area.tag_redraw()
    return folder, problems


def conclude(operator: Operator, problems: Problems, success: str) -> set[str]:
    if problems.errors:
        operator.report({"ERROR"}, "\n".join(map(str, problems.errors[:5])))
        return {"CANCELLED"}
    warnings = len(problems.in_order())
    operator.report({"WARNING" if warnings else "INFO"},
                    success + ("; see the warnings in the Trundle tab" if warnings else ""))
    return {"FINISHED"}


class TRUNDLE_OT_export(Operator):
    """Write the stage to its folder, and check it"""

    bl_idname = "trundle.export"
    bl_label = "Export"
    __annotations__ = {"directory": bpy.props.StringProperty(options={"SKIP_SAVE", "HIDDEN"})}

    def execute(self, context: Any) -> set[str]:
        folder, problems = export(context, self.directory)
        return conclude(self, problems, f"Exported to {folder}")


class TRUNDLE_OT_play(Operator):
    """Export the stage, and open it in the game"""

    bl_idname = "trundle.play"
    bl_label = "Export and Play"

    def execute(self, context: Any) -> set[str]:
        folder, problems = export(context)
        program = game.find_program()
        started = False
        if not program:
            problems.error("Choose the trundle program in the sidebar's Trundle tab")
        elif not problems.errors:
            started = game.play(program, folder)
        return conclude(self, problems, f"Playing {folder}" if started
                        else "Exported to the game that is already open")


class TRUNDLE_OT_select(Operator):
    """Select the object that has this problem"""

    bl_idname = "trundle.select"
    bl_label = "Select"
    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"name": bpy.props.StringProperty()}

    def execute(self, context: Any) -> set[str]:
        item = context.view_layer.objects.get(self.properties.name)
        if not item:
            self.report({"WARNING"}, f"{self.properties.name} is no longer in the view layer")
            return {"CANCELLED"}
        if context.mode != "OBJECT":
            bpy.ops.object.mode_set(mode="OBJECT")
        for other in context.selected_objects:
            other.select_set(False)
        item.hide_set(False)
        item.select_set(True)
        context.view_layer.objects.active = item
        return {"FINISHED"}


class TRUNDLE_OT_edit_list(Operator):
    """Add an entry, or remove this one"""

    bl_idname = "trundle.edit_list"
    bl_label = "Edit the List"
    bl_options = {"UNDO", "INTERNAL"}
    __annotations__ = {"list": bpy.props.StringProperty(),
                       "index": bpy.props.IntProperty(default=-1, options={"SKIP_SAVE"})}

    def execute(self, context: Any) -> set[str]:
        stage = context.scene.trundle
        owner = context.object.trundle if self.list == "actions" else stage
        if self.index >= 0:
            getattr(owner, self.list).remove(self.index)
        elif self.list == "actions":
            add_action(owner, stage)
        elif self.list == "clocks":
            add_clock(stage)
        else:
            stage.translations.add()
        return {"FINISHED"}


def draw_entry(menu: Any, _context: Any) -> None:
    menu.layout.operator("trundle.export", text="Trundle Stage")


CLASSES: list[type] = [TRUNDLE_OT_export, TRUNDLE_OT_play, TRUNDLE_OT_select, TRUNDLE_OT_edit_list]
