"""Ways over a gap: ferries, a drawbridge and wormholes."""

from designs.beginner.props import CREAM, GREEN, RED, arch, blob, box, cone, post, snowman, tower
from designs.beginner.yards import RAIL, STEP, Yard, lay
from kit.parts import block, coin, coins, group, row, slab, thing
from kit.pose import ORIGIN, Node, Pose, at
from kit.road import Road
from kit.scenery import hoop, ornament, wall
from kit.stage import Stage, design, eased, spin, sway

SNOW, BASALT = "#e8eef8", "#4a3a44"
DECK, LANE = 7.0, 4.8  # a ferry's length and width
VOYAGE, BERTH = 2.4, 2.6  # seconds under way, and at each quay
GEM = ((0, -1.6), (1, 0), (0, 1.6))


def barrier(stage: Stage, pose: Pose, phase: float) -> Node:
    """It is down only while a ferry of that phase lies at its first quay."""
    heights = eased((0, -0.85), (BERTH / 2 - 0.35, -0.85), (BERTH / 2, 0), (BERTH + VOYAGE, 0))
    return stage.moving(pose, {"loop": "pingpong", "channels": {"position.y": heights}},
                        block(ORIGIN, LANE + 0.2, 0.8, 0.2, material=stage.paint(CREAM)),
                        phase=phase)


def ferries(stage: Stage, quay: Pose, reach: float) -> Road:
    """Two ply side by side, so that one is always near. Returns the far quay."""
    far, back = quay.moved(0, -2 * STEP, reach + DECK + 0.04), BERTH + VOYAGE
    for side, colour, phase in ((-1, GREEN, 0.0), (1, "#ff7a2e", back)):
        paint, lane = stage.paint(colour), side * (LANE / 2 + 0.1)
        phase += back - 0.6 - BERTH / 2  # the right-hand one comes in as the ball first arrives
        outside = side * (LANE / 2 + 0.55)
        paddles = [box(stage, Pose((0, 0, 0), pitch=angle).moved(up=-1.5), (0.8, 3, 0.15), RED)
                   for angle in (0, 45, 90, 135)]
        boat = [slab(ORIGIN, LANE, DECK, material=paint), *coins(row(at(0, 0, 2), 3, 2)),
                *(block(at(edge * (LANE / 2 - 0.12), 0, 0), 0.24, 0.8, DECK, material=paint)
                  for edge in (-1, 1)),
                barrier(stage, at(0, 0, DECK / 2 - 0.11), phase),
                barrier(stage, at(0, 0, 0.11 - DECK / 2), phase + back),
                blob(stage, at(0, -1.2, 0), (LANE / 2, 1.1, DECK / 2 + 0.8), "#ffffff"),
                stage.moving(at(outside, 0, 0.8), spin(-2.5, "x"), *paddles),
                post(stage, at(outside, -0.5, -2), 0.5, 3.4, CREAM),
                post(stage, at(outside, 2.2, -2), 0.54, 0.8, RED)]
        stage.add(stage.moving(quay.moved(lane, -STEP, DECK / 2 + 0.02),
                               sway("position.z", 0, -reach, VOYAGE, BERTH), *boat, phase=phase),
                  barrier(stage, quay.moved(lane, 0, -0.11), phase),
                  barrier(stage, far.moved(lane, 0, 0.11), phase + back))
    stage.add(*(arch(pose, LANE + 0.6, 0.4, 0.4, stage.paint(RED)) for pose in (quay, far)))
    return Road(far, 2 * LANE + 0.2, rails=RAIL).go(2).go(5, width=5).go(2.5)


@design(11, "glacier", "Ferry Crossing | Fährfahrt | El transbordador | 渡し船", "ferries waiting")
def ferry_crossing(stage: Stage) -> None:
    """Two crossings by paddle steamer, by way of a lighthouse."""
    stage.keys["time_limit"] = 90
    yard = Yard()
    for bearing, reach in ((0, 9), (-80, 14)):
        quay = yard.leave(bearing).go(5, width=2 * LANE + 0.2).go(2)
        lay(stage, quay, 3)
        landing = ferries(stage, quay.end, reach)
        lay(stage, landing, 3)
        yard.build(stage, (70, 130), stone=SNOW)
        yard = Yard.after(landing, 6.5)
        if not bearing:
            foot = yard.centre.around(9, 20, -1)
            stage.add(*(post(stage, foot.moved(up=2 * level), 2.2 - 0.15 * level, 2,
                             (RED, "#ffffff")[level % 2]) for level in range(5)),
                      blob(stage, foot.moved(up=10.9), 1.1, "#fff6b0", lit=False),
                      cone(stage, foot.moved(up=11.7), 1.8, 1.5, RED),
                      cone(stage, foot.tilted(180), 2.2, 3, SNOW),
                      coin(yard.centre.around(5, 20), 5))
    yard.goal(stage, 1)
    yard.build(stage, (80, -80, -40), stone=SNOW)
    stage.add(snowman(stage, yard.verge(10), 1.2))


def lever(stage: Stage, pose: Pose, clock: str, target: Pose) -> None:
    """A switch, with a glowing wire to what it works."""
    stage.add(thing("switch", pose, radius=1.3, on_touch={"clock": stage.clock(clock), "speed": 1}),
              wall(pose, target, 0.03, 0.16, solid=False,
                   material=stage.paint("#2ee6c8", lit=False)))


def gatehouse(stage: Stage, pose: Pose) -> Node:
    return group(pose, *(tower(stage, at(x, 0, 0), 1.3, 6.5) for x in (-4.1, 4.1)),
                 box(stage, at(0, 4.2, 0), (6, 1.2, 1.2), "#e6dccf"),
                 *(box(stage, at(x, 5.4, 0), (0.8, 0.6, 1.2), "#e6dccf") for x in (-1.6, 0, 1.6)))


@design(13, "volcano", "Drawbridge | Zugbrücke | Puente levadizo | はね橋", "switches castle")
def drawbridge(stage: Stage) -> None:
    """A switch in the way lowers the bridge. One in a corner of the court lifts the portcullis."""
    start = Yard()
    approach = start.leave().go(4, pitch=-6).go(4, pitch=0).go(13)
    lay(stage, approach)
    lever(stage, approach.end.moved(ahead=-11), "bridge", approach.end)
    wood = stage.paint("#b9764a")
    span = Road(ORIGIN, 5, rails=RAIL).go(8)
    stage.add(stage.moving(approach.end, sway("rotation.x", 75, 0, 1.1, loop="once"),
                           stage.road(span, 0.3, material=wood), *coins(span.line(4, 0.15, 0.85)),
                           clock="bridge"), *coins(approach.line(3, 0.1, 0.4)))
    entry = Road(approach.end.moved(0, -STEP, 8.02), 5, rails=RAIL).go(4)
    lay(stage, entry)
    court = Yard.after(entry, 9.5)
    stair = court.leave(-45).go(5, pitch=12).go(20, 100).go(5, pitch=0).go(2.5)
    gate, button = stair.at(0.015), court.centre.around(5.5, 40, -STEP)
    lever(stage, button, "portcullis", gate)
    bars = [block(at(x * 0.7, 0, 0), 0.16, 4, 0.16, material=wood) for x in range(-3, 4)]
    beams = [block(at(0, y, 0), 5, 0.16, 0.22, material=wood) for y in (0.42, 1.7, 3)]
    stage.add(stage.moving(gate, sway("position.y", 0, 3.4, 0.9, loop="once"), *bars, *beams,
                           clock="portcullis"), gatehouse(stage, gate),
              gatehouse(stage, entry.end.moved(ahead=-0.8)), coin(court.centre.around(8, -115), 5),
              *coins(court.centre.moved(-0.7 * step, 0, 2.2 * step - 6.5) for step in range(4)),
              *(tower(stage, court.verge(bearing).moved(ahead=0.9), 1.6, 5)
                for bearing in (25, 75, 120, -110)),
              *(box(stage, court.centre.around(9.5, bearing, 1.5), (0.9, 0.6, 0.4), "#e6dccf")
                for bearing in (*range(-20, 160, 10), *range(-150, -70, 10))))
    stage.route.append(button.point(up=0.5))
    lay(stage, stair, 8)
    keep = Yard.after(stair, 6.5)
    keep.goal(stage, -1)
    stage.add(tower(stage, keep.centre.around(9.5, -10), 2.6, 9))
    for yard, rails in ((start, RAIL), (court, 1.5), (keep, 1)):
        yard.build(stage, rails=rails, stone=BASALT)


def door(stage: Stage, pose: Pose, name: str, to: str, colour: str, behind: int) -> None:
    """A wormhole at a road's end (`behind` is 1) or start (-1), with room and a wall behind it."""
    glow = stage.paint(colour, lit=False)
    porch = Road(pose.moved(ahead=min(0, 1.5 * behind)), 2.4, rails=RAIL).go(1.5)
    stage.add(thing("wormhole", pose, name=name, to=to), stage.road(porch),
              block(pose.moved(0, -0.5, 1.6 * behind), 2.9, 1.2, 0.25),
              *(hoop(stage, pose.moved(ahead=behind * step), 2.2 + 0.7 * step, glow)
                for step in range(3)),
              stage.moving(pose.moved(0, 6.5, behind), spin(4),
                           ornament(stage, ORIGIN, GEM, glow, 5)))


@design(14, "neon", "Here and There | Hier und dort | Aquí y allá | あっちこっち", "wormholes islands")
def here_and_there(stage: Stage) -> None:
    """Roads that never meet. Each door leads to the road of its colour."""
    start = Yard()
    first = start.leave().go(5).go(7, width=2.4).go(1)
    crescent = Road(at(-14, 5, -8), 2.4, rails=RAIL).go(2).go(6, width=6)
    crescent.go(8, -33, roll=-14).go(28, -114).go(8, -33, roll=0).go(7, width=2.4).go(1)
    dip = Road(at(20, 1, -46, 90), 2.4, rails=RAIL).go(2).go(6, width=6, pitch=-18)
    dip.go(22, pitch=18).go(7, pitch=0).go(6, width=2.4).go(1)
    last = Road(at(0, 8, -53), 2.4, rails=RAIL).go(2).go(6, width=5).go(2.5)
    roads = (first, crescent, dip, last)
    pairs = (("pink", "#ff4fa8"), ("green", "#3cff8a"), ("orange", "#ff9a3c"))
    lay(stage, first, 4)
    for road, count, colour in zip(roads[1:], (10, 8, 3), ("#c2368a", "#17a562", "#d9722a")):
        lay(stage, road, count, material=stage.paint(colour))
    for before, after, (name, colour) in zip(roads, roads[1:], pairs):
        door(stage, before.end, f"{name} in", f"{name} out", colour, 1)
        door(stage, after.at(0), f"{name} out", f"{name} in", colour, -1)
    home = Yard.after(last, 6.5)
    home.goal(stage, -1)
    stage.add(coin(home.centre.around(5, 80), 5))
    start.build(stage, stone="#4a2a8a")
    home.build(stage, rails=1, stone="#4a2a8a")
