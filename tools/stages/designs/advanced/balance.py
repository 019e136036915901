"""Stages whose floors will not keep still."""

import math

from designs.advanced.scenery import (ROCK, beam, cone, finish, glow, hints, band, island, prop,
                                      swept)
from kit.parts import coin, coins, disc, ring, row, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose, at
from kit.road import Road, Section
from kit.scenery import fence
from kit.stage import Stage, design, spin, sway


def fulcrum(stage: Stage, pivot: Pose, radius: float) -> None:
    """A spike in a pan of lava, which ends a fall early."""
    pan, rock = pivot.moved(up=-5), stage.paint(ROCK["volcano"])
    stage.add(cone(stage, pan, 1.6, 4.6, rock),
              stage.lathe(pan, [(0, -3), (radius, -0.6), (radius + 0.4, 0.4), (radius - 0.3, 0)],
                          12, material=rock, solid=False),
              prop("cylinder", pan, (2 * radius - 0.4, 0.2, 2 * radius - 0.4),
                   glow(stage, "#ff4a10")),
              volume("fallout", pan.moved(up=-0.4), radius, 0.4, radius))


def lever(axis: str, sensitivity: float, limit: float) -> Node:
    return {"axis": axis, "sensitivity": sensitivity, "spring": 8, "friction": 3, "limit": limit}


@design(2, "volcano", "Lava Levers | Lavawippen | Palancas de lava | 溶岩シーソー", "seesaws balance")
def lava_levers(stage: Stage) -> None:
    island(stage, ORIGIN, 3.5, "volcano")
    pivot = ORIGIN.moved(0, -0.05, 9.55)
    stage.add(stage.floor(pivot, [(-2, -6), (2, -6), (2, 6), (-2, 6)],
                          seesaw=lever("x", 0.2, 8), children=coins(row(at(0, 0, 4), 4, 2.7))))
    fulcrum(stage, pivot, 5)
    rest = pivot.moved(0, -0.9, 9.55, 50)
    island(stage, rest, 3.5, "volcano")
    hints(stage, pivot, rest)

    bends = swept(Section(at(2.4 * math.sin(math.pi * z / 12) * math.cos(math.pi * z / 26), 0, -z),
                          4.2, distance=z + 12) for z in range(-12, 13))
    pivot = rest.moved(0, -0.1, 15.5)
    stage.add(stage.road(bends, seesaw=lever("z", 0.35, 8),
                         children=[*coins(bends.line(7, 0.1, 0.9)), coin(bends.at(0.72, 1.8), 5)])
              | pivot.placement())
    for ahead in (-7, 7):
        fulcrum(stage, pivot.moved(ahead=ahead), 4.5)
    hints(stage, pivot.moved(-1.8, 0, -6), pivot.moved(1.8, 0, 6))
    rest = pivot.moved(0, -0.35, 15.5, -75)
    island(stage, rest, 3.5, "volcano")
    hints(stage, rest)

    pivot = rest
    hexagon = [(pose.position[0], pose.position[2]) for pose in ring(ORIGIN, 4, 6, 30)]
    for index, turn in enumerate((60, -60, 0)):
        pivot = pivot.moved(0, -0.5, 7.05)
        stage.add(stage.floor(pivot, hexagon, seesaw=lever("zxz"[index], 0.4, 7),
                              children=[coin(ORIGIN)]))
        fulcrum(stage, pivot, 3)
        hints(stage, pivot)
        pivot = pivot.moved(turn=turn)
    rest = pivot.moved(0, -0.5, 7.05)
    island(stage, rest, 3.5, "volcano")
    hints(stage, rest)
    for turn, width, axis, warp in ((-30, 3.2, "x", False), (55, 1, "z", True)):
        pivot = rest.moved(turn=turn).moved(0, -0.05, 10.55)
        outline = [(-width / 2, -7), (width / 2, -7), (width / 2, 7), (-width / 2, 7)]
        stage.add(stage.floor(pivot, outline,
                              seesaw=lever(axis, 3 if warp else 0.2, 25 if warp else 9),
                              children=coins(row(at(0, 0, 4), 3, 4))))
        fulcrum(stage, pivot, 4.5)
        finish(stage, pivot.moved(0, -0.3 if warp else -1.15, 7.75), "volcano",
               warp=2 if warp else 1)


def ship(stage: Stage, length: float, breadth: float, rails: float, sail: str) -> list[Node]:
    """About the middle of its deck. Its bulwarks stop short of its waist, as `rails` says."""
    shares = [index / 10 - 1 for index in range(21)]
    halves = [1.7 + (breadth / 2 - 1.7) * (1 - abs(share) ** 2.4) for share in shares]
    walls = [0.5 * (abs(share) >= 1 - rails) for share in shares]
    deck = swept(Section(at(0, 0, -share * length / 2), 2 * half, 0, wall, wall, share * length / 2)
                 for share, half, wall in zip(shares, halves, walls))
    hull = swept(Section(at(0, -half - 0.4, -share * length / 2), math.pi * half, 180)
                 for share, half in zip(shares, halves))
    wood, canvas = stage.paint("#7c3f1d"), stage.paint(sail, emission="#6a5a50")
    parts = [stage.road(deck, material=stage.paint("#c98f62")),
             stage.road(hull, 0.25, material=wood, solid=False)]
    for z in (-length / 4, 0, length / 4) if length > 25 else (0,):
        foot = 7.2 if length > 25 and not z else 3.4
        cloth = Road(Pose((0, foot, z), pitch=110), breadth).go(5.5, pitch=70, width=breadth * 0.7)
        parts += [disc(at(0, 3, z), 0.3, 3, material=wood),
                  beam((0, 3, z), (0, foot + 7, z), 0.35, wood),
                  stage.road(cloth, 0.06, material=canvas, solid=False),
                  prop("box", at(0.9, foot + 6.5, z), (1.6, 0.8, 0.05), stage.paint("#e2322b"))]
    return parts


@design(4, "meadow", "Sea Legs | Seegang | Mar de fondo | 船酔い注意", "ships swaying")
def sea_legs(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    island(stage, ORIGIN, 4.2, "meadow")
    quay = ORIGIN
    for length, breadth, rails, roll, turn in ((18, 7, 1, 6, -45), (34, 10, 0.7, 8, 60),
                                               (22, 7, 0.55, 10, 0)):
        middle = quay.moved(0, -0.3, 3.8 + length / 2)
        parts = ship(stage, length, breadth, rails, "#fff6e6" if length > 25 else "#ff6a55")
        line = [at(1.3 * math.cos(math.pi * z / length), 0, z)
                for z in range(3 - length // 2, length // 2 - 1, 3)]
        if length > 25:
            parts += [stage.moving(at(0, 0, z), sway("position.x", -3, 3, 2.6),
                                   thing("bumper", ORIGIN, radius=0.7, kick=1.5), phase=phase)
                      for z, phase in ((5, 0), (-4, 2.6))]
            parts += [slab(at(6, -0.01, 0), 3, 1, material=stage.paint("#7c3f1d")),
                      slab(at(8.1, -0.01, 0), 1.4, 1.4, spring=(-8.5, 22, 0)),
                      disc(at(0, 4.6, 0), 1.4, 0.3, material=stage.paint("#7c3f1d")),
                      band(stage, at(0, 5.3, 0), 1.4, stage.paint("#e2322b")),
                      volume("goal", at(0, 4.6, 0), 2, 2, 2, warp=2), coin(at(6.5, 0, 0), 5)]
        stage.add(stage.moving(middle, sway("rotation.z", -roll, roll, 2.6), *parts, *coins(line),
                               sound="water"))
        quay = middle.moved(0, -0.32, 3.8 + length / 2)
        hints(stage, *(middle.moved(side, 0, share * length)
                       for side, share in ((0, -0.45), (2, 0), (0, 0.45))), quay)
        island(stage, quay, 4.2, "meadow")
        if turn:
            stage.add(*fence(quay, 4.05, [(180, 5.2), (turn, 4.6)]))
        quay = quay.moved(turn=turn)
    stage.add(thing("goal", quay.moved(ahead=1.5)))


@design(8, "workshop", "Teacups | Tassenkarussell | Tazas locas | コーヒーカップ", "bonus spinning")
def teacups(stage: Stage) -> None:
    stage.keys |= {"bonus": True, "time_limit": 90}
    island(stage, ORIGIN, 3, "workshop")
    centre = ORIGIN.moved(0, -1, 17)
    china = stage.paint("#fffaf0", roughness=0.2)
    cups = []
    for pose, colour in zip(ring(ORIGIN, 8, 4, 45), ("#ff4f5e", "#2fc46b", "#ff8a1e", "#ff7ac2")):
        paint = stage.paint(colour)
        walls = [stage.road(Road(ORIGIN.around(2.7, start, 1.3).moved(turn=90), 0.3).go(4.7, 100),
                            1.3, material=paint) for start in (40, 220)]
        handle = band(stage, at(3.3, 0.75, 0).tilted(90), 0.5, paint)
        cups.append(stage.moving(pose, spin(-12), *walls, handle, coin(ORIGIN, 5) | {"radius": 0.6},
                                 disc(ORIGIN.moved(up=0.02), 3.3, 0.1, material=china)))
    belly = [(1.3, 0), (1.8, 0.5), (2.1, 1.2), (2.1, 2), (1.8, 2.7), (1.2, 3.3), (0.3, 3.6),
             (0.5, 4), (0, 4.3)]
    pot = [stage.lathe(ORIGIN, belly, 24, material=china),
           band(stage, at(2.3, 2.1, 0).tilted(90), 0.9, china, 0.2),
           beam((-1.7, 1.6, 0), (-3.4, 3.3, 0), 0.55, china)]
    rim = fence(ORIGIN, 11.85, height=0.45)
    stage.add(slab(ORIGIN.moved(ahead=4.2), 3, 3.2),
              stage.moving(centre, spin(40), disc(ORIGIN, 12), *rim, *cups, *pot,
                           *(each | {"radius": 0.45} for each in coins(ring(ORIGIN, 3.5, 12))),
                           *(thing("bumper", pose) for pose in ring(ORIGIN, 11, 4))),
              cone(stage, centre.moved(up=-0.6).tilted(180), 11, 6, stage.paint(ROCK["workshop"])))
