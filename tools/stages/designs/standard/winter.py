"""Winter sports."""

from designs.standard.props import BLUE, RED, SNOW, WHITE, beside, hints, home, orb, post, spot
from kit.parts import block, coin, coins, disc, group, pickup, ring, thing, volume
from kit.pose import ORIGIN, Node, Pose
from kit.road import Road
from kit.scenery import fence, hoop, island, rock, tree
from kit.stage import Stage, design, spin


def skater(stage: Stage, pose: Pose) -> Node:
    """A snowman on a bumper."""
    snow, hat = stage.paint(SNOW), stage.paint(BLUE)
    return group(pose, thing("bumper", ORIGIN, radius=0.8), orb(spot(0, 0, 1.45), 1.2, snow),
                 orb(spot(0, 0, 2.3), 0.8, snow), post(spot(0, 0, 2.58), 0.45, 0.08, hat),
                 post(spot(0, 0, 2.6), 0.28, 0.5, hat),
                 orb(spot(0, 0.45, 2.3), (0.14, 0.14, 0.6), stage.paint(RED)))


@design(1, "glacier", "Figure Eight | Kürlauf | Patinaje artístico | フィギュアエイト", "ice curves")
def figure_eight(stage: Stage) -> None:
    rink, red = spot(0, 14), stage.paint(RED)
    entry = Road(ORIGIN, 4, rails=0.6).go(5.4)
    lead = Road(rink.moved(ahead=8.6), 5, rails=0.6).go(8).go(10, pitch=4)
    eight = Road(lead.end, 5).go(6).go(7, 45, roll=14).go(28, 180).go(7, 45, roll=0)
    eight.go(18).go(7, -45, roll=-14).go(28, -180).go(7, -45, roll=0, pitch=0)
    finish = Road(eight.end, 5, rails=0.6).go(5, width=4)
    podium = finish.end.moved(ahead=3.5)
    stage.add(island(stage, ORIGIN, 3.5, (70, -70, 150), SNOW), stage.road(entry),
              disc(rink.moved(up=-0.01), 9, surface="ice"), rock(stage, rink, 9, SNOW),
              *fence(rink, 8.9, [(0, 5), (180, 4)], 0.8, material=red),
              skater(stage, rink.moved(turn=180)),
              stage.moving(rink, spin(9), *(skater(stage, place.moved(turn=90))
                                            for place in ring(ORIGIN, 6.6, 2, 90))),
              stage.road(lead), stage.road(eight, surface="ice"), stage.road(finish),
              disc(podium.moved(up=-0.01), 4), home(podium.moved(ahead=2)),
              *(stage.road(beside(eight, right, 0.6, start, end), 1.1, material=red)
                for right, start, end in ((2.65, 0, 0.62), (-2.65, 0, 1), (2.65, 0.88, 1))),
              *fence(podium, 3.9, [(180, 4)], material=red),
              *(hoop(stage, eight.at(share), 3.3, red, 0.6) for share in (0.14, 0.3, 0.68, 0.84)),
              *coins(ring(rink, 3.6, 8)), *coins(eight.line(18, 0.05, 0.95)),
              coin(eight.at(0.27, 1.9), 5), coin(eight.at(0.77, 2), 5))
    stage.route = hints(rink.moved(3)) + lead.route() + eight.route()


def flag(stage: Stage, pose: Pose, colour: str) -> Node:
    return group(pose, post(ORIGIN, 0.12, 2.8, stage.paint(WHITE), solid=True),
                 block(spot(0.65, 0, 1.9), 1.1, 0.8, 0.05, material=stage.paint(colour),
                       solid=False))


@design(13, "glacier", "Ski Jump | Skisprung | Salto de esquí | スキージャンプ", "boosts jumps slalom")
def ski_jump(stage: Stage) -> None:
    stage.keys["time_limit"] = 90
    red, snow = stage.paint(RED), stage.paint("#ffffff")
    gate = Road(spot(0, 1), 4, rails=0.5).go(5).go(6, pitch=-20, width=3)
    track = gate.onward().go(14).go(9, pitch=6).go(2)
    hill = Road(track.end.tilted().moved(0, -2.6, 5).tilted(-8), 11, 40)
    hill.go(10, pitch=-22).go(22).go(16, pitch=9, width=13).go(14).go(5, pitch=0)
    hill.go(10, -40, roll=-22, width=9, left=1.2).go(25, -110).go(8, -30, roll=0, pitch=-6)
    slalom = hill.onward().go(6, curl=0, width=6, left=0)
    for turn in (-40, 80, -80, 40):
        slalom.go(abs(turn) / 5, turn)
    slalom.go(6, pitch=0).go(5, pitch=12, width=4)
    arena = slalom.end.tilted().moved(0, -4.5, 12.5)
    stage.add(island(stage, ORIGIN, 3.5, (80, -80, 180), SNOW), stage.road(gate),
              stage.road(track, surface="ice"), stage.road(hill, 1.2, material=snow),
              stage.road(slalom, material=snow),
              *(pickup("powerup", place, effect="boost", radius=0.5)
                for place in (gate.at(0.6), track.at(0.4))),
              *(post(track.at(share, side).tilted().moved(up=-0.4), 0.3, -16 + 9 * share, red)
                for share in (0, 0.4, 0.8) for side in (-1.2, 1.2)),
              hoop(stage, track.end, 2.6, red), *coins(track.line(4, 0.55, 0.95)),
              *coins(hill.line(12, 0.25, 0.95)), *coins(slalom.line(10, 0.1, 0.9)),
              *(tree(stage, hill.at(share, side).tilted(), 1.4)
                for share in (0.1, 0.25, 0.4, 0.5) for side in (-5.2, 5.2)),
              coin(hill.at(0.2).moved(up=2), 10),
              island(stage, arena, 8, (50, -50, 90, -90), SNOW),
              *fence(arena, 7.9, [(180, 13)], 1, material=red),
              volume("goal", arena.moved(ahead=4), 9, 3, 1),
              *(flag(stage, arena.moved(4.7 * side, 0, 4, 90 - 90 * side), RED)
                for side in (-1, 1)),
              hoop(stage, arena.moved(ahead=4.6), 4.6, red, 0))
    for index, share in enumerate((0.22, 0.45, 0.68)):
        side = (-1) ** index
        stage.add(flag(stage, slalom.at(share, 1.4 * side), (RED, BLUE)[index % 2]),
                  coin(slalom.at(share, 2.4 * side), 5))
    stage.route = track.route() + hill.route()[2:] + slalom.route() + hints(arena)
