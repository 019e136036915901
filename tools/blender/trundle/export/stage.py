"""A whole scene as the files of a stage, in memory."""

import math
import re
from typing import Any

from mathutils import Matrix, Vector

from .. import keys
from . import assets, space, tree
from .draft import Draft, Json, layout
from .motion import Mover
from .nodes import Nodes
from .problems import Problems
from .timeline import Timeline

STAGE_FILE = "stage.json"
DOWN = Vector((0, 0, -1))


def metadata(stage: Any, problems: Problems) -> Json:
    result: Json = {}
    for field in keys.TEXTS:
        texts = {"en": getattr(stage, field.name)}
        texts |= {each.language.strip(): getattr(each, field.name) for each in stage.translations}
        texts = {language: text for language, text in texts.items() if text}
        if texts.pop("", None):
            problems.warn("A translation has no language, so it is left out")
        if texts:
            result[field.key] = texts["en"] if list(texts) == ["en"] else texts
    result |= keys.changed(stage, keys.METADATA)
    if "tags" in result:
        result["tags"] = [tag.strip() for tag in stage.tags.split(",") if tag.strip()]
    if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", stage.difficulty):
        result["difficulty"] = space.number(float(stage.difficulty))
    medals = keys.changed(stage, keys.MEDALS)
    return result | ({"medals": medals} if medals else {})


def settings(stage: Any, draft: Draft) -> Json:
    clocks = {clock.name: {"speed": space.number(clock.speed)} for clock in stage.clocks}
    if len(clocks) < len(stage.clocks):
        draft.problems.error("Two clocks have the same name")
    music = {"intro": assets.add_audio(draft, stage.music_intro, "intro"),
             "loop": assets.add_audio(draft, stage.music, "music")}
    optional = {
        "metadata": metadata(stage, draft.problems),
        "music": {key: file for key, file in music.items() if file} if music["intro"]
        else music["loop"],
        "sounds": assets.add_audio(draft, stage.sounds, "sounds"),
        "physics": keys.changed(stage, keys.PHYSICS), "clocks": clocks}
    result: Json = {key: value for key, value in optional.items() if value}
    result["time_limit"] = space.number(stage.time_limit, 4) if stage.has_time_limit else None
    if stage.has_fall_height:
        result["fall_height"] = space.number(stage.fall_height, 4)
    return result | keys.changed(stage, keys.RULES)


def spawn(world: Matrix, velocity: Vector) -> Json:
    """The game turns the heading along with gravity, so that turn is undone to find the yaw."""
    turn, stretch = space.split(world.to_3x3())
    down, forward = turn @ DOWN, turn @ Vector((0, 1, 0))
    if down.z < 0.999999:
        forward = down.rotation_difference(DOWN) @ forward
    result = {"position": space.vector(world.translation),
              "yaw": space.number(math.degrees(math.atan2(-forward.x, forward.y)), 3)}
    if space.vector(down) != space.vector(DOWN):
        result["down"] = space.vector(down)
    if velocity.length:
        result["velocity"] = space.direction(turn @ stretch, velocity)
    return result


def warn_of_instances(draft: Draft, entries: list[tree.Entry]) -> None:
    makers = {each.parent.original for each in draft.timeline.graph.object_instances
              if each.is_instance}
    for entry in entries:
        if entry.item in makers and entry.kind == "mesh" and entry.item.type == "MESH":
            draft.problems.warn(*entry.blame(
                "The copies that it scatters are left out. Add a Realize Instances node, or use "
                "Object > Apply > Make Instances Real"))


def describe(context: Any, draft: Draft) -> Json:
    draft.timeline.go_to(0)
    roots = tree.grow(tree.in_layer(context.view_layer.layer_collection))
    entries = [entry for root in roots for entry in root.walk()]
    warn_of_instances(draft, entries)
    mover = Mover(draft.timeline, draft.problems, entries)
    spawns, route = (sorted((entry for entry in entries if entry.kind == kind),
                            key=lambda entry: entry.name) for kind in ("spawn", "route"))
    if not spawns:
        draft.problems.error("The ball has nowhere to start: use Add > Trundle > Spawn")
    draft.culprits |= {f"spawns[{index}]": entry.culprit for index, entry in enumerate(spawns)}
    result: Json = {"format": 1} | settings(context.scene.trundle, draft)
    result["spawns"] = [spawn(mover.start(entry), entry.item.trundle.velocity) for entry in spawns]
    if route:
        result["route"] = [space.vector(mover.start(entry).translation) for entry in route]
    nodes = Nodes(draft, mover)
    result["nodes"] = nodes.write(roots, "nodes")
    if model := nodes.meshes.model():
        draft.files["model.obj"] = model
        result["models"] = {"model": "model.obj"}
    return result | {section: parts for section, parts in draft.parts.items() if parts}


def gather(context: Any, problems: Problems) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files by path, with the stage file last, and the object behind each JSON path."""
    draft = Draft(Timeline(context), problems)
    try:
        stage = describe(context, draft)
    finally:
        draft.timeline.restore()
    return draft.files | {STAGE_FILE: (layout(stage) + "\n").encode()}, draft.culprits
