"""Banks, half-pipes, funnels and loops."""

import math
from dataclasses import replace

from designs.beginner.props import (CREAM, GREEN, ORANGE, RED, SPECTRUM, balloons, cloud, post,
                                    rainbow, snowman)
from designs.beginner.yards import RAIL, Yard, lay, warp
from kit.model import RAIL_WIDTH
from kit.parts import coin, coins, mesh
from kit.pose import Pose
from kit.road import Road
from kit.scenery import HOOP, fence, hoop, island, ornament
from kit.stage import Stage, design

SNOW, BASALT = "#e8eef8", "#4a3a44"
BOTTLE = ((0, 0), (5.2, 0), (5.8, 0.6), (5.8, 14), (5.4, 16), (4.2, 18), (2.7, 19.7), (2, 21.5),
          (1.9, 26), (2.3, 26.2), (2.3, 27.2), (0, 27.2))
TROPHY = ((0, 0), (1.7, 0), (1.7, 0.5), (0.6, 0.9), (0.35, 2.2), (0.9, 2.7), (1.9, 3.6), (2.3, 5),
          (2.4, 6.4), (2.2, 6.4), (0, 3.5))


@design(5, "workshop", "Corkscrew | Korkenzieher | Sacacorchos | コークスクリュー", "banks spiral")
def corkscrew(stage: Stage) -> None:
    """A banked spiral down round a bottle of pop, and then a bank the other way."""
    stage.keys["time_limit"] = 90
    start, radius = Yard(), 11.5
    road = start.leave(0, 6.5).go(6, pitch=-7)
    bottle = road.end.tilted().moved(-radius, -19)
    for turn, roll in ((45, 22), (450, 22), (45, 0)):
        road.go(radius * math.radians(turn), turn, roll=roll, right=1)
    road.go(9, -40, roll=-22, left=1).go(18, -90, pitch=0).go(9, -40, roll=0, rails=RAIL).go(4)
    home = Yard.after(road, 6.5)
    stage.add(stage.road(road), *coins(road.line(9, 0.04, 0.28)),
              *coins(road.line(9, 0.34, 0.56, 1.5)), coin(road.at(0.6, 2.5), 10),
              *coins(road.line(7, 0.76, 0.95, -1)),
              ornament(stage, bottle, BOTTLE, stage.paint("#22b060", roughness=0.12), 40),
              post(stage, bottle.moved(up=4), 5.9, 8, CREAM),
              post(stage, bottle.moved(up=6.5), 5.95, 3, RED),
              post(stage, bottle.moved(up=22.5), 2.1, 1.6, RED),
              post(stage, bottle.moved(up=27.2), 1.7, 2.6, "#c8905c"),
              *(hoop(stage, pose, 4.6, stage.paint(CREAM)) for pose in road.line(3, 0.8, 0.92)))
    stage.route += road.route()
    home.goal(stage, -1)
    for yard in (start, home):
        yard.build(stage, stone="#c8905c")
    stage.add(balloons(stage, home.verge(30)), balloons(stage, start.verge(-65)))


@design(6, "glacier", "Snow Gully | Schneerinne | Canal de nieve | 雪のハーフパイプ", "half-pipe snowmen")
def snow_gully(stage: Stage) -> None:
    """Snowmen stand in the bottom of a half-pipe, so the way is up its walls."""
    start = Yard()
    pipe = start.leave().go(9, pitch=-9, width=13, curl=120).go(18).go(26, -85).go(18)
    pipe.go(26, 110).go(12).go(9, pitch=0, width=5, curl=0).go(2.5)
    home = Yard.after(pipe, 6.5)
    stage.add(stage.road(pipe))
    for share, side in ((0.2, 1), (0.52, -1), (0.84, 1)):
        swing = [pipe.at(share + step * 0.02, side * 3.4 * math.cos(step * 0.36))
                 for step in range(-4, 5)]
        stage.add(snowman(stage, pipe.at(share).tilted(), 1.1), *coins(swing))
        stage.route += [pose.point(up=0.5) for pose in swing[::4]]
    stage.add(coin(pipe.at(0.36, -5), 5), coin(pipe.at(0.68, 5), 5),
              *(hoop(stage, pipe.at(share), 7.3, stage.paint(GREEN), 5.6)
                for share in (0.32, 0.4, 0.64, 0.72)),
              *(island(stage, pipe.at(share).tilted().moved(side * 10.5, 2.5), 3, (0, 120, 240),
                       SNOW, material=stage.paint("#ffffff"))
                for share, side in ((0.16, -1), (0.35, 1), (0.55, -1), (0.85, 1))))
    home.goal(stage, 1)
    ledge = home.leave(-60, 2.2, 0).go(4, curl=60).go(16, -120, width=1.8).go(4, curl=0)
    warp(stage, ledge, 2, GREEN, stone=SNOW)
    start.build(stage, (60, 150, -60), stone=SNOW)
    home.build(stage, (10, 120, 70), stone=SNOW)


def bowl(stage: Stage, rim: Pose, radius: float, colour: str) -> Pose:
    """Returns the middle of its hole."""
    hole, depth = 1.7, radius * 0.27
    glow = stage.paint(colour, emission=colour)
    spiral = [rim.around(reach, -50 * step, -depth * (radius - reach) / (radius - hole))
              for step in range(8) for reach in [radius * (0.72 - 0.06 * step)]]
    stage.add(mesh("builtin:funnel", rim, material=stage.paint(colour),
                   parameters={"radius": radius, "hole": hole, "depth": depth, "segments": 96}),
              *fence(rim, radius, height=2), *coins(spiral), coin(rim.moved(up=-depth - 1.5), 5),
              *(ornament(stage, rim.moved(up=-depth - drop), HOOP, glow, 32,
                         scale=(hole, 3, hole)) for drop in (0, 1.3, 2.1)))
    stage.route.append(rim.point(up=-depth - 1))
    return rim.moved(up=-depth)


@design(7, "volcano", "Three Bowls | Drei Schüsseln | Tres cuencos | 三つのすり鉢", "funnels drops")
def three_bowls(stage: Stage) -> None:
    """Each funnel drops the ball into a wider one. Letting go is the way down."""
    start = Yard()
    chute = start.leave(0, 4.5).go(5, pitch=-12).go(4).go(5, pitch=0)
    lay(stage, chute, 4)
    hole = bowl(stage, chute.end.moved(3.5, -1.8, 4.5), 7.5, ORANGE)
    hole = bowl(stage, hole.moved(4, -5.5, 4.5), 9.5, "#18b8a0")
    hole = bowl(stage, hole.moved(-4, -5.5, 6), 11, "#ff5f8f")
    saucer = Yard(hole.moved(1.5, -5, 3), 8)
    road = saucer.leave(-20).go(14, -70).go(2.5)
    home = Yard.after(road, 6.5)
    lay(stage, road, 4)
    stage.add(*saucer.trail(-20))
    home.goal(stage, -1)
    for yard in (start, saucer, home):
        yard.build(stage, rails=1, stone=BASALT)


def loop(stage: Stage, before: Road, length: float, shift: float, colour: str) -> Road:
    """A gravity floor holds the ball at any speed. Its rails must not, so they are apart."""
    road = before.onward().go(0.01, rails=0)
    road.sections = road.sections[-1:]
    road.go(3).go(length, pitch=360, shift=shift).go(5)
    lay(stage, road, 9, surface="gravity")
    for side in (-1, 1):
        rail = Road()
        rail.sections = [replace(section, width=RAIL_WIDTH, pose=section.pose.moved(
            side * (section.width + RAIL_WIDTH) / 2, RAIL)) for section in road.sections]
        stage.add(stage.road(rail, RAIL + 0.5, material=stage.paint(colour)))
    after = road.onward()
    after.sections = [replace(after.sections[0], left=RAIL, right=RAIL)]
    return after


@design(15, "meadow", "Loop the Loop | Looping | Rizar el rizo | くるりと宙返り", "loops gravity")
def loop_the_loop(stage: Stage) -> None:
    """A loop, a lap of honour, and a greater loop that comes down before the cup."""
    stage.keys["time_limit"] = 90
    start = Yard()
    run_up = start.leave().go(6, pitch=-14).go(5).go(7, pitch=0)
    lay(stage, run_up, 4)
    lap = loop(stage, run_up, 44, -6.5, SPECTRUM[0])
    hub = lap.end.moved(13, 0, 4)
    lap.go(4).go(9, -40, roll=-20, left=1).go(22.7, -100).go(9, -40, roll=0, left=RAIL).go(4)
    lay(stage, lap, 7)
    last = loop(stage, lap, 66, -6.5, SPECTRUM[2]).go(8, pitch=10).go(10, pitch=0).go(2.5)
    lay(stage, last, 4)
    home = Yard.after(last, 7.5)
    home.goal(stage, -1)
    start.build(stage, (55, -55, 100, -100))
    home.build(stage, (75, -75, 110, -110), 1)
    plinth = home.centre.around(11.5, 15, 1)
    stage.add(island(stage, hub, 5, (0, 72, 144, 216, 288)), cloud(stage, hub.moved(up=11), 2),
              rainbow(stage, last.at(0.6).tilted(), 8), island(stage, plinth, 3),
              ornament(stage, plinth, TROPHY, stage.paint("#ffd23c", emission="#604000",
                                                          roughness=0.2), 32),
              *(ornament(stage, plinth.moved(2.3 * side, 4.7).tilted(90), HOOP,
                         stage.paint("#ffd23c"), 32, scale=(1.2, 4, 1.2)) for side in (-1, 1)),
              *(balloons(stage, home.verge(bearing)) for bearing in (50, -25, 140, -140)))
