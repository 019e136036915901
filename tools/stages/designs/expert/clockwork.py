"""Stages where the ball must keep time with what moves."""

import math

from designs.expert.shapes import globe, glow, hints, rod, swung
from kit.parts import block, coin, coins, disc, group, mesh, pickup, ring, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose, at
from kit.road import Road
from kit.scenery import island
from kit.stage import Stage, design, spin, sway

HALF, PITCH, PIP = 7.5, 4.2, 1.2  # of a die: half its edge, and its pips' spacing and radius
PIPS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 3: [(-1, -1), (0, 0), (1, 1)],
        4: [(x, z) for x in (-1, 1) for z in (-1, 1)],
        5: [(0, 0), *((x, z) for x in (-1, 1) for z in (-1, 1))],
        6: [(x, z) for x in (-1, 0, 1) for z in (-1, 1)]}


def die_face(stage: Stage, number: int) -> str:
    """A square with a hole for each pip."""
    name = stage.model.begin("face")
    stage.model.lines.append("s off")
    lines = [-HALF, -1.5 * PITCH, -PITCH / 2, PITCH / 2, 1.5 * PITCH, HALF]
    for column, (left, right) in enumerate(zip(lines, lines[1:]), -2):
        for row, (far, near) in enumerate(zip(lines, lines[1:]), -2):
            if (column, row) not in PIPS[number]:
                stage.model.face([(left, 0, far), (left, 0, near), (right, 0, near),
                                  (right, 0, far)])
                continue
            x, z = column * PITCH, row * PITCH
            hole = [(x + PIP * math.sin(math.tau * step / 24), 0.0,
                     z + PIP * math.cos(math.tau * step / 24)) for step in range(25)]
            corners = [(right, 0, near), (right, 0, far), (left, 0, far), (left, 0, near)]
            for step in range(24):
                stage.model.face([hole[step], corners[step // 6], hole[step + 1]])
            for quarter in range(4):
                stage.model.face([hole[6 * quarter], corners[quarter - 1], corners[quarter]])
    return name


@design(9, "workshop", "Loaded Die | Gezinkter Würfel | Dado cargado | 転がるサイコロ",
        "tumbling switches")
def loaded_die(stage: Stage) -> None:
    red = glow(stage, "#e8433a")
    # Opposite faces match, so that a player can tell which way the room has rolled.
    faces = [stage.paint(colour, emission="#383028")
             for colour in ("#fff3dc", "#7fd4ff", "#ffd84a")]
    rim = stage.model.lathe([(PIP, -0.06), (PIP + 0.25, -0.06), (PIP + 0.25, 0.03), (PIP, 0.03),
                             (PIP, -0.06)], 24)
    centre = at(0, HALF, -3.5)
    parts: list[Node] = []
    stage.route.append(centre.point(3, 0.5 - HALF))
    frame = ORIGIN  # which way the room will face, as the die sees it at the start
    # It rolls ahead and to the right by turns, which brings every face to the bottom.
    for turn, number in enumerate((1, 2, 3, 6, 5, 4)):
        floor = frame.moved(up=-HALF)
        pips = [floor.moved(x * PITCH, 0, -z * PITCH) for x, z in PIPS[number]]
        parts += [mesh(die_face(stage, number), floor, material=faces[turn % 3]),
                  *(mesh(rim, pip, material=red, solid=False) for pip in pips),
                  *coins(floor.moved(2.1 * x, 0, 2.1 * z) for x in (-1, 1) for z in (-1, 1)),
                  *(slab(floor.moved(side * HALF, 0.15), 0.3, 2 * HALF, 0.3, material=red,
                         solid=False) for side in (-1, 1))]
        if turn == 5:
            parts += [thing("goal", swung(floor.moved(4.2), turn=90)), coin(floor, 5)]
            break
        right, ahead = (5.6, 0) if turn % 2 == 0 else (0, 5.6)
        right, ahead = (3, 5.6) if turn == 0 else (right, ahead)
        parts.append(thing("switch", floor.moved(right, 0, ahead), radius=0.8,
                           on_touch={"clock": stage.clock(f"roll{turn}"), "speed": 1}))
        # A hint counts from 2 m off, so it lies past the switch.
        stage.route += [centre.point(-2.1, 0.5 - HALF, -2.1)] * (turn > 0)
        stage.route.append(centre.point(right * 1.2, 0.5 - HALF, ahead * 1.2))
        frame = swung(frame, roll=90) if turn % 2 else swung(frame, pitch=90)
    for turn in range(5):
        roll = sway(f"rotation.{'xz'[turn % 2]}", 0, -90, 2.6 - 0.2 * turn, 0.6, "once")
        parts = [stage.moving(ORIGIN, roll, *parts, clock=f"roll{turn}")]
    stage.add(group(centre, *parts))
    stage.keys["fall_height"] = -8


def cog(stage: Stage, centre: Pose, radius: float, seconds: float, material: str) -> Node:
    """A wheel of four spokes, on the clock that the pads slow."""
    teeth = ring(ORIGIN.moved(up=-0.02), radius + 0.2, round(radius * 3))
    rim = [(radius - 2, -0.6), (radius, -0.6), (radius, 0), (radius - 2, 0),
           (radius - 2, -0.6)]
    return stage.moving(centre, spin(seconds), stage.lathe(ORIGIN, rim, material=material),
                        *(slab(tooth, 0.9, 0.8, material=material) for tooth in teeth),
                        *(slab(at(0, -0.01 - yaw / 9000, 0, yaw), 2.6, 2 * radius - 1,
                               material=material) for yaw in (0, 90)),
                        *coins(ring(ORIGIN, radius / 2, 4)), clock="works", sound="tick")


@design(10, "glacier", "Stopwatch | Stoppuhr | Cronómetro | ストップウォッチ", "clockwork timed")
def stopwatch(stage: Stage) -> None:
    brass, steel = stage.paint("#ffc040", emission="#6a4008"), stage.paint("#4a5ab0")
    stage.clock("works", 1)

    def pad(pose: Pose, seconds: float) -> list[Node]:
        """All the works crawl for that long."""
        return [disc(pose.moved(up=-0.01), 2.6),
                disc(pose.moved(up=0.01), 1.5, 0.2, material=glow(stage, "#35e0ff"),
                     on_touch={"clock": "works", "speed": 0.07, "seconds": seconds})]

    first = ORIGIN.moved(ahead=5.5)
    wheel = first.moved(0, -0.06, 8.5)
    other = wheel.moved(turn=35).moved(0, -0.06, 11.2)
    second = other.moved(0, -0.06, 7.5, turn=0)
    stage.add(island(stage, ORIGIN.moved(up=-0.01), 3.5, stone="#bfe3f5"), *pad(first, 8),
              cog(stage, wheel, 6, 1.5, brass), cog(stage, other, 5, -1.25, brass), *pad(second, 8))
    bridge = Road(second.moved(ahead=2), 2.6).go(30, -110)
    stage.add(stage.road(bridge), *coins(bridge.line(5, 0.1, 0.9)))
    for index, pose in enumerate(bridge.line(4, 0.2, 0.8)):
        bob = rod(swung(ORIGIN.moved(0, -8, 0.3), pitch=90), 1.5, 0.6, material=brass)
        stage.add(stage.moving(pose.moved(up=9.6), sway("rotation.z", -32, 32, 0.16), bob,
                               rod(ORIGIN.moved(up=-7), 0.12, 7, material=steel, solid=False),
                               globe(ORIGIN, 0.6, material=steel, solid=False),
                               clock="works", phase=0.13 * index, sound="whoosh"))
    third = bridge.end.moved(ahead=2)
    dial = third.moved(0, -0.03, 12.3)
    stage.add(*pad(third, 6), disc(dial, 10, surface="ice"), rod(dial, 1.2, 1.6, material=brass),
              stage.lathe(dial, [(0, -2.5), (9, -2), (10.8, -0.8), (10.5, -0.05), (0, -0.1)],
                          material=brass, solid=False),
              *(block(mark, 0.4, 0.03, 1.6, material=steel, solid=False)
                for mark in ring(dial, 8.8, 12)), *coins(ring(dial, 6, 8)),
              *(stage.moving(dial, spin(-seconds),
                             block(ORIGIN.moved(0, up, length / 2), width, 0.3, length,
                                   material=colour), clock="works")
                for seconds, up, length, width, colour in (
                    (0.45, 0.7, 9.7, 0.25, stage.paint("#e8433a")), (1.1, 0.35, 9, 0.6, steel),
                    (2.5, 0.03, 6, 0.9, steel))))
    crown = dial.moved(0, -0.02, 12.6)
    stage.add(island(stage, crown, 3, stone="#bfe3f5"), thing("goal", crown.moved(ahead=1)))
    # A switch at three o'clock starts and stops the bridge to the far goal, at nine.
    post = dial.around(16.3, 90, -0.04)
    beyond = post.moved(0, -0.02, 8.3)
    stage.add(thing("switch", dial.around(7.5, -90), radius=0.8,
                    on_touch={"clock": stage.clock("bridge"), "speed": 1, "toggle": True}),
              stage.moving(post, spin(9), slab(ORIGIN, 13, 1.8, material=brass), clock="bridge"),
              island(stage, beyond, 2.4, stone="#bfe3f5"),
              thing("goal", beyond.moved(ahead=1), warp=2))
    stage.route = hints(first, wheel, other, second, *bridge.line(3, 0.25, 0.75), third)


@design(13, "volcano", "Razor's Edge | Auf Messers Schneide | El filo de la navaja | 刃の上",
        "narrow mines seesaws")
def razors_edge(stage: Stage) -> None:
    steel, ember = stage.paint("#c9d2e0", metal=0.7, roughness=0.3), glow(stage, "#ff7a1e")
    rock = "#4a3a52"

    def blade(road: Road) -> None:
        stage.add(stage.road(road, 1.8), *coins(road.line(5, 0.15, 0.9)))
        stage.route += road.route()

    edge = Road(ORIGIN.moved(ahead=2.5), 2).go(3).go(9, 50).go(14, -100, width=1.6).go(6, 30)
    blade(edge)
    field = edge.end.moved(ahead=5.2)
    stage.add(island(stage, ORIGIN, 3, stone=rock), island(stage, field, 5.5, stone=rock),
              coin(field, 5),
              *(thing("mine", mine) for mine in ring(field, 1.5, 3, 60) + ring(field, 4.4, 6, 30)))
    here = field.around(5.4, 60)
    for axis in ("x", "z"):
        plank = here.moved(0, -0.05, 3.6)
        stage.add(slab(plank, 2, 7, 0.3, material=ember, seesaw={
            "axis": axis, "sensitivity": 1 if axis == "x" else 5, "spring": 30, "limit": 14}))
        here = plank.moved(0, -0.6 if axis == "x" else -0.15, 5.4)
        stage.add(island(stage, here, 2, stone=rock), coin(plank))
        stage.route += hints(here)
        here = here.around(1.8, -45)
    # Only a grown ball is wide enough for these rails.
    lead = Road(here, 1.7).go(7, -60).go(2.5, width=1.8)
    blade(lead)
    rails = lead.end.moved(0, 0.05, 6)
    stage.add(pickup("powerup", lead.at(0.6), effect="grow", radius=0.4),
              mesh("builtin:rail", rails, material=steel,
                   parameters={"width": 1.25, "thickness": 0.16, "length": 12}),
              *coins(rails.moved(ahead=ahead) for ahead in (-3, 0, 3)))
    last = Road(rails.moved(0, -0.45, 5.8), 1.8).go(3).go(12, 90, width=1.4).go(12, -70).go(3)
    blade(last)
    hub = last.at(0.3).moved(4.5)
    end = last.end.moved(ahead=2.7)
    stage.add(stage.moving(hub, spin(-2.4), block(ORIGIN.moved(0, 0.4, 2.7), 0.3, 0.5, 5.4,
                                                  material=ember), sound="whoosh"),
              rod(hub.moved(up=-6), 0.6, 7.2, material=steel), island(stage, end, 3, stone=rock),
              thing("goal", end.moved(ahead=1)),
              volume("fallout", at(0, -9, -40), 140, 3, 140,
                     material=stage.paint("#000000", base="invisible")))


@design(14, "meadow", "Dragon Ride | Drachenritt | A lomos del dragón | 竜の背", "moving waves")
def dragon_ride(stage: Stage) -> None:
    red, gold = stage.paint("#e0362c", roughness=0.35), stage.paint("#ffc531")
    count, gap, wavelength, period = 30, 2.5, 30, 4.0
    spine = Road(ORIGIN.moved(0, -0.1, 4.8)).go(5).go(22, 75).go(30, -140).go(15.5, 60)
    horn = stage.model.lathe([(0, 0), (0.4, 0), (0, 1.4)], 6, False)
    for index, pose in enumerate(spine.line(count)):
        strength = min(1, index / 6, (count - 1 - index) / 4)
        radius = 2.9 - 0.4 * math.sin(math.pi * index / count)
        times = [period * step / 24 for step in range(25)]
        waves = [math.tau * (index * gap / wavelength + time / period) for time in times]
        slope = math.degrees(1.2 * math.tau / wavelength)
        channels = {name: [[time, strength * size * math.sin(wave + lead)]
                           for time, wave in zip(times, waves)]
                    for name, size, lead in (("position.y", 1.2, 0), ("rotation.z", 8, 0.8),
                                             ("rotation.x", slope, math.pi / 2))}
        colour = gold if index % 3 == 0 else red
        stage.add(stage.moving(
            pose.moved(up=-0.004 * index), {"channels": channels},
            rod(ORIGIN.moved(up=-0.3), radius, 0.3, material=colour),
            globe(ORIGIN.moved(up=-1.2), 1, 12, material=colour, solid=False)
            | {"scale": (2 * radius, 2.2, 2 * radius)},
            *(mesh(horn, Pose(pitch=20, roll=-65 * side).moved(0.7 * side, radius - 0.8),
                   material=colour, solid=False) for side in (-1, 1)),
            *([thing("bumper", ORIGIN.moved(1.5 * (-1) ** index))] if index % 7 == 6
              else [coin(ORIGIN)])))
    head = spine.end.moved(0, -0.2, 5)
    white = stage.paint("#ffffff")
    stage.add(island(stage, ORIGIN, 3, (80, -80)), slab(head, 5, 7, 1.5, material=red),
              block(swung(head.moved(0, 4, 0.5), pitch=-14), 5.4, 1.8, 8, material=red),
              block(head.moved(0, -1, 4.2), 5.6, 5.6, 1.6, material=red),
              volume("goal", head.moved(ahead=2), 5, 3, 1.5), coin(head, 5))
    for side in (-1, 1):
        stage.add(globe(head.moved(2 * side, 6.4, 0.5), 1.1, material=white, solid=False),
                  globe(head.moved(2 * side, 6.6, -0.3), 0.5, material=stage.paint("#20182a"),
                        solid=False),
                  mesh(horn, swung(head.moved(1.6 * side, 5, 3.4), pitch=-35, roll=-20 * side),
                       scale=3.5, material=gold, solid=False),
                  *(mesh(horn, tooth, material=white, solid=False) for ahead in (-2.8, -1.2, 0.4)
                    for tooth in (head.moved(2.2 * side, 0, ahead),
                                  swung(head.moved(2.3 * side, 4.2 - ahead / 4, ahead), roll=180))))
    stage.route = hints(*spine.line(8, 0.15, 1))
