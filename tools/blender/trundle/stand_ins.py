"""Meshes that show the size and facing of goals, coins and the like. They are never exported."""

import math
from typing import Any

import bmesh
import bpy
from mathutils import Matrix

MARK = "trundle_stand_in"
COLOURS = {
    "goal": (0.1, 0.45, 1.0), "coin": (1.0, 0.7, 0.05), "powerup": (0.2, 0.9, 0.3),
    "bumper": (1.0, 0.3, 0.1), "mine": (0.35, 0.02, 0.02), "switch": (0.9, 0.1, 0.5),
    "wormhole": (0.55, 0.2, 1.0), "spawn": (0.9, 0.9, 0.9), "route": (0.1, 0.9, 0.9),
    "normal": (0.3, 0.6, 0.2), "ice": (0.6, 0.85, 1.0), "sticky": (0.7, 0.3, 0.8),
    "gravity": (0.2, 0.2, 0.7), "quicksand": (0.75, 0.55, 0.25),
    "conveyor": (0.12, 0.12, 0.14), "spring": (0.9, 0.2, 0.2), "seesaw": (0.5, 0.3, 0.12),
}
SHAPED = ("goal", "wormhole", "coin", "powerup", "bumper", "mine", "switch", "spawn", "route")
TO_FORWARD = Matrix.Rotation(-math.pi / 2, 4, "X")

Triple = tuple[float, float, float]


def box(shape: Any, centre: Triple, size: Triple) -> None:
    bmesh.ops.create_cube(shape, size=1, calc_uvs=True,
                          matrix=Matrix.Translation(centre) @ Matrix.Diagonal((*size, 1)))


def cone(shape: Any, place: Any, radii: tuple[float, float], length: float) -> None:
    bmesh.ops.create_cone(shape, cap_ends=True, segments=20, radius1=radii[0], radius2=radii[1],
                          depth=length, matrix=place)


def arrow(shape: Any, start: float, height: float) -> None:
    """Points along +Y, which is the game's forward."""
    cone(shape, Matrix.Translation((0, start + 0.3, height)) @ TO_FORWARD, (0.05, 0.05), 0.6)
    cone(shape, Matrix.Translation((0, start + 0.8, height)) @ TO_FORWARD, (0.18, 0), 0.4)


def gate(shape: Any, thickness: float) -> None:
    for side in (-1, 1):
        box(shape, (side * (1 + thickness / 2), 0, 1), (thickness, thickness, 2))
    box(shape, (0, 0, 2 + thickness / 2), (2 + 2 * thickness, thickness, thickness))


def build(shape: Any, kind: str, radius: float) -> None:
    if kind in ("goal", "wormhole"):
        gate(shape, 0.2 if kind == "goal" else 0.08)
    elif kind == "coin":
        cone(shape, TO_FORWARD, (radius, radius), radius / 4)
    elif kind in ("bumper", "switch"):
        height = 1 if kind == "bumper" else 0.1
        cone(shape, Matrix.Translation((0, 0, height / 2)), (radius, radius), height)
    else:
        bmesh.ops.create_icosphere(shape, subdivisions=3 if kind == "spawn" else 1, radius=radius)
    if kind == "spawn":
        arrow(shape, radius, 0)
    elif kind == "wormhole":
        arrow(shape, -0.5, 1)


def tint(kind: str) -> Any:
    """A material that colours the viewport and leaves the look to the game."""
    name = f"Trundle {kind}"
    material = bpy.data.materials.get(name)
    if not material:
        material = bpy.data.materials.new(name)
        material.diffuse_color = (*COLOURS[kind], 1)
        material.trundle.world_look = True
    return material


def box_mesh(name: str, centre: Triple, size: Triple) -> Any:
    shape = bmesh.new()
    shape.loops.layers.uv.new("UVMap")
    box(shape, centre, size)
    mesh = bpy.data.meshes.new(name)
    shape.to_mesh(mesh)
    shape.free()
    return mesh


def radius_of(settings: Any) -> float:
    if settings.type == "spawn":
        return float(bpy.context.scene.trundle.ball_radius)
    if settings.type in ("coin", "powerup"):
        return float(settings.pickup_radius)
    return 0.15 if settings.type == "route" else float(settings.radius)


def stand_in(kind: str, radius: float) -> Any:
    """One mesh serves all objects of a kind and size."""
    mark = f"{kind} {radius:.4f}"
    mesh = next((mesh for mesh in bpy.data.meshes if mesh.get(MARK) == mark), None)
    if not mesh:
        mesh = bpy.data.meshes.new(f"Trundle {kind}")
        mesh[MARK] = mark
        shape = bmesh.new()
        build(shape, kind, radius)
        shape.to_mesh(mesh)
        shape.free()
        mesh.materials.append(tint(kind))
    return mesh


def refresh(item: Any) -> None:
    """Follows a change of type or size. A mesh that the user made is never replaced."""
    if item.type != "MESH" or MARK not in item.data or item.trundle.type not in SHAPED:
        return
    former = item.data
    item.data = stand_in(item.trundle.type, radius_of(item.trundle))
    if not former.users:
        bpy.data.meshes.remove(former)
