"""Sand and water in the canyon."""

import math
from dataclasses import replace

from designs.standard.props import (BLUE, DARK, GREEN, ORANGE, RED, TEAL, WHITE, WOOD, button,
                                    hints, home, orb, post, spot)
from kit.parts import block, coin, coins, disc, group, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose
from kit.road import Road, Section
from kit.scenery import fence, hoop, island, ornament
from kit.stage import Stage, design, sway

SANDSTONE, WATER = "#c9683f", "#35a8f0"
LIFT = 2.5  # of a lock
BARREL = 6  # the radius of a wave


def palm(stage: Stage, pose: Pose, height: float = 4) -> Node:
    crown = spot(0, 0, height)
    return group(pose.tilted(-8), post(ORIGIN, 0.18, height, stage.paint(WOOD)),
                 *(orb(crown.moved(turn=60 * leaf).tilted(-22).moved(ahead=1.1), (0.8, 0.14, 2.6),
                       stage.paint(GREEN)) for leaf in range(6)))


def cactus(stage: Stage, pose: Pose) -> Node:
    green = stage.paint(GREEN)
    return group(pose, orb(spot(0, 0, 1.1), (0.9, 3.2, 0.9), green, solid=True),
                 *(orb(spot(side, 0, up).tilted(0, -side * 55), (0.5, 1.5, 0.5), green)
                   for side, up in ((-0.65, 1.5), (0.65, 1.9))))


@design(4, "canyon", "Mirage | Fata Morgana | Espejismo | しんきろう", "quicksand trigger")
def mirage(stage: Stage) -> None:
    dune = Road(spot(0, 2), 4.5, rails=0.5).go(4, pitch=-12).go(5).go(4, pitch=0)
    trap = dune.onward().go(4, width=6, rails=0).go(2, width=4)
    ridge = trap.onward().go(3, width=3)
    for side in (1, -1):
        pit = ridge.end.moved(7.5 * side, -0.01)
        ridge.go(19.63, -150 * side)
        stage.add(stage.lathe(pit, [(1.3, -1.5), (6.1, -0.5), (6.1, 0), (1.3, -1), (1.3, -1.5)],
                              surface="quicksand"), coin(pit.moved(2.2, -0.8), 5))
    ridge.go(6, 30)
    arch, stone = ridge.end.moved(ahead=-1.5), stage.paint(SANDSTONE)
    oasis = ridge.end.moved(ahead=14.6)
    spiral = Road(oasis.around(13.6, 180).moved(turn=-90), 2.6)
    for radius in (13.2, 12, 10.4, 8.8, 7.2, 5.8):
        spiral.go(radius * math.pi / 3, -60, width=1.2 + radius / 10)
    clock = stage.clock("mirage")
    stage.add(island(stage, ORIGIN, 3.5, stone=SANDSTONE), stage.road(dune), stage.road(ridge),
              cactus(stage, spot(-2.6, 1)), stage.road(trap, surface="quicksand"),
              *coins(dune.line(3, 0.2, 0.9)), *coins(ridge.line(10, 0.1, 0.95)),
              hoop(stage, arch, 2.8, stone), hoop(stage, arch.moved(ahead=0.8), 2.6, stone),
              volume("trigger", arch, 8, 4, 1, on_touch={"clock": clock, "speed": 1}),
              stage.lathe(oasis.moved(up=-0.02), [(4, -2), (14, -2), (15, -0.5), (15, 0), (4, 0),
                                                  (4, -2)], surface="quicksand"),
              stage.road(spiral, 0.3), *coins(spiral.line(12, 0.06, 0.97)),
              *(cactus(stage, oasis.around(radius, bearing)) for radius, bearing in (
                  (9, 170), (8.5, 60), (13.5, -60), (13, -125), (5.5, -10), (7, 115))),
              stage.moving(oasis, sway("position.y", -3, -0.01, 1.5, loop="once"),
                           disc(ORIGIN, 4.1, 2, material=stage.paint(GREEN)),
                           post(spot(0, 2), 1.5, 0.02, stage.paint(BLUE, roughness=0.1)),
                           thing("goal", spot(0, 0)),
                           *(palm(stage, ORIGIN.around(3, bearing), 4 + bearing / 300)
                             for bearing in (50, 110, 300)), clock=clock))
    stage.route = ridge.route(6) + spiral.route(6)


def reach(stage: Stage, road: Road, depth: float = LIFT) -> Node:
    """A stretch of canal on piers."""
    stone, bed = stage.paint(SANDSTONE), Road()
    bed.sections = [replace(section, pose=section.pose.moved(up=-0.1), left=0, right=0,
                            width=section.width + 0.7) for section in road.sections]
    return group(ORIGIN, stage.road(road, 0.1, material=stage.paint(WATER, roughness=0.15)),
                 stage.road(bed, depth - 0.1, material=stone),
                 *(post(place.moved(up=-depth), 1.3, -9, stone)
                   for place in road.line(max(2, round(road.length / 7)), 0.15, 0.85)))


def gates(stage: Stage, pose: Pose, clock: str, shut: bool = True) -> list[Node]:
    """A pair that swings ahead when the clock runs, or shuts if it starts open."""
    wood, white = stage.paint(WOOD), stage.paint(WHITE)
    start, end = (0, -88) if shut else (-88, 0)
    return [stage.moving(
        pose.moved(3 * side), sway("rotation.y", start * side, end * side, 0.9, loop="once"),
        block(spot(-1.5 * side, 0, 0.03), 2.96, 1.5, 0.3, material=wood),
        block(spot(-0.5 * side, 0, 1.53), 5, 0.25, 0.36, material=white, solid=False), clock=clock)
        for side in (-1, 1)]


def lock(stage: Stage, pose: Pose, clock: str, *riders: Node) -> Pose:
    """A chamber whose water rises with the clock. Returns where the canal goes on."""
    middle, onward = pose.moved(ahead=4), pose.moved(0, LIFT, 8)
    stage.add(stage.moving(middle, sway("position.y", 0, LIFT + 0.02, 1.4, 0.6, "once"),
                           slab(ORIGIN, 6, 8, LIFT + 0.5, material=stage.paint(BLUE)), *riders,
                           clock=clock, sound="water"),
              *(block(middle.moved(3.4 * side, -LIFT), 0.8, 2 * LIFT + 0.5, 8,
                      material=stage.paint(SANDSTONE)) for side in (-1, 1)))
    return onward


def barge(stage: Stage, colour: str) -> Node:
    hull = [(-0.8, -1.8), (0.8, -1.8), (0.8, 1), (0, 2.1), (-0.8, 1)]
    return group(ORIGIN, stage.floor(spot(0, 0, 0.8), hull, 0.78, material=stage.paint(colour)),
                 block(spot(0, -0.5, 0.8), 1.1, 0.6, 1.7, material=stage.paint(WHITE)),
                 post(spot(0, -0.2, 1.4), 0.18, 0.6, stage.paint(DARK)))


@design(10, "canyon", "Canal Locks | Schleusentreppe | Esclusas | 運河の水門", "switches toggle lift")
def canal_locks(stage: Stage) -> None:
    first, third = stage.clock("first"), stage.clock("third")
    second = stage.clock("second", -1)
    lower = Road(spot(0, -3), 6, rails=0.5).go(13)
    place = lock(stage, lower.end, first, button(spot(0, 2.4), first, 1.4, seconds=5,
                                                 revert_speed=-1))
    middle = Road(place, 6, rails=0.5).go(4).go(17, -90).go(4)
    stage.add(*gates(stage, place.moved(ahead=0.2), first))
    place = lock(stage, middle.end, second, button(spot(1.7, 1.5), second, toggle=True),
                 coin(spot(1.7, -0.5)))
    stage.add(*gates(stage, place.moved(ahead=0.2), second),
              *gates(stage, middle.end.moved(0, 0, -0.2, 180), second, False),
              button(middle.end.moved(-2, 0, -4.5), second, 0.6, speed=-1))
    upper = Road(place, 6, rails=0.5).go(4).go(14, -80, rails=0).go(3)
    basin = upper.end.moved(ahead=4)
    aqueduct = Road(basin.around(4.4, 60), 3.6).go(9, 40).go(14, -60).go(8, 30)
    aqueduct.go(4, width=6, rails=0.5)
    end = aqueduct.end.moved(ahead=5)
    harbour = aqueduct.onward().go(10)
    stage.add(*(reach(stage, road) for road in (lower, middle, upper)),
              reach(stage, aqueduct, 1), reach(stage, harbour, 1),
              island(stage, basin, 5.2, stone=SANDSTONE), palm(stage, basin.around(4.5, -70)),
              button(basin, third, 1.2, seconds=8, revert_speed=-1),
              *gates(stage, aqueduct.end.moved(ahead=1), third), home(end.moved(ahead=3)),
              *(stage.moving(road.at(0.55), sway("position.x", -1.1, 1.1, 2), barge(stage, colour))
                for road, colour in ((middle, RED), (upper, ORANGE))),
              *coins(lower.line(3, 0.5)), *coins(middle.line(5, 0.1, 0.9, -1.8)),
              *coins(upper.line(4, 0.2, 0.9, 1.8)), *coins(aqueduct.line(8, 0.1, 0.9)))
    towpath = Road(basin.around(5, -20), 1.1).go(8, -25).go(8, 35).go(2)
    jetty = towpath.end.moved(ahead=1.8)
    stage.add(stage.road(towpath, material=stage.paint(WOOD)), coin(towpath.at(0.5), 10),
              island(stage, jetty, 2.2, stone=SANDSTONE), thing("goal", jetty, warp=2))
    stage.route = (hints(lower.end.moved(ahead=6)) + middle.route()
                   + hints(middle.end.moved(1.7, 0, 5.5)) + upper.route()
                   + hints(basin.moved(ahead=1.2)) + aqueduct.route())


def on_wave(start: Pose, ahead: float, angle: float) -> Pose:
    """Inside the curl, that many degrees up its right side."""
    return start.moved(0, BARREL, ahead).tilted(0, angle).moved(up=-BARREL)


def ride(start: Pose, *keys: tuple[float, float, float]) -> Road:
    """A ribbon inside the curl, through each (distance ahead, angle, width)."""
    road = Road()
    road.sections = []
    for (near, low, before), (far, high, after) in zip(keys, keys[1:]):
        for step in range(bool(road.sections), round(far - near) + 1):
            share = (1 - math.cos(math.pi * step / (far - near))) / 2
            width = before + (after - before) * share
            road.sections.append(Section(on_wave(start, near + step, low + (high - low) * share),
                                         width, math.degrees(width / BARREL), distance=near + step))
    return road


def curl(stage: Stage, start: Pose, length: int, side: int, crest: float) -> Node:
    """The water behind a ribbon, with foam along its lip."""
    radius, water = BARREL + 0.7, Road()
    water.sections, foam = [], []
    for step in range(0, length + 1, 2):
        arc = 50 + (crest - 20) * math.sin(math.pi * (0.04 + 0.8 * step / length)) ** 0.8
        section = Section(on_wave(start, step, side * (arc / 2 - 30)).moved(up=-0.7),
                          radius * math.radians(arc), arc, distance=step)
        water.sections.append(section)
        foam.append(orb(section.across(side * section.width / 2), (1.5 + step % 3 * 0.3, 1.5, 3),
                        stage.paint(WHITE)))
    return group(ORIGIN, stage.road(water, 0.3, solid=False,
                                    material=stage.paint(TEAL, roughness=0.2)), *foam)


def fin(stage: Stage, pose: Pose) -> Node:
    return group(pose, stage.floor(ORIGIN.tilted(0, 90), [(0, -0.9), (0, 0.9), (1, 0.2), (1.5, -1),
                                                          (0.7, -0.6)], 0.25,
                                   material=stage.paint(DARK)))


@design(15, "canyon", "Breaker | Wellenreiter | Ola gigante | ビッグウェーブ", "gravity walls ride")
def breaker(stage: Stage) -> None:
    start = spot(0, 3)
    swell = ride(start, (0, 0, 5), (4, 0, 5), (20, 65, 5), (24, 65, 4.5), (40, 0, 4.5))
    bar = start.moved(ahead=44.2)
    second = bar.moved(turn=-35).moved(ahead=4.2)
    wave = ride(second, (0, 0, 4.5), (16, -70, 4), (30, -135, 3.6), (44, -70, 3.2), (56, -110, 3.2),
                (64, -90, 4))
    beach = second.moved(-2.5, 0, 72)
    righting = {"down": (0, -1, 0), "lasting": True}
    stage.add(island(stage, ORIGIN, 3.6, stone=SANDSTONE), palm(stage, spot(-2.7, 1, yaw=90)),
              stage.road(swell, 0.3, surface="gravity"), curl(stage, start, 40, 1, 150),
              island(stage, bar, 4.8, stone=SANDSTONE), palm(stage, bar.around(4, 70)),
              volume("gravity", bar.moved(ahead=-2.5), 6, 1.5, 1.5, **righting),
              stage.road(wave, 0.3, surface="gravity"), curl(stage, second, 62, -1, 215),
              volume("gravity", second.moved(-5, 2.5, 66), 5, 8, 3, **righting),
              *(fin(stage, wave.at(share, right))
                for share, right in ((0.2, 1), (0.47, -1), (0.68, 0.9))),
              island(stage, beach, 8.5, stone=SANDSTONE), home(beach.moved(1, 0, 6)),
              *fence(beach, 8.4, [(180, 12)], material=stage.paint(WHITE)),
              *(palm(stage, beach.around(7.3, bearing), 5) for bearing in (30, -60, -90)),
              post(beach.around(6, 65), 0.08, 2.8, stage.paint(WHITE)),
              ornament(stage, beach.around(6, 65, 2.4), ((0, 0), (2, 0), (0, 0.8)),
                       stage.paint(RED), 8),
              *coins(swell.line(9, 0.15, 0.9)), *coins(wave.line(16, 0.06, 0.97)),
              coin(swell.at(0.55, 1.9), 5), coin(wave.at(0.52, -1.3), 10))
    stage.route = swell.route(5) + hints(bar) + wave.route(5)
