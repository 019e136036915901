"""Stages where down is wherever the floor is."""

import math

from designs.expert.shapes import cage, dot, framed, globe, glow, hints, plus, ribbon, swung, unit
from kit.parts import block, coin, coins, disc, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose, Vector, at
from kit.road import Road, Section
from kit.scenery import island, ornament, tree
from kit.stage import Stage, design, spin


@design(2, "neon", "Möbius | Möbiusband | Cinta de Moebius | メビウスの輪", "gravity twist")
def moebius(stage: Stage) -> None:
    radius, steps = 22, 84
    band = Road()
    band.sections = []
    # Two laps with three half twists each: the second lap is the underside of the first.
    for step in range(2 * steps + 1):
        laps = step / steps
        twist = 540 * (laps - math.sin(math.tau * laps) / math.tau * 0.8)
        middle = at(-radius, -0.2, 0).around(radius, 360 * laps - 90).moved(turn=90)
        band.sections.append(Section(middle.tilted(roll=twist).moved(up=0.2),
                                     2.6 + 4 * math.cos(math.pi * laps) ** 4,
                                     distance=math.tau * radius * laps))
    stage.add(*ribbon(stage, band, glow(stage, "#ff3fd0"), 0.2),
              thing("goal", band.at(0.5)), thing("goal", band.at(0.972), warp=2, coins=24),
              *coins(band.line(16, 0.02, 0.48) + band.line(16, 0.53, 0.95)),
              *(thing("bumper", band.at(share, right)) for share, right in (
                  (0.065, 1.2), (0.095, -1.1), (0.41, 1.1), (0.44, -1.1), (0.58, 1), (0.91, -1))),
              *(thing("mine", band.at(share, right)) for share, right in (
                  (0.2, 1.2), (0.3, -1.2), (0.68, -1.1), (0.75, 1.1), (0.82, -1.1))),
              globe(at(-radius, 0, 0), 4, 24, material=glow(stage, "#7a3cff"), solid=False))
    stage.route = hints(*band.line(14, 0.03, 0.47))
    cage(stage, [cut.pose.position for cut in band.sections])


def on_planet(centre: Vector, radius: float, start: Vector, end: Vector, share: float) -> Pose:
    """On the shortest way between two directions from its centre."""
    angle = math.acos(dot(start, end)) * share
    across = unit(plus(end, start, -dot(start, end)))
    up = plus(plus((0, 0, 0), start, math.cos(angle)), across, math.sin(angle))
    ahead = plus(plus((0, 0, 0), start, -math.sin(angle)), across, math.cos(angle))
    return framed(plus(centre, up, radius), up, ahead)


def beside(pose: Pose, radius: float, right: float) -> Pose:
    """That far to the right, round a planet."""
    return swung(pose.moved(up=-radius), roll=-math.degrees(right / radius)).moved(up=radius - 0.05)


@design(6, "meadow", "Little Planets | Kleine Planeten | Pequeños planetas | 小さな惑星",
        "gravity springs")
def little_planets(stage: Stage) -> None:
    radii = [8, 6, 7, 4.5, 5.5, 4]
    exits = [unit(way) for way in ((0, -0.2, -1), (-1, 0.25, -0.3), (0, 0.5, -1), (1, 0.6, -0.2),
                                   (0.6, -0.3, -1), (0.2, 1, -0.4))]
    lawns = [stage.paint(colour, emission="#203010")
             for colour in ("#7ed63f", "#ffd86a", "#7fe0d0")]
    cap = [(math.sin(step / 14), math.cos(step / 14)) for step in range(5, -1, -1)]
    centre: Vector = (0, -8, 0)
    arrival: Vector = (0, 1, 0)
    centres = []

    def launcher(pad: Pose) -> list[Node]:
        return [disc(pad.moved(up=0.04), 1.5, 0.5, spring=(0, 27, 0)),
                *coins(pad.moved(up=up) for up in (2, 4))]

    for number, (radius, leaving) in enumerate(zip(radii, exits)):
        way = [on_planet(centre, radius, arrival, leaving, step / 6) for step in range(7)]
        centres.append(centre)
        stage.add(globe(Pose(centre), radius, 28, surface="gravity"), *coins(way[2:6]))
        for step, right in ((1, 3.5), (3, -3.2), (5, 3.4), (6, -4.5), (2, 9), (4, -9), (3, 14)):
            foot = beside(way[step], radius, right * radius / 6.5)
            stage.add(tree(stage, foot, 0.9, step % 2 == 0),
                      ornament(stage, foot.moved(up=0.05 - radius), cap, lawns[number % 3],
                               scale=radius + 0.03 + 0.005 * step))
        if number in (1, 3):
            stage.add(thing("mine", beside(way[3], radius, 2)),
                      thing("mine", beside(way[4], radius, -2)))
        if number == 2:
            orbit = swung(way[4].moved(up=-radius))
            stage.add(stage.moving(orbit, spin(5, "z"), *(
                globe(Pose(roll=roll).moved(up=radius + 1), 1, material=stage.paint("#fff0c0"))
                for roll in (0, 120, 240))))
        if number == 5:
            stage.add(volume("goal", way[6].moved(up=-0.4), 2.4, 2.6, 2.4),
                      *archway(way[6].moved(up=-0.8), stage.paint("#ffc24a")))
            break
        stage.add(*launcher(way[6]))
        stage.route += hints(way[4], way[6])
        last = centre
        centre = plus(centre, leaving, radius + 6.5 + radii[number + 1])
        arrival = plus((0, 0, 0), leaving, -1)
    stage.route = stage.route[:-2]
    away = unit((0.2, 1, 0.1))
    moon = plus(last, away, radii[4] + 8.5)
    stage.add(*launcher(framed(plus(last, away, radii[4]), away, (0, 0, -1))),
              globe(Pose(moon), 2.5, 20, surface="gravity"),
              thing("goal", at(*plus(moon, (0, 2.35, 0))), warp=3))
    cage(stage, [*centres, moon], 20)


@design(8, "neon", "Doughnut | Donut | Rosquilla | ドーナツ", "bonus gravity")
def doughnut(stage: Stage) -> None:
    wide, thick = 10, 4.5
    centre = at(-wide, -thick, 0)

    def on_dough(around: float, over: float) -> Pose:
        """`over` is 0 on top, and 90 inside the hole."""
        return centre.around(wide, around - 90).moved(turn=90).tilted(roll=over).moved(up=thick)

    def skin(first: int, last: int, depth: float) -> list[tuple[float, float]]:
        return [(wide + depth * math.cos(angle), depth * math.sin(angle))
                for angle in map(math.radians, range(first, last + 1, 10))]

    stage.add(stage.lathe(centre, skin(-180, 180, thick), 56, surface="gravity",
                          material=stage.paint("#000000", base="invisible")),
              stage.lathe(centre, skin(-200, 20, thick - 0.04), solid=False,
                          material=stage.paint("#e8a858", emission="#50300c")),
              stage.lathe(centre, skin(0, 180, thick), solid=False,
                          material=stage.paint("#ff7ab8", emission="#501830", roughness=0.3)))
    colours = ("#ffffff", "#ffe14a", "#4ad9ff", "#7bf06a")
    for index in range(160):
        place = swung(on_dough(index * 137.5, 170 * math.sin(index * 2.1) ** 3), turn=index * 67)
        stage.add(block(place.moved(up=-0.05), 0.22, 0.14, 0.9, solid=False,
                        material=stage.paint(colours[index % 4])))
    trail = [on_dough(20 * step, 360 * (step / 26 - math.sin(math.tau * step / 26) / 9))
             for step in range(1, 26)]
    stage.add(*(coin(pose, 5 if step % 5 == 4 else 1) | {"radius": 0.75}
                for step, pose in enumerate(trail)))
    stage.keys["bonus"] = True
    stage.route = hints(*trail)
    cage(stage, [centre.point(-15, -5, -15), centre.point(15, 5, 15)], 10)


def archway(pose: Pose, material: str) -> list[Node]:
    return [*(block(pose.moved(side), 0.5, 3.6, 0.5, material=material) for side in (-2.2, 2.2)),
            block(pose.moved(up=3.6), 5.4, 0.6, 0.8, material=material)]


@design(11, "canyon", "Relativity | Relativität | Relatividad | だまし絵の階段", "gravity stairs")
def relativity(stage: Stage) -> None:
    gold, violet = stage.paint("#ffc24a"), glow(stage, "#9a5cff")
    # Each flight's steps, as offsets to the right, and their width.
    flights = [((0, 0, 0, 0, 0, 0), 4), ((0, 0.6, 1.2, 1.2, 0.6, 0), 3.2),
               ((0, -0.9, -1.8, -1.8, -0.9, 0), 3), ((0, 0, 0, 0, 0, 0), 1.9),
               ((0.5, 1.2, 0.5, -0.5, -1.2, -0.5), 2.8), ((0, -0.7, -1.4, -1.4, -0.7, 0), 2.2)]
    here, points = ORIGIN, []
    # Each way of being upright has a colour.
    colours = [stage.paint(colour, emission=shine) for colour, shine in (
        ("#3fd0c0", "#206860"), ("#ffe0a0", "#907848"), ("#ff8a6a", "#984838"))]
    for number, (offsets, width) in enumerate(flights):
        floor, wall_paint = colours[number % 3], colours[(number + 1) % 3]
        stage.add(slab(here, 5, 5, 1, material=floor), *archway(here.moved(ahead=2.2), gold))
        for index, right in enumerate(offsets):
            step = here.moved(right, -0.3 * (index + 1), 3.5 + 2 * index)
            stage.add(slab(step, width, 2, 1, material=floor), *coins([step] * (index % 3 != 0)))
            stage.route += hints(step) * (index % 3 == 2)
        foot = here.moved(0, -2.1, 19.5)
        wall = swung(foot, pitch=90)
        stage.add(slab(foot.moved(ahead=-2.5), 4, 5, 1, material=floor),
                  slab(wall.moved(ahead=1.75), 4, 5.5, 1, material=wall_paint),
                  block(foot.moved(ahead=-0.2), 4.1, 0.1, 0.4, material=violet, solid=False),
                  volume("gravity", foot.moved(ahead=-0.8), 4, 2.5, 1.6, down=(0, 0, -1),
                         lasting=True, material=stage.paint("#000000", base="invisible")))
        here = swung(wall.moved(ahead=7), turn=90)
        stage.route += hints(here)
        points += [foot.position, here.position]
    # The last door opens beside the first flight.
    home = at(12, 2, -6)
    door = here.moved(ahead=2.2)
    stage.add(slab(here.moved(ahead=0.5), 5, 6, 1), *archway(door, violet), *archway(home, violet),
              volume("teleport", door.moved(ahead=0.3), 3.8, 3.6, 0.6, to="home"),
              thing("group", home.moved(up=1.8), name="home"),
              island(stage, home.moved(ahead=3), 5.5, stone="#b5603c"),
              thing("goal", home.moved(ahead=6)))
    cage(stage, [*points, home.position, ORIGIN.position])
