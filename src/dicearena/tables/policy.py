"""What a table allows. It is decided once, when the table is created, and stored with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dicearena.tables.occupants import Bot, Occupant, Person

Mode = Literal["normal", "practice", "entered", "tutorial", "daily"]
"""At a `practice` table a shot can be tried again. At an `entered` one the dice are real, and in a
`tutorial` they follow a script. At a `daily` one, seat 0 plays the day's challenge alone."""


@dataclass(frozen=True, slots=True)
class Policy:
    """What a table allows.

    `dice` are `drawn` from the table's secret, `real` or `scripted`. `undo` takes back a person's
    `placements` or `shots`, or any of the `entries` for real dice. `help` during the game is the
    `coach`, or that and the best bot's `shots`. A `rematch` needs the consent of `one` seat or
    `both`, if there can be one. At an `online` table each person has a device of their own.
    A `listed` table is public: it is shown in the lobby and on its players' pages. Whoever lets the
    clock run out before a first move has the game called off, unless `no_show_loses`.
    """

    # Stored in the log: add fields with defaults only.
    dice: Literal["drawn", "real", "scripted"]
    undo: Literal["never", "placements", "shots", "entries"]
    help: Literal["never", "coach", "shots"]
    rematch: Literal["one", "both", "never"]
    online: bool
    rated: bool = False
    listed: bool = False
    no_show_loses: bool = False


ONLINE = Policy("drawn", "never", "never", "both", online=True)


def usual_policy(mode: Mode, seats: Sequence[Occupant]) -> Policy:
    """The policy of a table that is created by its mode and seats alone."""
    online = Person.INVITE in seats
    match mode:
        case "entered":
            return Policy("real", "entries", "coach", "one", online)
        case "tutorial":
            return Policy("scripted", "never", "coach", "one", online)
        case "daily":
            return Policy("drawn", "never", "never", "never", online)
        case "practice":
            return Policy("drawn", "shots", "shots", "one", online)
    against_bot = sum(isinstance(seat, Bot) for seat in seats) == 1
    return Policy(
        dice="drawn",
        undo="placements" if against_bot else "never",
        help="never" if online else "coach",
        rematch="both" if online else "one",
        online=online,
    )
