"""Stages of wind and sand."""

from designs.advanced.scenery import (ROCK, beam, cone, finish, glow, hints, band, island, prop,
                                      twin_rails)
from kit.parts import block, coin, coins, disc, group, pickup, ring, row, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose
from kit.road import Road
from kit.stage import Stage, design, spin


def crosswind(stage: Stage, middle: Pose, length: float, speed: float) -> None:
    """A fan beside the way. It blows to the right unless `speed` is negative."""
    hub = middle.tilted().moved(-6 if speed > 0 else 6, 2, turn=90)
    red = stage.paint("#ff5a2e")
    blades = [prop("box", Pose(roll=roll), (5.2, 0.8, 0.1), red) for roll in (0, 60, 120)]
    stage.add(volume("wind", middle.moved(up=-0.5), 10, 4, length, velocity=(speed, 0, -8)),
              stage.moving(hub, spin(0.9, "z"), *blades, sound="wind"),
              band(stage, hub.tilted(90), 3, stage.paint("#ffffff"), 0.3),
              beam(hub.point(up=-3), middle.point(up=-0.6), 0.4, red))


@design(1, "glacier", "Bob and Weave | Bob im Seitenwind | Trineo al viento | 横風ボブスレー",
        "ice wind")
def bob_and_weave(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    island(stage, ORIGIN, 3.5, "glacier")
    way = Road(ORIGIN.moved(ahead=2.5), 4).go(3)
    stage.add(stage.road(way))
    for turns, width, winds in (((50, -80), 6, (3,)), ((-130, -130), 4.5, (-3.5,)),
                                ((110, 70), 4, (3.5, -3.5))):
        pipe = way.onward().go(8, pitch=-7, curl=132, width=8)
        for turn in turns:
            pipe.go(10 + abs(turn) / 8, turn)
        pipe.go(10, pitch=0, curl=0, width=width + 1)
        way = pipe.onward().go(4, width=width).go(11 * len(winds))
        stage.add(stage.road(pipe, surface="ice"), stage.road(way),
                  *coins(pipe.line(6, 0.2, 0.85)), *coins(way.line(2, 0.3, 0.8)),
                  *(band(stage, pose.moved(up=2.6).tilted(90, 0), 3.9, stage.paint("#ff5a2e"), 0.2)
                    for pose in pipe.line(3, 0.25, 0.7)))
        for index, speed in enumerate(winds):
            crosswind(stage, way.at((8.5 + 11 * index) / way.length), 10, speed)
        stage.add(coin(way.at(0.55, (width / 2 - 0.4) * (1 if winds[0] > 0 else -1)), 5))
        stage.route += pipe.route() + way.route()
    finish(stage, way.end, "glacier", 4.5)


def mine(pose: Pose) -> Node:
    return thing("mine", pose, kick=9)


@design(6, "canyon", "Antlion | Ameisenlöwe | Hormiga león | アリジゴク", "quicksand mines")
def antlion(stage: Stage) -> None:
    island(stage, ORIGIN, 3.5, "canyon")
    way = Road(ORIGIN.moved(ahead=2.5), 4).go(3, width=8)
    stage.add(stage.road(way))
    for side, width in ((1, 7.5), (-1, 7), (1, 6)):
        dune = way.onward().go(3, pitch=9).go(10, 40 * side, pitch=-11, width=width)
        way = dune.go(3, pitch=0).onward().go(4)
        stage.add(stage.road(dune, 1.5), stage.road(way, 1.5, surface="quicksand"),
                  mine(dune.at(0.45, side * 1.2)), mine(dune.at(0.45, side * 2.8)),
                  mine(way.at(0.6, -side * 2.2)),
                  *coins(dune.line(3, 0.2, 0.6, -side * 1.1)))
        hints(stage, dune.at(0.4, -side * 1.1), way.at(0.6, side * 0.6))
    ridge = way.onward().go(4, curl=-25, width=5.6).go(24, -120).go(4, curl=0, width=3.6)
    stage.add(stage.road(ridge, 1))
    for share, side in ((0.25, 1), (0.5, -1), (0.75, 1)):
        stage.add(mine(ridge.at(share, side * 1.8)), coin(ridge.at(share, -side * 0.6)))
    pit = ridge.end.moved(up=-0.01, ahead=11.6)
    jaws = stage.paint("#5b2418")
    stage.add(stage.lathe(pit, [(9, -1), (12.4, -1), (12.4, 0), (9, 0)]),
              stage.lathe(pit, [(3, -1.5), (3, -3), (9, -1), (9, 0), (3, -1.5)],
                          surface="quicksand"),
              disc(pit.moved(up=-1.52), 1.5, 5), slab(pit.moved(0, -1.53, 2.3), 0.8, 2.2),
              thing("goal", pit.moved(up=-1.52, turn=180), warp=2),
              stage.moving(pit, spin(-14), *(mine(pose) for pose in ring(ORIGIN, 11.9, 5, 36))),
              stage.moving(pit, spin(9), *(mine(pose)
                                           for pose in ring(ORIGIN.moved(up=-1), 5, 5))),
              *(cone(stage, pose.tilted(-20), 0.7, 4, jaws)
                for pose in ring(pit.moved(up=-1.5), 12.9, 10, 18)),
              *coins(ring(pit, 9.5, 10, 18)), coin(pit.around(3.6, 90, -1.35), 10))
    stage.route += ridge.route()
    hints(stage, *(pit.around(9.6, bearing) for bearing in (135, 90, 45, 10)))
    out = Road(pit.moved(0, 0.01, 12), 3.2).go(5)
    stage.add(stage.road(out))
    finish(stage, out.end, "canyon")


@design(9, "canyon", "Sands of Time | Sanduhr | Reloj de arena | 砂時計", "shrink grow rails")
def sands_of_time(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    island(stage, ORIGIN, 3.5, "canyon")
    way = Road(ORIGIN.moved(ahead=2.5), 3.5).go(4).go(12, 50, width=2.6).go(12, -80)
    way.go(3, width=1.8)
    top = way.end.moved(up=-0.01, ahead=6.7)
    base = top.moved(up=-9)
    wood, steel = stage.paint("#7a3b22"), stage.paint("#d9dde3", metal=0.6)
    glass = stage.paint("#c8fff0", base="translucent", opacity=0.3)
    bulbs = [(7, -9), (7.3, -7.5), (6, -5.4), (3, -3.7), (0.7, -2.6), (3, -1.8), (6.6, -0.7),
             (7.6, 1.5), (7, 4.5)]
    stage.add(stage.road(way), *coins(way.line(6, 0.15, 0.85)),
              pickup("powerup", way.end, effect="shrink", radius=0.7),
              stage.lathe(top, [(3, -1.1), (3, -1.4), (7, -0.3), (7, 0.02), (3, -1.1)],
                          material=stage.paint("#f6e3c0")),
              stage.lathe(top, [(0.46, -1.8), (0.46, -2), (3, -1.4), (3, -1.1), (0.46, -1.8)],
                          surface="quicksand"),
              stage.lathe(top, bulbs, 24, material=glass, solid=False),
              band(stage, top.moved(up=4.5), 7.6, wood, 0.8),
              *(beam(pose.point(), pose.point(up=13.5), 0.6, wood)
                for pose in ring(base, 8, 4, 45)),
              stage.lathe(base, [(4.5, 0), (1, 1.3), (0, 1.4)], surface="quicksand"),
              *coins(ring(top.moved(up=-0.75), 5, 6)))
    island(stage, base, 8.5, "canyon")
    thread = Road(base.moved(ahead=8), 2.2).go(3, width=1.6).go(13, -100).go(8, 50).go(2, rails=0.4)
    pen = thread.onward().go(2, width=2).go(6).go(2, width=1.7)
    track = Road(pen.end).go(3, pitch=-4).go(26, -150).go(12, 60).go(3, pitch=0)
    stage.add(stage.road(thread), stage.road(pen), *coins(thread.line(5, 0.1, 0.9)),
              *(band(stage, pose.moved(up=0.5).tilted(90), 1.5, wood)
                for pose in thread.line(4, 0.1, 0.8)),
              *(pickup("powerup", pose, effect="grow", radius=0.7)
                for pose in pen.line(2, 0.2, 0.6)),
              *coins(track.line(6, 0.1, 0.9)), coin(base.around(8, 180), 10))
    twin_rails(stage, track, 1.02, steel)
    finish(stage, track.end.moved(up=-0.3), "canyon", 4)
    stage.route += way.route()
    hints(stage, top.moved(up=-2), base.moved(up=1.4), thread.at(0))
    stage.route += thread.route(5) + pen.route() + track.route()


def vent(stage: Stage, mouth: Pose, radius: float, height: float, speed: float) -> None:
    """A crater, and the draught that stands over it."""
    crater = [(radius * 1.7, -6), (radius * 1.1, 0), (radius * 0.9, -0.4)]
    stage.add(stage.lathe(mouth, crater, 10, material=stage.paint(ROCK["volcano"]), solid=False),
              prop("cylinder", mouth.moved(up=-0.5), (radius * 1.9, 0.2, radius * 1.9),
                   glow(stage, "#ff5a14")),
              volume("wind", mouth, 2 * radius, height, 2 * radius, velocity=(0, speed, 0),
                     sound="wind") | {"mesh": "builtin:cylinder"})


@design(5, "volcano", "Up the Flue | Durch den Schlot | Chimenea arriba | 煙突のぼり", "wind flight")
def up_the_flue(stage: Stage) -> None:
    island(stage, ORIGIN, 3.5, "volcano")
    way = Road(ORIGIN.moved(ahead=2.5), 4).go(6)
    stage.add(stage.road(way))
    for turn, width in ((80, 3.5), (-110, 3)):
        draught = way.end.moved(ahead=2.2)
        vent(stage, draught.moved(up=-4), 2.8, 9.5, 27)
        ledge = way.end.moved(up=4.5, ahead=8)
        hints(stage, way.end, ledge)
        way = Road(ledge.moved(ahead=3), width).go(15, turn).go(3)
        stage.add(disc(ledge.moved(up=-0.01), 3.8, 9), stage.road(way),
                  *coins(row(draught.moved(up=1), 3, 0.6, up=1.5)), *coins(way.line(4, 0.1, 0.9)))
        stage.route += way.route()
    for index in range(3):
        draught = way.end.moved(ahead=2.4 + 5.2 * index)
        vent(stage, draught.moved(up=-6), 2.9, 7.5, 25)
        stage.add(coin(draught.moved(up=0.8)))
    rest = way.end.moved(up=-1, ahead=19)
    island(stage, rest, 4, "volcano")
    pier = Road(rest.moved(ahead=3.4), 2.6).go(8, 50).go(2)
    flue = pier.end.moved(ahead=4)
    vent(stage, flue.moved(up=-4), 4.8, 24, 24)
    iron, ember = stage.paint("#55424a"), glow(stage, "#ff7a1e")
    stage.add(stage.road(pier), coin(flue.moved(3.6, 12), 10),
              *(band(stage, flue.moved(up=height), 5.2, ember, 0.25) for height in range(3, 20, 4)),
              *(beam(pose.point(up=-4), pose.point(up=19), 0.6, iron)
                for pose in ring(flue, 5.4, 6, 30)),
              *coins(row(flue.moved(up=2), 6, 0, up=2.6)),
              volume("goal", flue.moved(up=17.5), 5, 2.5, 5))
    for height, seconds in ((6, 5), (12, -4)):
        damper = group(ORIGIN, block(ORIGIN, 9.6, 0.3, 1.6, material=stage.paint("#d8301c")))
        stage.add(stage.moving(flue.moved(up=height), spin(seconds), damper))
    hints(stage, rest, pier.end, flue.moved(up=4), flue.moved(up=10), flue.moved(up=16))
