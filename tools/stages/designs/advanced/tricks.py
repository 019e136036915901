"""Stages of wormholes, clocks and walls."""

import math

from designs.advanced.scenery import ROCK, beam, cone, finish, glow, hints, band, island, prop
from kit.parts import block, coin, coins, disc, group, pickup, ring, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose, at
from kit.road import Road
from kit.scenery import fence
from kit.stage import Stage, design, spin, sway


def shell(stage: Stage, name: str, to: str, colour: str) -> list[Node]:
    """A wormhole under a cup. Green ones lead on, and red ones back."""
    light = glow(stage, colour)
    dome = [(1.6, 2.2), (1.45, 2.9), (0.9, 3.5), (0.15, 3.75), (0.35, 4.1), (0, 4.35)]
    return [thing("wormhole", ORIGIN, name=name, to=to),
            stage.lathe(ORIGIN, dome, 16, material=light, solid=False),
            *(beam((x, 0, 0), (x, 2.3, 0), 0.2, light) for x in (-1.3, 1.3))]


def shells(stage: Stage, table: int, count: int, right: int) -> list[list[Node]]:
    return [shell(stage, f"shell-{table}-{index}", f"door-{table + (index == right)}",
                  "#2dff6e" if index == right else "#ff2d55") for index in range(count)]


def arrive(stage: Stage, door: Pose, table: int) -> Road:
    """A wormhole to come out of, with a railed run-out."""
    landing = Road(door.moved(ahead=-2), 6, rails=0.6).go(11).go(2, width=4, rails=0)
    stage.add(stage.road(landing), block(door.moved(ahead=-2.15), 6.5, 0.6, 0.3),
              thing("wormhole", door, name=f"door-{table}",
                    to=f"door-{table - 1}" if table > 1 else "shell-1-0"))
    hints(stage, landing.end)
    return landing.onward()


@design(11, "neon", "Shell Game | Hütchenspiel | El trilero | どれが当たり？", "wormholes moving")
def shell_game(stage: Stage) -> None:
    way = arrive(stage, ORIGIN.moved(ahead=-5), 1).go(5)
    table = way.end.moved(ahead=6)
    island(stage, table, 6.5, "neon")
    for index, parts in enumerate(shells(stage, 1, 3, 1)):
        stage.add(stage.moving(table.moved(ahead=0.5 + 1.2 * index),
                               sway("position.x", -3.6, 3.6, 4.5), *parts, phase=3 * index))
    stage.add(stage.road(way), *coins(way.line(3)))
    stage.add(*fence(table, 6.35, [(180, 4)]))
    hints(stage, table)

    way = arrive(stage, at(24, 4, 2), 2).go(20, 70, width=3.4).go(6, -30)
    table = way.end.moved(ahead=6.5)
    island(stage, table, 7, "neon")
    riders = [group(pose.moved(turn=180), *parts)
              for pose, parts in zip(ring(ORIGIN, 3.6, 4), shells(stage, 2, 4, 2))]
    stage.add(stage.road(way), *coins(way.line(6, 0.1, 0.9)), *coins(ring(table, 6, 6, 30)),
              *fence(table, 6.85, [(180, 3.6)]),
              stage.moving(table, spin(14), *riders), thing("bumper", table, radius=1.2))
    stage.route += way.route()

    door = at(-22, 8, 2)
    way = arrive(stage, door, 3).go(11, 50, width=3).go(18, -90).go(4, width=3)
    for index, parts in enumerate(shells(stage, 3, 3, 0)):
        stage.add(stage.moving(way.end.moved(0, -1, 2 + 0.5 * index),
                               sway("position.x", -3, 3, 3.6), *parts, phase=2.4 * index))
    net = way.end.moved(0, -5, 4)
    stage.add(stage.road(way), *coins(way.line(6, 0.1, 0.9)), coin(way.at(0.55, -1.3), 5),
              volume("teleport", net, 5, 1, 6, to="second-chance"),
              group(door.moved(0, 1.5, 4), name="second-chance"),
              band(stage, net, 4.2, glow(stage, "#19e6d2")))
    stage.route += way.route()
    way = arrive(stage, at(0, 12, -42), 4).go(14, -60, width=3).go(8, 50)
    stage.add(stage.road(way), *coins(way.line(4, 0.1, 0.9)))
    stage.route += way.route()
    finish(stage, way.end, "neon")


def keep(stage: Stage, pose: Pose) -> None:
    """A round tower, whose top is a floor."""
    profile = [(0, -13), (3, -10), (3, -2), (3.7, -1.2), (3.7, -0.5)]
    stage.add(disc(pose.moved(up=-0.01), 3.8),
              stage.lathe(pose, profile, 12, material=stage.paint("#f4ead6"), solid=False))


def drawbridge(stage: Stage, hinge: Pose, width: float, clock: str, colour: str) -> Pose:
    """A gatehouse, and a leaf that stands up until the clock runs. Returns the far bank."""
    stone, paint = stage.paint("#f4ead6"), stage.paint(colour)
    stage.add(stage.moving(hinge.moved(up=-0.02), sway("rotation.x", 70, 0, 1.1, loop="once"),
                           slab(ORIGIN.moved(ahead=3.5), width, 7, 0.3, material=paint),
                           clock=clock),
              prop("box", hinge.moved(up=4.4), (width + 2, 1, 0.9), stone))
    for side in (-1, 1):
        turret = hinge.moved(side * (width / 2 + 1.1), 5.5)
        stage.add(disc(turret, 0.9, 9, material=stone, parameters={"segments": 16}),
                  cone(stage, turret, 1.3, 2.4, paint))
    return hinge.moved(0, -0.04, 7)


def lowers(clock: str, seconds: float) -> Node:
    return {"clock": clock, "speed": 1, "seconds": seconds, "revert_speed": -1}


@design(10, "meadow", "Castle Dash | Burgstaffel | Puentes levadizos | 跳ね橋リレー", "timed boosts")
def castle_dash(stage: Stage) -> None:
    tower = ORIGIN
    legs = ((((10, 0),), 3.8, 4, "#e2322b", -60), (((13, -70), (13, 70)), 3.6, 6.2, "#2a62e0", -80),
            (((8, 40), (28, -170)), 3.2, 7.6, "#ff7a1e", 15))
    for index, (bends, width, seconds, colour, turn) in enumerate(legs):
        keep(stage, tower)
        wall = Road(tower.moved(ahead=3.2), width, rails=0.4).go(2)
        for length, angle in bends:
            wall.go(length, angle, roll=math.copysign(9, angle) if angle else 0,
                    left=0.4 * (angle <= 0), right=0.4 * (angle >= 0))
        wall.go(4, roll=0, rails=0.4)
        clock, start = stage.clock(f"bridge-{index + 1}"), wall.at(1 / wall.length)
        actions = [lowers(clock, seconds)]
        if index == 0:
            stage.add(thing("switch", start.moved(ahead=1), radius=0.9, on_touch=actions))
        elif index == 1:
            stage.add(volume("trigger", start, width, 2, 1, on_touch=actions),
                      band(stage, start.moved(up=0.8).tilted(90), 2.1, stage.paint(colour), 0.25))
        else:
            actions.append(lowers(stage.clock("postern"), seconds))
            stage.add(slab(start.moved(up=0.02), width, 2, 0.1, material=glow(stage, colour),
                           on_touch=actions))
        if index:
            stage.add(pickup("powerup", wall.at(0.2), effect="boost", radius=0.4))
        stage.add(stage.road(wall, 1.6), *coins(wall.line(3 + 2 * index, 0.3, 0.95)))
        tower = drawbridge(stage, wall.end, width, clock, colour).moved(0, 0, 3.6, turn)
        hints(stage, start)
        stage.route += wall.route()
        hints(stage, tower)
    keep(stage, tower)
    last = Road(tower.moved(ahead=3.2), 3.4).go(12, 40)
    stage.add(stage.road(last, 1.6), *coins(last.line(3, 0.2, 0.9)))
    finish(stage, last.end, "meadow")
    postern = Road(tower.moved(turn=-75).moved(ahead=3.2), 1.4).go(4)
    stage.add(stage.road(postern, 1.6), coin(postern.end, 10))
    finish(stage, drawbridge(stage, postern.end, 1.4, "postern", "#ff7a1e").moved(ahead=0.5),
           "meadow", 3, warp=3)


def wind_round(stage: Stage, way: Road, radius: float, turn: float, width: float) -> Road:
    """A wall that climbs leftwards round a spire, and the spire."""
    centre, slope = way.end.tilted().moved(-radius), way.end.pitch
    wall = way.onward().go(math.radians(turn) * radius / math.cos(math.radians(slope)), turn,
                           width=width)
    top, core = wall.end.position[1] - centre.position[1] + 4, radius - 0.6
    stage.add(stage.lathe(centre, [(0, -12), (core, -5), (core, top)], 24, solid=False,
                          material=stage.paint(ROCK["glacier"])),
              cone(stage, centre.moved(up=top), radius + 0.6, 8, stage.paint("#e2325a")))
    return wall


@design(7, "glacier", "Steeplejack | Turmkletterer | Escalatorres | 塔の壁走り", "sticky walls gravity")
def steeplejack(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    island(stage, ORIGIN, 3.5, "glacier")
    twist = Road(ORIGIN.moved(ahead=3), 4).go(3).go(18, roll=-90, pitch=10)
    first = wind_round(stage, twist, 7, 450, 3.4)
    level = first.onward().go(5, pitch=0, width=4)
    glaze = level.onward().go(15)
    run_up = glaze.onward().go(5, pitch=8)
    second = wind_round(stage, run_up, 7.5, 360, 2.8)
    untwist = second.onward().go(4).go(18, roll=0, pitch=0, width=3.4).go(3)
    stage.add(*(stage.road(road, surface="sticky") for road in (twist, first, level)),
              stage.road(glaze, surface="ice"),
              volume("gravity", glaze.at(0.5).moved(up=-0.2), 4, 2.5, 17, down=(0, -1, 0)),
              *(stage.road(road, surface="gravity") for road in (run_up, second, untwist)),
              *coins(twist.line(4, 0.2, 0.9)), *coins(glaze.line(3, 0.2, 0.8)),
              *coins(untwist.line(3, 0.3, 0.9)), coin(second.at(0.5, 1.2), 10),
              *coins(second.line(6, 0.1, 0.9)))
    for index in range(6):
        share, side = 0.15 + 0.14 * index, (-1) ** index
        stage.add(thing("bumper", first.at(share, side * 0.9)), coin(first.at(share, -side * 0.7)))
    for road in (twist, first, glaze, second, untwist):
        stage.route += road.route(6)
    finish(stage, untwist.end, "glacier")
