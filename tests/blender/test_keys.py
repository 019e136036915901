"""The add-on offers what the schema has, and each setting reaches the stage."""

import json
import math
import re
import wave
from unittest import mock

import bpy

import trundle
from trundle import keys
from workshop import SOURCE, SceneTest, add, assign, key, make, walk

SCHEMA = json.loads((SOURCE / "data/schemas/stage.schema.json").read_bytes())
ROOT = SCHEMA["properties"]
PARTS = {name: part.get("properties") for name, part in SCHEMA["definitions"].items()}


def write_sound(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 48000, 0, "NONE", ""))
        sound.writeframes(bytes(9600))


class Keys(SceneTest):
    def test_choices_and_defaults_are_the_schemas(self):
        self.assertCountEqual(keys.NODE_TYPES, PARTS["node"]["type"]["enum"])
        self.assertCountEqual(keys.LOOPS, PARTS["animation"]["loop"]["enum"])
        self.assertCountEqual(keys.BASES, PARTS["material"]["base"]["enum"])
        tables = [(fields, PARTS[kind]) for kind, fields in keys.TYPE_FIELDS.items()
                  if kind != "spawn"]
        tables += [(fields, PARTS["volume"]) for fields in keys.EFFECT_FIELDS.values()]
        tables += [(keys.SEESAW, PARTS["mesh"]["seesaw"]["properties"]), (keys.RULES, ROOT),
                   (keys.PHYSICS, ROOT["physics"]["properties"]), (keys.ACTION, PARTS["action"]),
                   (keys.MATERIAL, PARTS["material"])]
        for fields, described in tables:
            for field in fields:
                rule = described[field.key]
                self.assertEqual(field.default, rule.get("default", field.default), field)
                self.assertCountEqual(field.choices or [], rule.get("enum", []), field)

    def test_the_version_is_the_programs(self):
        version = ".".join(map(str, trundle.bl_info["version"]))
        self.assertIn(f'"{version}"', (SOURCE / "include/trundle/version.h").read_text())
        manifest = (SOURCE / "tools/blender/trundle/blender_manifest.toml").read_text()
        self.assertEqual(re.search(r'^version = "(.*)"', manifest, re.M)[1], version)

    def add_everything(self):
        return {kind: add(kind, (10 + 9 * index, 0, 0))
                for index, kind in enumerate(trundle.add.KINDS)}

    def test_everything_in_the_menu_plays_as_it_is_added(self):
        self.add_everything()
        self.export()
        nodes = list(walk(self.stage["nodes"]))
        for kind, name, choices in (
                (None, "type", PARTS["node"]["type"]),
                ("mesh", "surface", PARTS["mesh"]["surface"]),
                ("volume", "effect", PARTS["volume"]["effect"]),
                ("powerup", "effect", PARTS["powerup"]["effect"])):
            self.assertEqual({node.get(name, "normal") for node in nodes
                              if kind in (None, node["type"])}, set(choices["enum"]))
        self.assertEqual(self.nodes["Wormhole"]["to"], "Wormhole.001")
        self.assertEqual(self.nodes["Wormhole.001"]["to"], "Wormhole")
        self.assertEqual(self.nodes["Conveyor"]["conveyor"], {"velocity": [0, 0, -3]})
        self.assertEqual(self.nodes["Spring"]["spring"], [0, 15, 0])
        self.assertNotIn("materials", self.stage)

    def test_every_key_of_the_schema_can_be_written(self):
        items, stage = self.add_everything(), self.scene.trundle
        for item in items.values():
            assign(item.trundle, warp=2, coins=1, value=5, pickup_radius=0.4, radius=0.7, kick=4,
                   blast=9, lasting=True, axis="z", sensitivity=2, spring=3, friction=1, limit=9)
        assign(items["floor_normal"].trundle, solid=False, sound="hum", clock="Clock 1", phase=1)
        key(items["floor_normal"], "location", 2, {1: 0, 9: 1})
        assign(items["floor_ice"], scale=(1, 2, 3), rotation_euler=(1, 0, 0), parent=items["group"])
        items["floor_ice"].trundle.conveyor = "uv_velocity"
        items["spawn"].rotation_euler = (0, math.pi / 2, 0)
        items["spawn"].trundle.velocity = (0, 2, 0)
        bpy.data.objects["Spawn"].rotation_euler.z = math.pi / 2
        bpy.context.view_layer.objects.active = items["floor_sticky"]
        bpy.ops.trundle.edit_list(list="actions")
        action = assign(items["floor_sticky"].trundle.actions[0], seconds=2, toggle=True)
        assign(items["switch"].trundle.actions[0], seconds=1, repeat=True, has_revert_speed=True)
        stage.clocks[0].name = "Tür"
        self.assertEqual(action.clock, "Tür")
        for name in ("intro.wav", "theme.wav", "my sounds/ding dong.wav"):
            write_sound(self.home / name)
        (self.home / "bank.txt").write_text('* collect: "my sounds/ding dong.wav" # old.wav\n',
                                            "utf-16")
        assign(stage, title="Hill", blurb="Up", author="Ö", id="hill", difficulty="2", tags="a, b",
               gold=1, silver=2, bronze=3, world="neon", camera="fixed", bonus=True,
               has_time_limit=False, has_fall_height=True, music=str(self.home / "theme.wav"),
               music_intro=str(self.home / "intro.wav"), sounds=str(self.home / "bank.txt"),
               **{field.name: field.default * 0.9 for field in keys.PHYSICS})
        assign(stage.translations.add(), language="ja", title="丘")
        self.export()

        def assert_covers(written, described, *others):
            self.assertEqual({name for part in written for name in part} & set(described),
                             set(described) - set(others))

        nodes = list(walk(self.stage["nodes"]))
        assert_covers([self.stage], ROOT, "$schema", "requires", "textures", "materials")
        assert_covers([self.stage["metadata"]], PARTS["metadata"])
        assert_covers([self.stage["physics"]], ROOT["physics"]["properties"])
        assert_covers(self.stage["spawns"], ROOT["spawns"]["items"]["properties"])
        assert_covers(nodes, PARTS["node"])
        assert_covers([each for node in nodes for each in node.get("on_touch", [])],
                      PARTS["action"])
        for part in ("conveyor", "seesaw"):
            assert_covers([node.get(part, {}) for node in nodes], PARTS["mesh"][part]["properties"])
        for kind in keys.NODE_TYPES:  # parts take their materials from the model
            assert_covers([node for node in nodes if node["type"] == kind], PARTS[kind],
                          "parameters", "material", "materials")
        self.assertEqual(self.stage["metadata"]["name"], {"en": "Hill", "ja": "丘"})
        self.assertEqual(self.stage["spawns"][0], {"position": [0, 0.5, 6], "yaw": 90})
        self.assertEqual(self.stage["spawns"][2]["down"], [-1, 0, 0])
        self.assertEqual(self.nodes["Seesaw"]["seesaw"]["axis"], "y")
        self.assertAlmostEqual(items["bumper"].dimensions.x, 1.4, 3)

    def test_the_panels_show_every_setting(self):
        layout, stage = mock.Mock(), self.scene.trundle
        layout.row.return_value = layout.column.return_value = layout.box.return_value = layout
        stage.translations.add()
        for item in self.add_everything().values():
            if item.name == "Ice Floor":
                item.trundle.conveyor = "uv_velocity"
            context = mock.Mock(scene=self.scene, object=item, material=bpy.data.materials.new(""))
            context.region.width, context.preferences.system.ui_scale = 200, 1
            for panel in trundle.panels.CLASSES:
                panel.draw(mock.Mock(layout=layout), context)
        shown = {(type(call.args[0]), call.args[1])
                 for call in layout.prop.call_args_list + layout.prop_search.call_args_list}
        unseen = {name for group in trundle.properties.CLASSES for name in group.__annotations__
                  if (group, name) not in shown}
        self.assertEqual(unseen, {"actions", "clocks", "translations", "problems", "former_name",
                                  "is_error", "message", "culprit", "program"})
        for group, name in shown:
            self.assertIn(name, group.bl_rna.properties)

    def test_a_mirror_turns_a_conveyor_round(self):
        add("floor_conveyor", (9, 0, 0), belt_velocity=(2, 0, 0)).scale = (-3, 1, 1)
        self.export()
        self.assertEqual(self.nodes["Conveyor"]["conveyor"], {"velocity": [-2, 0, 0]})

    def test_links_stay_within_their_instance(self):
        kit = bpy.data.collections.new("Kit")
        add("wormhole")
        for item in bpy.context.selected_objects:
            kit.objects.link(item)
        make("Copy", None, instance_type="COLLECTION", instance_collection=kit, location=(20, 0, 0))
        self.export()
        self.assertEqual(self.nodes["Copy/Wormhole"]["to"], "Copy/Wormhole.001")

    def test_what_is_disabled_is_left_out_but_still_carries(self):
        hidden = make("Hidden", hide_render=True, location=(9, 0, 0))
        make("Child", parent=hidden)
        make("Off", hide_viewport=True)
        make("Eye").hide_set(True)
        make("Lamp", bpy.data.lights.new("Lamp", "SUN"))
        self.export()
        self.assertCountEqual(self.nodes, ["Floor", "Goal", "Hidden", "Child", "Eye"])
        self.assertEqual(self.nodes["Hidden"]["type"], "group")

    def test_mistakes_in_settings_point_at_their_objects(self):
        bpy.data.objects.remove(bpy.data.objects["Spawn"])
        add("volume_teleport", to=None)
        add("switch").trundle.actions.clear()
        add("volume_trigger").trundle.actions[0].clock = "Gone"
        bpy.data.objects["Goal"].scale = (2, 2, 2)
        self.export(("error", "", "nowhere to start"), ("error", "Teleport Volume", "nowhere"),
                    ("error", "Switch", "action"), ("error", "Trigger Volume", "Gone"),
                    ("warning", "Goal", "2 by 2"))

    def test_what_the_game_finds_points_at_its_object(self):
        carrier = make("Carrier", None, rotation_euler=(0, 1, 0))
        key(carrier, "rotation_euler", 0, {1: 0, 9: 1})
        add("goal", (9, 0, 0), coins=5).parent = carrier
        bpy.data.objects["Spawn"].location.z = -0.25
        self.export(("warning", "Goal.001", "needs coins"), ("warning", "Spawn", "inside a solid"))
        bpy.ops.mesh.primitive_plane_add()
        assign(bpy.context.object, parent=carrier).trundle.type = "volume"
        self.export(("error", "Plane", "closed"))
