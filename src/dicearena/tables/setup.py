"""What is settled before a game begins."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any, Self

from pydantic import BeforeValidator

from dicearena.highdice.rules import HouseRule
from dicearena.records.record import GameName
from dicearena.sides import SEATS, Seat
from dicearena.tables.occupants import Bot, Occupant, read_occupant
from dicearena.tables.policy import Mode, Policy, usual_policy
from dicearena.tables.retry import Retry


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled before a game begins. Each of `seats` is `human`, `invite` or `bot:LEVEL`."""

    # Stored in the log: add fields with defaults only.
    game: GameName
    seats: tuple[Occupant, Occupant]
    names: tuple[str, str]
    policy: Policy
    mode: Mode = "normal"
    house_rules: tuple[HouseRule, ...] = ()
    clock: int | None = None
    """Seconds for a move."""
    starter: Seat | None = None
    """The seat that starts, or None to leave that to chance."""
    best_of: int = 1
    wins: tuple[int, int] = (0, 0)
    """The games of this series that each seat has won before this one."""
    utc_offset: int = 0
    """Minutes east of UTC where the table was created, for the date in its record."""
    day: date | None = None
    """At a daily table, the day whose challenge it is."""
    retry: Retry | None = None
    """Set at a practice table that begins just before a flick of another table."""
    profiles: tuple[str | None, str | None] = (None, None)
    """The id of the profile in each seat of an online table. Its key acts for that seat."""
    tournament: str | None = None

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple([seat for seat in SEATS if not isinstance(self.seats[seat], Bot)])

    def bot(self, seat: Seat) -> Bot | None:
        occupant = self.seats[seat]
        return occupant if isinstance(occupant, Bot) else None

    def seat_of(self, profile: str) -> Seat | None:
        return next((seat for seat in SEATS if self.profiles[seat] == profile), None)

    def seating(self, seat: Seat, name: str, profile: str | None) -> Self:
        """The same, with somebody else in that seat."""
        names, profiles = [*self.names], [*self.profiles]
        names[seat], profiles[seat] = name, profile
        return replace(self, names=(names[0], names[1]), profiles=(profiles[0], profiles[1]))


def _with_policy(stored: Any) -> Any:
    """Format version 1 stored no policy. Its tables had the usual one."""
    if not isinstance(stored, dict) or "policy" in stored:
        return stored
    seats = [read_occupant(seat) for seat in stored.get("seats", ())]
    return {**stored, "policy": usual_policy(stored.get("mode", "normal"), seats)}


StoredSetup = Annotated[Setup, BeforeValidator(_with_policy)]
