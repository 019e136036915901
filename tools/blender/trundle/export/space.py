"""From Blender's space, with Z up and Y forward, to Trundle's, with Y up and -Z forward.

The export works in Blender's axes throughout, and converts as it writes.
"""

import math
from collections.abc import Sequence

from mathutils import Matrix, Quaternion, Vector

AXES = [("x", 1), ("z", -1), ("y", 1)]  # Trundle's axis and sign, for each of Blender's
NOISE = 2e-6  # of Blender's 32-bit numbers, near 1


def number(value: float, places: int = 6) -> float:
    rounded = round(value, places)
    return int(rounded) if rounded.is_integer() else rounded


def vector(given: Sequence[float], places: int = 5) -> list[float]:
    return [number(float(part), places) for part in (given[0], given[2], -given[1])]


def quaternion(given: Quaternion) -> list[float]:
    return [*vector(given[1:], 7), number(given.w, 7)]


def rotation(turn: Matrix) -> list[float]:
    """Angles, which are easier to read, except where they lose precision."""
    angles = turn.to_euler("YXZ")
    if abs(math.cos(angles.x)) < 0.1:
        return quaternion(turn.to_quaternion())
    return vector([math.degrees(angle) for angle in angles], 4)


def gap(first: Matrix, second: Matrix) -> float:
    return float(max(abs(part) for row in first - second for part in row))


def is_identity(linear: Matrix) -> bool:
    return gap(linear, Matrix.Identity(3)) < NOISE


def diagonal(linear: Matrix) -> list[float] | None:
    """The three factors of a matrix that only scales."""
    factors = [linear[axis][axis] for axis in range(3)]
    straight = gap(linear, Matrix.Diagonal(factors)) <= NOISE * max(abs(each) for each in factors)
    return factors if straight else None


def split(linear: Matrix) -> tuple[Matrix, Matrix]:
    """A rotation, and the scale, mirror and shear to apply before it. Up and forward are kept."""
    right, forward, up = (Vector(column) for column in linear.col)
    up = next(way for way in (up, right.cross(forward), Vector((0, 0, 1))) if way.length > 1e-9)
    up = up.normalized()
    forward = next(way for way in (forward - up * up.dot(forward), up.cross(right), up.orthogonal())
                   if way.length > 1e-9).normalized()
    unturn = Matrix((forward.cross(up), forward, up))
    return unturn.transposed(), unturn @ linear


def rigid(matrix: Matrix) -> Matrix:
    return Matrix.Translation(matrix.translation) @ split(matrix.to_3x3())[0].to_4x4()


def direction(stretch: Matrix, given: Sequence[float]) -> list[float]:
    """A vector that points as it does on the stretched object, and keeps its length."""
    own = Vector(given)
    return vector((stretch @ own).normalized() * own.length)
