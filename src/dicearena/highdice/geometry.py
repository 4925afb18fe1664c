"""The geometry of High Dice: sizes, starting positions, and what the pose of a piece means."""

import cmath
import math
import random
from collections.abc import Iterable, Mapping, Sequence

from dicearena.errors import DiceArenaError
from dicearena.highdice.events import PUCKS, SIDE_FACES, Geometry, Laid, Piece
from dicearena.highdice.rules import DICE, Face
from dicearena.language import t
from dicearena.physics.motion import Pose
from dicearena.physics.poses import is_level, rises, rounded, side_up, upright
from dicearena.sides import Seat

_TREMOR_DEGREES = (1.5, 1.8, 2.2, 2.7, 3.4, 4.5, 7.5, 16, 30)

GEOMETRY = Geometry(
    area=30.0,
    height=2.0,
    wall=24.0,
    die=1.6,
    puck_radius=1.3,
    puck_height=0.9,
    edge_depth=13.4,
    edge_reach=13.4,
    tremor=tuple(round(math.radians(degrees), 4) for degrees in _TREMOR_DEGREES),
)

Range = tuple[float, float]

_COLUMN_GAP = 0.02
_CLEARANCE = 0.05


def lay_tower(geometry: Geometry = GEOMETRY, *, seed: int | None = None) -> Laid:
    """The start of a game: four layers of four, each turned by 45° from the one below.

    A `seed` turns each die to any of its 24 orientations, all equally likely. With none, the tower
    is always the same, which favours some faces among those that fall.
    There is no puck yet: each comes on with its first flick.
    """
    rng = None if seed is None else random.Random(seed)
    radius = (geometry.die + _COLUMN_GAP) / math.sqrt(2)
    pieces = []
    for die in range(DICE):
        layer, corner = divmod(die, 4)
        turned = layer * math.pi / 4
        place = cmath.rect(radius, turned + (corner + 0.5) * math.pi / 2)
        centre = (place.real, (layer + 0.5) * geometry.die, place.imag)
        side, quarters = divmod(rng.randrange(24), 4) if rng else (die % 6, die + die // 6)
        pieces.append(Piece(die, rounded(upright(centre, side, quarters * math.pi / 2 - turned))))
    return Laid(geometry, tuple(pieces))


def lay_dice(
    dice: Sequence[tuple[float, float, Face]],
    pucks: Mapping[int, tuple[float, float]] | None = None,
    geometry: Geometry = GEOMETRY,
) -> Laid:
    """A position after the break: dice at (x, z, face up), and by seat any pucks at (x, z)."""
    if not 0 < len(dice) <= DICE:
        raise DiceArenaError(
            t("a position needs 1 to {most} dice, not {count}", most=DICE, count=len(dice)),
            code="wrong_dice_count",
        )
    pieces = [
        Piece(die, rounded(upright((x, geometry.die / 2, z), SIDE_FACES.index(face))))
        for die, (x, z, face) in enumerate(dice)
    ]
    for seat, (x, z) in sorted((pucks or {}).items()):
        pieces.append(Piece(PUCKS[seat], upright((x, geometry.puck_height / 2, z))))
    if not all(on_area(geometry, piece.pose) for piece in pieces):
        raise DiceArenaError(
            t(
                "every piece must lie within {distance} cm of the middle",
                distance=f"{geometry.area / 2:g}",
            ),
            code="piece_off_area",
        )
    return Laid(geometry, tuple(pieces), breaking=False)


def face_up(pose: Pose) -> Face:
    """The face that a die shows. A leaning one shows the face most nearly up."""
    return SIDE_FACES[side_up(pose)]


def on_area(geometry: Geometry, pose: Pose) -> bool:
    """Whether a piece has its centre over the area."""
    half = geometry.area / 2
    return abs(pose[0]) <= half and abs(pose[2]) <= half


def lies_flat(geometry: Geometry, piece: int, pose: Pose) -> bool:
    """Whether a piece lies level on the area itself, and not on its rim or on another piece."""
    height = geometry.puck_height if piece in PUCKS else geometry.die
    return on_area(geometry, pose) and pose[1] < height / 2 + _CLEARANCE and is_level(pose)


def tower_is_down(geometry: Geometry, pieces: Iterable[Piece]) -> bool:
    """Whether no die rests above the second layer."""
    return all(piece.pose[1] < 2 * geometry.die for piece in pieces if piece.id not in PUCKS)


def tremor_at(geometry: Geometry, power: float) -> float:
    """The largest error of aim, in radians, of a flick at this power."""
    place = power * (len(geometry.tremor) - 1)
    index = min(int(place), len(geometry.tremor) - 2)
    low, high = geometry.tremor[index : index + 2]
    return low + (high - low) * (place - index)


def edge_point(geometry: Geometry, seat: Seat, edge: float) -> tuple[float, float]:
    """The (x, z) at which a seat's puck comes on."""
    return edge * geometry.edge_reach, -geometry.edge_depth if seat else geometry.edge_depth


def free_edge(geometry: Geometry, seat: Seat, pieces: Iterable[Piece]) -> tuple[Range, ...]:
    """The ranges of `edge`, in order, at which a seat's puck would touch none of `pieces`."""
    _, z = edge_point(geometry, seat, 0)
    blocked = []
    for piece in pieces:
        apart = geometry.puck_radius + footprint(geometry, piece) + _CLEARANCE
        across = apart**2 - (piece.pose[2] - z) ** 2
        if across > 0 and on_area(geometry, piece.pose):
            x, half = piece.pose[0], math.sqrt(across)
            blocked.append(((x - half) / geometry.edge_reach, (x + half) / geometry.edge_reach))
    free, start = [], -1.0
    for low, high in sorted(blocked):
        if start < min(low, 1):
            free.append((start, min(low, 1.0)))
        start = max(start, high)
    if start < 1:
        free.append((start, 1.0))
    return tuple(free)


def nearest_free(ranges: Iterable[Range], edge: float) -> float:
    """The point of `ranges` that is nearest to `edge`."""
    return min((min(max(edge, low), high) for low, high in ranges), key=lambda at: abs(at - edge))


def footprint(geometry: Geometry, piece: Piece) -> float:
    """The radius of the circle that a piece covers, seen from above."""
    if piece.id in PUCKS:
        return geometry.puck_radius
    x, _, y, _, z, _ = rises(piece.pose)
    lowest_corner = min(abs(x + a * y + b * z) for a in (1, -1) for b in (1, -1))
    return geometry.die / 2 * math.sqrt(3 - lowest_corner**2)
