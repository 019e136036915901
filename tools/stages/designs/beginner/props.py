"""Landmarks. None is solid unless it says so."""

from typing import Any

from kit.parts import block, group, mesh
from kit.pose import ORIGIN, Node, Pose, Vector, at
from kit.scenery import ornament
from kit.stage import Stage, spin, sway

RED, CREAM, GREEN, INK, ORANGE = "#f0443c", "#fff3d6", "#2fae66", "#2a2433", "#ff7a2e"
SPECTRUM = ("#ff4d4d", "#ff9a3c", "#ffe94d", "#4fd65c", "#3c8cff", "#ff7ad0")
CONE = ((0, 0), (1, 0), (0, 1))
POST = ((0, 0), (1, 0), (1, 1), (0, 1))


def blob(stage: Stage, pose: Pose, radii: float | Vector, colour: str, solid: bool = False,
         **paint: Any) -> Node:
    """An ellipsoid about the pose."""
    size = [2 * radius for radius in radii] if isinstance(radii, tuple) else 2 * radii
    return mesh("builtin:sphere", pose, scale=size, parameters={"segments": 24}, solid=solid,
                material=stage.paint(colour, **paint))


def post(stage: Stage, pose: Pose, radius: float, height: float, colour: str, **keys: Any) -> Node:
    return ornament(stage, pose, POST, stage.paint(colour), 20, scale=(radius, height, radius),
                    **keys)


def cone(stage: Stage, pose: Pose, radius: float, height: float, colour: str) -> Node:
    return ornament(stage, pose, CONE, stage.paint(colour), 20, scale=(radius, height, radius))


def box(stage: Stage, pose: Pose, size: Vector, colour: str, **paint: Any) -> Node:
    return block(pose, *size, material=stage.paint(colour, **paint), solid=False)


def arch(pose: Pose, radius: float, band: float, depth: float, material: str) -> Node:
    """Half a ring, across the way."""
    return mesh("builtin:arc", pose.tilted(pitch=90), solid=False, material=material,
                parameters={"radius": radius, "width": band, "angle": 180, "thickness": depth,
                            "segments": 64})


def cloud(stage: Stage, pose: Pose, size: float) -> Node:
    return group(pose, *(blob(stage, at(x * size, y * size, z * size), radius * size, "#ffffff",
                              emission="#707078", roughness=1)
                         for x, y, z, radius in ((0, 0, 0, 1), (-1, -0.3, 0.2, 0.7),
                                                 (1, -0.25, 0.1, 0.75), (0.2, -0.4, 0.8, 0.6))))


def rainbow(stage: Stage, pose: Pose, radius: float, band: float = 0.5) -> Node:
    return group(pose, *(arch(ORIGIN, radius - band * index, band, 0.5,
                              stage.paint(colour, lit=False))
                         for index, colour in enumerate(SPECTRUM)),
                 *(cloud(stage, at(side * (radius - 2.5 * band), 0, 0), 4 * band)
                   for side in (-1, 1)))


def windmill(stage: Stage, pose: Pose) -> Node:
    """Its sails face back along the pose."""
    sails = [group(Pose(roll=angle), box(stage, ORIGIN, (0.2, 4.6, 0.15), "#8a5a3c"),
                   box(stage, at(0.65, 1, 0), (1.1, 3.6, 0.08), "#ffffff"))
             for angle in range(0, 360, 90)]
    return group(pose, ornament(stage, ORIGIN, ((2.3, 0), (1.5, 7)), stage.paint(CREAM), 10),
                 cone(stage, at(0, 7, 0), 2.1, 2.4, RED),
                 box(stage, at(0, 0, 2.1), (1.1, 1.9, 0.4), "#8a5a3c"),
                 stage.moving(at(0, 6.6, 2.4), spin(9, "z"), *sails, blob(stage, ORIGIN, 0.4, RED)))


def cactus(stage: Stage, pose: Pose, size: float = 1) -> Node:
    limbs = ((0, 1.4, 0.42, 1.7), (0.55, 1.3, 0.55, 0.22), (0.95, 1.85, 0.26, 0.75),
             (-0.5, 0.9, 0.5, 0.22), (-0.85, 1.35, 0.25, 0.65))
    return group(pose, *(blob(stage, at(x * size, y * size, 0),
                              (wide * size, tall * size, min(wide, tall) * size), GREEN)
                         for x, y, wide, tall in limbs),
                 blob(stage, at(0, 3.1 * size, 0), 0.2 * size, "#ff7aa8"))


def snowman(stage: Stage, pose: Pose, size: float = 1) -> Node:
    """It looks back along the pose, and its lowest ball is solid."""

    def place(x: float, y: float, z: float, pitch: float = 0) -> Pose:
        return Pose((x * size, y * size, z * size), pitch=pitch)

    snow = [blob(stage, place(0, height, 0), radius * size, "#ffffff", emission="#606068")
            for height, radius in ((0.6, 1), (1.9, 0.75), (2.95, 0.55))]
    dots = ((-0.2, 3.1, 0.48), (0.2, 3.1, 0.48), (0, 2.1, 0.72), (0, 1.75, 0.73))
    return group(pose, *snow, *(blob(stage, place(*dot), 0.08 * size, INK) for dot in dots),
                 blob(stage, place(0, 0.6, 0), 0.98 * size, "#ffffff", True, base="invisible"),
                 cone(stage, place(0, 2.95, 0.5, 90), 0.11 * size, 0.6 * size, ORANGE),
                 blob(stage, place(0, 2.5, 0), (0.6 * size, 0.16 * size, 0.6 * size), GREEN),
                 post(stage, place(0, 3.35, 0), 0.6 * size, 0.07 * size, INK),
                 post(stage, place(0, 3.35, 0), 0.38 * size, 0.6 * size, INK))


def toadstool(stage: Stage, pose: Pose, size: float, colour: str = RED) -> Node:
    stalk = ((0.3, 0), (0.33, 0.2), (0.24, 0.7), (0.2, 1.3), (0.97, 1.25))
    cap = ((0.97, 1.25), (1, 1.33), (0.92, 1.55), (0.71, 1.77), (0.38, 1.92), (0, 1.97))
    spots = [ORIGIN.around(reach * size, bearing + reach * 120, height * size).tilted(pitch)
             for reach, height, pitch, step in ((0.87, 1.59, -50, 60), (0.48, 1.865, -24, 120))
             for bearing in range(0, 360, step)]
    return group(pose, ornament(stage, ORIGIN, stalk, stage.paint(CREAM, emission="#504838"), 20,
                                scale=size),
                 ornament(stage, ORIGIN, cap, stage.paint(colour), 24, scale=size),
                 *(blob(stage, spot, (0.15 * size, 0.04 * size, 0.15 * size), "#ffffff")
                   for spot in spots))


def tower(stage: Stage, pose: Pose, radius: float, height: float) -> Node:
    walls = ((0, -4), (1, -1), (1, 0.8 * height), (1.25, 0.85 * height), (1.25, height))
    return group(pose, ornament(stage, ORIGIN, walls, stage.paint("#e6dccf"), 12,
                                scale=(radius, 1, radius)),
                 cone(stage, at(0, height, 0), 1.5 * radius, 2.4 * radius, "#18b8a0"),
                 post(stage, at(0, height + 2 * radius, 0), 0.05, 2, INK),
                 box(stage, at(0.55, height + 2 * radius + 1.3, 0), (1.1, 0.6, 0.05), RED))


def balloons(stage: Stage, pose: Pose) -> Node:
    parts = []
    for index, colour in enumerate(SPECTRUM[:5]):
        length = 3.5 + index % 2
        parts.append(group(Pose(yaw=72 * index, pitch=13),
                           post(stage, ORIGIN, 0.015, length, CREAM),
                           blob(stage, at(0, length + 0.7, 0), (0.62, 0.76, 0.62), colour)))
    return stage.moving(pose, sway("rotation.z", -5, 5, 2), *parts)
