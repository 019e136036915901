"""The objects that a stage holds, as a tree in which each collection instance is spelt out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mathutils import Matrix, Vector

from ..api import GEOMETRY
from .fitting import Sample
from .timeline import Timeline


@dataclass(eq=False)
class Entry:
    item: Any
    kind: str  # its type; a group if it is only here to carry its children
    name: str  # unique in the stage
    instancer: "Entry | None"
    siblings: dict[Any, "Entry"]  # all of its scene or instance, by object
    parent: "Entry | None" = None
    children: list["Entry"] = field(default_factory=list)

    @property
    def culprit(self) -> str:
        """The object that can be selected in the scene."""
        return self.instancer.culprit if self.instancer else str(self.item.name)

    def blame(self, message: str) -> tuple[str, str]:
        return f"In {self.item.name}: {message}" if self.instancer else message, self.culprit

    def find(self, item: Any) -> "Entry | None":
        """A link stays within its own instance if it can."""
        return self.siblings.get(item) or (self.instancer.find(item) if self.instancer else None)

    def instance_offset(self) -> Matrix:
        return Matrix.Translation(-self.item.instance_collection.instance_offset)

    def world(self, timeline: Timeline) -> Sample:
        own = timeline.world_matrix(self.item)
        if not self.instancer:
            return own
        outer, offset = self.instancer.world(timeline), self.instancer.instance_offset()
        return lambda time: outer(time) @ offset @ own(time)

    @cached_property
    def radius(self) -> float:
        """Of its own shape, before scaling."""
        return float(max(Vector(corner).length for corner in self.item.bound_box))

    def walk(self) -> Iterator["Entry"]:
        yield self
        for child in self.children:
            yield from child.walk()


def is_enabled(part: Any) -> bool:
    return not part.hide_viewport and not part.hide_render


def in_layer(layer: Any) -> Iterator[Any]:
    if not layer.exclude and is_enabled(layer.collection):
        yield from layer.collection.objects
        for child in layer.children:
            yield from in_layer(child)


def in_collection(collection: Any) -> Iterator[Any]:
    yield from collection.objects
    for child in filter(is_enabled, collection.children):
        yield from in_collection(child)


def kind_of(item: Any) -> str:
    kind = str(item.trundle.type)
    if kind == "mesh" and item.type not in GEOMETRY:
        return "group" if item.type == "EMPTY" or item.trundle.sound else "none"
    return kind


def grow(items: Iterable[Any], instancer: Entry | None = None) -> list[Entry]:
    """The roots, in order of name."""
    shown = {item for item in items if is_enabled(item) and kind_of(item) != "none"}
    needed = set(shown)
    for item in shown:
        while (item := item.parent) and item not in needed:
            needed.add(item)
    entries: dict[Any, Entry] = {}
    for item in sorted(needed, key=lambda item: str(item.name_full)):
        name = f"{instancer.name}/{item.name_full}" if instancer else item.name_full
        entries[item] = Entry(item, kind_of(item) if item in shown else "group", name, instancer,
                              entries)
    roots: list[Entry] = []
    for item, entry in entries.items():
        entry.parent = entries[item.parent] if item.parent else instancer
        (entries[item.parent].children if item.parent else roots).append(entry)
        if item in shown and item.instance_type == "COLLECTION" and item.instance_collection:
            entry.children += grow(in_collection(item.instance_collection), entry)
    return roots
