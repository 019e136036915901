"""The Add menu: every type of node, effect and surface, each ready to play as it arrives."""

from typing import Any

import bpy
from mathutils import Vector

from . import keys, stand_ins
from .api import Menu, Operator
from .properties import add_action

MACHINES = {
    "conveyor": ("Conveyor", "A floor that carries the ball along"),
    "spring": ("Spring", "A pad that launches the ball"),
    "seesaw": ("Seesaw", "A plank that tips under the ball"),
}
FLOORS = {f"floor_{word}": ("Floor" if word == "normal" else f"{label} Floor", text)
          for word, (label, text) in keys.SURFACES.items()
          } | {f"floor_{word}": texts for word, texts in MACHINES.items()}
VOLUMES = {f"volume_{word}": (f"{label} Volume", text)
           for word, (label, text) in keys.EFFECTS.items()}
POWERUPS = {f"powerup_{word}": texts for word, texts in keys.POWERS.items()}
OBJECTS = {word: texts for word, texts in keys.TYPES.items()
           if word not in ("mesh", "volume", "powerup", "none")}
KINDS = {"starter": ("Starter Stage", "A spawn, a floor and a goal")
         } | OBJECTS | FLOORS | VOLUMES | POWERUPS
ICONS = {"spawn": "SPHERE", "goal": "BOOKMARKS", "coin": "MESH_CIRCLE", "bumper": "MESH_CYLINDER",
         "mine": "MESH_ICOSPHERE", "switch": "RADIOBUT_ON", "wormhole": "MESH_TORUS",
         "group": "EMPTY_AXIS", "route": "CURVE_PATH"}
FLOOR_SIZES = {"spring": (2.0, 2.0, 0.5), "seesaw": (4.0, 8.0, 0.3)}
FLOATING = ("spawn", "coin", "powerup", "route")


def place(context: Any, name: str, mesh: Any, kind: str, offset: stand_ins.Triple) -> Any:
    item = bpy.data.objects.new(name, mesh)
    context.collection.objects.link(item)
    item.location = context.scene.cursor.location + Vector(offset)
    item.trundle.type = kind
    item.select_set(True)
    context.view_layer.objects.active = item
    return item


def add_floor(context: Any, word: str, length: float = 4, ahead: float = 0) -> None:
    name = FLOORS[f"floor_{word}"][0]
    size = FLOOR_SIZES.get(word, (4.0, length, 0.5))
    mesh = stand_ins.box_mesh(name, (0, 0, -size[2] / 2), size)
    mesh.materials.append(stand_ins.tint(word))
    settings = place(context, name, mesh, "mesh", (0, ahead, 0)).trundle
    settings.surface = word if word in keys.SURFACES else "normal"
    settings.conveyor = "velocity" if word == "conveyor" else "none"
    settings.is_spring, settings.is_seesaw = word == "spring", word == "seesaw"


def add_volume(context: Any, effect: str) -> None:
    name = VOLUMES[f"volume_{effect}"][0]
    target = None
    if effect == "teleport":
        target = place(context, "Teleport Target", None, "group", (6, 0, 0))
    item = place(context, name, stand_ins.box_mesh(name, (0, 0, 1), (2, 2, 2)), "volume", (0, 0, 0))
    item.display_type, item.show_name = "WIRE", True
    item.trundle.effect, item.trundle.to = effect, target
    if effect == "wind":
        item.trundle.velocity = (0, 10, 0)
    elif effect == "trigger":
        add_action(item.trundle, context.scene.trundle)


def add_object(context: Any, kind: str, name: str, right: float = 0, ahead: float = 0) -> Any:
    lift = context.scene.trundle.ball_radius if kind in FLOATING else 0
    mesh = None if kind == "group" else stand_ins.stand_in(kind, 0.5)
    item = place(context, name, mesh, kind, (right, ahead, lift))
    if kind in ("goal", "wormhole", "spawn"):
        item.lock_scale = (True, True, True)
    elif kind == "switch":
        add_action(item.trundle, context.scene.trundle)
    return item


def add(context: Any, kind: str) -> None:
    family, _, word = kind.partition("_")
    if family == "floor":
        add_floor(context, word)
    elif family == "volume":
        add_volume(context, word)
    elif family == "powerup":
        add_object(context, family, KINDS[kind][0]).trundle.power = word
    elif kind == "wormhole":
        far = add_object(context, kind, "Wormhole", right=6)
        near = add_object(context, kind, "Wormhole")
        near.trundle.to, far.trundle.to = far, near
    elif kind == "starter":
        add_object(context, "spawn", "Spawn", ahead=-6)
        add_object(context, "goal", "Goal", ahead=6)
        add_floor(context, "normal", length=16)
    else:
        add_object(context, kind, KINDS[kind][0])


class TRUNDLE_OT_add(Operator):
    bl_idname = "trundle.add"
    bl_label = "Add to the Stage"
    bl_options = {"REGISTER", "UNDO"}
    __annotations__ = {"kind": bpy.props.EnumProperty(
        name="Kind", items=[(word, *texts) for word, texts in KINDS.items()])}

    @classmethod
    def poll(cls, context: Any) -> bool:
        return bool(context.mode == "OBJECT")

    @classmethod
    def description(cls, _context: Any, given: Any) -> str:
        return KINDS[given.kind][1]

    def execute(self, context: Any) -> set[str]:
        for item in context.selected_objects:
            item.select_set(False)
        add(context, self.kind)
        return {"FINISHED"}


def offer(layout: Any, kinds: keys.Choices) -> None:
    for kind, (label, _) in kinds.items():
        layout.operator("trundle.add", text=label, icon=ICONS.get(kind, "NONE")).kind = kind


def submenu(word: str, label: str, kinds: keys.Choices) -> type:
    return type(f"TRUNDLE_MT_{word}", (Menu,),
                {"bl_label": label, "draw": lambda self, _context: offer(self.layout, kinds)})


class TRUNDLE_MT_add(Menu):
    bl_label = "Trundle"

    def draw(self, _context: Any) -> None:
        self.layout.operator("trundle.add", text="Starter Stage", icon="PLAY").kind = "starter"
        self.layout.separator()
        self.layout.menu("TRUNDLE_MT_floors", icon="MESH_PLANE")
        self.layout.menu("TRUNDLE_MT_volumes", icon="CUBE")
        self.layout.menu("TRUNDLE_MT_powerups", icon="SOLO_ON")
        self.layout.separator()
        offer(self.layout, OBJECTS)


def draw_entry(menu: Any, _context: Any) -> None:
    menu.layout.separator()
    menu.layout.menu("TRUNDLE_MT_add", icon="SPHERE")


CLASSES: list[type] = [
    TRUNDLE_OT_add, submenu("floors", "Floor", FLOORS), submenu("volumes", "Volume", VOLUMES),
    submenu("powerups", "Power-up", POWERUPS), TRUNDLE_MT_add]
