"""Whose job goes next. Kinds of work take turns, and within a kind so do clients."""

import asyncio
import math
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum, auto

from dicearena.language import t
from dicearena.tables.refusals import UnavailableError

current_client: ContextVar[str] = ContextVar("current_client", default="")
"""The address that is being served. A bot's task inherits it from the request that woke the bot."""

_TABLES_REMEMBERED = 10_000
_LEFT_SECONDS = 3
"""A table that nobody has looked at for this long counts as left."""
_UNSEEN_SECONDS = 60
"""A table that nobody has looked at counts as left this long before its job arrived."""
_OLDEST_EVERY = 4
"""One in this many of a client's turns goes to the job that has waited longest."""


class Rank(Enum):
    """A kind of work. None goes strictly before another."""

    REQUEST = auto()
    """A person waits for something short, such as a flick or a hint."""
    REVIEW = auto()
    OPPONENT = auto()
    """A person waits for a bot."""
    SLOW_OPPONENT = auto()
    NOBODY = auto()
    """Bots play each other."""


_REFUSABLE = (Rank.REQUEST, Rank.REVIEW)
# A kind with a stride of 4 gets one turn while a kind with 1 gets four (stride scheduling).
_STRIDES = {Rank.REVIEW: 2, Rank.SLOW_OPPONENT: 2, Rank.NOBODY: 8}


class Attention:
    """When somebody last showed an interest in each table."""

    def __init__(self) -> None:
        self._seen_at: OrderedDict[str, float] = OrderedDict()
        self._watchers: Counter[str] = Counter()
        self.listeners: list[Callable[[str], None]] = []

    def note(self, table_id: str) -> None:
        self._seen_at[table_id] = time.monotonic()
        self._seen_at.move_to_end(table_id)
        if len(self._seen_at) > _TABLES_REMEMBERED:
            self._seen_at.popitem(last=False)
        for listener in self.listeners:
            listener(table_id)

    @contextmanager
    def watching(self, table_id: str) -> Iterator[None]:
        self._watchers[table_id] += 1
        self.note(table_id)
        try:
            yield
        finally:
            self._watchers[table_id] -= 1
            if not self._watchers[table_id]:
                del self._watchers[table_id]
            self.note(table_id)

    def seen_at(self, table_id: str) -> float | None:
        return math.inf if table_id in self._watchers else self._seen_at.get(table_id)


@dataclass(eq=False, slots=True)
class Ticket:
    """One job's claim to a place."""

    rank: Rank
    client: str
    table: str | None
    given: asyncio.Future[None]
    since: float = field(default_factory=time.monotonic)
    unwatched: bool = False
    """Whether its table had been left when it got its place."""


@dataclass(slots=True)
class _Line:
    """One client's jobs of one kind, oldest first."""

    tickets: list[Ticket] = field(default_factory=list)
    passed_over: int = 0
    """The turns since the oldest job last had one."""


class FairQueue:
    """Lets at most `places` jobs run at once.

    With `limit` requests in it, it refuses more from the clients that are waiting already, and
    with twice as many from anyone.

    A bot's job is never refused: there is at most one for each table. Among one client's bots,
    those go first whose table was looked at last. Of several places, one is kept from the tables
    that were left, so that abandoned games hold up nobody.
    """

    def __init__(self, places: int, limit: int, attention: Attention | None = None) -> None:
        self._free = places
        self._limit = limit
        self._attention = attention or Attention()
        self._attention.listeners.append(self._looked_at)
        self._room_for_unwatched = max(places - 1, 1)
        self._waiting_tables: Counter[str | None] = Counter()
        self._requests = 0
        self._lines: dict[Rank, OrderedDict[str, _Line]] = {rank: OrderedDict() for rank in Rank}
        self._due = dict.fromkeys(Rank, 0)
        self._round = 0

    @property
    def length(self) -> int:
        return self._waiting_tables.total()

    @property
    def waiting(self) -> bool:
        return bool(self._waiting_tables)

    @asynccontextmanager
    async def turn(
        self, rank: Rank = Rank.REQUEST, table: str | None = None
    ) -> AsyncIterator[None]:
        ticket = await self.enter(rank, table)
        try:
            yield
        finally:
            self.leave(ticket)

    async def enter(self, rank: Rank, table: str | None = None) -> Ticket:
        """Wait for a place, which `leave` must give back. `table` is that of a bot's job."""
        lines, client = self._lines[rank], current_client.get()
        if rank in _REFUSABLE:
            if self._requests >= self._limit * (1 if client in lines else 2):
                raise UnavailableError(
                    t("the server has too much to do: try again shortly"), code="busy"
                )
            self._requests += 1
        if not lines:  # A kind saves up no turns while it has no work.
            self._due[rank] = max(self._due[rank], self._round)
        ticket = Ticket(rank, client, table, asyncio.get_running_loop().create_future())
        lines.setdefault(client, _Line()).tickets.append(ticket)
        self._waiting_tables[table] += 1
        self._serve()
        try:
            await asyncio.shield(ticket.given)
        except asyncio.CancelledError:
            self.leave(ticket)
            raise
        return ticket

    def leave(self, ticket: Ticket) -> None:
        self._requests -= ticket.rank in _REFUSABLE
        if ticket.given.done():
            self._free += 1
            self._room_for_unwatched += ticket.unwatched
            self._serve()
        else:
            self._remove(ticket)

    def _looked_at(self, table_id: str) -> None:
        if table_id in self._waiting_tables:
            self._serve()

    def _serve(self) -> None:
        while self._free and (ticket := self._choose()):
            self._round = max(self._round, self._due[ticket.rank])
            self._due[ticket.rank] = self._round + _STRIDES.get(ticket.rank, 1)
            line = self._lines[ticket.rank][ticket.client]
            line.passed_over = 0 if ticket is line.tickets[0] else line.passed_over + 1
            self._lines[ticket.rank].move_to_end(ticket.client)
            self._remove(ticket)
            self._free -= 1
            ticket.unwatched = self._was_left(ticket)
            self._room_for_unwatched -= ticket.unwatched
            ticket.given.set_result(None)

    def _choose(self) -> Ticket | None:
        for rank in sorted(Rank, key=self._due.__getitem__):
            for line in self._lines[rank].values():
                oldest = line.tickets[:1] if line.passed_over >= _OLDEST_EVERY - 1 else []
                for ticket in (*oldest, max(line.tickets, key=self._wanted_at)):
                    if self._room_for_unwatched > 0 or not self._was_left(ticket):
                        return ticket
        return None

    def _was_left(self, ticket: Ticket) -> bool:
        return self._wanted_at(ticket) < time.monotonic() - _LEFT_SECONDS

    def _wanted_at(self, ticket: Ticket) -> float:
        if ticket.table is None:
            return math.inf
        seen_at = self._attention.seen_at(ticket.table)
        return ticket.since - _UNSEEN_SECONDS if seen_at is None else seen_at

    def _remove(self, ticket: Ticket) -> None:
        lines = self._lines[ticket.rank]
        lines[ticket.client].tickets.remove(ticket)
        if not lines[ticket.client].tickets:
            del lines[ticket.client]
        self._waiting_tables[ticket.table] -= 1
        if not self._waiting_tables[ticket.table]:
            del self._waiting_tables[ticket.table]
