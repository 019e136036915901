"""Follows docs/making/tutorials.md with simulated clicks and keys, and takes its pictures.

make_pictures.sh runs it. Places are pixels from the top left of Blender 3.4 at 1280 by 800.
"""

import os
import subprocess
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

import bpy

Steps = Iterator[None]
Place = tuple[int, int]
HOME = Path.home()
VIEW, FRAME = (400, 620), (803, 736)
STARTER, FLOORS, COIN, PLAIN_FLOOR = (480, 222), (480, 252), (480, 366), (660, 252)
TAB, EXPORT, LOOP = (1046, 250), (920, 158), (960, 439)
DIGITS = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE".split()
pointer = [0, 0]


def send(kind: str, value: str, text: str = "", ctrl: bool = False) -> Steps:
    window = bpy.context.window_manager.windows[0]
    window.event_simulate(kind, value, x=pointer[0], y=window.height - pointer[1], ctrl=ctrl,
                          **({"unicode": text} if text else {}))
    yield


def point(place: Place) -> Steps:
    for offset in (2, 0):
        pointer[:] = place[0] - offset, place[1]
        yield from send("MOUSEMOVE", "NOTHING")


def press(*keys: str) -> Steps:
    for key in keys:
        kind, text = (DIGITS[int(key)], key) if key.isdigit() else (key, "")
        yield from send(kind, "PRESS", text)
        yield from send(kind, "RELEASE")


def click(*places: Place) -> Steps:
    for place in places:
        yield from point(place)
        yield from press("LEFTMOUSE")


def in_view(*keys: str) -> Steps:
    yield from point(VIEW)
    yield from press(*keys)


def open_menu() -> Steps:
    yield from click((277, 40), (330, 493))
    yield from point((480, 492))


def add(*places: Place, ahead: str) -> Steps:
    yield from open_menu()
    yield from click(*places)
    yield from in_view("G", "Y", *ahead, "RET")


def set_frame(frame: str) -> Steps:
    yield from click(FRAME)
    yield from press(*frame, "RET")


def picture(name: str, area: str = "1280x800+0+0") -> Steps:
    yield from [None] * 12  # sliding panels and views come to rest
    subprocess.run(["import", "-window", "root", "-crop", area, "+repage", HOME / f"{name}.png"],
                   check=True)


def roll_on_something() -> Steps:
    yield from in_view("A", "DEL")
    yield from open_menu()
    yield from click(FLOORS)
    yield from picture("add", "820x500+0+28")
    yield from point((480, 236))
    yield from click(STARTER)
    yield from in_view("HOME")
    bpy.ops.wm.save_as_mainfile(filepath=str(HOME / "ferry.blend"))
    yield from in_view("N")
    yield from [None] * 12
    yield from click(TAB, EXPORT)


def add_the_ferry() -> Steps:
    yield from click((1162, 129))
    yield from in_view("G", "Y", *"14", "RET")
    yield from add(FLOORS, PLAIN_FLOOR, ahead="20")
    yield from add(FLOORS, PLAIN_FLOOR, ahead="10")
    yield from in_view("I", "L")
    yield from set_frame("73")
    yield from in_view("G", "Y", "6", "RET", "I", "L")
    yield from click(LOOP)
    yield from press("B")
    yield from add(COIN, ahead="13")
    yield from in_view("HOME")
    yield from click(EXPORT)
    yield from picture("ferry")


def make_a_mistake() -> Steps:
    yield from click((1172, 172))
    yield from in_view("I", "S")
    yield from set_frame("1")
    yield from in_view("S", "2", "RET", "I", "S")
    yield from click(EXPORT)
    yield from point(VIEW)
    yield from picture("problem", "1058x560+0+28")
    assert [each.culprit for each in bpy.context.scene.trundle.problems] == ["Floor.002"]
    while bpy.data.objects["Floor.002"].scale.x != 1:
        yield from send("Z", "PRESS", ctrl=True)
        yield from send("Z", "RELEASE", ctrl=True)
    yield from click(EXPORT)
    yield from point(VIEW)
    assert not bpy.context.scene.trundle.problems


def follow(*parts: Steps) -> None:
    """One step for each pass of Blender's event loop, so a slow machine only takes longer."""
    steps = (step for part in parts for step in part)

    def advance() -> float:
        try:
            next(steps)
        except StopIteration:
            os._exit(0)
        except Exception:
            traceback.print_exc()
            os._exit(1)
        return 0.05

    bpy.context.preferences.view.show_splash = False
    bpy.context.preferences.view.show_tooltips = False
    bpy.context.preferences.system.viewport_aa = "FXAA"
    bpy.ops.preferences.addon_install(filepath=sys.argv[-1])
    bpy.ops.preferences.addon_enable(module="trundle")
    bpy.app.timers.register(advance, first_interval=1, persistent=True)


if __name__ == "__main__":
    follow(roll_on_something(), add_the_ferry(), make_a_mistake())
