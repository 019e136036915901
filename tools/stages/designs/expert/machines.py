"""Fast machines, which several stages share."""

import math

from designs.expert.shapes import globe, hoops, rod, swung
from kit.parts import block, coin, disc, ring, slab, volume
from kit.pose import ORIGIN, Node, Pose
from kit.stage import Stage, eased, spin

GRAVITY = 35.28
ARM, SWING, THROW = 8, 35, 42  # a catapult's length, degrees and m/s
CUP = 1.6


def flight(pivot: Pose, seconds: float) -> Pose:
    """Where a catapult's ball is, that long after the throw, if the stick is left alone."""
    sine, cosine = math.sin(math.radians(SWING)), math.cos(math.radians(SWING))
    reach = ARM + CUP - 0.5
    rise = THROW * cosine * seconds - GRAVITY * seconds ** 2 / 2
    return pivot.moved(0, reach * sine + rise - 0.5, THROW * sine * seconds - reach * cosine)


def catapult(stage: Stage, end: Pose, name: str, frame: str, accent: str) -> Pose:
    """Its cup lies at the end of a road. Returns the middle of the place to land."""
    pivot = end.moved(0, -1, CUP + 0.2 + ARM)
    seconds = round(2 * math.radians(SWING) * (ARM + CUP - 0.5) / THROW, 3)
    fired = 0.6 + seconds
    # These handles make a parabola, so that the arm is fastest as it stops.
    keys = [[0, 0], {"time": 0.6, "value": 0, "interpolation": "bezier",
                     "out": [0.6 + seconds / 3, 0]},
            {"time": fired, "value": -SWING, "in": [fired - seconds / 3, -SWING / 3]},
            *eased((1.6, -SWING), (3, 0))]
    cup = ORIGIN.moved(ahead=-ARM)
    stage.add(
        stage.moving(pivot, {"channels": {"rotation.x": keys}},
                     stage.lathe(cup, [(0, -0.5), (CUP, -0.4), (CUP + 0.2, 0.2), (CUP + 0.2, 0.98),
                                       (CUP, 0.98), (CUP, 0.01)], 24, material=accent),
                     disc(cup, CUP, 0.2, surface="quicksand"),
                     slab(ORIGIN.moved(0, -0.1, -1.5), 0.7, 10, material=frame, solid=False),
                     block(ORIGIN.moved(0, -2, 3.5), 2.4, 2.6, 2.4, material=accent, solid=False),
                     clock=stage.clock(name)),
        volume("trigger", pivot.moved(ahead=-ARM), 3, 0.8, 3,
               on_touch={"clock": name, "speed": 1, "seconds": 3, "repeat": True}),
        rod(swung(pivot.moved(2.2), roll=90), 0.4, 4.4, material=accent, solid=False),
        *(slab(swung(pivot.moved(side, 0.5), pitch=lean), 0.5, 0.6, 8, material=frame, solid=False)
          for side in (-1.8, 1.8) for lean in (-25, 25)),
        *(rod(swung(pivot.moved(side + 0.25, -6.8, ahead), roll=90), 1.4, 0.5, material=accent,
              solid=False) for side in (-2.3, 2.3) for ahead in (-3.3, 3.3)),
        *(coin(flight(pivot, time).moved(up=-0.2)) for time in (0.3, 0.6, 0.9, 1.2)))
    return pivot.moved(0, 7, 40)


def keep(stage: Stage, top: Pose, radius: float, stone: str, gate: float | None = None) -> None:
    """A tower to land on. Its battlements are open to the thrower, and at the bearing `gate`."""
    stage.add(disc(top.moved(up=-0.01), radius, surface="sticky"),
              stage.lathe(top, [(0, -15), (radius * 0.75, -11), (radius * 0.75, -3),
                                (radius + 0.4, -1.6), (radius + 0.4, -0.2), (0, -0.2)], 12,
                          material=stone, solid=False))
    count = round(radius * 2.6)
    for index, place in enumerate(ring(top.moved(up=-0.2), radius, count)):
        bearing = math.remainder(360 * index / count, 360)
        if abs(bearing) < 125 and (gate is None or abs(bearing - gate) * radius > 150):
            stage.add(block(place, 1.7, 2.2, 0.7, material=stone))


def stamp(stage: Stage, pose: Pose, period: float, phase: float, head: str, frame: str,
          gap: float = 0.02) -> list[Node]:
    """A hammer that shudders, and then falls to `gap` above the floor."""
    keys = [[0, 3], [period - 0.85, 3], [period - 0.65, 3.4], [period - 0.57, gap],
            [period - 0.35, gap], [period, 3]]
    return [stage.moving(pose, {"channels": {"position.y": keys}},
                         stage.lathe(ORIGIN, [(0, 0), (1.7, 0), (1.7, 1.3), (0, 1.3)], 8,
                                     material=head),
                         rod(ORIGIN.moved(up=1.3), 0.45, 4.6, material=head, solid=False),
                         phase=phase % period, sound="motor"),
            *(rod(pose.moved(side, -1.5), 0.25, 7, material=frame, solid=False)
              for side in (-2.5, 2.5)),
            block(pose.moved(up=5.2), 5.8, 0.9, 1.4, material=frame, solid=False)]


def fan(stage: Stage, floor: Pose, blades: int, seconds: float, blade: str,
        cowl: str) -> list[Node]:
    """A rotor whose blades sweep across a road."""
    hub = floor.moved(up=3.6)
    return [stage.moving(hub, spin(seconds, "z"), globe(ORIGIN, 1, material=blade, solid=False),
                         *(block(Pose(roll=360 * index / blades), 1.2, 4.9, 0.25, material=blade)
                           for index in range(blades)), sound="whoosh"),
            *hoops(stage, [hub], 5.1, cowl, 2)]
