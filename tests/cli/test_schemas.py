"""Keeps data/schemas/ in step with the loader: the same words, in the same places."""

import copy
import json
import re

from harness import SOURCE, CommandTest

SCHEMAS = {kind: SOURCE / f"data/schemas/{kind}.schema.json" for kind in ("stage", "course")}
STAGE, COURSE = (json.loads(path.read_text()) for path in SCHEMAS.values())
ACTION = {"clock": "gate", "speed": 1}
BOX = {"mesh": "builtin:cylinder"}
LEAST = {"group": {}, "mesh": BOX, "volume": BOX | {"effect": "fallout"}, "goal": {}, "coin": {},
         "powerup": {"effect": "grow"}, "bumper": {}, "mine": {}, "switch": {"on_touch": ACTION},
         "wormhole": {"to": "exit"}}
EFFECTS = {"fallout": {}, "wind": {"velocity": [1, 0, 0]}, "gravity": {"down": [1, 0, 0]},
           "goal": {}, "trigger": {"on_touch": ACTION}, "teleport": {"to": "exit"}}
KEY = {"time": 1, "value": 1, "interpolation": "bezier", "in": [0.5, 1], "out": [2, 1]}
EVERYTHING = {
    "format": 1, "world": "neon", "time_limit": 30, "bonus": False, "fall_height": -20,
    "camera": "fixed", "route": [[0, 0, -1]],
    "metadata": {"id": "a", "name": {"en": "A"}, "tags": ["b"], "medals": {"gold": 1}},
    "physics": {"gravity": 10, "max_tilt": 20, "drag": 1, "restitution": 0.2, "ball_radius": 0.4},
    "materials": {"paint": {"base": "masked", "lit": False, "color": [1, 1, 0], "opacity": 0.5}},
    "animations": {"up": {"loop": "once", "channels": {"position.y": [[0, 0], KEY, [3, 0]]}}},
    "clocks": {"gate": {"speed": 0}},
    "spawns": [{"position": [0, 5, 0], "yaw": 5, "down": [0, -1, 0]}],
    "nodes": [{"type": "mesh", **BOX, "material": "paint", "animation": "up", "surface": "ice",
               "conveyor": {"velocity": [1, 0, 0]}, "on_touch": ACTION | {"seconds": 1},
               "children": [{"type": "coin", "value": 2, "radius": 1, "rotation": [0, 1, 0]}]},
              {"type": "mesh", **BOX, "seesaw": {"axis": "z", "limit": 10}},
              {"type": "goal", "warp": 2, "coins": 1}]}


def schema_words(value):
    """Every key and choice that a schema allows."""
    words = set()
    if isinstance(value, dict):
        words |= {*value.get("properties", ()), *value.get("enum", ())}
        value = list(value.values())
    for part in value if isinstance(value, list) else ():
        words |= schema_words(part)
    return words


def loader_words():
    """Every key that the readers ask for, and every entry of their tables of words."""
    readers = [*SOURCE.glob("src/format/native/*.c"), SOURCE / "src/format/common.c",
               SOURCE / "src/format/course/native.c"]
    code = "".join(path.read_text() for path in readers)
    words = set(re.findall(r'(?:tr_json_get|tr_json_need|time_limit)\(&?\w+, "([^"]+)"', code))
    code += "".join(path.read_text() for folder in ("stage/builtin", "document")
                    for path in SOURCE.glob(f"src/{folder}/*.[ch]"))
    for table in re.findall(r"(?:_words|_names|_keys|cameras)\[[^]]*\] =\s*\{(.*?)\};", code, re.S):
        words |= set(re.findall(r'"([^"]+)"', table))
    return words - {"none"}  # the medal that no file names


def places(value, path=()):
    yield path, value
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def changed(path, new):
    stage = holder = copy.deepcopy(EVERYTHING)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = new
    return stage


class Schemas(CommandTest):
    def test_they_have_the_same_words(self):
        # The loader also takes x, y and z for a colour's channels, by a rule and not a table.
        aliases = {f"{colour}.{axis}" for colour in ("color", "colour", "emission")
                   for axis in "xyz"}
        self.assertEqual(schema_words(STAGE) | schema_words(COURSE), loader_words() | aliases)
        for name in ("metadata", "text"):
            self.assertEqual(STAGE["definitions"][name], COURSE["definitions"][name])

    def test_each_kind_of_node_has_the_same_keys(self):
        kinds = {kind: STAGE["definitions"][kind] for kind in LEAST}
        shared = STAGE["definitions"]["node"]["properties"]
        self.assertEqual(shared["type"]["enum"], list(LEAST))
        self.assertEqual(STAGE["definitions"]["shared_key"]["enum"], list(shared))
        every = {key: False for kind in kinds.values() for key in [*kind["properties"], *shared]}
        nodes = [every | {"type": kind} | keys for kind, keys in LEAST.items()]
        nodes += [every | {"type": "volume", **BOX, "effect": name} for name in EFFECTS]
        self.write_stage("all", EVERYTHING | {"nodes": nodes})
        warnings = self.json("check", "all", status=1)["warnings"]
        unknown = {warning["where"] for warning in warnings if warning["id"] == "unknown_key"}
        for kind, schema in kinds.items():
            read = {key for index, node in enumerate(nodes) for key in every
                    if node["type"] == kind and f"nodes[{index}].{key}" not in unknown}
            self.assertEqual(read, {*schema["properties"], *shared}, kind)
            own = [part["enum"] for part in schema["propertyNames"]["anyOf"] if "enum" in part]
            self.assertEqual(sum(own, []), list(schema["properties"]))

    def test_both_object_to_the_same_mistakes(self):
        stages = [EVERYTHING]
        for path, value in places(EVERYTHING):
            if isinstance(value, dict) and path != ("metadata", "name"):
                stages.append(changed((*path, "nonsense"), 7))
            if path and not isinstance(path[-1], int):
                stages.append(changed(path, "yes" if isinstance(value, bool) else True))
        names = [f"case{index}.json" for index in range(len(stages))]
        for name, stage in zip(names, stages):
            self.write(name, json.dumps(stage))
        self.assertEqual(self.refused_by_schema("stage", names), set(names[1:]))
        self.write("course.json", json.dumps({"format": 1, "stages": names}))
        result = self.json("check", "course.json", status=1)
        self.assertEqual({problem["file"].split("/")[-1]
                          for problem in result["errors"] + result["warnings"]}, set(names[1:]))
