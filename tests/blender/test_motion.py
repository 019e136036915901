"""The library puts every vertex where Blender does, and keys stay keys."""

import math
import os
import random

import bpy
from mathutils import Matrix

from workshop import SceneTest, add, assign, key, make

ORDERS = ["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"]
SWING = {1: 0, 20: 1.2, 45: -0.7, 73: 0.4}


def nested_machinery():
    frame = make("Gerüst ü", None, location=(12, 0, 3), rotation_euler=(0.3, 0.2, 1),
                 scale=(-2, 2, 0.5))
    arm = make("腕 #1", parent=frame, location=(1, 0, 2), scale=(1, 3, 0.7))
    key(arm, "rotation_euler", 2, SWING)
    key(arm, "location", 0, SWING)
    sheared = make("Cisaillé\\", parent=arm, rotation_euler=(0.5, 0.6, 0.7), scale=(1, -1, 2))
    sheared.matrix_parent_inverse = Matrix.Translation((1, 2, 0)) @ Matrix.Rotation(0.4, 4, "X")
    slider = make("ползун: 🎱", parent=sheared, delta_location=(0, 1, 0), delta_scale=(1, 2, 1))
    for axis in range(3):
        key(slider, "location", axis, {5: 0, 30 + 9 * axis: 1, 70: -0.5})
    add("coin", (0, 1, 1)).parent = slider


def every_rotation_mode():
    mirror = make("Mirror", None, location=(-14, 0, 0), scale=(1.5, -1.5, 1.5))
    for order in ORDERS:
        item = make(order, parent=mirror, rotation_mode=order, scale=(1, 2, 3),
                    delta_rotation_euler=(0.1, 0.2, 0.3))
        for axis in range(3):
            key(item, "rotation_euler", axis, {1: axis, 30: -1, 73: 2 * axis})
    item = make("Quaternion", parent=mirror, rotation_mode="QUATERNION",
                delta_rotation_quaternion=(1, 0.5, 0, 0))
    for index, value in enumerate((0.2, 0.7, -0.4, 0.5)):
        key(item, "rotation_quaternion", index, {1: index == 0, 60: value})
    item = make("Axis", parent=mirror, rotation_mode="AXIS_ANGLE", rotation_axis_angle=(0, 1, 2, 3))
    key(item, "rotation_axis_angle", 0, SWING)


def baked_motions():
    driven = make("Driven", location=(20, 9, 0))
    driven.driver_add("location", 2).driver.expression = "sin((frame - 1) * pi / 18)"
    key(driven, "location", 0, {1: 20, 73: 22})
    watcher = make("Watcher", location=(17, 5, 2), scale=(-1, 2, 1))
    watcher.constraints.new("TRACK_TO").target = make("Target", None, location=(20, 9, 0))
    key(bpy.data.objects["Target"], "location", 2, SWING)
    make("Rider", parent=watcher, location=(0, 2, 0))
    for index, easing in enumerate(("BOUNCE", "ELASTIC", "CIRC", "BACK")):
        key(make(easing, location=(-8, 4 * index, 0)), "location", 2, SWING, easing)
    assign(key(make("Noise", location=(9, -9, 0)), "location", 2, SWING).modifiers.new("NOISE"),
           scale=8, use_restricted_range=True, frame_start=1, frame_end=60, blend_out=10)
    steps = key(make("Steps", location=(9, -5, 0)), "location", 2, {1: 0, 60: 3})
    assign(steps.modifiers.new("STEPPED"), frame_step=6, frame_offset=1.3)
    strip = make("Strip", location=(9, 14, 0))
    key(strip, "rotation_euler", 0, {1: 0, 20: 2})
    animation = strip.animation_data
    animation.nla_tracks.new().strips.new("strip", 10, animation.action).scale = 2
    animation.action = None


def instances_and_curves():
    kit = assign(bpy.data.collections.new("Kit"), instance_offset=(1, 0, 0))
    base = make("Base", collection=kit, location=(1, 1, 0))
    key(make("Blade", collection=kit, parent=base), "rotation_euler", 2, SWING)
    make("Held", collection=kit).constraints.new("COPY_LOCATION").target = base
    for name, scale in (("Kit A", (1, 1, 1)), ("Kit B", (-2, 2, 1))):
        item = make(name, None, instance_type="COLLECTION", instance_collection=kit, scale=scale,
                    location=(0, 20, 0))
        key(item, "location", 0, SWING)
    text = assign(bpy.data.curves.new("Schrift", "FONT"), body="É", extrude=0.1, resolution_u=1)
    make("Schrift", text, location=(0, -15, 0))
    pipe = assign(bpy.data.curves.new("Pipe", "CURVE"), bevel_depth=0.2, bevel_resolution=0,
                  dimensions="3D", use_fill_caps=True)
    line = pipe.splines.new("POLY")
    line.points.add(1)
    line.points[1].co = (3, 1, 1, 1)
    make("Pipe", pipe, location=(5, -15, 0), scale=(1, 1, -2))
    make("Row", location=(-9, -15, 0)).modifiers.new("row", "ARRAY").count = 3


class Motion(SceneTest):
    def test_a_whole_scene_matches_blender_and_can_be_finished(self):
        assign(self.scene.render, fps=30, fps_base=1.001)
        for build in (nested_machinery, every_rotation_mode, baked_motions, instances_and_curves):
            build()
        ferry = add("floor_normal", (0, 12, 0))
        key(ferry, "location", 1, {1: 10, 37: 12}, cycles="MIRROR")
        assign(bpy.data.objects["Goal"], parent=ferry, location=(0, 1, 0))
        self.scene.frame_set(33)
        self.export()
        self.assertEqual(self.scene.frame_current, 33)
        print(f"\nlargest error: {1000 * self.assert_matches():.3f} mm")
        replay = self.home / "run.replay"
        self.trundle("solve", self.folder, "-o", replay, "--first", "--threads", "1")
        self.assertEqual(self.trundle("verify", replay, "--stage", self.folder)["outcome"], "goal")
        self.assertEqual(len(self.channels("Driven")["position.x"]), 2)

    def test_random_hierarchies_match_blender(self):
        chance = random.Random(1)

        def triple(size):
            return [chance.uniform(-size, size) for _ in range(3)]

        for tree in range(100 if os.environ.get("TRUNDLE_SOAK") else 8):
            parent, even = None, True
            for depth in range(4):
                item = make(f"{tree}.{depth}", parent=parent, rotation_mode=chance.choice(ORDERS),
                            location=triple(3) if parent else (0, 0, -60), rotation_euler=triple(3))
                item.matrix_parent_inverse = (Matrix.Translation(triple(2))
                                              @ Matrix.Rotation(chance.random(), 4, triple(1)))
                paths = ["location", "delta_location"]
                paths += ["rotation_euler", "delta_rotation_euler"] if even else []
                for path, axis in chance.sample([(path, axis) for path in paths
                                                 for axis in range(3)], 3):
                    # The very instant of a jump has two right answers, so none is sampled.
                    frames = [frame + 1 / 3 for frame in chance.sample(range(-20, 90, 7), 3)]
                    key(item, path, axis, dict(zip(frames, triple(2))),
                        chance.choice(["BEZIER", "LINEAR", "CONSTANT"]),
                        chance.choice([None, None, "MIRROR", "REPEAT"]))
                even = even and chance.random() < 0.7
                item.scale = [chance.choice((-1, 1)) * (1.2 if even else chance.uniform(0.5, 1.5))
                              for _ in range(3)]
                parent = item
        self.export()
        self.assert_matches(frames=300, instants=20)
        self.assertEqual({len(keys) for animation in self.stage["animations"].values()
                          for keys in animation["channels"].values()}, {3})

    def test_bezier_keys_are_kept_with_their_handles(self):
        assign(self.scene, frame_start=11, frame_end=99).render.fps = 20
        lift = make("Lift", location=(5, 0, 0))
        assign(lift.trundle, loop="pingpong", phase=0.5)
        first, last = key(lift, "location", 1, {11: 0, 51: 4}).keyframe_points
        assign(first, handle_right_type="FREE", handle_right=(16, 3))
        assign(last, handle_left_type="FREE", handle_left=(31, 5))
        key(lift, "scale", 0, {11: 2, 51: 2})
        self.export()
        self.assertEqual(self.stage["animations"], {"Lift": {"loop": "pingpong", "channels": {
            "position.z": [{"time": 0, "value": 0, "interpolation": "bezier", "out": [0.25, -3]},
                           {"time": 2, "value": -4, "in": [1, -5]}]}}})
        self.assertEqual(self.nodes["Lift"], {
            "type": "mesh", "name": "Lift", "position": [5, 0, 0], "animation": "Lift",
            "phase": 0.5, "mesh": "model:Lift", "scale": [2, 1, 1]})

    def test_loops_go_on_past_the_last_frame(self):
        items = {name: make(name, location=(9, 0, 0)) for name in
                 ("Straight", "Wound", "Quarters", "Late", "Driver", "Tumble", "Wave")}
        key(items["Straight"], "rotation_euler", 2, {5: 0, 25: 1}, "LINEAR"
            ).extrapolation = "LINEAR"
        key(items["Wound"], "rotation_euler", 1, {-5: 0, 9: 0.1, 25: -1}, "LINEAR"
            ).extrapolation = "LINEAR"
        key(items["Quarters"], "rotation_euler", 0, {4: 0, 24: math.pi / 2}, cycles="REPEAT_OFFSET")
        key(items["Late"], "location", 2, {30: 0, 50: 2}, cycles="MIRROR"
            ).modifiers[0].mode_before = "NONE"
        items["Driver"].driver_add("rotation_euler", 2).driver.expression = "frame / 10"
        items["Tumble"].rotation_mode = "QUATERNION"
        key(items["Tumble"], "rotation_quaternion", 1, {9: 0, 40: 1}, cycles="MIRROR")
        items["Wave"].driver_add("location", 2).driver.expression = "sin(frame * pi / 36)"
        self.export()
        self.assert_matches(frames=600)
        self.assertEqual([key[1] for key in self.channels("Driver")["rotation.y"]],
                         [5.7296, 365.7296])

    def test_changes_of_shape_point_at_their_objects(self):
        key(make("Growing"), "scale", 0, {1: 1, 40: 2})
        squashed = make("Squashed", None, scale=(1, 2, 1))
        key(make("Shearing", parent=squashed), "rotation_euler", 2, SWING)
        key(make("Fine", parent=squashed), "rotation_euler", 1, SWING)
        key(pulse := make("Pulse", None), "scale", 2, {1: 1, 40: 2})
        make("Passenger", parent=pulse)
        make("Scenery", parent=pulse).trundle.solid = False
        make("Endless").driver_add("location", 0).driver.expression = "frame"
        make("Wavy").modifiers.new("wave", "WAVE")
        make("Broken").driver_add("location", 0).driver.expression = "1 / 0"
        make("Copy").constraints.new("COPY_SCALE").target = pulse
        self.export(("warning", "Broken", "driver"), ("error", "Copy", "constraints"),
                    ("error", "Growing", "scale is animated"), ("error", "Shearing", "shears"),
                    ("error", "Passenger", "Pulse"), ("warning", "Scenery", "first frame"),
                    ("warning", "Endless", "stops"), ("warning", "Wavy", "changes shape"))
        self.assertFalse(self.folder.exists())
        listed = next(each for each in self.scene.trundle.problems if "animated" in each.message)
        bpy.ops.trundle.select(name=listed.culprit)
        self.assertEqual([item.name for item in bpy.context.selected_objects], ["Growing"])

    def test_a_coin_follows_a_parent_that_grows(self):
        key(pulse := make("Pulse", None, location=(9, 0, 0)), "scale", 0, {1: 1, 40: 2})
        add("coin", (2, 1, 0)).parent = pulse
        self.export(("warning", "Coin", "Pulse"))
        self.assert_matches()
