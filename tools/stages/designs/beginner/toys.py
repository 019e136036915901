"""Belts, bumpers, turntables and springs."""

import math
from collections.abc import Sequence

from designs.beginner.props import (CREAM, GREEN, INK, ORANGE, RED, SPECTRUM, balloons, blob,
                                    cactus, post, toadstool)
from designs.beginner.yards import STEP, VERGE, Yard, lay, warp
from kit.parts import coin, coins, disc, group, ring, slab, thing
from kit.pose import ORIGIN, Node, Pose, Vector, at
from kit.road import Road
from kit.scenery import fence, hoop, ornament, rock
from kit.stage import Stage, design, spin, sway

DISH = ((0, -0.6), (0.55, -0.6), (1, 0.4), (0.96, 0.45), (0.6, 0), (0, 0))
CHOPSTICK = ((0, 0), (0.12, 0), (0.3, 11), (0, 11))
CANOPY = ((1, -0.12), (1, 0), (0.5, 0.16), (0.15, 0.36), (0, 0.52))
Limb = tuple[float, float, float, float, Vector]  # x, y, z, pitch and radii


def sushi(stage: Stage, pose: Pose, topping: str) -> Node:
    """A turning dish of two rolls and a piece of fish."""
    rolls = [post(stage, at(x, 0, 1.5), radius, height, colour) for x in (-1.3, 1.3)
             for radius, height, colour in ((1.15, 1.7, "#1c3a2a"), (1, 1.76, "#ffffff"),
                                            (0.45, 1.82, topping if x < 0 else GREEN))]
    return stage.moving(pose, spin(14), *rolls,
                        ornament(stage, ORIGIN, DISH, stage.paint(RED), 32, scale=(5, 1, 5)),
                        blob(stage, at(0, 0.7, -1.4), (2.1, 0.9, 1.1), "#ffffff"),
                        blob(stage, at(0, 1.5, -1.4), (2.6, 0.5, 1.25), topping),
                        blob(stage, at(0, 1, -1.4), (0.55, 1.12, 1.4), "#1c3a2a"))


@design(8, "workshop", "Sushi Train | Sushi-Band | Tren de sushi | 回転ずし", "bonus conveyors")
def sushi_train(stage: Stage) -> None:
    """Two belts carry the ball round their dishes and back to the table."""
    stage.keys["bonus"] = True
    table, radius = Yard(at(0, 0, -2), 4.6), 10
    for side, topping in ((1, "#ff8a5c"), (-1, "#e8304a")):
        inset = table.open(135 * side, 2.8)
        belt = table.leave(45 * side, 2.8, 0.5).go(radius - inset - 2.5)
        dish = belt.end.moved(-radius * side, 0.3)
        belt.go(radius * math.radians(270), 270 * side)
        belt.go(radius - inset - 2.5).go(2.5)
        lay(stage, belt, conveyor={"uv_velocity": (0, 7)})
        stage.add(*(coin(pose) | {"radius": 0.5} for pose in belt.line(14, 0.1, 0.9)),
                  sushi(stage, dish, topping))
    table.build(stage, stone=INK)
    for side in (-1, 1):
        stick = table.centre.moved(2.2 * side, -1, 7).tilted(roll=22 * side)
        stage.add(ornament(stage, stick.moved(ahead=0.3 * side), CHOPSTICK, stage.paint(RED), 8))


@design(9, "meadow", "Toadstools | Fliegenpilze | Setas saltarinas | キノコの森", "bumpers glades")
def toadstools(stage: Stage) -> None:
    """Three glades: one fat bumper, a fairy ring of them, and a ring that dances."""
    yard = Yard()
    for index, (bearing, turn, radius) in enumerate(((0, 0, 6), (-35, -35, 8), (60, 45, 8.5),
                                                     (-50, -30, 6.5))):
        path = yard.leave(bearing).go(2, pitch=8).go(5, turn, pitch=-8).go(2, pitch=0).go(2.5)
        lay(stage, path, 3, material=stage.paint("#ff9a4a"))
        yard.build(stage, (125, -135), 0.9)
        for place, size in ((bearing + 48, 2.2 + index * 0.5), (bearing - 50, 3 - index * 0.3)):
            stage.add(toadstool(stage, yard.verge(place), size, RED if size > 2.5 else ORANGE))
        yard = Yard.after(path, radius)
        floor = yard.centre.moved(up=-STEP)
        if index == 0:
            stage.add(thing("bumper", floor, radius=1.2),
                      *coins(floor.around(3.2, place) for place in (-140, -100, -60)))
            stage.route.append(floor.point(3.2, 0.5))
        elif index == 1:
            stage.add(*(thing("bumper", pose, radius=0.7) for pose in ring(floor, 4, 6, 30)),
                      coin(floor, 5), *coins(ring(floor, 4, 6)))
        elif index == 2:
            stage.add(stage.moving(floor, spin(11), *coins(ring(ORIGIN, 4.6, 4, 45)),
                                   *(thing("bumper", pose, radius=0.7)
                                     for pose in ring(ORIGIN, 4.6, 4))), coin(floor, 10))
    yard.goal(stage, 1)
    twig = yard.leave(-70, 2.4, 0).go(6, 30, width=3.4).go(6).go(6, -40, width=2).go(2)
    warp(stage, twig, 3, "#b9764a")
    stage.add(thing("bumper", twig.at(0.5, 0.7)), toadstool(stage, yard.verge(15), 4.5))
    yard.build(stage, (100, -130), 0.9)


def pony(stage: Stage, colour: str) -> list[Node]:
    parts = [(0, 0, 0, 0, (0.36, 0.4, 0.85)), (0, 0.5, -0.7, -25, (0.22, 0.55, 0.26)),
             (0, 0.92, -1.05, -25, (0.2, 0.22, 0.45)),
             *((x, -0.55, z, -50 * z, (0.11, 0.5, 0.11)) for x in (-0.2, 0.2) for z in (-0.7, 0.7))]
    trim = [(0, 0.3, 0, 0, (0.39, 0.18, 0.36)), (0, 0.7, -0.55, -25, (0.09, 0.55, 0.22)),
            (0, -0.05, 1, -30, (0.11, 0.42, 0.14))]
    coats: dict[str, Sequence[Limb]] = {"#ffffff": parts, colour: trim}
    return [blob(stage, Pose((x, y, z), pitch=pitch), radii, paint)
            for paint, shapes in coats.items() for x, y, z, pitch, radii in shapes]


def turntable(stage: Stage, yard: Yard, seconds: float, colour: str, *riders: Node) -> None:
    floor = yard.centre.moved(up=-STEP)
    stage.add(stage.moving(floor, spin(seconds), *riders,
                           disc(ORIGIN, yard.radius + 0.3, material=stage.paint(colour)),
                           *coins(ring(ORIGIN, yard.radius - 1.6, 8))),
              rock(stage, floor, yard.radius, "#c8905c"),
              *fence(floor, yard.radius, yard.gaps, 0.8))


@design(10, "workshop", "Carousel | Karussell | Carrusel | メリーゴーラウンド", "turntables ponies")
def carousel(stage: Stage) -> None:
    """A bare turntable, and then a merry-go-round that turns the other way."""
    start = Yard()
    first = start.leave().go(4)
    small = Yard.after(first, 5.5)
    second = small.leave(60).go(3, pitch=8).go(10, -70, pitch=-8).go(3, pitch=0).go(2.5)
    large = Yard.after(second, 9)
    third = large.leave(-100).go(10, 40).go(2.5)
    home = Yard.after(third, 6.5)
    lay(stage, first, 2)
    lay(stage, second, 5)
    stage.route.append(large.centre.point(3, 0.5, -2.5))
    lay(stage, third, 4)
    home.goal(stage, 1)
    turntable(stage, small, 6, GREEN, coin(ORIGIN, 5))
    riders = [post(stage, ORIGIN, 1.3, 6.5, RED, solid=True), coin(at(2.2, 0, 0), 10),
              blob(stage, at(0, 11, 0), 0.6, "#ffe94d", emission="#806000"),
              *(ornament(stage, at(0, 6, 0, yaw), CANOPY, stage.paint(colour, emission=glow), 12,
                         scale=9.5) for yaw, colour, glow in ((0, RED, "#501010"),
                                                              (15, CREAM, "#585040")))]
    for index, pose in enumerate(ring(ORIGIN, 5.2, 6)):
        riders.append(group(pose.moved(turn=-90), post(stage, ORIGIN, 0.1, 6.8, CREAM, solid=True),
                            stage.moving(ORIGIN, sway("position.y", 2.1, 3, 1.1),
                                         *pony(stage, SPECTRUM[index]), phase=index % 2 * 1.1)))
    turntable(stage, large, -11, "#ff6f91", *riders)
    for yard in (start, home):
        yard.build(stage, stone="#c8905c")
        stage.add(*(balloons(stage, yard.verge(bearing)) for bearing in (70, -60)))


def mesa(stage: Stage, lane: Road, rise: float, launch: float) -> Yard:
    """A spring ends the lane at the foot of a cliff, so that too slow a ball only hops again."""
    foot, width = lane.end, lane.sections[-1].width
    top = Yard(foot.moved(0, rise, 4 + 8.5), 8.5)
    top.open(180, width + 2)
    pad = Road(foot, width, rails=1).go(4)
    cliff = stage.paint("#d9784a")
    stage.add(stage.road(Road(foot.moved(up=-0.05), width, rails=1.05).go(4.6)),
              slab(pad.at(0.5), width, 4, 0.3, spring=(0, launch, 0)),
              disc(top.centre.moved(up=-0.3), top.radius + 0.2, rise + 1, material=cliff),
              disc(top.centre.moved(up=-STEP), top.radius + 0.2, 0.3),
              rock(stage, top.centre.moved(up=-rise - 0.8), top.radius, "#d9784a"),
              hoop(stage, pad.end.moved(0, rise, 1), 3, stage.paint(CREAM), 2),
              *(coin(pad.end.moved(0, rise + up, ahead))
                for up, ahead in ((0.3, -1), (1.3, 1), (1.3, 3), (0.4, 5))))
    stage.route.append(top.centre.point(0, 0.5, -1))
    return top


@design(12, "canyon", "Hop, Skip and Jump | Dreisprung | Triple salto | ホップ・ステップ・ジャンプ",
        "springs mesas")
def hop_skip(stage: Stage) -> None:
    """Three springs, each up a taller cliff."""
    yard = Yard()
    lane = yard.leave().go(5)
    yard.build(stage, stone="#d9784a")
    stage.add(*(cactus(stage, yard.verge(bearing)) for bearing in (60, -60)))
    for rise, launch, bearing in ((1.2, 15.5, -80), (2.5, 18.5, 85), (4.5, 22, 0)):
        lay(stage, lane, 3, material=stage.paint("#f2a56b"))
        yard = mesa(stage, lane, rise, launch)
        if bearing:
            lane = yard.leave(bearing, rails=1).go(4)
            stage.add(*yard.trail(bearing))
        else:
            yard.goal(stage, -1)
            plank = yard.leave(70, 2, 0).go(12, 70).go(2)
            warp(stage, plank, 2, ORANGE, stone="#d9784a")
        shelf = yard.centre.around(yard.radius + VERGE, 20 if bearing < 0 else -25)
        stage.add(*fence(yard.centre, yard.radius, yard.gaps, 1.3), disc(shelf.moved(up=-0.05), 2),
                  rock(stage, shelf, 2, "#d9784a"), cactus(stage, shelf, 1 + rise / 4))
