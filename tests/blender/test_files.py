"""Models, materials and pictures; what happens to the folder; the buttons and the command line."""

import contextlib
import io
import os
import runpy
import sys
from unittest import mock

import bpy

from trundle import api, game
from workshop import SOURCE, SceneTest, add, assign, key, make


def principled(name, user):
    material = assign(bpy.data.materials.new(name), use_nodes=True)
    user.data.materials.append(material)
    return material, material.node_tree.nodes["Principled BSDF"]


def feed(socket, kind, **values):
    node = assign(socket.id_data.nodes.new(kind), **values)
    socket.id_data.links.new(node.outputs[0], socket)
    return node


def image(name, colour=(1, 0, 0, 1)):
    return assign(bpy.data.images.new(name, 4, 4), generated_color=colour)


class Looks(SceneTest):
    def model(self, name):
        text = (self.folder / "model.obj").read_text("utf-8")
        return text.split(f"o {name}\n")[1].split("\no ")[0].splitlines()

    def test_a_shared_mesh_is_written_once(self):
        first = make("Stone", location=(9, 0, 0))
        make("Large", first.data, scale=(1, 2, 3), rotation_euler=(1, 2, 3))
        make("Copy", first.data.copy())
        self.export()
        self.assertEqual(len({self.nodes[name]["mesh"] for name in ("Stone", "Large", "Copy")}), 1)
        self.assertEqual((self.folder / "model.obj").read_text().count("o "), 2)

    def test_corners_keep_their_uvs_colours_and_normals(self):
        mesh = bpy.data.meshes.new("Sheet")
        mesh.from_pydata([(0, 0, 0), (1, 0, 0), (0, 1, 1)], [], [(0, 1, 2)])
        mesh.uv_layers.new().data[1].uv = (0.25, 0.75)
        mesh.color_attributes.new("Paint", "FLOAT_COLOR", "CORNER").data[1].color = (0.5, 0, 1, 1)
        make("Sheet", mesh, location=(9, 0, 0), scale=(-1, 1, 1))
        self.export()
        lines = self.model("Sheet")
        values = {kind: [line.split(" ", 1)[1] for line in lines if line.startswith(f"{kind} ")]
                  for kind in ("v", "vt", "vn")}
        corner = lines[-1].split()[2].split("/")
        self.assertEqual([rows[int(at)] for rows, at in zip(values.values(), corner)],
                         ["-1 0 0 0.7354 0 1", "0.25 0.75", "0 0.7071 0.7071"])

    def test_materials_keep_their_numbers_pictures_and_keys(self):
        item = make("Painted", location=(9, 0, 0))
        material, shader = principled("Holz #ä", item)
        item.data.materials.append(None)
        item.data.polygons[0].material_index = 1
        on_disk, packed = image("Normal"), image("Rough/ness.png")
        assign(on_disk, filepath_raw=str(self.home / "normal.tga"), file_format="TARGA").save()
        packed.pixels[0] = 0.5
        packed.pack()
        picture = feed(shader.inputs["Base Color"], "ShaderNodeTexImage", image=image("木"))
        mapping = feed(picture.inputs["Vector"], "ShaderNodeMapping")
        mapping.inputs["Scale"].default_value = (2, 3, 1)
        key(mapping.inputs["Location"], "default_value", 0, {1: 0, 25: 1}, "LINEAR")
        feed(shader.inputs["Roughness"], "ShaderNodeTexImage", image=packed)
        feed(feed(shader.inputs["Normal"], "ShaderNodeNormalMap").inputs["Color"],
             "ShaderNodeTexImage", image=on_disk)
        api.socket(shader, "Emission Color").default_value = (1, 0.5, 0, 1)
        key(shader.inputs["Emission Strength"], "default_value", -1, {1: 2, 25: 4})
        shader.inputs["Alpha"].default_value = 0.5
        material.trundle.loop = "repeat"
        driven = principled("Driven", make("Driven", location=(9, 9, 0)))[1].inputs["Metallic"]
        driven.driver_add("default_value").driver.expression = "min(1, (frame - 1) / 36)"
        self.export()
        self.assertEqual(self.stage["materials"]["Holz _ä"], {
            "base": "translucent", "emission": [2, 1, 0], "opacity": 0.5, "roughness": 1,
            "uv_scale": [2, 3], "texture": "木", "roughness_texture": "Rough_ness",
            "normal_map": "Normal", "animation": "Holz #ä"})
        channels = self.channels("Holz #ä")
        self.assertEqual(channels["uv_offset.x"], [[0, 0], [1, 1]])
        self.assertEqual([each["value"] for each in channels["emission.g"]], [1, 2])
        self.assertEqual([(each["time"], each["value"]) for each in
                          self.channels("Driven")["metal"]], [(0, 0), (1.5, 1), (3, 1)])
        self.assertEqual([line for line in self.model("Painted") if "usemtl" in line],
                         ["usemtl Holz _ä", "usemtl"])
        written = bpy.data.images.load(str(self.folder / "textures/木.png"))
        self.assertEqual(written.pixels[:4], (1, 0, 0, 1))
        self.assertEqual(picture.image.source, "GENERATED")

    def test_what_a_material_cannot_keep_is_reported(self):
        shader = principled("Odd", make("Odd", location=(9, 0, 0)))[1]
        feed(shader.inputs["Roughness"], "ShaderNodeTexNoise")
        feed(shader.inputs["Base Color"], "ShaderNodeTexImage",
             image=assign(image("Lost"), source="FILE", filepath=str(self.home / "lost.png")))
        half = feed(shader.inputs["Metallic"], "ShaderNodeMixRGB", blend_type="MULTIPLY")
        half.inputs[0].default_value = 0.5
        self.export(("warning", "Odd", "Noise"), ("warning", "Odd", "lost.png"),
                    ("warning", "Odd", "factor"))

    def test_edits_are_exported_from_within_edit_mode(self):
        add("floor_normal", (9, 0, 0)).name = "Edited"
        bpy.ops.object.mode_set(mode="EDIT")
        bpy.ops.mesh.select_all(action="SELECT")
        bpy.ops.mesh.subdivide()
        bpy.ops.uv.cube_project()
        self.export()
        self.assertEqual(bpy.context.mode, "EDIT_MESH")
        edited = (self.folder / "model.obj").read_text()
        bpy.ops.object.mode_set(mode="OBJECT")
        self.export()
        self.assertEqual((self.folder / "model.obj").read_text(), edited)


class Folder(SceneTest):
    def names(self):
        return {path.relative_to(self.folder).as_posix() for path in self.folder.rglob("*")
                if path.is_file()} - {".blender-export.json"}

    def test_files_of_others_are_never_lost(self):
        self.folder.mkdir()
        (self.folder / "stage.json").write_text("mine")
        (self.folder / "notes.txt").write_text("mine")
        items = [make(name, location=(9, 0, 0)) for name in "ab"]
        for item in items:
            feed(principled(item.name, item)[1].inputs["Base Color"], "ShaderNodeTexImage",
                 image=image(item.name))
        self.export(("warning", "", "stage.json.backup1"))
        self.assertEqual((self.folder / "stage.json.backup1").read_text(), "mine")
        (self.folder / "textures/a.png").write_text("repainted")
        for item in items:
            bpy.data.objects.remove(item)
        self.export()
        self.assertEqual(self.names(), {"stage.json", "stage.json.backup1", "notes.txt",
                                        "model.obj", "textures/a.png"})

    def test_the_stage_file_is_replaced_last_and_a_failure_changes_nothing(self):
        self.export()
        before = (self.folder / "stage.json").read_bytes()
        make("New", location=(9, 0, 0))
        with mock.patch("os.fsync", side_effect=[None, None, OSError("disk full")]):
            self.export(("error", "", "disk full"))
        self.assertEqual((self.folder / "stage.json").read_bytes(), before)
        self.assertEqual(self.names(), {"stage.json", "model.obj"})
        with mock.patch("os.replace", wraps=os.replace) as replace:
            self.export()
        self.assertEqual([call.args[1].name for call in replace.call_args_list][1:],
                         ["model.obj", "stage.json"])

    def test_one_button_exports_and_starts_the_game_once(self):
        program = self.home / "a $game"
        program.write_text('#!/bin/sh\n[ "$1" = check ] && exec "$TRUNDLE" "$@"\nexec sleep 600\n')
        program.chmod(0o755)
        self.scene.trundle.folder = str(self.folder)
        with mock.patch.dict(os.environ, PATH=os.defpath), \
                mock.patch.object(game, "find_program", return_value=str(program)):
            bpy.ops.trundle.play()
            process = game.running[self.folder]
            self.addCleanup(process.wait)
            self.addCleanup(process.kill)
            bpy.ops.trundle.play()
        self.assertIs(game.running[self.folder], process)
        self.assertEqual(process.args, [str(program), "play", str(self.folder)])
        self.assertEqual(self.names(), {"stage.json", "model.obj"})

    def command_line(self, *arguments):
        bpy.ops.wm.save_as_mainfile(filepath=str(self.home / "hill.blend"))
        errors = io.StringIO()
        with mock.patch.object(sys, "argv", ["blender", *arguments]), \
                contextlib.redirect_stderr(errors), self.assertRaises(SystemExit) as exit:
            runpy.run_path(str(SOURCE / "tools/blender/export_stage.py"), run_name="__main__")
        return exit.exception.code, errors.getvalue()

    def test_the_command_line_tells_success_from_failure(self):
        self.assertEqual(self.command_line(), (0, ""))
        self.assertEqual(self.trundle("check", self.home / "hill")["goals"], 1)
        add("wormhole", to=None)
        status, errors = self.command_line("--", str(self.folder))
        self.assertEqual(status, 1)
        self.assertIn("Wormhole.001: error: It leads nowhere", errors)

    def test_the_zip_is_reproducible(self):
        runpy.run_path(str(SOURCE / "tools/blender/make_zip.py"))["make_zip"](self.home / "a.zip")
        with open(os.environ["HOME"] + "/addon.zip", "rb") as installed:
            self.assertEqual((self.home / "a.zip").read_bytes(), installed.read())
