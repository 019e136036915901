"""Materials: what a Principled BSDF or an Emission node holds, with its pictures and animation."""

import math
import re
from typing import Any

from .. import api, keys
from . import assets, space
from .curves import Curve, Timing
from .draft import Draft, Json, Names
from .fitting import Sample
from .tracks import Track, Tracks, steady
from .tree import Entry

TOLERANCE = 1e-3
# For each of a Principled BSDF's inputs: the key of its number, and that of its picture.
INPUTS = {
    "Base Color": ("color", "texture"), "Emission Color": ("emission", "emission_texture"),
    "Alpha": ("opacity", ""), "Roughness": ("roughness", "roughness_texture"),
    "Metallic": ("metal", "metal_texture"), "Specular IOR Level": ("specular", "specular_texture"),
    "Normal": ("", "normal_map"),
}
VIEWPORT = {"roughness": "roughness", "metal": "metallic", "specular": "specular_intensity"}
DEFAULTS = {"color": [1, 1, 1], "emission": [0, 0, 0], "opacity": 1, "roughness": 0.5, "metal": 0,
            "specular": 0.5, "uv_scale": [1, 1], "uv_offset": [0, 0]}

Factors = dict[str, list[Track]]  # each channel is the product of its tracks


def feeding(socket: Any) -> Any:
    """The output that an input is wired to, past any reroutes."""
    link = next((link for link in socket.links if not link.is_muted), None)
    if link and link.from_node.type == "REROUTE":
        return feeding(link.from_node.inputs[0])
    return link and link.from_socket


def surface_node(material: Any) -> Any:
    output = material.node_tree.get_output_node("EEVEE")
    source = output and feeding(output.inputs["Surface"])
    if source and source.node.type in ("BSDF_PRINCIPLED", "EMISSION", "BSDF_DIFFUSE"):
        return source.node
    return None


class Reading:
    """Follows one material's nodes."""

    def __init__(self, material: Any, tracks: Tracks, shader: Any) -> None:
        self.material, self.tracks = material, tracks
        self.factors: Factors = {}
        self.images: dict[str, Any] = {}
        self.unlit = bool(shader) and shader.type == "EMISSION"
        if not shader:
            self.read_viewport()
        elif shader.type == "BSDF_PRINCIPLED":
            for name, (key, picture) in INPUTS.items():
                self.read_input(api.socket(shader, name), key, picture)
            self.read_input(shader.inputs["Emission Strength"], "emission", "")
        else:
            self.read_input(shader.inputs["Color"], "color", "texture")
            if self.unlit:
                self.read_input(shader.inputs["Strength"], "color", "")

    def read_viewport(self) -> None:
        for index, name in enumerate(("color.r", "color.g", "color.b", "opacity")):
            self.factors[name] = [self.tracks.track("diffuse_color", index)]
        for name, path in VIEWPORT.items():
            self.factors[name] = [self.tracks.track(path)]

    def multiply(self, key: str, socket: Any) -> None:
        """By the socket's own value, or by 1 without one."""
        parts = "rgb" if key in ("color", "emission") else "xy" if key.startswith("uv") else ""
        for index, name in enumerate([f"{key}.{part}" for part in parts] or [key]):
            self.factors.setdefault(name, []).append(self.tracks.track(
                socket.path_from_id("default_value"), None if socket.type == "VALUE" else index
            ) if socket else steady(1.0))

    def read_input(self, socket: Any, key: str, picture: str) -> None:
        source = feeding(socket)
        node = source and source.node
        if not source or node.type in ("RGB", "VALUE"):
            if key:
                self.multiply(key, source or socket)
            return
        if key:
            self.multiply(key, None)
        if node.type == "TEX_IMAGE":
            self.read_image(node, picture)
        elif node.type == "NORMAL_MAP":
            self.read_input(node.inputs["Color"], "", picture)
        elif node.type in ("MIX", "MIX_RGB") and node.blend_type == "MULTIPLY":
            amount, *factors = (each for each in node.inputs if each.enabled)
            if feeding(amount) or amount.default_value != 1:
                self.tracks.warn("The game multiplies in full. Set the Multiply's factor to 1")
            for factor in factors:
                self.read_input(factor, key, picture)
        elif node.type not in ("VERTEX_COLOR", "ATTRIBUTE"):
            self.tracks.warn(f"The game has nothing like its {node.bl_label} node. Bake that to an "
                             "image")

    def read_image(self, node: Any, picture: str) -> None:
        if picture and node.image:
            self.images[picture] = node.image
        source = feeding(node.inputs["Vector"])
        if source and source.node.type == "MAPPING" and "uv_scale.x" not in self.factors:
            self.multiply("uv_scale", source.node.inputs["Scale"])
            self.multiply("uv_offset", source.node.inputs["Location"])
            if any(source.node.inputs["Rotation"].default_value):
                self.tracks.warn("The game does not turn textures. Turn the UVs instead")

    def base(self) -> str:
        if self.material.trundle.base != "automatic":
            return str(self.material.trundle.base)
        mode = getattr(self.material, "blend_method", "OPAQUE")
        opacity = self.factors.get("opacity", [])
        if any(track.varies or track.sample(0) < 1 for track in opacity) or mode == "BLEND":
            return "translucent"
        shader = self.material.use_nodes and surface_node(self.material)
        cut_out = shader and "Alpha" in shader.inputs and feeding(shader.inputs["Alpha"])
        return "masked" if cut_out else "opaque"


def product(tracks: list[Track]) -> Sample:
    return lambda time: math.prod(track.sample(time) for track in tracks)


def animate(factors: Factors, tracks: Tracks) -> dict[str, Curve]:
    """A material has one animation and no phase, so curves that disagree on timing are baked."""
    moving = {name: each for name, each in factors.items() if any(track.varies for track in each)}
    timing = tracks.shared_timing([track for each in moving.values() for track in each])
    curves: dict[str, Curve | None] = {}
    if timing and timing.phase:
        timing = Timing("repeat", timing.duration * (2 if timing.loop == "pingpong" else 1))
    elif timing:
        for name, each in moving.items():
            varying = [track for track in each if track.varies]
            if len(varying) == 1:
                curve = tracks.curve(varying[0], TOLERANCE)
                rest = product([track for track in each if not track.varies])
                curves[name] = curve and curve.mapped(rest(0))
    left = [name for name in moving if name not in curves]
    curves.update(zip(left, tracks.bake([(product(moving[name]), TOLERANCE) for name in left],
                                        timing)))
    return {name: curve for name, curve in curves.items() if curve}


class Materials:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.names = Names("#\\")
        self.picture_names = Names('<>:"/\\|?*')

    def add(self, material: Any, user: Entry) -> str:
        """Its name in the stage; empty for the world's own look."""
        if not material or material.trundle.world_look:
            return ""
        name = self.names.name(material, material.name)
        if name not in self.draft.parts["materials"]:
            self.draft.add("materials", name, self.describe(material, user), user.culprit)
        return name

    def describe(self, material: Any, user: Entry) -> Json:
        def warn(message: str) -> None:
            self.draft.problems.warn(*user.blame(f"Material {material.name}: {message}"))

        shader = material.use_nodes and surface_node(material)
        if material.use_nodes and not shader:
            warn("It has no Principled BSDF at its output, so its viewport colour is used")
        tracks = Tracks(self.draft.timeline, material, warn,
                        lambda owner: owner.node_tree if shader else owner)
        reading = Reading(material, tracks, shader)
        values: Json = {}
        for name, each in reading.factors.items():
            key, _, part = name.partition(".")
            value = space.number(float(product(each)(0)), 4)
            values[key] = [*values.get(key, []), value] if part else value
        result: Json = {"base": reading.base()} | keys.changed(material.trundle, keys.MATERIAL)
        result |= {key: value for key, value in values.items() if value != DEFAULTS[key]}
        result |= {"lit": False} if reading.unlit else {}
        result |= {"two_sided": False} if material.use_backface_culling else {}
        for key, image in reading.images.items():
            if texture := self.add_picture(image, user):
                result[key] = texture
            else:
                warn(f"Its image {image.name} cannot be read from {image.filepath}")
        if channels := animate(reading.factors, tracks):
            result["animation"] = self.draft.add_animation(
                material.name, channels, next(iter(channels.values())).timing, user.culprit)
        return result

    def add_picture(self, image: Any, user: Entry) -> str:
        name = self.picture_names.name(image, re.sub(r"\.[A-Za-z]{3,4}$", "", image.name))
        if name not in self.draft.parts["textures"]:
            found = assets.picture(image)
            if not found:
                return ""
            self.draft.files[f"textures/{name}{found[1]}"] = found[0]
            self.draft.culprits[name + found[1]] = user.culprit
            self.draft.add("textures", name, f"textures/{name}{found[1]}", user.culprit)
        return name
