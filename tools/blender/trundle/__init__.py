"""Makes Trundle stages in Blender. The manual is docs/making/tools.md."""

import bpy

from . import add, operators, panels, properties

# Read by Blender before 4.2; later versions read blender_manifest.toml.
bl_info = {
    "name": "Trundle",
    "description": "Build, export and play Trundle stages",
    "author": "The Trundle project",
    "version": (1, 0, 0),
    "blender": (3, 4, 0),
    "location": "3D View > Add > Trundle, and the sidebar's Trundle tab",
    "category": "Import-Export",
}

CLASSES = properties.CLASSES + operators.CLASSES + add.CLASSES + panels.CLASSES
MENUS = {"VIEW3D_MT_add": add.draw_entry, "TOPBAR_MT_file_export": operators.draw_entry}


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    for owner, group in properties.OWNERS.items():
        getattr(bpy.types, owner).trundle = bpy.props.PointerProperty(type=group)
    for menu, entry in MENUS.items():
        getattr(bpy.types, menu).append(entry)


def unregister() -> None:
    for menu, entry in MENUS.items():
        getattr(bpy.types, menu).remove(entry)
    for owner in properties.OWNERS:
        del getattr(bpy.types, owner).trundle
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
