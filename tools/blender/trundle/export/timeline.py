"""The scene at any time, for what only Blender can work out. Time 0 is the scene's first frame."""

import math
from collections.abc import Callable, Hashable
from typing import Any

from .fitting import Sample


class Timeline:
    def __init__(self, context: Any) -> None:
        self.scene = context.scene
        self.start: int = self.scene.frame_start
        self.length: int = self.scene.frame_end - self.start
        self.rate: float = self.scene.render.fps / self.scene.render.fps_base
        self.graph = context.evaluated_depsgraph_get()
        self.shown = (self.scene.frame_current, self.scene.frame_subframe)
        self.now: float | None = None
        self.readers: dict[Hashable, Callable[[], Any]] = {}
        self.seen: dict[float, dict[Hashable, Any]] = {}

    def go_to(self, time: float) -> None:
        if time != self.now:
            whole = math.floor(time)
            self.scene.frame_set(self.start + whole, subframe=time - whole)
            self.now = time

    def restore(self) -> None:
        self.scene.frame_set(self.shown[0], subframe=self.shown[1])

    def watch(self, key: Hashable, read: Callable[[], Any]) -> Sample:
        """Changing frame is slow, so each visit records everything that is watched."""
        self.readers.setdefault(key, read)

        def sample(time: float) -> Any:
            values = self.seen.setdefault(time, {})
            if key not in values:
                self.go_to(time)
                values.update({name: reader() for name, reader in self.readers.items()
                               if name not in values})
            return values[key]

        return sample

    def world_matrix(self, item: Any) -> Sample:
        return self.watch(item, lambda: item.evaluated_get(self.graph).matrix_world.copy())
