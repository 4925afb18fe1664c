"""Whose job goes next. Kinds of work take turns, and within a kind so do clients."""

import asyncio
import math
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum, auto

from dicearena.tables.refusals import UnavailableError

current_client: ContextVar[str] = ContextVar("current_client", default="")
"""The address that is being served. A bot's task inherits it from the request that woke the bot."""

_TABLES_REMEMBERED = 10_000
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

    def note(self, table_id: str) -> None:
        self._seen_at[table_id] = time.monotonic()
        self._seen_at.move_to_end(table_id)
        if len(self._seen_at) > _TABLES_REMEMBERED:
            self._seen_at.popitem(last=False)

    @contextmanager
    def watching(self, table_id: str) -> Iterator[None]:
        self._watchers[table_id] += 1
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
class _Waiter:
    table: str | None
    given: asyncio.Future[None]
    since: float = field(default_factory=time.monotonic)


@dataclass(slots=True)
class _Line:
    """One client's jobs of one kind, oldest first."""

    waiters: list[_Waiter] = field(default_factory=list)
    served: int = 0


class FairQueue:
    """Hands out so many places.

    With `limit` requests in it, it refuses more from the clients that are waiting already, and
    with twice as many from anyone.

    A bot's job is never refused: there is at most one for each table. Among one client's bots,
    those go first whose table was looked at last, so that abandoned games hold up nobody.
    """

    def __init__(
        self, job: str, places: int, limit: int, attention: Attention | None = None
    ) -> None:
        self._job = job
        self._free = places
        self._limit = limit
        self._attention = attention or Attention()
        self._requests = 0
        self._lines: dict[Rank, OrderedDict[str, _Line]] = {rank: OrderedDict() for rank in Rank}
        self._due = dict.fromkeys(Rank, 0)
        self._round = 0

    @asynccontextmanager
    async def turn(
        self, rank: Rank = Rank.REQUEST, table: str | None = None
    ) -> AsyncIterator[None]:
        await self.enter(rank, table)
        try:
            yield
        finally:
            self.leave(rank)

    async def enter(self, rank: Rank, table: str | None = None) -> None:
        """Wait for a place, which `leave` must give back. `table` is that of a bot's job."""
        lines, client = self._lines[rank], current_client.get()
        if rank in _REFUSABLE:
            if self._requests >= self._limit * (1 if client in lines else 2):
                raise UnavailableError(
                    f"the server has too much {self._job} to do: try again shortly"
                )
            self._requests += 1
        if self._free:
            self._free -= 1
            return
        if not lines:  # A kind saves up no turns while it has no work.
            self._due[rank] = max(self._due[rank], self._round)
        line = lines.setdefault(client, _Line())
        waiter = _Waiter(table, asyncio.get_running_loop().create_future())
        line.waiters.append(waiter)
        try:
            await asyncio.shield(waiter.given)
        except asyncio.CancelledError:
            if waiter.given.done():
                self.leave(rank)
            else:
                self._requests -= rank in _REFUSABLE
                self._remove(rank, client, waiter)
            raise

    def leave(self, rank: Rank) -> None:
        self._requests -= rank in _REFUSABLE
        if waiting := [kind for kind in Rank if self._lines[kind]]:
            self._serve(min(waiting, key=self._due.__getitem__))
        else:
            self._free += 1

    def _serve(self, rank: Rank) -> None:
        self._round = self._due[rank]
        self._due[rank] += _STRIDES.get(rank, 1)
        client, line = next(iter(self._lines[rank].items()))
        self._lines[rank].move_to_end(client)
        line.served += 1
        by_age = line.served % _OLDEST_EVERY == 0
        waiter = line.waiters[0] if by_age else max(line.waiters, key=self._wanted_at)
        self._remove(rank, client, waiter)
        waiter.given.set_result(None)

    def _wanted_at(self, waiter: _Waiter) -> float:
        if waiter.table is None:
            return math.inf
        seen_at = self._attention.seen_at(waiter.table)
        return waiter.since - _UNSEEN_SECONDS if seen_at is None else seen_at

    def _remove(self, rank: Rank, client: str, waiter: _Waiter) -> None:
        waiters = self._lines[rank][client].waiters
        waiters.remove(waiter)
        if not waiters:
            del self._lines[rank][client]
