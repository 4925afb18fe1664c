"""Arithmetic on poses, for code that must not load the physics engine."""

import math
import random

from dicearena.physics.motion import Pose

Vector = tuple[float, float, float]
Rotation = tuple[float, float, float, float]

_HALF = math.sqrt(0.5)
_SIDE_TO_TOP: tuple[Rotation, ...] = (
    (0, 0, _HALF, _HALF),
    (0, 0, -_HALF, _HALF),
    (0, 0, 0, 1),
    (1, 0, 0, 0),
    (-_HALF, 0, 0, _HALF),
    (_HALF, 0, 0, _HALF),
)
_FLAT = math.cos(math.radians(3))


def rises(pose: Pose) -> tuple[float, ...]:
    """How far each of `SIDES` points up, from -1 to 1."""
    _, _, _, x, y, z, w = pose
    a, b, c = 2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)
    return a, -a, b, -b, c, -c


def side_up(pose: Pose) -> int:
    """The side that is most nearly up.

    >>> side_up(upright((0, 0, 0), side=4, yaw=1.0))
    4
    """
    heights = rises(pose)
    return heights.index(max(heights))


def is_level(pose: Pose) -> bool:
    """Whether some side is within three degrees of straight up."""
    return max(rises(pose)) > _FLAT


def upright(centre: Vector, side: int = 2, yaw: float = 0.0) -> Pose:
    """A level pose with `side` on top, turned by `yaw` about the vertical."""
    x, y, z, w = _SIDE_TO_TOP[side]
    s, c = math.sin(yaw / 2), math.cos(yaw / 2)
    return (*centre, c * x + s * z, c * y + s * w, c * z - s * x, c * w - s * y)


def random_rotation(rng: random.Random) -> Rotation:
    """A rotation drawn evenly from all rotations."""
    x, y, z, w = (rng.gauss(0, 1) for _ in range(4))
    length = math.hypot(x, y, z, w)
    return x / length, y / length, z / length, w / length


def rounded(pose: Pose) -> Pose:
    """The pose to a micrometre, which is short to store and to send."""
    x, y, z, i, j, k, w = pose
    return (
        round(x, 4),
        round(y, 4),
        round(z, 4),
        round(i, 5),
        round(j, 5),
        round(k, 5),
        round(w, 5),
    )
