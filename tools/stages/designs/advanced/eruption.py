"""The course's last stage: up a volcano, against what it throws out."""

import math

from designs.advanced.scenery import ROCK, beam, finish, glow, island, prop, swept
from kit.parts import coin, coins, mesh, slab
from kit.pose import ORIGIN, Node, Pose, Vector, at
from kit.road import Road, Section
from kit.scenery import ornament
from kit.stage import Stage, design

FOOT, SUMMIT, HEIGHT, TURNS = 18, 7.5, 11, 1.4  # the ledge's radii, its rise, and how far it winds
WIDTH, BOULDER, PACE = 5, 1, 5.5  # the boulders' radius, and their m/s
CENTRE = at(-FOOT, 0, -9)


def ledge() -> Road:
    sections: list[Section] = []
    for step in range(91):
        share = step / 90
        pose = CENTRE.around(FOOT + (SUMMIT - FOOT) * share, 360 * TURNS * share - 90,
                             HEIGHT * share).moved(turn=90)
        distance = sections[-1].distance + math.dist(sections[-1].pose.position, pose.position) \
            if sections else 0
        sections.append(Section(pose, WIDTH, right=0.5 * (share < 0.55), distance=distance))
    return swept(sections)


def arc(start: Vector, end: Vector, rise: float) -> list[Vector]:
    """Eight points of a throw, the last of them `end`."""
    return [(start[0] + (end[0] - start[0]) * share,
             start[1] + (end[1] - start[1]) * share + 4 * rise * share * (1 - share),
             start[2] + (end[2] - start[2]) * share) for share in (n / 8 for n in range(1, 9))]


def tumble(way: Road, lane: float) -> tuple[Node, float]:
    """Out of the crater, down a lane, off the edge and up the inside; and how long it takes."""
    throat = CENTRE.point(up=HEIGHT - 4)
    down = [pose.point(up=BOULDER) for pose in way.line(48, 0.9, 0.07, lane)]
    below = way.at(0).point(8, -9)
    legs = ((arc(throat, down[0], 9), 1.8), (down[1:], 0.83 * way.length / PACE),
            (arc(down[-1], below, 4), 1.4), ([CENTRE.point(up=-12)], 1), ([throat], 1))
    keys = [(0.0, throat)]
    for points, seconds in legs:
        start = keys[-1][0]
        keys += [(start + seconds * step / len(points), point)
                 for step, point in enumerate(points, 1)]
    period = keys[-1][0]
    channels = {f"position.{axis}": [[time, point[index]] for time, point in keys]
                for index, axis in enumerate("xyz")}
    return {"channels": channels | {"rotation.x": [[0, 0], [period, 360 * 14]]}}, period


@design(15, "volcano", "Eruption | Ausbruch | Erupción | 大噴火", "boulders spiral")
def eruption(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    way, lava = ledge(), glow(stage, "#ff5a14")
    base, rim = FOOT - WIDTH / 2 + 0.1, SUMMIT - WIDTH / 2 + 0.1
    slope = HEIGHT / (base - rim)
    cone = [(base + 2, -2), (base, 0), (rim, HEIGHT), (rim - 1, HEIGHT + 1.6),
            (rim - 1.8, HEIGHT + 0.6)]
    island(stage, ORIGIN, 3.5, "volcano")
    stage.add(slab(ORIGIN.moved(ahead=6), 4, 6.2), stage.road(way, 1.2),
              stage.lathe(CENTRE, cone, 28, material=stage.paint("#000000", base="invisible")),
              mesh(stage.model.lathe(cone, 28, smooth=False), CENTRE, solid=False,
                   material=stage.paint("#5a3a40", roughness=0.9)),
              *(beam(CENTRE.around(rim - 0.1, bearing, HEIGHT).position,
                     CENTRE.around(base - 0.1 - run, bearing + 6, run * slope).position, 0.5, lava)
                for bearing, run in zip(range(10, 360, 40), (0, 5, 2) * 3)),
              ornament(stage, CENTRE, [(0, -18), (base * 0.6, -11), (base + 2, -2)],
                       stage.paint(ROCK["volcano"]), 28, 0.05),
              prop("cylinder", CENTRE.moved(up=HEIGHT + 0.7), (2 * rim - 3, 0.2, 2 * rim - 3),
                   lava))
    for lane, offset in ((-1.2, 0), (1.3, 0.5)):
        motion, period = tumble(way, lane)
        stage.add(*(stage.moving(Pose(), motion,
                                 mesh("builtin:sphere", ORIGIN, scale=2 * BOULDER,
                                      material=stage.paint("#ff7a2a", emission="#a02c08"),
                                      parameters={"segments": 12}),
                                 phase=period * (index + offset) / 3) for index in range(3)))
    stage.add(*coins(way.line(14, 0.05, 0.95)),
              *(coin(way.at(share, 2.2), 5) for share in (0.62, 0.8)))
    stage.route = way.route()
    finish(stage, way.end.moved(0.8), "volcano", 3)
