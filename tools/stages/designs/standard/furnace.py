"""Doors and pans over the lava."""

from designs.standard.props import BASALT, DARK, ORANGE, RED, WHITE, hints, home, orb, post, spot
from kit.model import Outline
from kit.parts import block, coin, coins, disc, group, ring, slab, thing
from kit.pose import ORIGIN, Node, Pose
from kit.road import Road
from kit.scenery import fence, island, ornament, rock
from kit.stage import Stage, design

FLAME = ((0, 0), (0.7, 0.4), (0.8, 1.1), (0.35, 2.1), (0, 3))


def door(stage: Stage, pose: Pose, name: str, to: str, colour: str) -> Node:
    """The two of a pair have one colour."""
    paint = stage.paint(colour, emission=colour)
    return group(pose, thing("wormhole", ORIGIN, name=name, to=to),
                 *(block(spot(side, 0), 0.35, 3, 0.5, material=paint, solid=False)
                   for side in (-1.6, 1.6)),
                 block(spot(0, 0, 3), 4.4, 0.4, 0.7, material=paint, solid=False))


def lava(pose: Pose, radius: float) -> Node:
    return disc(pose.moved(up=0.1), radius, 0.6, effect="fallout") | {"type": "volume"}


@design(11, "volcano", "Fire Escape | Notausgang | Salida de incendios | 非常口",
        "wormholes teleport momentum")
def fire_escape(stage: Stage) -> None:
    glow = stage.paint(ORANGE, emission="#ff5a10")
    porch = Road(spot(0, 2), 4, rails=0.5).go(6).go(5, width=2.4).go(3)
    crater = spot(-17, 22, 3)
    rim = Road(crater.around(7.5, 180).moved(turn=-90).moved(ahead=-3.5), 3.4)
    rim.go(3.5, left=0.6).go(2, -15).go(16, -122).go(2, -15, left=0)
    rim.go(14, -108).go(3, width=2.6).go(3)
    chute = Road(spot(16, 44, 13, 180), 3.4, 50).go(6).go(6, pitch=-18).go(16, 50).go(6, pitch=0)
    chute.go(3, width=2.4, curl=0, rails=0.5).go(3)
    ramp = Road(spot(-8, 40, 6, 10), 3.4).go(4).go(4, pitch=14)
    landing = Road(ramp.end.tilted().moved(0, -1.5, 3.5), 7, 30).go(15)
    landing.go(18, -100, width=3.6, curl=0, left=0.5).go(7, right=0.5).go(3)
    summit = spot(4, 30, 17)
    shaft = landing.end.moved(ahead=2)
    stage.add(island(stage, ORIGIN, 3.5, stone=BASALT),
              *(stage.road(road, 0.8) for road in (porch, rim, chute, ramp, landing)),
              ornament(stage, crater, ((0, -12), (5, -9), (11, -4), (9, -0.6), (0, -0.6)),
                       stage.paint(BASALT), 14, 0.05),
              post(crater.moved(up=-0.6), 6, 0.2, glow), lava(crater, 5.7),
              *(rock(stage, place.moved(up=-0.3), size, BASALT) for place, size in (
                  (chute.at(0.06), 1.8), (ramp.at(0.3), 1.8), (landing.at(0.2), 3.4))),
              island(stage, shaft, 3, stone=BASALT), *fence(shaft, 2.9, [(180, 3.6)]),
              disc(shaft.moved(up=5), 1.5, 5, effect="teleport", to="summit") | {"type": "volume"},
              group(summit.moved(up=2.6), name="summit"), island(stage, summit, 7, stone=BASALT),
              *fence(summit, 6.9, material=stage.paint(RED)),
              home(summit.moved(turn=shaft.yaw + 30).moved(ahead=5)),
              *(ornament(stage, place, FLAME, glow, 8) for place in ring(summit, 7.2, 8)),
              *coins(porch.line(3, 0.2, 0.7)), *coins(rim.line(8, 0.15, 0.8)),
              *coins(chute.line(7, 0.15, 0.8)), *coins(landing.line(7, 0.25, 0.95)),
              coin(rim.at(0.45, 1.3), 5), coin(ramp.end.tilted().moved(0, 1, 5), 10))
    for name, entry, arrival, colour in (("green", porch, rim, "#2fe07a"),
                                         ("blue", rim, chute, "#2f8bff"),
                                         ("white", chute, ramp, WHITE)):
        stage.add(door(stage, entry.end.moved(ahead=-1.5), f"{name} in", f"{name} out", colour),
                  door(stage, arrival.at(1.5 / arrival.length), f"{name} out", f"{name} in",
                       colour),
                  block(entry.end, 2.8, 1, 0.3, material=stage.paint(BASALT)))
    stage.route = rim.route()[:-1] + chute.route()[:-1] + hints(ramp.end) + landing.route()


def puff(stage: Stage, pose: Pose) -> Node:
    return group(pose, *(orb(place, 1.1, stage.paint(WHITE))
                         for place in (*ring(ORIGIN, 0.4, 3), spot(0, 0, 0.5))))


def pan(stage: Stage, pose: Pose, radius: float, side: int, gaps: float,
        *kernels: tuple[float, float]) -> Node:
    """It rocks from side to side over a ring of flames. Its rim is open for `gaps` metres."""
    iron = stage.paint(DARK, metal=0.5)
    rim = fence(ORIGIN, radius - 0.1, [(0, gaps), (180, gaps), (-90 * side, 1.6)], 0.9,
                material=iron)
    glow = stage.paint(ORANGE, emission="#ff5a10")
    handle = slab(spot((radius + 2.4) * side, 0, 0.19), 5.2, 1.5, 0.4, material=stage.paint(RED))
    mines = [thing("mine", spot(right, ahead, 0.45), kick=9) for right, ahead in kernels]
    rocking = {"axis": "z", "sensitivity": 0.25, "spring": 9, "friction": 3, "limit": 12}
    prize = coin(spot((radius + 4) * side, 0, 0.2), 10)
    return group(pose, disc(ORIGIN, radius, 0.4, seesaw=rocking,
                            children=[*rim, handle, prize, *mines]),
                 *(ornament(stage, place, FLAME, glow, 8)
                   for place in ring(spot(0, 0, -4.6), radius - 2, 9)),
                 post(spot(0, 0, -4.4), radius - 1, -0.8, iron),
                 rock(stage, spot(0, 0, -4.7), radius, BASALT))


@design(14, "volcano", "Popcorn | Popcorn | Palomitas | ポップコーン", "seesaws mines balance")
def popcorn(stage: Stage) -> None:
    way = Road(spot(0, 2), 3).go(4)
    stage.add(island(stage, ORIGIN, 3.2, stone=BASALT))
    # Its radius, the side of its handle, its gaps, the turn after it, its mines and its coins.
    pans: list[tuple[int, int, float, int, Outline, Outline]] = [
        (6, 1, 3.5, -60, [(0, 0)], [(1, -3), (2.2, 0), (1, 3)]),
        (7, -1, 8, 80, [(0, -3), (-2, -2.5), (0.3, 3), (2.3, 2.5), (4.5, -1), (-4.5, 1)],
         [(2, -4), (1.6, -1.5), (-1.6, 1.5), (-2, 4)]),
        (8, 1, 10, -40, [(0, -4.5), (2, -4), (-2.2, 0), (0, 0.2), (-4.4, -0.5), (0, 4.6),
                         (2.2, 4), (4.8, 0.5), (-4, -4.6)],
         [(-1.8, -5), (-0.6, -2.2), (2.2, -0.5), (1, 2.2), (-1.8, 3.4), (-1.6, 6)])]
    for radius, side, gaps, turn, kernels, line in pans:
        middle = way.end.moved(0, -0.75, radius - 0.6)
        places = [middle.moved(right, 0.1, ahead) for right, ahead in line]
        stage.add(stage.road(way, 0.25), pan(stage, middle, radius, side, gaps, *kernels),
                  *coins(places))
        way = Road(middle.moved(0, -0.8, radius - 0.8), 6, rails=0.4).go(4)
        way.go(13, turn, width=2.8, rails=0).go(2)
        stage.add(*coins(way.line(3, 0.3, 0.85)))
        stage.route += hints(*places) + way.route()
    tub = way.end.moved(0, -2, 4)
    staves = [block(place.tilted(-8), 1.95, 8, 0.3, material=stage.paint((RED, WHITE)[number % 2]))
              for number, place in enumerate(ring(tub.moved(up=-6.6), 3.7, 16))]
    stage.add(stage.road(way, 0.25), *staves, disc(tub.moved(up=-0.6), 4.5),
              disc(tub.moved(up=0.8), 4.2, 1.4, effect="goal") | {"type": "volume"},
              *(puff(stage, place) for place in ring(tub.moved(up=1.3), 4.2, 12)[:5]
                + ring(tub.moved(up=1.3), 4.2, 12)[8:]))
