"""Rolling, steering, braking and momentum."""

import math

from designs.beginner.props import (CREAM, INK, RED, blob, box, cactus, cloud, post, rainbow,
                                    windmill)
from designs.beginner.yards import RAIL, Yard, lay, warp
from kit.parts import block, coin, coins, group, ring, row, slab
from kit.pose import ORIGIN, Pose, at
from kit.road import Road
from kit.scenery import hoop, island
from kit.stage import Stage, design, eased

SANDSTONE = "#d9784a"


@design(1, "meadow", "First Roll | Erste Runde | Primera rodada | はじめの一転がり", "rolling")
def first_roll(stage: Stage) -> None:
    """Straight through an orchard and under a rainbow, with a garden walk on each side."""
    start = Yard()
    lane = start.leave().go(7, pitch=-13).go(5).go(8, pitch=0).go(2.5)
    orchard = Yard.after(lane, 8)
    bridge = orchard.leave(0, 6).go(6, pitch=10).go(15, pitch=-11).go(10, pitch=0, width=4)
    bridge.go(5, width=3.4).go(2.5)
    home = Yard.after(bridge, 4.5)
    road = stage.paint("#ff9a4a")
    lay(stage, lane, 6, material=road)
    lay(stage, bridge, 9, material=road)
    home.goal(stage)
    for side in (-1, 1):
        walk = orchard.leave(80 * side, 3.5).go(3, pitch=9).go(6, -20 * side, pitch=0).go(2.5)
        garden = Yard.after(walk, 3.5)
        garden.build(stage, (0, 50, -50, 100, -100))
        stage.add(stage.road(walk, material=road), *coins(walk.line(3, 0.1, 0.9)),
                  coin(garden.centre, 5))
    start.build(stage, (52, -52, 85, -88, 130, -135))
    orchard.build(stage, (33, -33, 50, -50, 112, -112, 132, -132, 150, -150))
    home.build(stage, (60, -60, 95, -95, 135, -135))
    mill = home.centre.moved(0, 0.8, 10)
    stage.add(*coins(row(orchard.centre.moved(ahead=-4), 3, 4)),
              *(hoop(stage, pose, 4, stage.paint(CREAM)) for pose in lane.line(3, 0.3, 0.8)),
              rainbow(stage, bridge.at(0.42).tilted().moved(up=-1), 10),
              island(stage, mill, 4.5, (75, -75)), windmill(stage, mill),
              island(stage, at(-14, -2, -14), 3, (0, 130, 240)),
              island(stage, at(15, 1, -18), 2.5, (40, 200)),
              island(stage, at(16, -1, -72), 3.5, (40, 160, 280)),
              island(stage, at(-15, -2, -78), 4, (10, 100, 190, 280)),
              cloud(stage, at(9, -6, -12), 1.8))


@design(2, "canyon", "Meander | Schlangenlinie | Meandros | くねくね道", "steering curves")
def meander(stage: Stage) -> None:
    """Bends round cactus rocks, each tighter than the last."""
    start = Yard()
    road = start.leave(0, 6.5).go(3, pitch=-2)
    for radius, turn in ((15, -65), (11, 150), (9, -185), (7.5, 190)):
        hub = road.end.tilted().moved(-math.copysign(radius, turn), -0.6)
        road.go(radius * math.radians(abs(turn)), turn)
        size = min(radius - 4.6, 5)
        stage.add(island(stage, hub, size, stone=SANDSTONE, material=stage.paint("#f2a56b")),
                  cactus(stage, hub.moved(turn=turn / 3), 0.8 + size / 4),
                  cactus(stage, hub.around(size - 1, 140), 0.7))
    road.go(11, -70, pitch=0, width=5).go(2.5)
    home = Yard.after(road, 6)
    lay(stage, road, 26)
    home.goal(stage)
    warp(stage, home.leave(-85, 2.2, 0).go(7, 50).go(9, -80).go(2), 2, "#ff7a2e", stone=SANDSTONE)
    for yard in (start, home):
        yard.build(stage, stone=SANDSTONE)
        stage.add(*(cactus(stage, yard.verge(bearing)) for bearing in (65, -125, 125)))


def traffic_light(stage: Stage, pose: Pose) -> None:
    """A barrier across a road, which sinks into it while the light is green."""
    stop, cycle = 2.2, 5.0

    def lamp(colour: str, first: float, second: float) -> str:
        keys = [[0, first], [stop, first], [stop, second], [cycle, second]]
        blink = stage.named("animations", "motion", {"channels": {"opacity": keys}})
        return stage.paint(colour, base="translucent", lit=False, animation=blink)

    glow = stage.paint(RED, emission="#a01010")
    heights = eased((0, -0.95), (0.4, 0), (stop - 0.3, 0), (stop, -0.95), (cycle, -0.95))
    lamps = [blob(stage, at(x, y, 0.3), (0.45, 0.45, 0.2), INK) | {"material": material}
             for y, material in ((2.5, lamp("#ff2a2a", 1, 0.2)), (1.45, lamp("#2aff6a", 0.2, 1)))
             for x in (-3.5, 3.5)]
    stage.add(stage.moving(pose, {"channels": {"position.y": heights}},
                           block(ORIGIN, 6, 0.9, 0.4, material=glow)),
              group(pose, *lamps,
                    *(box(stage, at(x, 0.8, 0), (1.2, 2.35, 0.5), INK) for x in (-3.5, 3.5)),
                    box(stage, at(0, 3.8, -0.1), (7.2, 0.2, 0.2), CREAM, emission=CREAM),
                    *(post(stage, at(x, -0.5, -0.1), 0.14, 4.5, CREAM) for x in (-3.5, 3.5)),
                    *(slab(at(x - 2.5, 0.02, 2), 0.55, 2.4, 0.02, solid=False,
                           material=stage.paint("#ffffff", emission="#b0b0b0")) for x in range(6))))


@design(3, "neon", "Stop and Go | Rot und Grün | Para y sigue | 止まれ、進め", "braking lights")
def stop_and_go(stage: Stage) -> None:
    """Three streets with a traffic light each, and a sharp corner after the first two."""
    yard = Yard()
    for index, (bearing, slope) in enumerate(((0, 4), (-95, 10), (-95, 16))):
        street = yard.leave(bearing, 6).go(4, pitch=-slope).go(3 * index + 1).go(5, pitch=0).go(7)
        traffic_light(stage, street.end)
        lay(stage, street.go(5), 6)
        yard.build(stage, rails=1, stone="#4a2a8a")
        for place, colour in ((55, "#ff4fa8"), (100, "#2ee6c8")):
            height = 5 + (place + 3 * index) % 7
            tower = yard.centre.around(yard.radius + 5, place + 15 * (index == 0), -4)
            stage.add(box(stage, tower, (3.5, height + 4, 3.5), "#221a55"),
                      *(box(stage, tower.moved(up=floor), (3.6, 0.35, 3.6), colour, lit=False)
                        for floor in range(1, height + 4, 2)))
        yard = Yard.after(street, 6)
        if index < 2:
            stage.add(*coins(ring(yard.centre.moved(1.5), 1.5, 2, 135)),
                      coin(yard.centre.around(4.8, 45), 5))
    yard.goal(stage)
    yard.build(stage, rails=1, stone="#4a2a8a")


def camel(stage: Stage, back: Pose, neck: Road, head: Pose) -> None:
    """`back` is on the road between its humps."""
    fur = "#d98c55"
    stage.add(blob(stage, back.moved(up=-6.2), (5.5, 5.5, 25), fur),
              *(blob(stage, back.moved(0, -3.4, ahead), (4.4, 6, 8.2), fur) for ahead in (-13, 13)),
              *(blob(stage, pose.moved(up=-3.3), (2.8, 2.6, 6), fur)
                for pose in neck.line(5, 0, 0.8)),
              blob(stage, head.moved(up=-4), (7.6, 3.6, 8.5), fur),
              blob(stage, head.moved(0, -3.4, 8), (4.4, 2.9, 5), "#f2c9a0"))
    for side in (-1, 1):
        stage.add(blob(stage, head.moved(6.9 * side, -2.4, 2.5), 1.4, "#ffffff"),
                  blob(stage, head.moved(7.7 * side, -2.3, 2.9), 0.75, INK),
                  blob(stage, head.moved(7.2 * side, 1, -3.5).tilted(roll=-25 * side),
                       (0.9, 2.2, 0.6), fur))
        for ahead in (-15, 15):
            foot = back.moved(2.8 * side, -23, ahead + 1.5 * side)
            stage.add(post(stage, foot, 1.1, 17, fur), blob(stage, foot.moved(up=7), 1.5, fur),
                      blob(stage, foot.moved(ahead=0.5), (1.8, 1, 2.3), "#8a5a3c"))


@design(4, "canyon", "Camelback | Kamelbuckel | Lomo de camello | ラクダのこぶ", "hills momentum")
def camelback(stage: Stage) -> None:
    """Down the tail and over two humps, to a neck too steep to climb from rest."""
    start = Yard()
    back = start.leave(0, 5.5).go(6, pitch=-14).go(20, -75, roll=-8).go(7, pitch=0, roll=0)
    back.go(6.5, pitch=25).go(13, pitch=-25).go(6.5, pitch=0)
    saddle = back.end
    back.go(6.5, pitch=25).go(13, pitch=-25).go(6.5, pitch=0)
    neck = back.onward().go(7, pitch=25).go(4).go(9, pitch=0).go(2.5)
    head = Yard.after(neck, 6.5)
    lay(stage, back, 20)
    lay(stage, neck, 5)
    head.goal(stage, -1)
    tongue = head.leave(65, 2.2, 0).go(9, -65).go(5, pitch=-14).go(8, pitch=8).go(3, pitch=0).go(2)
    warp(stage, tongue, 2, "#ff7a9a", stone=SANDSTONE)
    start.build(stage, stone=SANDSTONE)
    head.build(stage, rails=RAIL + 0.3, stone="#d98c55")
    camel(stage, saddle, neck, head.centre)
    stage.add(*(cactus(stage, start.verge(bearing)) for bearing in (60, -60, 140)))
