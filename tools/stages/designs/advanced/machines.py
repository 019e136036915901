"""Stages of belts, wheels, pendulums and screws."""

import math

from designs.advanced.scenery import beam, finish, glow, hints, band, island, prop, twin_rails
from kit.parts import block, coin, coins, disc, group, mesh, slab, thing
from kit.pose import ORIGIN, Node, Pose, Vector, at
from kit.road import Road
from kit.stage import Stage, design, spin, sway


def gantry(stage: Stage, pose: Pose, width: float, height: float, colour: str) -> list[Node]:
    paint, half = stage.paint(colour), width / 2
    corners = [pose.point(-half, -0.5), pose.point(-half, height), pose.point(half, height),
               pose.point(half, -0.5)]
    return [beam(start, end, 0.4, paint) for start, end in zip(corners, corners[1:])]


@design(3, "workshop", "Sorting Office | Paketzentrum | Centro de reparto | 仕分け工場",
        "conveyors toggle")
def sorting_office(stage: Stage) -> None:
    island(stage, ORIGIN, 3.5, "workshop")
    red, green = stage.paint("#f0452f"), stage.paint("#2fc46b")
    stage.add(slab(ORIGIN.moved(ahead=3.75), 4, 1.5))
    for index, speed in enumerate((6, -8, 10, -10)):
        belt = ORIGIN.moved(ahead=6.5 + 4 * index)
        stage.add(slab(belt, 8 - index, 4, conveyor={"velocity": (speed, 0, 0)}), coin(belt),
                  *(prop("cylinder", belt.moved(side * (4 - index / 2), -0.45).tilted(90),
                         (0.85, 3.9, 0.85), red) for side in (-1, 1)))
    hub = at(0, 0, -24)
    island(stage, hub, 4.2, "workshop")
    points = stage.clock("points", -1)
    pivot = at(0, -0.02, -27.5)
    stage.add(thing("switch", hub.moved(2, 0, 0.5), radius=0.7,
                    on_touch={"clock": points, "speed": 1, "toggle": True}),
              stage.moving(pivot, sway("rotation.y", 25, -25, 0.7, loop="once"),
                           slab(ORIGIN.moved(ahead=4), 3.8, 8, material=green), clock=points))
    loop = Road(pivot.moved(0, -0.02, 0, 25).moved(ahead=7.9), 4.2).go(32.3, 245).go(6.6)
    out = Road(pivot.moved(0, -0.02, 0, -25).moved(ahead=7.9), 4).go(14, -80).go(18, 115, width=3.6)
    stage.add(stage.road(loop, conveyor={"uv_velocity": (0, 9)}), *coins(loop.line(7, 0.05, 0.95)),
              stage.road(out, conveyor={"uv_velocity": (0, -7)}), *coins(out.line(5, 0.1, 0.9)),
              coin(loop.at(0.42), 5), coin(loop.at(0.6, 1.8), 5))
    for index, pose in enumerate([*loop.line(2, 0.27, 0.72), *out.line(2, 0.3, 0.75)]):
        parcel = [block(ORIGIN, 1.3, 1.3, 1.3, material=stage.paint("#b9825a")),
                  prop("box", at(0, 0.66, 0), (0.3, 1.34, 1.34), red),
                  beam((0, 1.3, 0), (0, 4, 0), 0.15, red)]
        stage.add(*gantry(stage, pose, 8, 4, "#2fc46b"),
                  stage.moving(pose.moved(up=0.05), sway("position.x", -3.2, 3.2, 2, 1.2), *parcel,
                               phase=index * 0.9, sound="motor"))
    finish(stage, out.end, "workshop", coins=12)
    hints(stage, hub)
    stage.route += loop.route()
    hints(stage, hub.moved(2, 0, 0.5))
    stage.route += out.route()


def wheel(stage: Stage, hub: Pose, radius: float, seconds: float, count: int, colour: str,
          car: list[Node]) -> None:
    """It faces the player, and its cars stay level."""
    light, steel = glow(stage, colour), stage.paint("#e6e9ff")
    places = [(radius * math.sin(math.tau * index / count),
               radius * math.cos(math.tau * index / count)) for index in range(count)]
    frame = [part for z in (-2.2, 2.2) for part in (
        band(stage, at(0, 0, z).tilted(90), radius - 0.5, light),
        *(beam((0, 0, z), (x * (1 - 0.5 / radius), y * (1 - 0.5 / radius), z), 0.12, light)
          for x, y in places))]
    cars = [stage.moving(at(x, y, 0), spin(-seconds, "z"), *car) for x, y in places]
    stage.add(stage.moving(hub, spin(seconds, "z"), *frame, *cars),
              prop("cylinder", hub.tilted(90), (1.2, 5.4, 1.2), steel),
              *(beam(hub.point(0, 0, z), hub.point(x, -radius - 3, z), 0.35, steel)
                for x in (-radius, radius) for z in (-2.6, 2.6)))


@design(13, "neon", "Fairground | Riesenrad | La noria | 観覧車", "wheels springs")
def fairground(stage: Stage) -> None:
    island(stage, ORIGIN, 3.5, "neon")
    way = Road(ORIGIN.moved(ahead=2.5), 4).go(10).go(3, width=6)
    pink = stage.paint("#ff3fa4")
    tray = Road(Pose((0, -1, 2), pitch=-8), 4.4, 30, 0.8).go(4, pitch=8)
    hub = way.end.moved(0, 6.3, 2.1)
    wheel(stage, hub, 6, 15, 6, "#19e6d2", [stage.road(tray, 0.25, material=pink),
                                            coin(at(0, -1, 0))])
    top = Road(hub.moved(0, 4.1, 2.1), 7).go(4).go(18, -100, width=3.6).go(3)
    # A pane keeps the ball in its car until the top, where it has a notch.
    pane = [(8.2 * math.sin(math.radians(angle)), 8.2 * math.cos(math.radians(angle)) - 0.6)
            for angle in range(20, 341, 20)] + [(-2.8, 4), (2.8, 4)]
    stage.add(stage.floor(hub.moved(ahead=2.08).tilted(90), pane, 0.1,
                          material=stage.paint("#19e6d2", base="translucent", opacity=0.2)))
    stage.add(stage.road(way), stage.road(top), *coins(way.line(3, 0.2, 0.8)),
              *coins(top.line(6, 0.15, 0.9)))
    hints(stage, way.end, top.at(0.05))
    stage.route += top.route()
    pad = top.end.moved(0, -1, 2.6)
    rest = pad.moved(0, 2.5, 8.5)
    stage.add(disc(pad, 2.6, spring=(0, 17, 0)), coin(pad.moved(0, 3.9, 3.5)))
    island(stage, rest, 4, "neon")
    pier = Road(rest.moved(turn=75).moved(ahead=3.4), 3).go(7)
    stage.add(stage.road(pier), *coins(pier.line(2, 0.1, 0.9)))
    hints(stage, rest, pier.end)
    car = pier.end.moved(0, -1, 2.6)
    for seconds, colour in ((20, "#ff3fa4"), (-18, "#ffe93a")):
        wheel(stage, car.moved(up=-5.5), 5.5, seconds, 8, colour,
              [slab(ORIGIN, 3.8, 4.8, 0.3, spring=(0, 17, 0))])
        stage.add(coin(car.moved(0, 3.8, 3.4)), coin(car.moved(2.5, 3.8, 3.4), 5))
        hints(stage, car)
        car = car.moved(0, 1.2, 7)
    finish(stage, car.moved(ahead=-2), "neon", 5.5)


def pendulum(stage: Stage, pose: Pose, phase: float) -> None:
    pivot, wood = pose.tilted().moved(up=8), stage.paint("#6b4226")
    weight = prop("sphere", at(0, -6.85, 0), 2.1, stage.paint("#d8301c", metal=0.4), solid=True)
    stage.add(stage.moving(pivot, sway("rotation.z", -42, 42, 1.6), weight,
                           beam((0, 0, 0), (0, -6, 0), 0.15, stage.paint("#d9dde3")),
                           phase=phase, sound="whoosh"),
              *(beam(pivot.point(side), pivot.point(side * 7.5, -8.7), 0.4, wood)
                for side in (-1, 1)),
              beam(pivot.point(-1.2), pivot.point(1.2), 0.5, wood),
              beam(pivot.point(-7.5, -8.7), pivot.point(7.5, -8.7), 0.35, wood))


@design(12, "canyon", "Wrecking Line | Abrissbahn | Vía de derribo | 鉄球レール", "rails pendulums")
def wrecking_line(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    steel = stage.paint("#d9dde3", metal=0.6)

    def depart(station: Pose, gap: float) -> Road:
        """Guides lead the ball onto the rails."""
        mouth = Road(station.moved(ahead=1.6), 3.2, rails=0.35).go(3, width=gap + 0.45)
        stage.add(stage.road(mouth))
        return Road(mouth.end)

    station = ORIGIN
    for bends, swings, turn in ((((8, 0), (12, 45)), (0.45,), 0),
                                (((16, -90), (16, 80)), (0.25, 0.75), -45),
                                (((20, -130), (22, 0)), (0.55, 0.69, 0.83), 0)):
        island(stage, station, 3.2, "canyon")
        track = depart(station, 0.7).go(2, pitch=-3)
        for length, angle in bends:
            track.go(length, angle)
        track.go(2, pitch=0)
        twin_rails(stage, track, 0.7, steel)
        stage.add(*coins(track.line(7, 0.08, 0.95)))
        for index, share in enumerate(swings):
            pendulum(stage, track.at(share), -0.6 * index + 3.2)
        stage.route += track.route()
        station = track.end.moved(0, -0.2, 3, turn)
        if turn:
            siding = Road(station.moved(turn=115).moved(ahead=3), 0.7).go(5).go(9, -60).go(9, 70)
            stage.add(stage.road(siding), coin(siding.at(0.5), 10))
            finish(stage, siding.end, "canyon", 2.5, warp=2)
    finish(stage, track.end.moved(0, -0.2, 0.5), "canyon")
    stage.nodes.sort(key=lambda node: "warp" in node)


def flight(stage: Stage, turns: int, lead: float, radius: float, cut: bool) -> str:
    """A screw's blade, along -Z. If it is `cut`, half of each turn is missing."""
    name, steps = stage.model.begin("flight"), 40
    corners = ((radius - 1.4, 0.1), (radius, 0.1), (radius, -0.1), (radius - 1.4, -0.1))

    def point(step: int, corner: int) -> Vector:
        out, along = corners[corner % 4]
        angle = math.tau * step / steps
        return out * math.cos(angle), out * math.sin(angle), along - lead * step / steps

    for corner in range(4):
        stage.model.lines.append(f"s {corner + 1}")
        for step in range(turns * steps):
            if not cut or step % steps < steps / 2:
                stage.model.face([point(step, corner), point(step + 1, corner),
                                  point(step + 1, corner + 1), point(step, corner + 1)])
    return name


def screw(stage: Stage, trough: Road, turns: int, seconds: float, colour: str) -> None:
    """It carries the ball on if `seconds` is negative, or else has gaps to slip through."""
    axis, paint = trough.at(0).moved(up=3), stage.paint(colour, emission="#303030")
    blade = mesh(flight(stage, turns, trough.length / turns, 2.95, seconds > 0), ORIGIN,
                 material=paint)
    spokes = [beam((0, 0, -z), (2, 0, -z), 0.2, paint)
              for z in (trough.length * turn / turns for turn in range(turns))]
    shaft = beam((0, 0, 0), (0, 0, -trough.length), 0.3, stage.paint("#ffffff"))
    stage.add(stage.road(trough), *coins(trough.line(6, 0.1, 0.9)),
              stage.moving(axis, spin(seconds, "z"), group(ORIGIN, blade, shaft, *spokes),
                           sound="motor"))
    stage.route += trough.route(5)


@design(14, "workshop", "Archimedes | Archimedes | Arquímedes | アルキメデスのねじ", "screws timing")
def archimedes(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    station = ORIGIN
    for curl, seconds, colour, turn in ((180, -2, "#3fe07f", -90), (0, 3.2, "#ff5a45", -90),
                                        (120, -1.7, "#ffb62e", 0)):
        island(stage, station, 3.8, "workshop")
        width = math.radians(curl) * 3 or 3.4
        foot = Road(station.moved(ahead=3), 3.4).go(2).go(4, curl=curl, width=width)
        trough = foot.go(3, pitch=22 if curl else 0).onward().go(21)
        crest = trough.onward().go(3, pitch=0).go(4, curl=0, width=3.6)
        stage.add(stage.road(foot), stage.road(crest))
        screw(stage, trough, 3, seconds, colour)
        station = crest.end.moved(0, 0, 3, turn)
        stage.add(coin(station.around(3, 135), 5))
        hints(stage, station)
    finish(stage, crest.end, "workshop")
