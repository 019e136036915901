#!/usr/bin/env python3
"""Writes the shipped stages into data/stages.

A change to anything solid changes a stage's hash, so its replays stop verifying.
"""

import math
from pathlib import Path
from typing import Any

from modelling import Model, Node, Road, Section, Vector, rounded, write_stage

STAGES = Path(__file__).resolve().parents[2] / "data" / "stages"

MATERIALS = {"rock": "#d8a070", "bark": "#a06c48", "leaves": "#2fbe66", "blossom": "#ff9fc4",
             "hoop": "#fff3d6"}

# The profiles of the two things that stand on an island's posts.
Ornaments = tuple[list[tuple[float, float]], list[tuple[float, float]]]
TREES: Ornaments = (
    [(0, 0.7), (0.7, 0.75), (0.3, 1.45), (0.55, 1.4), (0.18, 2), (0.36, 1.97), (0, 2.6)],
    [(0, 0.9), (0.5, 1), (0.72, 1.35), (0.68, 1.7), (0.42, 2), (0, 2.1)])
CACTI: Ornaments = (
    [(0, 0), (0.3, 0), (0.36, 0.9), (0.33, 1.6), (0.2, 1.85), (0, 1.92)],
    [(0, 1.1), (0.22, 1.15), (0.52, 1.5), (0.2, 1.38), (0, 1.6)])
SKITTLES: Ornaments = (
    [(0, 0), (0.3, 0), (0.46, 0.55), (0.26, 1.2), (0.24, 1.35), (0.34, 1.6), (0.22, 1.82),
     (0, 1.9)],
    [(0, 1), (0.3, 1.08), (0.46, 1.3), (0.46, 1.55), (0.3, 1.78), (0, 1.86)])


def scenery(ornaments: Ornaments) -> Model:
    model = Model()
    model.lathe("rock", 14, [(0, -1.25), (0.3, -0.95), (0.6, -0.55), (0.86, -0.25), (0.96, 0)],
                roughness=0.13)
    model.lathe("pine", 12, ornaments[0])
    model.lathe("crown", 12, ornaments[1], 0.04)
    model.lathe("hoop", 32, [(1 + 0.04 * math.sin(step * math.tau / 10),
                              -0.04 * math.cos(step * math.tau / 10)) for step in range(11)])
    return model


def mesh(name: str, material: str | None, position: Vector = (0, 0, 0), **keys: Any) -> Node:
    """With no material it is a floor of the world's own."""
    look = {"material": material} if material else {}
    place = {"position": rounded(position)} if any(position) else {}
    return {"type": "mesh", "mesh": name, **look, **place, **keys}


def thing(kind: str, position: Vector, **keys: Any) -> Node:
    return {"type": kind, "position": rounded(position), **keys}


def island(top: Vector, radius: float, trees: tuple[float, ...] = (),
           material: str | None = None, **keys: Any) -> Node:
    """A disc on a floating rock. Trees stand near its rim, at those bearings in degrees."""
    children = [mesh("model:rock", "rock", (0, -0.25, 0), scale=[radius] * 3, solid=False)]
    for index, bearing in enumerate(trees):
        x = (radius - 1) * math.sin(math.radians(bearing))
        z = (1 - radius) * math.cos(math.radians(bearing))
        crown = ("model:crown", "blossom") if index % 3 == 1 else ("model:pine", "leaves")
        children += [mesh("builtin:cylinder", "bark", (x, 0.85, z), scale=[0.4, 1.2, 0.4]),
                     mesh(*crown, (x, 0.25, z), solid=False)]
    return mesh("builtin:cylinder", material, (top[0], top[1] - 0.26, top[2]),
                scale=[2 * radius, 0.5, 2 * radius], children=children, **keys)


def beyond(section: Section, distance: float, rise: float = 0) -> Vector:
    x, y, z = section.centre
    yaw = math.radians(section.yaw)
    return x - distance * math.sin(yaw), y + rise, z - distance * math.cos(yaw)


def coins(road: Road, start: float, end: float, count: int, side: float = 0) -> list[Node]:
    return [thing("coin", road.at(start + (end - start) * index / (count - 1)).point(side, 0.55))
            for index in range(count)]


def hoop(section: Section) -> Node:
    return mesh("model:hoop", "hoop", section.point(0, 1.5), solid=False,
                rotation=rounded((90, section.yaw, 0)), scale=[section.width / 2 + 1.2] * 3)


def goal(section: Section, distance: float, **keys: Any) -> Node:
    return thing("goal", beyond(section, distance), rotation=rounded((0, section.yaw, 0)), **keys)


def save(name: str, titles: dict[str, str], model: Model, colours: dict[str, str],
         nodes: list[Node], **keys: Any) -> None:
    write_stage(STAGES / name, {
        "format": 1,
        "metadata": {"id": name, "name": titles, "author": "Trundle", "tags": ["beginner"]},
        "models": {"model": "model.obj"},
        "materials": {key: {"color": value} for key, value in (MATERIALS | colours).items()},
        "spawns": [{"position": [0, 0.5, 0]}],
        **keys,
        "nodes": nodes}, model)


def first_roll() -> None:
    """Straight over a hill to the goal, with a banked detour on each side for its coins."""
    road = Road(Section((0, 0, -3), width=5))
    road.go(1.5).go(9, slope=-0.3, dish=0.7, width=6).go(13, slope=0).go(3, dish=0, width=5)
    plaza = beyond(road.end, 7)
    hill = Road(Section(beyond(road.end, 14), width=5))
    hill.go(8, slope=0.18, dish=0.7).go(20, slope=-0.18).go(16, slope=0.2, width=8, dish=1.6)
    hill.go(22, slope=-0.1, width=5, dish=0.7).go(9, slope=0, width=4.4, dish=0.4)
    hill.go(3, dish=0, width=4)
    model = scenery(TREES)
    model.road("road", road)
    model.road("hill", hill)
    nodes = [island((0, 0, 0), 4.5, (-60, 62, -100, 98)), mesh("model:road", "road"),
             island(plaza, 8), mesh("model:hill", "road"),
             island(beyond(hill.end, 4), 5.5, (-60, 55, -25, 100, 20, -105)), goal(hill.end, 2),
             *coins(road, 0.15, 0.9, 6), *coins(hill, 0.06, 0.9, 12),
             hoop(road.at(0.45)), *[hoop(hill.at(share)) for share in (0.1, 0.2, 0.3, 0.75, 0.85)]]
    for side, name in ((-1, "left"), (1, "right")):
        x, y, z = plaza
        detour = Road(Section((side * 5.9, y, z + 3.5), yaw=-side * 120, width=3.5))
        detour.go(6.5).go(6, side * 45, bank=side * 16, dish=0.7).go(20.4, side * 150)
        detour.go(6, side * 45, bank=0, dish=0).go(6.5)
        model.road(name, detour)
        nodes += [mesh(f"model:{name}", "detour"), *coins(detour, 0.15, 0.35, 3),
                  thing("coin", detour.at(0.45).point(0, 0.55), value=5),
                  *coins(detour, 0.55, 0.75, 3), thing("bumper", (side * 4, y, z))]
    nodes += [island((-15, -3, -10), 3, (0, 130, 240)), island((16, -1, -62), 3.5, (40, 160, 280)),
              island((-14, 1, -92), 4, (10, 100, 190, 280))]
    save("first-roll", {"en": "First Roll", "de": "Erste Runde", "es": "Primera rodada",
                        "fr": "Premier tour", "ja": "はじめの一転がり", "ru": "Первый спуск"},
         model, {"road": "#ffa23e", "detour": "#b98cff"}, nodes, world="meadow")


def corkscrew() -> None:
    """A banked spiral down round a rock, then an S-bend."""
    road = Road(Section((0, 0, -3), width=5))
    road.go(1.5).go(7, slope=-0.13, dish=1.2, width=6.5).go(9, 45, bank=22)
    centre = road.sections[8].point(-11.46 / 3.25)
    road.go(72, 360).go(9, 45, bank=0).go(8, slope=-0.05)
    road.go(9, -30, bank=-18).go(9, -30, bank=0).go(9, 30, bank=18, slope=0).go(9, 30, bank=0)
    road.go(8, width=4, dish=0.6).go(3, dish=0)
    model = scenery(CACTI)
    model.road("road", road)
    nodes = [island((0, 0, 0), 4.5, (62, -100, 98)), mesh("model:road", "road"),
             island((centre[0], 1, centre[2]), 5, (0, 70, 150, 220, 290)),
             island(beyond(road.end, 4), 5.5, (-150, -30, -95, 10, 160)), goal(road.end, 2),
             *coins(road, 0.05, 0.3, 8), *coins(road, 0.36, 0.58, 7, 0.45),
             thing("coin", road.at(0.62).point(0.7, 0.55), value=10), *coins(road, 0.7, 0.94, 7),
             *[hoop(road.at(share)) for share in (0.2, 0.33, 0.46, 0.76, 0.88)]]
    save("corkscrew", {"en": "Corkscrew", "de": "Korkenzieher", "es": "Sacacorchos",
                       "fr": "Tire-bouchon", "ja": "コークスクリュー", "ru": "Штопор"},
         model, {"road": "#18b8c0", "rock": "#e08850", "bark": "#3fae5a"}, nodes, world="canyon")


def carousel() -> None:
    """A turntable of bumpers, a narrow bend, and a spring up to the last island."""
    bridge = Road(Section((0, 0, -3), width=4)).go(3, slope=0.15).go(6, slope=-0.15).go(3, slope=0)
    table = beyond(bridge.end, 6.8, -0.02)
    bend = Road(Section(beyond(bridge.end, 13.6, -0.06), width=4.5))
    bend.go(4, slope=-0.15, dish=0.5).go(8, -45, bank=-14, width=4).go(8, -45, bank=0, slope=0)
    bend.go(5, dish=0)
    riders = [thing(kind, (reach * math.sin(angle), height, reach * math.cos(angle)))
              for kind, reach, height, count in (("bumper", 4, 0.25, 3), ("coin", 5.7, 0.8, 9))
              for angle in (math.tau * index / count for index in range(count))]
    turntable = island(table, 7, material="table", animation="spin")
    turntable["children"] += [*riders, thing("coin", (0, 0.8, 0), value=5)]
    model = scenery(SKITTLES)
    model.road("bridge", bridge)
    model.road("bend", bend)
    nodes = [island((0, 0, 0), 4.5, (-62, 62, -100)), mesh("model:bridge", "road"), turntable,
             mesh("model:bend", "road"), *coins(bridge, 0.25, 0.75, 3), *coins(bend, 0.2, 0.9, 5),
             hoop(bend.at(0.5)),
             {"type": "mesh", "mesh": "builtin:box", "scale": [3, 0.5, 4], "spring": [0, 19, 0],
              "position": rounded(beyond(bend.end, 1.5, -0.25))},
             thing("coin", beyond(bend.end, 7, 5.4), value=10),
             island(beyond(bend.end, 16, 2), 8, (20, 60, 120, 160, 90)),
             thing("goal", beyond(bend.end, 20, 2), rotation=[0, -90, 0])]
    save("carousel", {"en": "Carousel", "de": "Karussell", "es": "Carrusel", "fr": "Manège",
                      "ja": "メリーゴーラウンド", "ru": "Карусель"},
         model, {"road": "#38c46c", "table": "#a96bff", "rock": "#ffc52e", "leaves": "#ff5448",
                 "bark": "#fff4dc", "blossom": "#ffc52e"}, nodes, world="workshop",
         animations={"spin": {"channels": {"rotation.y": [[0, 0], [12, 360]]}}})


if __name__ == "__main__":
    first_roll()
    corkscrew()
    carousel()
