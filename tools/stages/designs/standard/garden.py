"""A pond, a hive and a polder."""

import math

from designs.standard.props import (DARK, GREEN, ORANGE, PINK, RED, WHITE, WOOD, circle, hints,
                                    home, orb, post, spot)
from kit.parts import block, coin, coins, disc, group, mesh, ring, row, thing, volume
from kit.pose import ORIGIN, Node, Pose
from kit.road import Road
from kit.scenery import fence, island, ornament
from kit.stage import Stage, design, spin, sway

CELL = 1.6  # from the middle of a hexagon to a corner
# Rows from the start: honey, wax, a coin on honey, a valuable one, and holes.
COMB = """.www. wwwww wwcww whhhw hc.hw hh.ch .hhh. .hch. hh.hh 5..ch h.hhh .hch. .hhh. hhchh hc.hh
          hh..5 .chhh .hhh. .hch. hhhhh hh.ch 5..hh h.hch .hhh. .hch. hch.. hh... hch.5 .hhhh .hch.
          ..hch ..hhh .hch. .www.""".split()


def lotus(stage: Stage, pose: Pose, size: float, colour: str = PINK) -> Node:
    """Petals round a circle of that radius."""
    return group(pose, *(
        orb(place.tilted(pitch).moved(ahead=size * 0.4), (size * 0.62, size * 0.14, size * 1.1),
            stage.paint(shade))
        for first, pitch, shade in ((0, 8, colour), (22.5, 38, WHITE))
        for place in ring(spot(0, 0, -0.3), size, 8, first)
        if pitch < 20 or abs(place.yaw - 180) > 70))


def pad(stage: Stage, pose: Pose, radius: float, rim: float = 0) -> Node:
    """A leaf. Its rim is turned up that high, but for the notch and the side of arrival."""
    edge = fence(ORIGIN, radius - 0.12, [(90, 0.4 * radius), (180, 1.3 * radius)], rim,
                 material=stage.paint("#c2486e")) if rim else []
    leaf = [*circle(radius, 103, 437, 28), (-radius * 0.45, 0)]
    return group(pose, stage.floor(ORIGIN, leaf, 0.3, material=stage.paint(GREEN)), *edge,
                 post(spot(0, 0, -0.3), 0.25, -9, stage.paint("#1f7d48")))


def spring(pose: Pose, radius: float) -> Node:
    return disc(pose.moved(up=0.015), radius, 0.2, spring=(0, 17, 0))


@design(9, "meadow", "Lily Pads | Seerosen | Nenúfares | ハスの葉ジャンプ", "springs jumps")
def lily_pads(stage: Stage) -> None:
    place, before = spot(0, 3), 5.5
    stage.add(pad(stage, place, before, 0.6), lotus(stage, spot(-7.5, 9), 1.2))
    # The turn towards each pad, the gap before it, and its radius.
    for turn, gap, radius in ((0, -1, 5.5), (-25, 0.5, 5.5), (-40, 1, 5.2), (-45, 1.5, 5.2),
                              (-40, 1.5, 3.4), (0, 1, 3.4), (-15, 1, 5.2), (45, 1.5, 4.8),
                              (45, 1.5, 5)):
        place = place.moved(turn=turn)
        small = before < 4
        launch = place if small else place.moved(ahead=before - (2.6 if gap < 0 else 1.8))
        stage.add(spring(launch, 2.8 if small else 1.5), coin(launch.moved(0, 3.2, 2.5)),
                  coin(launch.moved(0, 3.6, 4)))
        place = place.moved(0, 0.8 if gap < 0 else 0.3, before + gap + radius)
        stage.route += hints(place)
        before = radius
        if turn != 45 or radius != 5:
            stage.add(pad(stage, place, radius, 0.6 * (radius > 4)), coin(place))
        if radius == 5.2:
            stage.add(lotus(stage, place.around(8.2, 75), 1.2),
                      coin(place.around(4.4, 60), 5))
    stage.add(disc(place, 5, material=stage.paint(ORANGE)), lotus(stage, place, 4.6),
              post(place.moved(up=-0.5), 0.6, -12, stage.paint("#1f7d48")),
              *fence(place, 4.9, [(180, 7), (-75, 2)], material=stage.paint(WHITE)),
              home(place.moved(ahead=3)))
    place = place.moved(turn=-75)
    bud = place.moved(0, 0.5, 15.5)
    stage.add(spring(place.moved(ahead=3.9), 0.8), pad(stage, place.moved(ahead=9.5), 1.7),
              spring(place.moved(ahead=9.5), 1.3), pad(stage, bud, 2.6),
              thing("goal", bud.moved(ahead=1), warp=2))


def cell_at(road: Road, line: int, column: int, reach: float = 0, corner: int = 0) -> Pose:
    """A place in a hexagon of a comb that is laid along the road."""
    along = (line + 0.5 + column % 2 / 2) * math.sqrt(3) * CELL
    along += reach * math.sin(corner * math.pi / 3)
    right = (column - 2) * 1.5 * CELL + reach * math.cos(corner * math.pi / 3)
    return road.at(round(along, 4) / road.length, round(right, 4))


def comb(stage: Stage, road: Road, kinds: str) -> str:
    name = stage.model.begin("comb")
    stage.model.lines.append("s off")
    for line, cells in enumerate(COMB):
        for column in (column for column, kind in enumerate(cells) if kind in kinds):
            corners = [cell_at(road, line, column, CELL, corner) for corner in range(6)]
            middle = cell_at(road, line, column)
            for last, this in zip([corners[-1], *corners], corners):
                stage.model.face([middle.point(), last.point(), this.point()])
                stage.model.face([this.point(), last.point(), last.point(up=-1), this.point(up=-1)])
                stage.model.face([middle.point(up=-1), this.point(up=-1), last.point(up=-1)])
    return name


def bee(stage: Stage, pose: Pose) -> Node:
    dark, white = stage.paint(DARK), stage.paint(WHITE)
    return group(pose, orb(ORIGIN, (1.2, 1.2, 1.9), stage.paint("#ffe11f")),
                 orb(ORIGIN, (1.3, 1.3, 0.7), dark), orb(spot(0, 1), 0.85, dark),
                 *(orb(spot(side, 0.1, 0.7).tilted(0, side * 35), (1.4, 0.1, 0.7), white)
                   for side in (-0.8, 0.8)))


@design(3, "meadow", "Honeycomb | Bienenwabe | Panal | ハチの巣", "sticky walls climb")
def honeycomb(stage: Stage) -> None:
    road = Road(spot(0, -3)).go(14).go(16, -45).go(13, pitch=90).go(7).go(14, pitch=0)
    road.go(14, 30, roll=25).go(14, 30, roll=0).go(8)
    top = cell_at(road, len(COMB) - 1, 2).tilted().moved(0, -0.1, 5.5)
    skep = [(radius + bulge, level * 0.8 + bulge)
            for level, radius in enumerate((2.6, 2.7, 2.6, 2.3, 1.8, 1, 0)) for bulge in (0, 0.35)]
    stage.add(mesh(comb(stage, road, "hc5"), ORIGIN, surface="sticky"),
              mesh(comb(stage, road, "w"), ORIGIN), island(stage, top, 5.5, (70, -70)),
              thing("goal", top.moved(ahead=-0.5)),
              ornament(stage, top.moved(ahead=2.8), [*skep, (0, 5.3)], stage.paint("#c9803c")),
              *(stage.moving(centre, spin(9), *(bee(stage, place.moved(turn=90))
                                                for place in ring(ORIGIN, 8, 3)))
                for centre in (spot(0, 14, 4), top.moved(up=4.5))))
    for line, cells in enumerate(COMB):
        for column, kind in enumerate(cells):
            if kind in "c5":
                stage.add(coin(cell_at(road, line, column), 5 if kind == "5" else 1))
            if kind == "c":
                stage.route += hints(cell_at(road, line, column))


def mill(stage: Stage, pose: Pose, seconds: float, reach: float = 4, solid: bool = False) -> Node:
    """It faces ahead, and the tips of its sails brush the level of the pose."""
    sails = [group(ORIGIN.tilted(0, 90 * blade),
                   block(spot(0.3, 0, 0.7), 1.4, reach - 0.7, 0.25, material=stage.paint(WHITE),
                         solid=solid),
                   block(spot(-0.45, 0), 0.2, reach, 0.35, material=stage.paint(WOOD), solid=False))
             for blade in range(4)]
    hub = spot(0, 0, reach + 0.15)
    tower = [] if solid else [
        island(stage, spot(0, -2.4), 2.8),
        ornament(stage, spot(0, -2.4), ((2.1, 0), (1.4, reach + 0.8)), stage.paint(RED), 8),
        ornament(stage, spot(0, -2.4, reach + 0.8), ((0, 0), (1.8, 0), (1.1, 1.2), (0, 1.9)),
                 stage.paint(DARK), 8)]
    return group(pose, *tower, orb(hub, (0.9, 0.9, 2.2), stage.paint(WOOD)),
                 stage.moving(hub, spin(seconds, "z"), *sails, sound="whoosh" if solid else "wind"))


def blower(stage: Stage, pose: Pose, side: int, speed: float) -> Node:
    """A mill on that side of the way, which blows across it."""
    return group(pose.moved(6 * side, turn=90 * side), mill(stage, ORIGIN, 2),
                 volume("wind", spot(0, 5.5, -0.2), 7, 3, 10, velocity=(0, 0, -speed)))


@design(6, "meadow", "Windmills | Windmühlen | Molinos de viento | 風車の道", "wind moving sails")
def windmills(stage: Stage) -> None:
    dyke = Road(spot(0, 2), 4.5).go(3, right=0.6).go(11).go(3, right=0).go(11)
    dyke.go(16, -90, width=4).go(22, width=3.6).go(16, -90, width=4.5).go(5)
    gusts = dyke.onward().go(12, 50, width=3.6).go(12, -50).go(3)
    end = gusts.end.moved(ahead=4)
    stage.add(island(stage, ORIGIN, 3.5, (100, -100)), stage.road(dyke, 0.8),
              stage.road(gusts, 0.8), blower(stage, spot(0, 11), -1, 4),
              blower(stage, spot(0, 24), 1, 4), island(stage, end, 4.5, (-80, -120)),
              home(end.moved(turn=-30).moved(ahead=2.4)), *coins(dyke.line(16, 0.06, 0.97)),
              *coins(gusts.line(6, 0.1, 0.9)), coin(spot(-1.7, 24), 5))
    for share, seconds in ((0.57, 7), (0.71, -7)):
        place = dyke.at(share).moved(turn=180)
        stage.add(mill(stage, place, seconds, 5, True),
                  block(place.moved(0, 4.9, -1), 12.6, 0.5, 0.5, material=stage.paint(RED)),
                  *(group(place.moved(side, 0, -1), island(stage, ORIGIN, 1.3),
                          post(ORIGIN, 0.4, 5.8, stage.paint(RED))) for side in (-6, 6)))
    vane = group(ORIGIN, mill(stage, ORIGIN, 1.5),
                 volume("wind", spot(0, 8, -0.2), 6, 3, 15, velocity=(0, 0, -5)))
    stage.add(stage.moving(gusts.at(0.45).moved(-7, turn=-90), sway("rotation.y", -35, 35, 2.5),
                           vane))
    plank = Road(end.around(4.2, 60), 1.2).go(13)
    perch = plank.end.moved(ahead=1.8)
    stage.add(stage.road(plank, material=stage.paint(WOOD)), blower(stage, plank.at(0.55), 1, 3),
              island(stage, perch, 2.2), thing("goal", perch, warp=2),
              *coins(row(plank.at(0.25), 3, 3)))
    stage.route = dyke.route() + gusts.route()
