"""What happens at a simulated High Dice table, complete enough to replay with no physics.

These classes are stored in the event log and sent to clients: add fields with defaults only.

Seen from above, the area is centred on the origin with its top at y = 0. An angle `a` points
along (cos a, sin a) in (x, z). Seat 0 owns the edge at +Z and seat 1 the edge at -Z. Pieces 0 to
15 are the dice, and piece 16 + seat is that seat's puck, whose axis is its own Y.
"""

from dataclasses import dataclass
from typing import Literal

from dicearena.highdice.rules import DICE, Effect, Face
from dicearena.physics.motion import Motion, Pose
from dicearena.sides import Seat

SIDE_FACES = (Face.BUILD, Face.DIAMOND, Face.KUGO, Face.SKULL, Face.PLUS, Face.HEART)
"""The face on each of a die's `SIDES`."""
PUCKS = (DICE, DICE + 1)


@dataclass(frozen=True, slots=True)
class Geometry:
    """The sizes of one table, in centimetres. Each game keeps its own."""

    area: float
    """The side of the square area."""
    height: float
    """How far the area's top stands above the table."""
    wall: float
    """From the centre to the walls around the table."""
    die: float
    puck_radius: float
    puck_height: float
    edge_depth: float
    """A puck comes on at z = +edge_depth for seat 0, and at -edge_depth for seat 1 ..."""
    edge_reach: float
    """... and at x = edge * edge_reach, for an `edge` from -1 to 1."""
    tremor: tuple[float, ...]
    """The largest error of aim in radians, at evenly spaced powers from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Piece:
    id: int
    pose: Pose


@dataclass(frozen=True, slots=True)
class FallenDie:
    id: int
    face: Face


@dataclass(frozen=True, slots=True)
class Aim:
    """A player's choice of flick. `edge` counts only when the puck comes back on."""

    angle: float
    power: float
    edge: float | None = None


@dataclass(frozen=True, slots=True)
class Laid:
    """The pieces are set out: the tower, or with `breaking` off, any position."""

    geometry: Geometry
    pieces: tuple[Piece, ...]
    breaking: bool = True
    type: Literal["laid"] = "laid"


@dataclass(frozen=True, slots=True)
class Flicked:
    """A flick, and where everything came to rest.

    `pieces` is all that is left in play: the dice, fallen ones too, and each puck that lies flat
    on the area. During the break `fallen` dice score nothing, and a `RolledBack` follows.
    """

    seat: Seat
    aim: Aim
    motion: Motion
    pieces: tuple[Piece, ...]
    fallen: tuple[FallenDie, ...]
    puck_out: bool
    felled: bool
    """Whether this flick brought the tower down."""
    type: Literal["flicked"] = "flicked"


@dataclass(frozen=True, slots=True)
class Settled:
    """A fallen die is kept, or gambled and `rolled`. `points` is the change in the total."""

    seat: Seat
    die: int
    face: Face
    rolled: Face | None
    effect: Effect
    points: int
    type: Literal["settled"] = "settled"


@dataclass(frozen=True, slots=True)
class RolledBack:
    """These `dice` are rolled back on the area. `pieces` is as in `Flicked`."""

    dice: tuple[int, ...]
    motion: Motion
    pieces: tuple[Piece, ...]
    type: Literal["rolled_back"] = "rolled_back"
