"""What a simulation looked and sounded like, in the form that is stored and sent."""

from dataclasses import dataclass
from typing import Literal

Pose = tuple[float, float, float, float, float, float, float]
"""A piece's centre x, y, z in centimetres, then its rotation as a quaternion x, y, z, w."""

SIDES = ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1))
"""The outward normals of a die's sides 0 to 5, in the die's own frame."""


@dataclass(frozen=True, slots=True)
class Track:
    """The path of one piece.

    `keys` is base64 of rows of eight little-endian int16: the frame number, x, y and z in
    hundredths of a centimetre, and the quaternion times 32767. Between two rows, interpolate.
    Before the first row and after the last, the piece stands still.
    """

    piece: int
    keys: str


@dataclass(frozen=True, slots=True)
class Impact:
    """A knock, `time` seconds in, with a `strength` from 0 to 1."""

    time: float
    piece: int
    against: Literal["die", "puck", "area", "table", "wall"]
    strength: float


@dataclass(frozen=True, slots=True)
class Motion:
    """`frames` frames at `fps` a second. A piece that never moved has no track."""

    fps: int
    frames: int
    tracks: tuple[Track, ...]
    impacts: tuple[Impact, ...]
    format: Literal[1] = 1


Surface = Literal["foam", "lid", "table"]


@dataclass(frozen=True, slots=True)
class Throw:
    """A throw of piece 0 that ends with side `up` of `SIDES` on top. A puck's sides are 2 and 3."""

    motion: Motion
    up: int


@dataclass(frozen=True, slots=True)
class ThrowSet:
    """Throws to reuse: turn the piece beforehand, and the drawn face ends up.

    They start at the +Z side of a floor at y = 0, `width` (X) by `depth` (Z) around the origin,
    which has walls `wall` high, or none at 0. `size` is the die's edge or the puck's diameter.
    """

    width: float
    depth: float
    wall: float
    size: float
    throws: tuple[Throw, ...]
