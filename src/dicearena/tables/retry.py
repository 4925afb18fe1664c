"""Where a practice table begins, when it is set up to try a flick of another table again."""

from dataclasses import dataclass

from dicearena.highdice.events import Aim, Laid
from dicearena.sides import Seat


@dataclass(frozen=True, slots=True)
class Origin:
    """The flick that is tried again: its table, the version of its event, its seat and its aim."""

    # Stored in the log: add fields with defaults only.
    table: str
    version: int
    seat: Seat
    aim: Aim


@dataclass(frozen=True, slots=True)
class Retry:
    """The position before a flick. The moves that led to it give the hands and a whole record."""

    # Stored in the log: add fields with defaults only.
    origin: Origin
    laid: Laid
    first: Seat | None
    """The seat that made the first of `moves`. None during the break."""
    dice: int
    """How many dice the game began with."""
    moves: tuple[str, ...]
    """In the notation of records."""
