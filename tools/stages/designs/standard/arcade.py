"""Things that light up and ring."""

from designs.standard.props import (GREEN, ORANGE, PINK, RED, TEAL, WHITE, circle, hints, home, orb,
                                    post, spot)
from kit.parts import block, coin, coins, disc, group, ring, row, slab, thing, volume
from kit.pose import ORIGIN, Node, Pose
from kit.road import Road
from kit.scenery import fence, hoop, wall
from kit.stage import Stage, design, eased, spin, sway

SCALE = (RED, ORANGE, "#ffe81f", "#9be022", GREEN, TEAL, "#2f7bff", "#ff4fa0")


def octave(stage: Stage, drum: Pose, name: str, turn: float, narrowest: float,
           **action: float) -> list[Pose]:
    """A drum that raises eight bars. Returns their middles, and then the next drum's."""
    clock, place, middles = stage.clock(name), drum.moved(ahead=3.7), []
    white = stage.paint(WHITE)
    stage.add(disc(drum.moved(up=-0.02), 4, 2.5),
              disc(drum, 2.6, 0.2, on_touch={"clock": clock, "speed": 1, **action}))
    for note, colour in enumerate(SCALE):
        width = 9 + (narrowest - 9) * note / 7
        bar = Road(place.moved(up=0.01), width).go(2.8, turn)
        keys = eased((0, -1.6 - 0.35 * note), (0.45 + 0.08 * note, 0))
        stage.add(stage.moving(ORIGIN, {"loop": "once", "channels": {"position.y": keys}},
                               stage.road(bar, material=stage.paint(colour)),
                               *(orb(bar.at(0.5, side * (width / 2 - 0.5)), (0.5, 0.25, 0.5), white)
                                 for side in (-1, 1)), clock=clock), coin(bar.at(0.5)))
        middles.append(bar.at(0.5))
        place = bar.end.moved(0, -0.01, 0.1)
    return [*middles, place.moved(ahead=3.6)]


def mallet(stage: Stage, pose: Pose, side: int, phase: float) -> Node:
    """It beats that side of the bar at the pose."""
    return stage.moving(pose.moved(7.4 * side, 1, 0, 90 * side),
                        sway("rotation.x", 0, 40, 0.8, 0.3),
                        orb(spot(0, 6.4), 1.9, stage.paint(PINK, emission="#802040"), solid=True),
                        post(ORIGIN.tilted(-90), 0.16, 6, stage.paint(WHITE)), phase=phase)


@design(2, "neon", "Xylophone | Xylofon | Xilófono | シロフォン", "touch timed rhythm")
def xylophone(stage: Stage) -> None:
    first = octave(stage, spot(0, 7), "low", 0, 5)
    second = octave(stage, first[-1].moved(turn=-30), "middle", -13, 4, seconds=6, revert_speed=-1)
    third = octave(stage, second[-1].moved(turn=10), "high", 11, 3.4, seconds=5, revert_speed=-1)
    end = third[-1]
    stage.add(slab(spot(0, 0.6), 4, 5.6), disc(end, 4, 2.5), home(end.moved(ahead=2)),
              *fence(end, 3.9, [(180, 4)]), mallet(stage, second[4], 1, 0),
              mallet(stage, third[2], -1, 0.5), mallet(stage, third[5], 1, 1.2),
              coin(first[2].moved(3.2), 5), coin(second[3].moved(-2.8), 5),
              coin(third[1].moved(3.4), 10))
    stage.route = hints(spot(0, 7), *first[2::3], *second[2::3], *third[2::3])


def flipper(stage: Stage, side: int) -> Node:
    outline = circle(0.6, 0, 180, 6) + [(right + 3, ahead) for right, ahead in
                                        circle(0.25, 180, 360, 4)]
    beats = eased((0, 25 * side), (1.4, 25 * side), (1.6, -25 * side), (2, -25 * side),
                  (2.4, 25 * side))
    return stage.moving(spot(4.3 * side, 5.5), {"channels": {"rotation.y": beats}},
                        stage.floor(spot(0, 0, 0.9, 90 + 90 * side), outline, 0.88,
                                    material=stage.paint(WHITE)))


@design(12, "neon", "Pinball | Flipper | Pinball | ピンボール", "bumpers quota springs")
def pinball(stage: Stage) -> None:
    """The goal lies in the drain, so it must be paid for before the ball goes down."""
    stage.keys["time_limit"] = 90
    table = spot(0, 3).tilted(6).moved(-10.5)
    pink, teal = stage.paint(PINK, emission="#a02860"), stage.paint(TEAL, emission="#087068")
    dome = spot(1, 26)
    outline = [(-10, 0), (12, 0), *((1 + right, 26 + ahead)
                                    for right, ahead in circle(11, -90, 90, 32))]
    walls = [((12, 0), (12, 26)), ((9, 0), (9, 23)), ((-10, 11), (-10, 26)),
             ((-7.6, 8), (-4.6, 5.9)), ((7, 8), (4.6, 5.9)), ((-7.6, 8), (-7.6, 11)),
             ((7, 8), (7, 11))]
    lanes = [((right, 29), (right, 32)) for right in (-3.5, -0.5, 2.5, 5.5)]
    cluster = spot(0, 21.5)
    prizes = [*row(spot(10.5, 8), 3, 6), *(dome.around(10, angle) for angle in (-60, -20, 20, 60)),
              *row(spot(-2, 30.5), 3, 0, 3), *ring(cluster, 3.2, 3, 60), *ring(cluster, 6.2, 6, 30),
              *row(spot(-3, 13), 3, 0, 3)]
    stage.add(slab(spot(0, 0.5), 3, 5),
              *(wall(spot(side, -2), spot(side, 3), 1, material=pink) for side in (-1.5, 1.5)),
              wall(spot(-1.5, -2), spot(1.5, -2), 1, material=pink),
              group(table, stage.floor(ORIGIN, outline, 1.5),
                    slab(spot(10.5, 2, 0.015), 2.7, 1.5, 0.2, spring=(0, 0, -22)),
                    *(wall(spot(*near), spot(*far), 1.1, 0.3, material=pink)
                      for near, far in walls),
                    *(wall(spot(*near), spot(*far), 0.7, 0.3, material=teal)
                      for near, far in lanes),
                    stage.road(Road(spot(12, 26, 1.1), 0.3).go(34.56, 180), 1.1, material=pink),
                    *(thing("bumper", place, radius=1.2, kick=7)
                      for place in ring(cluster, 3.4, 3)),
                    *(thing("bumper", spot(side, 11), radius=0.8, kick=6) for side in (-5.2, 4.8)),
                    stage.moving(spot(-6.5, 15.5), spin(3),
                                 block(ORIGIN, 4, 0.8, 0.3, material=teal)),
                    flipper(stage, -1), flipper(stage, 1), *coins(prizes), coin(cluster, 5),
                    coin(spot(-8.8, 9), 10), coin(spot(8, 9), 10), coin(spot(-8, 27), 5),
                    thing("goal", spot(0, 2, yaw=180), coins=25),
                    volume("fallout", spot(-0.6, -0.4), 18.8, 1.2, 1),
                    *(hoop(stage, spot(10.5, ahead), 1.9, teal) for ahead in (6, 12, 18)),
                    *(post(spot(right, ahead, -1.5), 0.5, -7 - ahead / 10, teal)
                      for right in (-9, 11) for ahead in (1, 26)),
                    block(spot(1, 38, -1.5), 20, 11, 1, solid=False,
                          material=stage.paint("#2a1466")),
                    *(hoop(stage, spot(1, 37.4), radius, colour, 5)
                      for radius, colour in ((4, pink), (2.8, teal), (1.6, pink)))))
    stage.route = hints(table.moved(10.5, 0, 24), table.moved(1, 0, 36), table.moved(-8, 0, 27))
