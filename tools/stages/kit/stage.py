"""A stage under construction, and the register of designs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kit.model import Model, Outline
from kit.parts import THICKNESS, group, mesh
from kit.pose import ORIGIN, Node, Pose, Vector
from kit.road import Road

LANGUAGES = ("en", "de", "es", "ja")


class Stage:
    """The ball starts over the origin, facing -Z. `keys` takes any key of the file's root."""

    def __init__(self) -> None:
        self.model = Model()
        self.nodes: list[Node] = []
        self.keys: Node = {"spawns": [{"position": (0, 0.5, 0)}]}
        self.route: list[Vector] = []  # for the autopilot, on the main way

    def add(self, *nodes: Node) -> None:
        self.nodes += nodes

    def named(self, table: str, prefix: str, value: Node) -> str:
        entries: Node = self.keys.setdefault(table, {})
        name = next((name for name, other in entries.items() if other == value),
                    f"{prefix}{len(entries) + 1}")
        entries[name] = value
        return name

    def paint(self, colour: str, **keys: Any) -> str:
        return self.named("materials", "paint", {"color": colour, **keys})

    def clock(self, name: str, speed: float = 0) -> str:
        self.keys.setdefault("clocks", {})[name] = {"speed": speed}
        return name

    def road(self, road: Road, thickness: float = THICKNESS, **keys: Any) -> Node:
        return mesh(self.model.road(road, thickness), ORIGIN, **keys)

    def floor(self, pose: Pose, outline: Outline, thickness: float = THICKNESS,
              **keys: Any) -> Node:
        return mesh(self.model.prism(outline, thickness), pose, **keys)

    def lathe(self, pose: Pose, profile: Outline, sides: int = 48, **keys: Any) -> Node:
        return mesh(self.model.lathe(profile, sides, smooth=sides > 12), pose, **keys)

    def moving(self, pose: Pose, animation: Node, *children: Node, **keys: Any) -> Node:
        """The children, placed from the origin, move in the pose's frame. `keys` may have `phase`
        and `clock`."""
        name = self.named("animations", "motion", animation)
        return group(pose, group(ORIGIN, *children, animation=name, **keys))


def spin(seconds: float, axis: str = "y") -> Node:
    """One turn, anticlockwise about the axis unless `seconds` is negative."""
    return {"channels": {f"rotation.{axis}": [[0, 0], [abs(seconds), 360 * (-1) ** (seconds < 0)]]}}


def eased(*keys: tuple[float, float]) -> list[Node]:
    """A channel that comes to rest at each (time, value)."""
    return [{"time": time, "value": value, "interpolation": "bezier",
             "in": [time - (time - keys[max(index - 1, 0)][0]) * 0.36, value],
             "out": [time + (keys[min(index + 1, len(keys) - 1)][0] - time) * 0.36, value]}
            for index, (time, value) in enumerate(keys)]


def sway(channel: str, start: float, end: float, seconds: float, rest: float = 0,
         loop: str = "pingpong") -> Node:
    """From one value to another in `seconds`, and back, waiting `rest` at each end."""
    keys = [(0, start), (rest / 2, start), (rest / 2 + seconds, end), (rest + seconds, end)]
    return {"loop": loop, "channels": {channel: eased(*(keys if rest else keys[1:3]))}}


@dataclass
class Design:
    id: str
    course: str
    place: int
    world: str
    names: dict[str, str]
    tags: list[str]
    build: Callable[[Stage], None]


DESIGNS: dict[str, Design] = {}
Builder = Callable[[Stage], None]


def design(place: int, world: str, names: str, tags: str = "") -> Callable[[Builder], Builder]:
    """Registers a function that builds a stage, at a place from 1 in its folder's course. `names`
    are those in LANGUAGES, between bars. The function's name is the id."""

    def register(build: Builder) -> Builder:
        name = build.__name__.replace("_", "-")
        course = build.__module__.split(".")[1]
        if name in DESIGNS:
            raise ValueError(f"two stages have the id {name}")
        titles = dict(zip(LANGUAGES, (part.strip() for part in names.split("|")), strict=True))
        DESIGNS[name] = Design(name, course, place, world, titles, [course, *tags.split()], build)
        return build

    return register
