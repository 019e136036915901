"""Stages that are taken flat out."""

import math

from designs.expert.machines import catapult, fan, keep, stamp
from designs.expert.shapes import cage, globe, glow, hints, hoops, ribbon, rod
from kit.parts import coin, coins, disc, mesh, pickup, ring, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose, at
from kit.road import Road
from kit.scenery import island
from kit.stage import Stage, design, spin


def wormholes(name: str, way_in: Pose, way_out: Pose) -> list[Node]:
    return [thing("wormhole", way_in, name=f"{name}-in", to=f"{name}-out"),
            thing("wormhole", way_out, name=f"{name}-out", to=f"{name}-in")]


def throat(road: Road, length: float = 12) -> Road:
    """Gathers the ball into a wormhole, which stands 1.5 m before the end."""
    return road.go(length, width=2, curl=0, rails=0.9).go(3)


@design(7, "canyon", "Terminal Velocity | Endgeschwindigkeit | Velocidad terminal | 終端速度",
        "wormholes speed")
def terminal_velocity(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    rock = "#b5603c"
    ledge = Road(ORIGIN.moved(ahead=2), 3).go(3).go(12, 70, width=2.4).go(12, -70).go(2, width=4)
    dive = throat(ledge.onward().go(10, pitch=-35, curl=60).go(8).go(12, pitch=0), 4)
    stage.add(island(stage, ORIGIN, 3.5, stone=rock), stage.road(ledge),
              stage.road(dive, surface="ice"),
              *coins(ledge.line(5, 0.2, 0.9) + dive.line(3, 0.3, 0.8)))
    loop = throat(Road(at(12, -8, -12), 4, rails=0.5).go(8).go(40, pitch=360, shift=5))
    bend = Road(at(34, 6, -14), 4).go(6, width=6, curl=60).go(8, 10, pitch=-12, roll=40)
    throat(bend.go(50, 160).go(8, 10, pitch=0, roll=0))
    plunge = Road(at(-34, 14, -8), 4).go(5).go(20, pitch=-35, curl=70).go(8).go(18, pitch=0)
    throat(plunge, 6)
    barrel = Road(at(-2, 8, -48), 4, rails=0.5).go(10).go(14, pitch=24)
    before = dive
    for number, road in enumerate((loop, bend, plunge, barrel)):
        stage.add(stage.road(road, surface="gravity" if road is loop else "ice"),
                  *coins(road.line(5, 0.15, 0.85)),
                  *wormholes(f"hole{number}", before.end.moved(ahead=-1.5),
                             road.at(0).moved(ahead=1.5)))
        before = road
    stage.add(*hoops(stage, [pose.moved(up=1) for pose in barrel.line(5, 0.3, 1)], 2.7,
                     stage.paint("#ffc24a", metal=0.5), 1.6))
    stage.add(volume("wind", barrel.at(0.75), 4.5, 3, 10, velocity=(0, 0, -60)))
    # The faster the shot, the higher it strikes, and the richer the coins.
    muzzle = barrel.end.tilted()
    target = muzzle.moved(0, 0, 22)
    stage.add(*(ring for radius in (3, 6, 9) for ring in hoops(
                  stage, [target], radius, glow(stage, "#ff4a6a" if radius < 9 else "#ffc24a"))),
              mesh("builtin:cylinder", target.tilted(90), scale=(18, 1, 18), effect="goal")
              | {"type": "volume"},
              *(coin(muzzle.moved(0, up, 18), value) | {"radius": 0.6}
                for up, value in ((1, 1), (3.5, 5), (6, 10))),
              island(stage, muzzle.moved(0, -10, 30), 11, stone=rock, surface="quicksand"))
    stage.route = ledge.route() + hints(*(road.at(0.5) for road in (loop, bend, plunge)),
                                        barrel.end)


@design(12, "neon", "Cyclotron | Zyklotron | Ciclotrón | サイクロトロン", "boosts jumps")
def cyclotron(stage: Stage) -> None:
    pink, cyan = glow(stage, "#ff3fd0"), glow(stage, "#35e0ff")
    road = Road(ORIGIN.moved(ahead=-3), 6, curl=36).go(6, left=0.5)
    stage.keys["spawns"] = [{"position": (0, 0.52, 0)}]
    for lap, gap in enumerate((3, 4.5, 6, 7, 8.5)):
        radius = 9 + 4.5 * lap
        arc = math.pi * radius
        road.go(arc / 6, 30, roll=20, width=7, pitch=6).go(arc * 2 / 3, 120)
        road.go(arc / 6, 30, roll=0, pitch=0).go(4).go(4, pitch=8)
        belt = {"uv_velocity": (0, 4 + 2 * lap)}
        stage.add(stage.road(road, conveyor=belt), *coins(road.line(5, 0.25, 0.8)),
                  *hoops(stage, [pose.moved(up=1.2) for pose in road.line(3 + lap, 0.25, 0.8)], 3.9,
                         pink if lap % 2 else cyan))
        if lap < 4:
            stage.add(pickup("powerup", road.at(0.87), effect="boost", radius=0.7))
        if lap:
            stage.add(thing("bumper", road.at(0.45, 1.8 * (-1) ** lap)))
        stage.route += hints(road.at(0.3), road.at(0.6), road.at(0.87), road.end)
        road = Road(road.end.tilted().moved(0, -1.3 - 0.3 * lap, gap), 7, curl=36)
        road.go(12 - min(gap, 7), left=0.5)
    road.go(16, width=4, left=0)
    target = road.end.moved(up=1.2)
    stage.add(stage.road(road), volume("goal", road.end.moved(ahead=-0.5), 4, 3.2, 1),
              *hoops(stage, [target], 3, pink, 1), *hoops(stage, [target], 4.5, cyan, 1),
              *hoops(stage, [target], 6, pink, 1),
              stage.moving(at(-9, 3, 5), spin(1.2), globe(ORIGIN, 1.5, material=pink, solid=False),
                           *(globe(place, 0.4, material=cyan, solid=False)
                             for place in ring(ORIGIN, 3, 3)), sound="hum"))


@design(15, "volcano", "Infernal Machine | Höllenmaschine | Máquina infernal | 地獄の機械",
        "crushers catapults loops")
def infernal_machine(stage: Stage) -> None:
    iron, brass = stage.paint("#3d3548", metal=0.5), stage.paint("#f0b23a", metal=0.5)
    ember = glow(stage, "#ff7a1e")
    belt = Road(ORIGIN.moved(ahead=3), 3, rails=0.4).go(17)
    feed = belt.onward().go(2).go(9, -70, right=0).go(3, width=2.6, left=0)
    stage.add(island(stage, ORIGIN, 3.5, stone="#4a3a52"), stage.road(feed),
              stage.road(belt, conveyor={"velocity": (0, 0, -4)}), *coins(belt.line(4, 0.1, 0.9)))
    for index, pose in enumerate(belt.line(3, 0.25, 0.85)):
        stage.add(*stamp(stage, pose, 2.1, -0.7 * index, brass, iron))
    top = catapult(stage, feed.end, "arm", iron, brass)
    keep(stage, top, 7, iron, 70)
    walk = Road(top.around(6.5, 70), 2.2).go(20).go(3, width=3)
    stage.add(stage.road(walk), *coins(walk.line(3, 0.15, 0.85)))
    for index, pose in enumerate(walk.line(2, 0.33, 0.68)):
        stage.add(*fan(stage, pose, 3, 3 * (-1) ** index, brass, iron))
    coil = walk.onward().go(4, width=3.6).go(44, pitch=360, shift=6).go(6).go(14, 80)
    coil.go(30, roll=180).go(16, 110, width=3).go(26, roll=0).go(4)
    chute = throat(coil.onward(), 4)
    stage.add(*ribbon(stage, coil, ember), stage.road(chute), *coins(coil.line(14, 0.05, 0.97)),
              pickup("powerup", coil.at(0.02), effect="boost", radius=0.6))
    summit = top.moved(-4, 22, -12)
    ramp = Road(summit.moved(ahead=-1.5), 3, rails=0.5).go(7).go(3, rails=0)
    crown = ramp.end.moved(0, -0.1, 7)
    stage.add(*wormholes("lift", chute.end.moved(ahead=-1.5), summit), stage.road(ramp),
              disc(crown, 7.2), rod(crown, 1, 3, material=brass),
              stage.lathe(crown, [(0, -12), (1.5, -6), (3, -5.5), (3, -3), (7.6, -1), (7.6, -0.3),
                                  (0, -0.3)], 12, material=iron, solid=False),
              stage.moving(crown, spin(2.6), slab(ORIGIN.moved(up=0.8), 14, 0.5, 0.7,
                                                  material=ember), sound="whoosh"),
              *coins(ring(crown, 4, 6)), disc(crown.moved(0, -0.02, 9.4), 2.6),
              thing("goal", crown.moved(ahead=10)),
              *hoops(stage, [crown.moved(0, 1, 10)], 3.6, ember, 1))
    stage.route = hints(belt.end, feed.at(0.5), feed.end.moved(0, -1, 1.8), walk.at(0.1),
                        walk.end)
    stage.route += coil.route(10)
    stage.keys["time_limit"] = 120
    cage(stage, [cut.pose.position for road in (belt, coil, ramp) for cut in road.sections])
