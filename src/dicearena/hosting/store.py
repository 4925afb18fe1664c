"""What a host asks of the place where event logs are kept."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Protocol

from pydantic import ValidationError

from dicearena.language import t
from dicearena.sides import Seat
from dicearena.tables.clock import Outage
from dicearena.tables.events import EVENT_JSON, Event
from dicearena.tables.refusals import DamagedError
from dicearena.tables.table import Table

Notice = dict[str, int] | None
"""The version that each of some tables has reached, or None when notices may have been missed."""


class OvertakenError(Exception):
    """The table is not at the version that the write follows: somebody else wrote first."""


@dataclass(slots=True)
class Logged:
    version: int
    at: float
    event: Event


@dataclass(slots=True)
class Write:
    """Events for one table, and what is true of it after them."""

    table_id: str
    events: Sequence[Logged]
    over: bool
    due_at: float | None
    """When a host has to act for a bot or a clock, if nobody has by then."""
    token_hashes: Mapping[Seat, str] = field(default_factory=dict)
    secret: bytes | None = field(default=None, repr=False)
    """Given for a new table."""
    milestone: Table | None = field(default=None, repr=False)
    """The table after these events, if they seat a profile or end a game that one plays in."""


class Store(Protocol):
    """Several hosts may share one. Any call raises UnavailableError while it cannot be served."""

    async def write(self, writes: Sequence[Write], stored: Callable[[], object]) -> None:
        """Store all of these or, with OvertakenError, none. Only one writer gets a version.

        `stored` is called after the commit, even if nobody waits for it by then.
        """

    async def secret(self, table_id: str) -> bytes | None:
        """None if there is no such table."""

    async def events(self, table_id: str, after: int = 0) -> list[Logged] | None:
        """None if the log does not reach that version: it was deleted, or a backup restored.

        Raises DamagedError if an event is missing or cannot be read.
        """

    async def token_hashes(self, table_id: str) -> dict[Seat, str]: ...

    async def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        """The version of each of these tables that exists."""

    async def any_due(self) -> bool:
        """Whether any table has a clock running or waits for a bot."""

    async def beat(self) -> tuple[float, Outage | None]:
        """Record that the store takes moves now. Give that time, and its last outage."""

    async def claim_due(self, now: float, lease: float, held: Collection[str] = ()) -> list[str]:
        """The tables that wait for a host, which no other host gets for `lease` seconds.

        The leases of the tables `held` are renewed. A lease only saves double work: it is
        `write` that lets each turn happen once.
        """

    def listen(self, hear: Callable[[Notice], object]) -> None:
        """From now on, call `hear` on the running loop when other hosts have written."""

    def following(self, table_id: str) -> AbstractContextManager[None]:
        """Notices are certain only for the tables that are followed."""

    async def close(self) -> None: ...


def read_log(rows: Sequence[tuple[int, float, str]], after: int, last: int) -> list[Logged]:
    """The events from stored rows of version, time and JSON, which must reach `last` unbroken."""
    if [row[0] for row in rows] != list(range(after + 1, last + 1)):
        raise DamagedError(t("this game is damaged: its log lacks an event"))
    try:
        return [Logged(version, at, EVENT_JSON.validate_json(body)) for version, at, body in rows]
    except ValidationError:
        raise unreadable() from None


def unreadable() -> DamagedError:
    return DamagedError(t("this game is damaged, or was stored by a newer Dice Arena"))
