"""All that can happen at a table. A game is the list of these.

They are stored in the log and sent to clients: add fields with defaults only.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from dicearena.highdice.events import FallenDie, Flicked, Laid, RolledBack, Settled
from dicearena.outcome import ForfeitReason
from dicearena.sides import Seat
from dicearena.tables.setup import StoredSetup


@dataclass(frozen=True, slots=True)
class Opened:
    setup: StoredSetup
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Joined:
    seat: Seat
    name: str
    profile: str | None = None
    type: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class Seeded:
    """A player's own randomness, which goes into every draw from number `since` on."""

    seat: Seat
    entropy: str
    since: int
    type: Literal["seeded"] = "seeded"


@dataclass(frozen=True, slots=True)
class Started:
    """`seat` starts: by the lot or the toss, or else because it is that seat's turn to."""

    seat: Seat
    by_lot: bool
    type: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: Seat
    die: int
    type: Literal["rolled"] = "rolled"


@dataclass(frozen=True, slots=True)
class Placed:
    """The mover `gained` points, and `destroyed` dice of the opponent's worth `taken` points."""

    seat: Seat
    die: int
    column: int
    destroyed: int
    gained: int
    taken: int
    type: Literal["placed"] = "placed"


@dataclass(frozen=True, slots=True)
class Knocked:
    """A flick at a real table."""

    seat: Seat
    fallen: tuple[FallenDie, ...]
    puck_out: bool
    type: Literal["knocked"] = "knocked"


@dataclass(frozen=True, slots=True)
class Undone:
    """Play goes back to before a person's last move."""

    type: Literal["undone"] = "undone"


@dataclass(frozen=True, slots=True)
class Helped:
    """Somebody asked the coach."""

    type: Literal["helped"] = "helped"


@dataclass(frozen=True, slots=True)
class Forfeited:
    """`seat` loses."""

    seat: Seat
    reason: ForfeitReason
    type: Literal["forfeited"] = "forfeited"


@dataclass(frozen=True, slots=True)
class CalledOff:
    """The game counts for nothing: `seat` never made a first move, or stayed away."""

    seat: Seat
    reason: Literal["no_move", "away"]
    type: Literal["called_off"] = "called_off"


@dataclass(frozen=True, slots=True)
class ClockExtended:
    """The database took no moves until `outage_end`, so the seat on turn has until `deadline`."""

    deadline: float
    outage_end: float
    type: Literal["clock_extended"] = "clock_extended"


@dataclass(frozen=True, slots=True)
class RematchOffered:
    seat: Seat
    type: Literal["rematch_offered"] = "rematch_offered"


@dataclass(frozen=True, slots=True)
class RematchWithdrawn:
    seat: Seat
    type: Literal["rematch_withdrawn"] = "rematch_withdrawn"


@dataclass(frozen=True, slots=True)
class Rematched:
    """The players go on at `table`, in the same seats and with the same tokens."""

    table: str
    type: Literal["rematched"] = "rematched"


@dataclass(frozen=True, slots=True)
class Renamed:
    """The server's host has given `seat` another name."""

    seat: Seat
    name: str
    type: Literal["renamed"] = "renamed"


Phrase = Literal["good_luck", "well_played", "lucky", "oops", "thanks", "good_game"]
"""Stored in the log: add to these only. Each client has its own words for them."""


@dataclass(frozen=True, slots=True)
class Said:
    seat: Seat
    phrase: Phrase
    type: Literal["said"] = "said"


PlayEvent = Started | Rolled | Placed | Laid | Flicked | Knocked | Settled | RolledBack
"""The events that a game itself takes in."""
Event = (
    Opened
    | Joined
    | Seeded
    | PlayEvent
    | Undone
    | Helped
    | Forfeited
    | CalledOff
    | ClockExtended
    | RematchOffered
    | RematchWithdrawn
    | Rematched
    | Renamed
    | Said
)
TaggedEvent = Annotated[Event, Field(discriminator="type")]
EVENT_JSON: TypeAdapter[Event] = TypeAdapter(TaggedEvent)


def event_json(event: Event) -> str:
    return EVENT_JSON.serializer.to_json(event).decode()
