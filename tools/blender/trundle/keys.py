"""The stage format's keys and choices, as tables. Properties, panels and the export all read them.

A vector is held in Blender's axes, in its object's frame.
"""

from dataclasses import dataclass
from typing import Any

Choices = dict[str, tuple[str, str]]  # a label and a description for each word


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    default: Any
    help: str
    least: float | None = 0
    choices: Choices | None = None
    held_as: str = ""  # where one key means different things in different places

    @property
    def name(self) -> str:
        return self.held_as or self.key


NODE_TYPES = {
    "mesh": ("Mesh", "Its geometry, if it has any, is part of the stage"),
    "group": ("Group", "Only carries its children"),
    "volume": ("Volume", "A closed mesh that acts on a ball inside it"),
    "goal": ("Goal", "A gate with a 2 by 2 m opening"),
    "coin": ("Coin", "Taken for points"),
    "powerup": ("Power-up", "Speeds the ball up or changes its size"),
    "bumper": ("Bumper", "A post that kicks the ball away"),
    "mine": ("Mine", "Goes off once, and throws the ball"),
    "switch": ("Switch", "Changes the speed of clocks when the ball rolls over it"),
    "wormhole": ("Wormhole", "A gate that leads to another"),
}
TYPES = NODE_TYPES | {
    "spawn": ("Spawn", "Where a ball starts, heading along the arrow"),
    "route": ("Route Point", "A hint for the autopilot, which visits them in order of name"),
    "none": ("Not Exported", "Left out of the stage; its children stay"),
}
SURFACES = {
    "normal": ("Normal", "Plain floor"),
    "ice": ("Ice", "A tenth of the drag"),
    "sticky": ("Sticky", "Slow, and holds the ball while it touches"),
    "gravity": ("Gravity", "Turns gravity into itself for good"),
    "quicksand": ("Quicksand", "Very slow"),
}
EFFECTS = {
    "fallout": ("Fallout", "Ends the attempt"),
    "wind": ("Wind", "Draws the ball's velocity towards its own"),
    "gravity": ("Gravity", "Sets the way that gravity pulls"),
    "goal": ("Goal", "Finishes the stage"),
    "trigger": ("Trigger", "Changes the speed of clocks"),
    "teleport": ("Teleport", "Moves the ball to another object"),
}
POWERS = {
    "boost": ("Boost", "A quarter more speed"),
    "grow": ("Grow", "One size up"),
    "shrink": ("Shrink", "One size down"),
}
LOOPS = {
    "once": ("Once", "Stops at the last key, unless a curve itself cycles or goes on"),
    "repeat": ("Repeat", "Starts again after the last key"),
    "pingpong": ("Back and Forth", "Turns round at the last key"),
}
BASES = {
    "opaque": ("Opaque", "Hides what is behind it"),
    "masked": ("Masked", "Has holes where its texture is clear"),
    "translucent": ("Translucent", "Shows what is behind it"),
    "additive": ("Additive", "Adds its light to what is behind it"),
    "invisible": ("Invisible", "Is not drawn"),
}
WORLDS = {name: (name.title(), "") for name in
          ("meadow", "canyon", "glacier", "workshop", "volcano", "neon")}
CAMERAS = {"follow": ("Follow", "Turns with the ball"),
           "fixed": ("Fixed", "Keeps the spawn's heading")}
AXES = {name: (name.upper(), "") for name in "xyz"}

SMALLEST = 0.001
GOAL = [Field("warp", "Warp", 1, "How many stages it advances", 1),
        Field("coins", "Coins Needed", 0, "The coin value that opens it")]
SMALL = Field("radius", "Radius", 0.25, "Metres", SMALLEST, held_as="pickup_radius")
LARGE = Field("radius", "Radius", 0.5, "Metres", SMALLEST)
SOLID = Field("solid", "Solid", True, "The ball touches it")
VELOCITY = Field("velocity", "Velocity", (0.0, 0.0, 0.0), "m/s, along the object's own axes", None)

TYPE_FIELDS = {
    "mesh": [SOLID, Field("surface", "Surface", "normal", "How it rolls", choices=SURFACES)],
    "volume": [Field("effect", "Effect", "fallout", "What it does", choices=EFFECTS)],
    "goal": GOAL,
    "coin": [Field("value", "Value", 1, "What it is worth"), SMALL],
    "powerup": [Field("effect", "Effect", "boost", "What it does", 0, POWERS, "power"), SMALL],
    "bumper": [LARGE, Field("kick", "Kick", 3.0, "m/s")],
    "mine": [LARGE, Field("kick", "Kick", 15.0, "m/s", held_as="blast")],
    "switch": [LARGE],
    "spawn": [VELOCITY],
}
EFFECT_FIELDS = {
    "wind": [VELOCITY],
    "gravity": [Field("down", "Down", (0.0, 0.0, 1.0), "Along the object's own axes", None),
                Field("lasting", "Lasting", False, "Stays so after the ball leaves")],
    "goal": GOAL,
}
CONVEYORS = {
    "velocity": Field("velocity", "Velocity", (0.0, 3.0, 0.0), VELOCITY.help, None,
                      held_as="belt_velocity"),
    "uv_velocity": Field("uv_velocity", "UV Velocity", (0.0, 1.0), "UV units a second", None),
}
SPRING = Field("spring", "Launch", (0.0, 0.0, 15.0), VELOCITY.help, None, held_as="launch")
SEESAW = [
    Field("axis", "Axis", "x", "The object's own axis that it turns about", choices=AXES),
    Field("sensitivity", "Sensitivity", 1.0, "How readily a ball turns it"),
    Field("spring", "Spring", 4.0, "Its pull back to level"),
    Field("friction", "Friction", 2.0, "How fast its turning dies away"),
    Field("limit", "Limit", 30.0, "Degrees either way"),
]
ACTION = [
    Field("speed", "Speed", 1.0, "The clock's new speed: 0 stops it and -1 reverses it", None),
    Field("seconds", "Seconds", 0.0, "Reverts after this long; 0 for never"),
    Field("toggle", "Toggle", False, "The next touch reverts it"),
    Field("repeat", "Repeat", False, "Fires again if the ball is still there when time is up"),
]
PHYSICS = [
    Field("gravity", "Gravity", 35.28, "m/s²"),
    Field("max_tilt", "Most Tilt", 23.0, "Degrees"),
    Field("tilt_lag", "Tilt Lag", 0.075, "Seconds"),
    Field("drag", "Drag", 0.603, "Per second"),
    Field("restitution", "Bounce", 0.5, "The share of speed that a bounce keeps"),
    Field("bounce_threshold", "Bounce Threshold", 2.94, "Slower impacts do not bounce, in m/s"),
    Field("ball_radius", "Ball Radius", 0.5, "Metres", SMALLEST),
]
RULES = [
    Field("world", "World", "meadow", "The backdrop, floor and music", choices=WORLDS),
    Field("camera", "Camera", "follow", "How the camera turns", choices=CAMERAS),
    Field("bonus", "Bonus Stage", False, "Taking every coin finishes it"),
]
METADATA = [
    Field("author", "Author", "", "Who made it"),
    Field("id", "Id", "", "A short name that stays the same"),
    Field("difficulty", "Difficulty", "", "A number or a word"),
    Field("tags", "Tags", "", "Words, with commas between them"),
]
TEXTS = [Field("name", "Name", "", "The stage's name", held_as="title"),
         Field("description", "Description", "", "A line about the stage", held_as="blurb")]
MEDALS = [Field(name, name.title(), 0.0, "Seconds; 0 for no such medal")
          for name in ("gold", "silver", "bronze")]
MATERIAL = [
    Field("lit", "Lit", True, "Takes light and shadow"),
    Field("refraction", "Refraction", 0.0, "How strongly it bends what lies behind", None),
]


def own_fields(settings: Any) -> list[Field]:
    """The plain keys that an object has, given its type and effect."""
    if settings.type == "mesh" and not settings.solid:
        return [SOLID]
    more = EFFECT_FIELDS.get(settings.effect, []) if settings.type == "volume" else []
    return TYPE_FIELDS.get(settings.type, []) + more


def is_volume(settings: Any, effect: str) -> bool:
    return bool(settings.type == "volume" and settings.effect == effect)


def has_target(settings: Any) -> bool:
    return settings.type == "wormhole" or is_volume(settings, "teleport")


def needs_actions(settings: Any) -> bool:
    return settings.type == "switch" or is_volume(settings, "trigger")


def takes_actions(settings: Any) -> bool:
    return needs_actions(settings) or bool(settings.type == "mesh" and settings.solid)


def changed(settings: Any, fields: list[Field]) -> dict[str, Any]:
    """The keys that are not at their defaults, without the noise of Blender's 32-bit numbers."""
    values = {field.key: getattr(settings, field.name) for field in fields}
    values |= {key: float(f"{value:.7g}") for key, value in values.items()
               if isinstance(value, float)}
    return {field.key: values[field.key] for field in fields if values[field.key] != field.default}
