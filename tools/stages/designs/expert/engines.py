"""Stages that are built round one kind of machine."""

import math

from designs.expert.machines import catapult, fan, keep, stamp
from designs.expert.shapes import glow, hints, hoops, rod, sweep, swung
from kit.parts import block, coin, coins, disc, mesh, pickup, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose, Vector
from kit.road import Road
from kit.scenery import island
from kit.stage import Stage, design, spin, sway


@design(1, "meadow", "Trebuchet | Katapult | Trabuquete | 投石機", "catapults flight")
def trebuchet(stage: Stage) -> None:
    wood, red = stage.paint("#9a6235"), stage.paint("#e8433a")
    stone = stage.paint("#d9d3c7", roughness=0.9)
    road = Road(ORIGIN.moved(ahead=2), 3.5).go(4).go(12, 35, width=2.6).go(3)
    stage.add(island(stage, ORIGIN, 4, (60, -70, 120)))
    for number, radius in enumerate((9, 7.5, 6)):
        top = catapult(stage, road.end, f"arm{number}", wood, red)
        stage.add(stage.road(road), *coins(road.line(4, 0.25, 0.9)))
        stage.route += hints(road.at(0.5), road.end.moved(0, -1, 1.8))
        keep(stage, top, radius, stone, 70 if number < 2 else None)
        road = Road(top.around(radius - 0.5, 70), 3)
        road.go(3).go(12, 80, width=2.2 - 0.4 * number).go(7, -40).go(3, width=2.6)
    turret = top.moved(14, -1, -6)
    keep(stage, turret, 3.5, stone)
    stage.add(thing("goal", top.moved(ahead=3)), thing("goal", turret.moved(ahead=1), warp=2),
              coin(turret.moved(ahead=-1), 10))


@design(3, "workshop", "Stamp Mill | Stampfwerk | Martinete | プレス工場", "crushers conveyors")
def stamp_mill(stage: Stage) -> None:
    red, yellow = stage.paint("#e8433a"), stage.paint("#ffc531")
    belt = Road(ORIGIN.moved(ahead=3), 3, rails=0.4).go(24)
    bend = belt.onward().go(3, width=4.8, rails=0).go(9 * math.pi, 180)
    rest = bend.onward().go(4, width=3)
    rush = rest.onward().go(2, rails=0.4).go(18)
    last = rush.onward().go(3, width=3.6, rails=0).go(11, -90).go(2)
    stage.add(disc(ORIGIN.moved(up=-0.01), 4), stage.road(rest), stage.road(last),
              stage.road(belt, conveyor={"velocity": (0, 0, 4)}),
              stage.road(bend, conveyor={"uv_velocity": (0, 3)}),
              stage.road(rush, conveyor={"uv_velocity": (0, 5)}),
              *coins(belt.line(6, 0.1, 0.95) + bend.line(7, 0.1, 0.9) + last.line(4, 0.2, 0.9)))
    for index, pose in enumerate(belt.line(3, 0.25, 0.85)):
        stage.add(*stamp(stage, pose, 2.2, -0.8 * index, red, yellow))
    for index, pose in enumerate(bend.line(3, 0.22, 0.78)):
        pose = pose.moved(turn=180 * (index % 2))
        stage.add(stage.moving(pose, sway("position.x", -3.2, -0.6, 0.12, 0.9),
                               block(ORIGIN.moved(up=0.03), 1.2, 1.3, 2, material=red),
                               block(ORIGIN.moved(-2.4, 0.4), 3.8, 0.5, 0.5, material=red),
                               phase=2.04 - 0.9 * index),
                  block(pose.moved(-5.4, -0.4), 3, 2.1, 2.4, material=yellow, solid=False))
    # These stop short of the belt, so a shrunken ball passes under them.
    for index, pose in enumerate(rush.line(4, 0.2, 0.8)):
        stage.add(*stamp(stage, pose, 1.7, -0.5 * index, red, yellow, gap=0.4), coin(pose))
    spur = Road(rest.at(0.5).moved(up=-0.01, turn=-90), 1.1).go(7)
    stage.add(stage.road(spur), disc(spur.end.moved(up=-0.01), 1.5),
              pickup("powerup", spur.end, effect="shrink"))
    ram = last.end.moved(0, -0.05, 2)
    deck = ram.moved(0, 4.5, 9)
    kick = {"channels": {"position.y": [[0, 0], [1.5, 0], [1.6, 2.4], [1.9, 2.4], [2.4, 0]]}}
    stage.add(stage.moving(ram, kick, slab(ORIGIN, 4, 4, 3, material=red),
                           rod(ORIGIN.moved(up=-7), 0.7, 4, material=red, solid=False)),
              rod(ram.moved(up=-8), 1.2, 4, material=yellow, solid=False),
              *coins(ram.moved(0, up, up * up / 20) for up in (3, 5.5, 8)),
              disc(deck, 5.5), thing("goal", deck.moved(ahead=2.5)))
    stage.route = belt.route() + bend.route() + rush.route() + last.route() + hints(ram)


def screw(stage: Stage, mouth: Pose, floor: float, pace: float, hand: int, paint: str) -> Pose:
    """A drum that is cut away to a spiral `floor` metres wide, which travels at `pace`."""
    radius, lead, length, collar = 3.0, 9.0, 20.0, 2.5

    def cut(degrees: float, near: float, far: float) -> list[Vector]:
        spoke = Pose(roll=degrees * hand)
        corners = [spoke.point(0, -radius, near), spoke.point(0, -radius, far),
                   spoke.point(0, -radius - 0.25, far), spoke.point(0, -radius - 0.25, near)]
        return corners[::-hand]

    steps = range(-math.ceil(floor / lead * 48), math.ceil(length / lead * 48) + 1)
    spiral = [cut(step * 7.5, *(collar + min(max(step * lead / 48 + edge, 0), length)
                                for edge in (0, floor))) for step in steps]
    collars = [sweep(stage, [cut(step * 7.5, near, near + collar) for step in range(49)],
                     material=stage.paint("#5b4a6b", metal=0.5)) for near in (0, collar + length)]
    stage.add(stage.moving(mouth.moved(up=radius - 0.05), spin(-hand * lead / pace, "z"),
                           sweep(stage, spiral, material=paint), *collars, sound="motor"),
              *coins(mouth.moved(ahead=ahead) for ahead in range(4, 24, 4)))
    return mouth.moved(0, -0.15, length + 2 * collar)


@design(4, "canyon", "Barrel Roll | Fassrolle | Rodando el tonel | バレルロール", "screws timing")
def barrel_roll(stage: Stage) -> None:
    orange, rock = stage.paint("#ff9a2e"), "#b5603c"
    lane = Road(ORIGIN.moved(ahead=2), 3, rails=0.4).go(7)
    stage.add(island(stage, ORIGIN, 4, stone=rock), stage.road(lane))
    out = screw(stage, lane.end, 7.2, 5, 1, orange)
    turn = Road(out, 4).go(3).go(12, 110).go(2, width=3)
    log = turn.end.moved(0, -4.05, 10)
    pegs = [block(Pose(roll=130 * index).moved(0, 3.9, 5 * index - 5), 0.5, 1, 1.4,
                  material=stage.paint("#5b4a6b", metal=0.5)) for index in range(3)]
    stage.add(stage.road(turn), *coins(turn.line(3, 0.3, 0.9)),
              stage.moving(log, spin(12, "z"), *pegs,
                           mesh("builtin:cylinder", Pose(pitch=90), scale=(8, 20, 8))),
              *coins(log.moved(0, 4, ahead) for ahead in (-8, -4, 4, 8)),
              coin(log.moved(1.6, 3.6), 5))
    sand = Road(log.moved(0, 3.6, 10), 4.5).go(3)
    back = sand.onward().go(12, 110, width=3).go(3)
    stage.add(stage.road(sand, surface="quicksand"), stage.road(back),
              *coins(back.line(3, 0.2, 0.8)))
    end = screw(stage, back.end, 6.2, 6.5, -1, orange)
    stage.add(island(stage, end.moved(ahead=3.6), 4, stone=rock), thing("goal", end.moved(ahead=5)))
    stage.route = hints(lane.end, out, turn.at(0.5), turn.end, log.moved(up=4), sand.end,
                        back.at(0.5), back.end, end)


def gust(pose: Pose, length: float, right: float = 0, ahead: float = 0) -> Node:
    return volume("wind", pose.moved(up=-1), 6, 5, length, velocity=(right, 0, -ahead),
                  sound="wind")


@design(5, "glacier", "Turbine | Turbine | Turbina | タービン", "fans wind ice")
def turbine(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    blade, cowl = stage.paint("#ffb22e", emission="#7a4a10"), stage.paint("#3b3f8f", metal=0.4)
    walk = Road(ORIGIN.moved(ahead=2), 4).go(4).go(10, -30).go(40, width=3.2)
    stage.add(island(stage, ORIGIN, 4, stone="#bfe3f5"), stage.road(walk))
    for index, pose in enumerate(walk.line(5, 0.33, 0.92)):
        side = (-1) ** index
        stage.add(*fan(stage, pose, 2 + index // 3, side * 4.2, blade, cowl),
                  coin(pose.moved(ahead=-2)), coin(pose.moved(ahead=2)))
        if index in (1, 2, 3):
            stage.add(gust(pose.moved(ahead=4), 4, right=2 * side))
        stage.route += hints(pose.moved(ahead=3))
    jet = walk.onward().go(5, width=7, curl=170).go(14).go(10, -20, roll=-50).go(50, -130)
    jet.go(10, -20, roll=0).go(10).go(8, pitch=10, curl=90, width=5)
    burners = jet.line(3, 0.06, 0.16) + jet.line(2, 0.86, 0.92)
    stage.add(stage.road(jet, surface="ice"), *(gust(pose, 6, ahead=40) for pose in burners),
              *hoops(stage, [pose.moved(up=2.3) for pose in burners], 3.2, glow(stage, "#ff6a2e")),
              *coins(jet.line(10, 0.1, 0.95)))
    runway = Road(jet.end.tilted().moved(0, -3, 6), 10, curl=70).go(29).go(20, width=4, curl=40)
    drift = runway.end.moved(0, -0.05, 5)
    stage.add(stage.road(runway, surface="ice"), *coins(runway.line(4, 0.5, 0.95)),
              island(stage, drift, 6, stone="#bfe3f5", surface="quicksand"),
              thing("goal", drift.moved(ahead=1)),
              *hoops(stage, [swung(drift.moved(0, 1, 1))], 4, cowl, 1.5))
