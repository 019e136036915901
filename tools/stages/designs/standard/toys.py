"""Belts, locks and cake."""

from designs.standard.props import (BLUE, DARK, GREEN, ORANGE, PINK, RED, TEAL, WHITE, WOOD, beside,
                                    circle, hints, home, orb, post, spot)
from kit.parts import block, coin, coins, disc, group, pickup, ring, row, slab, thing
from kit.pose import ORIGIN, Node, Pose
from kit.road import Road
from kit.scenery import fence, hoop, wall
from kit.stage import Stage, design, spin, sway

LUGGAGE = (RED, TEAL, ORANGE, GREEN, PINK)


def suitcase(stage: Stage, pose: Pose, number: int) -> Node:
    dark = stage.paint(DARK)
    return group(pose, block(ORIGIN, 1.9, 1.3, 0.8, material=stage.paint(LUGGAGE[number % 5])),
                 *(block(spot(side, 0), 0.16, 1.33, 0.86, material=dark, solid=False)
                   for side in (-0.6, 0.6)), hoop(stage, ORIGIN, 0.35, dark, 1.3))


def scanner(stage: Stage, pose: Pose, width: float) -> Node:
    white = stage.paint(WHITE)
    return group(pose, block(spot(0, 0, 3), width + 1.6, 0.7, 2, material=white),
                 block(spot(0, 0, 2.85), width, 0.15, 1.2, solid=False,
                       material=stage.paint(GREEN, emission=GREEN)),
                 *(block(spot(side * (width / 2 + 0.55), 0, -0.6), 0.5, 3.6, 2, material=white)
                   for side in (-1, 1)))


@design(5, "workshop", "Baggage Claim | Gepäckband | Recogida de equipajes | 手荷物受取所",
        "conveyors moving")
def baggage_claim(stage: Stage) -> None:
    belt = Road(spot(0, 3), 5, rails=0.5).go(10).go(22, -150, pitch=4).go(22, 150, pitch=0).go(2)
    hall = belt.end
    stage.add(slab(ORIGIN, 7, 6), stage.road(belt, conveyor={"uv_velocity": (0, 6)}),
              scanner(stage, spot(0, 9), 5), slab(hall.moved(ahead=2), 7, 4),
              *(suitcase(stage, belt.at(share, 1.4 * (-1) ** number), number)
                for number, share in enumerate((0.28, 0.44, 0.64, 0.8))),
              *coins(belt.line(10, 0.08, 0.98)), coin(belt.at(0.5, 1.9), 5))
    for number, side in enumerate((1, -1, 1)):
        middle = hall.moved(ahead=6.5 + 7 * number)
        stage.add(slab(middle, 13, 5, conveyor={"velocity": (8 * side, 0, 0)}),
                  slab(middle.moved(-2.5 * side, 0, 3.5), 5, 2),
                  scanner(stage, middle.moved(-5.5 * side, turn=90), 4.4),
                  *coins(row(middle.moved(-2 * side, 0, -1), 2, 2)),
                  coin(middle.moved(5 * side), 5))
        stage.route += hints(middle.moved(-2.5 * side, 0, 3.5))
    hub = hall.moved(-2.5, -0.01, 34.2)
    carousel = Road(hub.around(7.5, 180).moved(turn=-90), 4.6).go(47.12, -360)
    spoke = hub.moved(up=0.01, ahead=4.5)
    cases = [suitcase(stage, place.moved(ahead=1.1 * (-1) ** number, turn=90), number)
             for number, place in enumerate(ring(ORIGIN, 7.5, 7))]
    stage.add(stage.road(carousel, 1, conveyor={"uv_velocity": (0, -3)}),
              stage.moving(hub, spin(15.7), *cases, sound="motor"),
              slab(spoke, 3.4, 2), disc(hub, 4.2), thing("goal", hub.moved(ahead=-1)),
              *fence(hub, 4.1, [(0, 3.4)], 0.7, material=stage.paint(RED)),
              *fence(hub, 9.9, [(180, 17)], 0.5, material=stage.paint(RED)),
              *coins(ring(hub, 7.5, 8, 22)))
    stage.route = belt.route() + stage.route + hints(hub.around(7.5, 90), hub.around(7, 10))


def padlock(stage: Stage, pose: Pose) -> Node:
    """Only a shrunken ball fits its slot."""
    hole = [(right, up + 2.3) for right, up in circle(0.8, 160, -160, 16)]
    face = [(-4.5, -0.6), (-0.48, -0.6), (-0.46, 0.3), *hole, (0.46, 0.3), (0.48, -0.6),
            (4.5, -0.6), (4.5, 4.5), (3.7, 5.3), (-3.7, 5.3), (-4.5, 4.5)]
    shackle = circle(3.2, 90, -90, 16) + circle(2.3, -90, 90, 16)
    return group(pose, stage.floor(ORIGIN.tilted(90), face, 1, material=stage.paint(RED)),
                 stage.floor(spot(0, 0.15, 5.3).tilted(90), shackle, 0.7, solid=False,
                             material=stage.paint(WHITE, metal=0.6)),
                 *(wall(spot(2 * side, -3.5), spot(0.58 * side, 0), 0.45, material=stage.paint(RED))
                   for side in (-1, 1)))


@design(7, "workshop", "Keyhole | Schlüsselloch | Ojo de la cerradura | かぎ穴", "shrink grow rails")
def keyhole(stage: Stage) -> None:
    brass, red = stage.paint(ORANGE), stage.paint(RED)
    bow = Road(spot(0, 0, -0.01, -90), 3.4).go(28.27, 360)
    stage.add(stage.road(bow, material=brass), slab(spot(0, 17.3), 3, 14, material=brass),
              *(slab(spot(-1.5 - length / 2, ahead), length, 1.6, material=brass)
                for length, ahead in ((4, 17), (2.5, 19.2), (5, 21.4))),
              coin(spot(-4.9, 17), 5), coin(spot(-5.9, 21.4), 5),
              *coins(ring(spot(0, 4.5), 4.5, 6)[:3] + ring(spot(0, 4.5), 4.5, 6)[4:]),
              pickup("powerup", spot(0, 14), effect="shrink", radius=0.6),
              padlock(stage, spot(0, 28)))
    barrel = Road(spot(0, 24.3), 4).go(5.7).go(3, width=3.6, left=0.35).go(20, -90).go(2)
    stage.add(stage.road(barrel), *coins(barrel.line(7, 0.2, 0.95)))
    for number, share in enumerate((0.42, 0.6, 0.78)):
        place = barrel.at(share, 0.8 * (-1) ** number)
        stage.add(stage.moving(place, sway("position.y", -1.55, 0, 0.7, 0.6),
                               post(ORIGIN, 0.6, 1.5, red, solid=True), phase=number * 0.6))
    yard = barrel.end.moved(ahead=3.6)
    lane = Road(yard.moved(ahead=3.6), 2.4, rails=0.5).go(7, width=1.7)
    rails = Road(lane.end).go(4, pitch=-4).go(19, -100).go(24, 130).go(5, pitch=0)
    end = rails.end.moved(0, -0.35, 4)
    stage.add(disc(yard.moved(up=-0.01), 4), stage.road(lane), hoop(stage, lane.end, 2, brass),
              *fence(yard, 3.9, [(0, 2.6), (70, 1.2), (180, 3.8)], 0.4, material=brass),
              *(pickup("powerup", lane.at(share), effect="grow", radius=0.6)
                for share in (0.05, 0.45)),
              *(stage.road(beside(rails, side), 0.3, material=red) for side in (-0.7, 0.7)),
              *coins(rails.line(10, 0.08, 0.95)), disc(end, 4.5), home(end.moved(ahead=2.5)),
              *fence(end, 4.4, [(180, 4)], material=brass))
    wire = Road(yard.around(3.8, 70), 0.8).go(4).go(8, -50).go(3)
    den = wire.end.moved(0, -0.01, 3.5)
    stage.add(stage.road(wire, material=brass), slab(den, 4, 7.2),
              padlock(stage, den.moved(ahead=0.2)), thing("goal", den.moved(ahead=2.8), warp=2))
    stage.route = hints(spot(4.5, 4.5), spot(0, 14)) + barrel.route() + hints(yard)


def candle(stage: Stage, pose: Pose, colour: str) -> Node:
    return group(pose, post(ORIGIN, 0.28, 2.6, stage.paint(colour), solid=True),
                 orb(spot(0, 0, 3.05), (0.45, 0.9, 0.45), stage.paint(ORANGE, emission="#ffb030")))


@design(8, "neon", "Layer Cake | Geburtstagstorte | Tarta de pisos | デコレーションケーキ", "bonus springs")
def layer_cake(stage: Stage) -> None:
    stage.keys["bonus"] = True
    cream, middle = stage.paint(WHITE), spot(0, 2)
    for level, (radius, colour) in enumerate(((5, PINK), (10, WOOD), (15, PINK))):
        tier = middle.moved(up=-2.6 * level)
        stage.add(disc(tier, radius, 2.6, material=stage.paint(colour)),
                  *(orb(place, (1.5, 1, 0.7), cream)
                    for place in ring(tier.moved(up=-0.55), radius, 4 * radius)),
                  *(coin(place) | {"radius": 0.8}
                    for place in ring(tier, radius - 2, 4 + 3 * level, 15 * (level == 2))))
        if level:
            stage.add(*(disc(place, 0.9, 0.2, spring=(0, 16, 0))
                        for place in ring(tier.moved(up=0.015), radius - 4.1, 3, 60 * level + 30)))
    plate = middle.moved(up=-7.8)
    stage.add(*(candle(stage, place, (TEAL, BLUE, RED)[number % 3])
                for number, place in enumerate(ring(middle, 4.5, 6, 30))),
              coin(middle, 10) | {"radius": 0.8},
              *fence(middle.moved(up=-5.2), 14.8, height=0.9, material=cream),
              *(orb(place, (1.3, 1.5, 1.3), stage.paint(RED))
                for place in ring(middle.moved(up=-3.7), 14.8, 12)),
              stage.lathe(plate, [(0, -6), (7, -6), (2, -5), (2, -1.5), (17.5, 0), (18, 0.5),
                                  (15, 0), (0, 0)], material=cream, solid=False))
