"""An empty scene for each test, ways to fill it, and the comparison of its export with Blender."""

import json
import math
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

import bpy
from mathutils import Vector, kdtree

from trundle import api, operators

SOURCE = Path(__file__).resolve().parents[2]
# No mirror or turn takes this shape to itself.
WEDGE = ([(0, 0, 0), (1.5, 0, 0), (0.2, 1, 0), (0.4, 0.3, 0.7)],
         [(0, 2, 1), (0, 1, 3), (1, 2, 3), (2, 0, 3)])


def add(kind, location=(0, 0, 0), **settings):
    bpy.context.scene.cursor.location = location
    bpy.ops.trundle.add(kind=kind)
    item = bpy.context.object
    assign(item.trundle, **settings)
    return item


def assign(target, **values):
    for name, value in values.items():
        setattr(target, name, value)
    return target


def make(name, data="wedge", collection=None, **values):
    if data == "wedge":
        data = bpy.data.meshes.new(name)
        data.from_pydata(WEDGE[0], [], WEDGE[1])
    item = bpy.data.objects.new(name, data)
    (collection or bpy.context.scene.collection).objects.link(item)
    return assign(item, **values)


def key(owner, path, index, points, interpolation="BEZIER", cycles=None):
    """`points` has a value for each frame."""
    owner.keyframe_insert(path, index=index, frame=min(points))
    path = owner.path_from_id(path)
    curve = next(each for each in api.action_curves(owner.id_data.animation_data)
                 if (each.data_path, each.array_index) == (path, max(index, 0)))
    for frame, value in points.items():
        curve.keyframe_points.insert(frame, value).interpolation = interpolation
    if cycles:
        assign(curve.modifiers.new("CYCLES"), mode_before=cycles, mode_after=cycles)
    curve.update()
    return curve


def walk(nodes):
    for node in nodes:
        yield node
        yield from walk(node.get("children", []))


def volume(corners):
    """Six times the volume, which is negative when triangles are wound inside out."""
    points = iter([corner - corners[0] for corner in corners])
    return sum(a.dot(b.cross(c)) for a, b, c in zip(points, points, points))


def farthest(points, others):
    tree = kdtree.KDTree(len(others))
    for index, point in enumerate(others):
        tree.insert(point, index)
    tree.balance()
    return max(tree.find(point)[2] for point in points)


def blender_shapes():
    """The origin and world vertices of all that Blender would draw, by the name of its node."""
    shapes = {}
    for each in bpy.context.evaluated_depsgraph_get().object_instances:
        item = each.object
        name = item.name
        if each.is_instance and each.parent.original != item.original:
            name = f"{each.parent.name}/{name}"
        if item.type == "MESH":
            points = [each.matrix_world @ vertex.co for vertex in item.data.vertices]
            shapes[name] = (each.matrix_world.translation.copy(), points)
    return shapes


class SceneTest(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.home = Path(temporary.name).resolve()
        self.folder = self.home / "Bühne 1"
        bpy.ops.wm.read_homefile(use_empty=True, use_factory_startup=True)
        self.scene = assign(bpy.context.scene, frame_start=1, frame_end=73)
        add("starter")

    def export(self, *expected):
        """Each expected problem is (severity, culprit, some of its words); no others may arise."""
        problems = operators.export(bpy.context, str(self.folder))[1].in_order()
        self.assertEqual(len(problems), len(expected), problems)
        for severity, culprit, words in expected:
            self.assertTrue(any(each[::2] == (severity == "error", culprit) and words in each[1]
                                for each in problems), (words, problems))
        if (self.folder / "stage.json").exists():
            self.stage = json.loads((self.folder / "stage.json").read_bytes())
            self.nodes = {node.get("name"): node for node in walk(self.stage["nodes"])}

    def channels(self, name):
        return self.stage["animations"][name]["channels"]

    def trundle(self, *arguments):
        return json.loads(subprocess.run([os.environ["TRUNDLE"], *arguments, "--json"],
                                         stdout=subprocess.PIPE, check=True).stdout)

    def library_shapes(self, frames):
        rate = self.scene.render.fps / self.scene.render.fps_base
        ticks = {f"{(frame - self.scene.frame_start) / rate * 120:.9f}": frame for frame in frames}
        printed = subprocess.run([os.environ["PROBE"], self.folder, *ticks], check=True,
                                 stdout=subprocess.PIPE, encoding="utf-8").stdout
        shapes = {frame: {} for frame in frames}
        for line in printed.splitlines():
            tick, name, *points = line.split("\t")
            origin, *corners = (Vector((x, -z, y)) for x, y, z in
                                (map(float, point.split()) for point in points))
            shapes[ticks[tick]][name] = (origin, corners)
        return shapes

    def assert_matches(self, frames=None, instants=50):
        """Within 1 mm, on whole frames and between them. Returns the largest error."""
        chance, first = random.Random(7), self.scene.frame_start
        steps = chance.sample(range(frames or self.scene.frame_end - first), instants)
        times = sorted(first + step + (chance.randrange(1024) / 1024 if step % 5 else 0)
                       for step in steps)
        worst = 0
        for frame, ours in self.library_shapes(times).items():
            self.scene.frame_set(math.floor(frame), subframe=frame % 1)
            theirs = blender_shapes()
            del theirs["Spawn"]
            for name, (origin, points) in theirs.items():
                place, corners = ours[name]
                error = (place - origin).length
                if "mesh" in self.nodes[name]:
                    error = max(error, farthest(points, corners), farthest(corners, points))
                    self.assertGreater(volume(corners), 0, name)
                self.assertLess(error, 0.001, f"{name} at frame {frame}")
                worst = max(worst, error)
        return worst
