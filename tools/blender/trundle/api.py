"""Blender's base classes, and the few calls that differ between its versions."""

from array import array
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    class Struct:
        """Blender has no type stubs, and a class with an unknown base cannot be checked."""

        def __getattr__(self, name: str) -> Any: ...

    class AddonPreferences(Struct): ...  # noqa: E701
    class Menu(Struct): ...  # noqa: E701
    class Operator(Struct): ...  # noqa: E701
    class Panel(Struct): ...  # noqa: E701
    class PropertyGroup(Struct): ...  # noqa: E701
else:
    from bpy.types import AddonPreferences, Menu, Operator, Panel, PropertyGroup

__all__ = ["AddonPreferences", "Menu", "Operator", "Panel", "PropertyGroup"]

GEOMETRY = {"MESH", "CURVE", "SURFACE", "FONT", "META"}


def floats(items: Any, attribute: str, width: int) -> list[tuple[float, ...]]:
    """One attribute of every item of a collection, read in one call."""
    flat = array("f", bytes(4 * width * len(items)))
    items.foreach_get(attribute, flat)
    return list(zip(*[iter(flat)] * width))


def corner_normals(mesh: Any) -> list[tuple[float, ...]]:
    if hasattr(mesh, "calc_normals_split"):  # until 4.1
        mesh.calc_normals_split()
        return floats(mesh.loops, "normal", 3)
    return floats(mesh.corner_normals, "vector", 3)


def action_curves(animation: Any) -> list[Any]:
    """The F-curves that play. From 4.4 an action holds those of several owners, one in a slot."""
    action = animation and animation.action
    if not action:
        return []
    if hasattr(animation, "action_slot"):
        slot = animation.action_slot
        bags = [strip.channelbag(slot) for layer in action.layers for strip in layer.strips if slot]
        curves = [curve for bag in bags if bag for curve in bag.fcurves]
    else:
        curves = action.fcurves
    return [curve for curve in curves if not curve.mute and not (curve.group and curve.group.mute)
            and (curve.keyframe_points or curve.modifiers)]


def socket(node: Any, name: str) -> Any:
    """An input of a Principled BSDF, by the name that it has had since 4.0."""
    former = {"Emission Color": "Emission", "Specular IOR Level": "Specular"}
    return node.inputs.get(name) or node.inputs[former[name]]
