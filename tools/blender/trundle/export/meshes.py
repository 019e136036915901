"""Every mesh of the stage as one OBJ file, in local space and with modifiers applied."""

from collections.abc import Hashable, Sequence
from typing import Any

from mathutils import Matrix, Vector

from .. import api
from . import space
from .draft import Draft, Json, Names
from .materials import Materials
from .tree import Entry

DEFORMERS = {"ARMATURE", "CLOTH", "SOFT_BODY", "WAVE", "OCEAN", "MESH_CACHE"}
KINDS = ("v", "vt", "vn")


def words(numbers: Sequence[float]) -> str:
    return " ".join(map(str, numbers))


def srgb(linear: float) -> float:
    level = min(max(linear, 0.0), 1.0)
    return space.number(12.92 * level if level < 0.0031308 else 1.055 * level ** (1 / 2.4) - 0.055,
                        4)


def corner_positions(mesh: Any, stretch: Matrix, coloured: bool) -> list[str]:
    """OBJ has a colour for each vertex, so a vertex with several is written once for each."""
    points = [words(space.vector(stretch @ Vector(point), 6))
              for point in api.floats(mesh.vertices, "co", 3)]
    owners = [loop.vertex_index for loop in mesh.loops]
    layers = mesh.color_attributes
    if not coloured or not layers:
        return [points[owner] for owner in owners]
    layer = layers[max(layers.render_color_index, 0) % len(layers)]
    colours = [words([srgb(part) for part in colour[:3]])
               for colour in api.floats(layer.data, "color", 4)]
    return [f"{points[owner]} {colours[owner if layer.domain == 'POINT' else corner]}"
            for corner, owner in enumerate(owners)]


def corner_uvs(mesh: Any) -> list[str]:
    layer = next((layer for layer in mesh.uv_layers if layer.active_render), mesh.uv_layers.active)
    return [words([space.number(part) for part in uv])
            for uv in api.floats(layer.data, "uv", 2)] if layer else []


def corner_normals(mesh: Any, stretch: Matrix) -> list[str]:
    tilt = stretch.inverted_safe().transposed()
    return [words(space.vector((tilt @ Vector(normal)).normalized(), 4))
            for normal in api.corner_normals(mesh)]


def deforms(item: Any) -> bool:
    shapes = getattr(item.data, "shape_keys", None)
    return bool(
        (shapes and shapes.animation_data and (shapes.animation_data.drivers
                                               or api.action_curves(shapes.animation_data)))
        or any(each.type in DEFORMERS and each.show_viewport for each in item.modifiers)
        or any(curve.data_path.startswith("modifiers[")
               for curve in api.action_curves(item.animation_data)))


class Meshes:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.materials = Materials(draft)
        self.names = Names("#\\")
        self.texts: dict[str, str] = {}
        self.known: dict[Hashable, str] = {}

    def add(self, entry: Entry, stretch: Matrix) -> Json:
        """The keys of its node; none if it has no faces. Plain scale leaves a mesh shared."""
        item, keys = entry.item, {}
        factors = space.diagonal(stretch)
        if factors and min(abs(factor) for factor in factors) > 0.01:
            stretch = Matrix.Diagonal([1 if factor > 0 else -1 for factor in factors])
            scale = [space.number(abs(factors[axis])) for axis in (0, 2, 1)]
            keys = {"scale": scale} if scale != [1, 1, 1] else {}
        if deforms(item):
            self.draft.problems.warn(*entry.blame(
                "Its mesh changes shape, but the game keeps the shape of the first frame"))
        source = (item if item.modifiers or item.type != "MESH" else item.data, entry.kind,
                  tuple(slot.material for slot in item.material_slots),
                  tuple(part for row in stretch for part in row))
        if source not in self.known:
            text = self.describe(entry, stretch)
            self.known[source] = name = text and self.names.name(text, item.data.name)
            self.texts[name] = text
        return {"mesh": f"model:{self.known[source]}"} | keys if self.known[source] else {}

    def describe(self, entry: Entry, stretch: Matrix) -> str:
        self.draft.timeline.go_to(0)
        evaluated = entry.item.evaluated_get(self.draft.timeline.graph)
        mesh = evaluated.to_mesh()
        try:
            if not mesh or not mesh.polygons:
                return ""
            seen = entry.kind == "mesh"
            mesh.calc_loop_triangles()
            triangles = [(each.material_index, each.loops[:]) for each in mesh.loop_triangles]
            columns = [corner_positions(mesh, stretch, seen), corner_uvs(mesh) if seen else [],
                       corner_normals(mesh, stretch) if seen else []]
            slots = {index: slot.material and slot.material.original
                     for index, slot in enumerate(evaluated.material_slots) if seen}
        finally:
            evaluated.to_mesh_clear()
        lines, corners = tabulate(columns)
        way = -1 if stretch.determinant() < 0 else 1
        faces: dict[int, list[str]] = {}
        for slot, loops in triangles:
            faces.setdefault(slot, []).append("f " + " ".join(corners[at] for at in loops[::way]))
        for slot, rows in sorted(faces.items()):
            lines += [f"usemtl {self.materials.add(slots.get(slot), entry)}".strip(), *rows]
        return "\n".join(lines) + "\n"

    def model(self) -> bytes:
        return "".join(f"o {name}\n{text}" for name, text in self.texts.items() if text).encode()


def tabulate(columns: list[list[str]]) -> tuple[list[str], list[str]]:
    """The lines of distinct values, and each corner's indices. These count back from the end, so
    the text is the same wherever it stands in the file."""
    lines: list[str] = []
    indices = []
    for kind, column in zip(KINDS, columns):
        distinct = dict.fromkeys(column)
        places = {value: str(index - len(distinct)) for index, value in enumerate(distinct)}
        lines += [f"{kind} {value}" for value in distinct]
        indices.append([places[value] for value in column] or [""] * len(columns[0]))
    return lines, ["/".join(corner).rstrip("/") for corner in zip(*indices)]
