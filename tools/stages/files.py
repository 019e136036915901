"""Writes the folders of stages and courses."""

import json
from pathlib import Path
from typing import Any

from kit.pose import Node, tidy
from kit.stage import LANGUAGES, Design, Stage

ROOT = Path(__file__).resolve().parents[2]
STAGES = ROOT / "data" / "stages"
COURSES = {"beginner": ("Beginner", "Anfänger", "Principiante", "初級"),
           "standard": ("Standard", "Standard", "Normal", "中級"),
           "advanced": ("Advanced", "Fortgeschritten", "Avanzado", "上級"),
           "expert": ("Expert", "Experte", "Experto", "エキスパート")}
DESCRIPTIONS = {
    "beginner": ("Wide ways with rails, and one new thing at a time.",
                 "Breite Wege mit Geländer, und immer nur eine Neuheit.",
                 "Caminos anchos con barandillas, y una novedad cada vez.",
                 "柵のある広い道で、基本をひとつずつ。"),
    "standard": ("Ice, wind, switches and more, with fewer rails.",
                 "Eis, Wind, Schalter und mehr, mit weniger Geländern.",
                 "Hielo, viento, interruptores y más, con menos barandillas.",
                 "氷、風、スイッチなどが登場。柵は少なめ。"),
    "advanced": ("Narrow ways that will not keep still.",
                 "Schmale Wege, die nicht stillhalten.",
                 "Caminos estrechos que no paran quietos.",
                 "細くて、じっとしていない道。"),
    "expert": ("Fast machines, loops and ceilings.",
               "Schnelle Maschinen, Loopings und Fahrten kopfüber.",
               "Máquinas veloces, rizos y techos.",
               "高速の機械、宙返り、そして天井へ。")}


def as_text(value: Any, indent: str = "") -> str:
    """JSON with a line for each thing that fits on one."""
    line = json.dumps(value, ensure_ascii=False)
    inner = indent + "  "
    if len(line) <= 150 or not isinstance(value, (dict, list)):
        return line
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + as_text(item, inner) for item in value) + f"\n{indent}]"
    items = [f'{inner}"{key}": {as_text(item, inner)}' for key, item in value.items()]
    return "{\n" + ",\n".join(items) + f"\n{indent}}}"


def write_json(path: Path, value: Node) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(as_text(tidy(value)) + "\n", encoding="utf-8")


def read_stage(name: str) -> Node:
    path = STAGES / name / "stage.json"
    content: Node = json.loads(path.read_text("utf-8")) if path.exists() else {"metadata": {}}
    return content


def write_stage(design: Design) -> Node:
    """Builds it, keeping the medals that it had."""
    stage = Stage()
    design.build(stage)
    metadata: Node = {"id": design.id, "name": design.names, "author": "Trundle",
                      "tags": design.tags,
                      "difficulty": list(COURSES).index(design.course) + 1}
    if medals := read_stage(design.id)["metadata"].get("medals"):
        metadata["medals"] = medals
    content = {"format": 1, "metadata": metadata, "world": design.world, **stage.keys}
    model = STAGES / design.id / "model.obj"
    if stage.model.objects:
        content["models"] = {"model": model.name}
    if stage.route:
        content["route"] = stage.route
    content["nodes"] = stage.nodes
    write_json(model.with_name("stage.json"), content)
    model.unlink(missing_ok=True)
    if stage.model.objects:
        model.write_text("\n".join(stage.model.lines) + "\n", encoding="utf-8")
    return content


def write_course(course: str, designs: list[Design]) -> None:
    write_json(ROOT / "data" / "courses" / course / "course.json", {
        "format": 1,
        "metadata": {"id": course, "name": dict(zip(LANGUAGES, COURSES[course])),
                     "description": dict(zip(LANGUAGES, DESCRIPTIONS[course])),
                     "author": "Trundle", "difficulty": list(COURSES).index(course) + 1},
        "stages": [design.id for design in designs]})
