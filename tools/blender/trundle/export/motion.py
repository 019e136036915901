"""How each object is placed and moves: by its own keys where they can be kept, or else baked."""

from dataclasses import dataclass
from functools import cache

from mathutils import Matrix, Quaternion, Vector

from . import space
from .chain import Chain, Distorts, Link
from .fitting import TOLERANCE, Sample, checks
from .problems import Problems
from .timeline import Timeline
from .tracks import Track, Tracks
from .tree import Entry

MOST_DISTORTION = 5e-4  # metres
CHANNELS = ["rotation_axis_angle", *(
    prefix + path for prefix in ("", "delta_")
    for path in ("location", "rotation_euler", "rotation_quaternion", "scale"))]


@dataclass
class Motion:
    links: list[Link]
    stretch: Matrix  # the scale, mirror and shear that the links leave out
    distorted_by: str = ""  # the object that makes `stretch` change over time


def is_bound(entry: Entry) -> bool:
    """Whether more than its own numbers and its parent's matrix place it."""
    item, parent = entry.item, entry.item.parent
    return bool(any(not each.mute for each in item.constraints) or item.rigid_body or (parent and (
        item.parent_type in ("BONE", "VERTEX", "VERTEX_3")
        or (parent.type == "CURVE" and parent.data.use_path))))


class Mover:
    def __init__(self, timeline: Timeline, problems: Problems, entries: list[Entry]) -> None:
        """`entries` has parents before their children."""
        self.timeline, self.problems = timeline, problems
        self.reach: dict[Entry, float] = {}
        for entry in reversed(entries):
            self.reach[entry] = self.measure(entry)
        self.tracks = {entry: self.prepare(entry) for entry in entries}

    def prepare(self, entry: Entry) -> Tracks:
        """Watches all that will be baked from the outset, so that each frame is visited once."""
        tracks = Tracks(self.timeline, entry.item,
                        lambda message: self.problems.warn(*entry.blame(message)))
        if is_bound(entry):
            for watched in (entry, entry.parent or entry):
                watched.world(self.timeline)
        elif tracks.mixed or tracks.driven:
            for path in CHANNELS:
                for index in range(len(entry.item.path_resolve(path))):
                    tracks.track(path, index)
        body, physics = entry.item.rigid_body, self.timeline.scene.rigidbody_world
        if body and body.type == "ACTIVE" and physics and not physics.point_cache.is_baked:
            tracks.warn("Bake the cache of the scene's Rigid Body World, or its motion is lost")
        return tracks

    def start(self, entry: Entry) -> Matrix:
        """Its world matrix, while the timeline is at 0."""
        own = entry.item.evaluated_get(self.timeline.graph).matrix_world.copy()
        outer = entry.instancer
        return self.start(outer) @ outer.instance_offset() @ own if outer else own

    def measure(self, entry: Entry) -> float:
        """How far what it carries lies from it, which is how much an error of angle grows."""
        world = self.start(entry)
        own = entry.radius * max(way.length for way in world.to_3x3().col)
        return float(max(1, own, *(
            (self.start(child).translation - world.translation).length + self.reach[child]
            + (10 if child.item.animation_data or is_bound(child) else 0)  # room to move in
            for child in entry.children)))

    def place(self, entry: Entry, outer: Motion | None) -> Motion:
        tracks = self.tracks[entry]
        cause = outer.distorted_by if outer else ""
        if not cause and not is_bound(entry):
            chain = Chain(outer.stretch.to_4x4() if outer else Matrix.Identity(4))
            if entry.item.parent:
                chain.fixed(entry.item.matrix_parent_inverse)
            elif entry.instancer:
                chain.fixed(entry.instancer.instance_offset())
            try:
                return follow_keys(chain, tracks, TOLERANCE / self.reach[entry])
            except Distorts:
                pass
        return self.bake(entry, tracks, cause)

    def bake(self, entry: Entry, tracks: Tracks, cause: str) -> Motion:
        world = entry.world(self.timeline)
        outer = entry.parent.world(self.timeline) if entry.parent else lambda _: Matrix.Identity(4)

        @cache
        def parts(time: float) -> tuple[Vector, Quaternion, Matrix]:
            local = space.rigid(outer(time)).inverted() @ world(time)
            turn, stretch = space.split(local.to_3x3())
            return local.translation.copy(), turn.to_quaternion(), stretch

        def along(axis: int) -> Sample:
            return lambda time: parts(time)[0][axis]

        # Far from the origin, Blender's own rounding is coarser than the tolerance.
        tolerance = max(TOLERANCE, 5e-7 * world(0).translation.length)
        *slides, tumble = tracks.bake([*((along(axis), tolerance) for axis in range(3)), (
            lambda time: parts(time)[1], max(2 * TOLERANCE / self.reach[entry], space.NOISE))])
        position, turn, stretch = parts(0)
        link = Link(Vector([0 if curve else part for curve, part in zip(slides, position)]),
                    None if tumble else turn.to_matrix(),
                    {axis: curve for axis, curve in enumerate(slides) if curve}, tumble=tumble,
                    timing=next((curve.timing for curve in (*slides, tumble) if curve), None))
        length = max(self.timeline.length, tracks.plain.duration)
        change = max(space.gap(parts(time)[2], stretch) for time in (length, *checks(0, length)))
        if change * entry.radius > MOST_DISTORTION:
            self.report_distortion(entry, cause)
        distorted = change > 5 * space.NOISE * max(way.length for way in stretch.col)
        return Motion([link], stretch, (cause or entry.item.name) if distorted else "")

    def report_distortion(self, entry: Entry, cause: str) -> None:
        reason, cure = explain_distortion(entry, self.tracks[entry], cause)
        if entry.kind == "volume" or (entry.kind == "mesh" and entry.item.trundle.solid):
            self.problems.error(*entry.blame(
                f"{reason}, but what the ball meets can only move and turn. {cure}"))
        elif entry.kind != "group":
            self.problems.warn(*entry.blame(f"{reason}. The game shows it as on the first frame"))


def explain_distortion(entry: Entry, tracks: Tracks, cause: str) -> tuple[str, str]:
    """The reason and the cure."""
    if cause:
        return (f"Its size or shape changes with that of {cause}",
                "Remove that object's scale keys, or apply its parent's scale with Ctrl+A")
    if not tracks.mixed and any(tracks.track(path, index).varies for index in range(3)
                                for path in ("scale", "delta_scale")):
        return "Its scale is animated", "Remove the keys or drivers of its scale"
    if tracks.mixed or is_bound(entry):
        return ("Its size or shape changes as it moves",
                "Look for scale in its constraints, NLA strips and parent")
    return ("It shears by turning inside an unevenly scaled parent",
            "Apply the parent's scale with Ctrl+A")


def follow_keys(chain: Chain, tracks: Tracks, angle_tolerance: float) -> Motion:
    def each(path: str, count: int = 3) -> list[Track]:
        return [tracks.track(path, index) for index in range(count)]

    mode = tracks.owner.rotation_mode
    scales = each("scale") + each("delta_scale")
    for index, track in enumerate(each("location") + each("delta_location")):
        curve = tracks.curve(track, TOLERANCE / max(1, chain.carried.col[index % 3].length))
        if curve:
            chain.slide(index % 3, curve)
        else:
            chain.fixed(Matrix.Translation(Matrix.Identity(3)[index % 3] * track.sample(0)))
    if mode == "QUATERNION":
        for path in ("delta_rotation_quaternion", "rotation_quaternion"):
            follow_quaternion(chain, tracks, each(path, 4), angle_tolerance)
    elif mode == "AXIS_ANGLE":
        follow_axis_angle(chain, tracks, each("rotation_axis_angle", 4), angle_tolerance)
    else:
        for angles in (each("delta_rotation_euler"), each("rotation_euler")):
            for axis in map("XYZ".index, reversed(mode)):
                follow_angle(chain, tracks, angles[axis], axis, angle_tolerance)
    if any(tracks.curve(track, 1e-6) for track in scales):
        raise Distorts
    chain.fixed(Matrix.Diagonal([scales[axis].sample(0) * scales[axis + 3].sample(0)
                                 for axis in range(3)]))
    return Motion(chain.links, chain.settle())


def follow_angle(chain: Chain, tracks: Tracks, track: Track, axis: int, tolerance: float) -> None:
    curve = tracks.curve(track, max(tolerance, space.NOISE), is_angle=True)
    if curve:
        chain.turn(axis, curve)
    else:
        chain.fixed(Matrix.Rotation(track.sample(0), 3, "XYZ"[axis]))


def follow_rotation(chain: Chain, tracks: Tracks, sources: list[Track], sample: Sample,
                    tolerance: float) -> None:
    curve = None
    if any(track.varies for track in sources):
        curve = tracks.bake([(sample, max(2 * tolerance, space.NOISE))],
                            tracks.shared_timing(sources))[0]
    if curve:
        chain.tumble(curve)
    else:
        chain.fixed(sample(0).to_matrix())


def follow_quaternion(chain: Chain, tracks: Tracks, parts: list[Track], tolerance: float) -> None:
    """Blender blends the four numbers one by one, which is not a turn about one axis."""
    follow_rotation(chain, tracks, parts, lambda time: Quaternion(
        [part.sample(time) for part in parts]).normalized(), tolerance)


def follow_axis_angle(chain: Chain, tracks: Tracks, parts: list[Track], tolerance: float) -> None:
    def axis(time: float) -> Vector:
        return Vector([part.sample(time) for part in parts[1:]])

    if any(tracks.curve(part, 1e-6) for part in parts[1:]):
        follow_rotation(chain, tracks, parts,
                        lambda time: Quaternion(axis(time), parts[0].sample(time)), tolerance)
    elif axis(0).length:
        upright = axis(0).to_track_quat("Z", "Y").to_matrix()
        chain.fixed(upright)
        follow_angle(chain, tracks, parts[0], 2, tolerance)
        chain.fixed(upright.transposed())
