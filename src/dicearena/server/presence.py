"""Who is at each table: this worker's visitors, and those that other workers have written down."""

import asyncio
import json
import secrets
import time
from collections import Counter, OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from dicearena.hosting.sql.store import SqlStore
from dicearena.sides import SEATS, Seat
from dicearena.tables.refusals import UnavailableError

_TICK_SECONDS = 0.3
_REWRITE_SECONDS = 3
_STALE_SECONDS = 10
# A crowd hears of changes less often, so that a table costs a bounded number of messages a second.
_PAUSE_SECONDS_A_VISITOR = 0.02
_LONGEST_PAUSE_SECONDS = 5
_DEPARTURES_REMEMBERED = 10_000

_Counts = list[int]
"""The visitors in seat 0, in seat 1, and in neither."""


@dataclass(frozen=True, slots=True)
class Presence:
    """Who is at the table. `now` is the server's time, against which a `deadline` is read."""

    seats: tuple[bool, bool]
    watchers: int
    now: float
    type: Literal["presence"] = "presence"


@dataclass(eq=False, slots=True)
class Visitor:
    seat: Seat | None = None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Rooms:
    def __init__(self, store: SqlStore, shared: bool) -> None:
        """`shared` says that there may be other workers."""
        self._store = store
        self._shared = shared
        self._worker = secrets.token_hex(8)
        self._visitors: dict[str, set[Visitor]] = {}
        self._here: dict[str, _Counts] = {}
        self._elsewhere: dict[str, _Counts] = {}
        self._entries: list[str] = []
        self._left_at: OrderedDict[tuple[str, int], float] = OrderedDict()
        self._paused: dict[str, bool] = {}
        """The tables that were just told of a change, and whether another has come since."""
        self._unwritten = False
        self._read_at = 0.0

    def enter(self, table_id: str, visitor: Visitor, seat: Seat | None) -> None:
        room = self._visitors.setdefault(table_id, set())
        if visitor not in room or seat != visitor.seat:
            visitor.seat = seat
            room.add(visitor)
            self._count(table_id)
        visitor.changed.set()

    def leave(self, table_id: str, visitor: Visitor) -> None:
        if visitor in self._visitors.get(table_id, ()):
            self._visitors[table_id].remove(visitor)
            if visitor.seat is not None:
                self._note_departure(table_id, visitor.seat)
            self._count(table_id)

    async def presence(self, table_id: str) -> Presence:
        if self._shared and time.monotonic() > self._read_at + 2 * _TICK_SECONDS:
            await self._read_others()
        here, elsewhere = (c.get(table_id, (0, 0, 0)) for c in (self._here, self._elsewhere))
        first, second, watchers = map(sum, zip(here, elsewhere, strict=True))
        return Presence((first > 0, second > 0), watchers, time.time())

    async def seen_at(self, table_id: str, seat: Seat) -> float:
        """When that seat was last connected, as far as this worker knows, or else 0."""
        presence = await self.presence(table_id)
        return presence.now if presence.seats[seat] else self._left_at.get((table_id, seat), 0.0)

    async def share(self) -> None:
        """Keep the other workers and this one told of each other's visitors, until cancelled."""
        written_at = 0.0
        try:
            while self._shared:
                await asyncio.sleep(_TICK_SECONDS)
                old = self._here and time.monotonic() > written_at + _REWRITE_SECONDS
                if (self._unwritten or old) and await self._write():
                    written_at = time.monotonic()
                if self._here:
                    await self._read_others()
        finally:
            if written_at:
                self._here.clear()
                await self._write()

    def _count(self, table_id: str) -> None:
        if seats := Counter(visitor.seat for visitor in self._visitors[table_id]):
            self._here[table_id] = [seats[seat] for seat in (*SEATS, None)]
            self._announce(table_id)
        else:
            del self._visitors[table_id]
            self._here.pop(table_id, None)
        self._unwritten = True

    def _announce(self, table_id: str) -> None:
        if table_id in self._paused:
            self._paused[table_id] = True
        elif visitors := self._visitors.get(table_id):
            for visitor in visitors:
                visitor.changed.set()
            self._paused[table_id] = False
            pause = min(len(visitors) * _PAUSE_SECONDS_A_VISITOR, _LONGEST_PAUSE_SECONDS)
            asyncio.get_running_loop().call_later(pause, self._end_pause, table_id)

    def _end_pause(self, table_id: str) -> None:
        if self._paused.pop(table_id):
            self._announce(table_id)

    def _note_departure(self, table_id: str, seat: Seat) -> None:
        self._left_at[table_id, seat] = time.time()
        self._left_at.move_to_end((table_id, seat))
        if len(self._left_at) > _DEPARTURES_REMEMBERED:
            self._left_at.popitem(last=False)

    async def _write(self) -> bool:
        rooms = json.dumps(self._here, separators=(",", ":")) if self._here else None
        self._unwritten = False
        try:
            write, stale = self._store.queries.write_presence, time.time() - _STALE_SECONDS
            await self._store.call(write, self._worker, rooms, stale)
        except UnavailableError:
            self._unwritten = True
            return False
        return True

    async def _read_others(self) -> None:
        """With the database down, the last that was known stands."""
        self._read_at, entries = time.monotonic(), self._entries
        with suppress(UnavailableError):
            read, stale = self._store.queries.read_presence, time.time() - _STALE_SECONDS
            entries = await self._store.call(read, self._worker, stale)
        if entries == self._entries:
            return
        before, now = self._elsewhere, _add_up(entries)
        self._entries, self._elsewhere = entries, now
        for table_id in self._visitors:
            if before.get(table_id) != now.get(table_id):
                for seat in SEATS:
                    if table_id in before and before[table_id][seat]:
                        self._note_departure(table_id, seat)
                self._announce(table_id)


def _add_up(entries: list[str]) -> dict[str, _Counts]:
    total: dict[str, _Counts] = {}
    for entry in entries:
        rooms: dict[str, _Counts] = json.loads(entry)
        for table_id in rooms.keys() & total.keys():
            rooms[table_id] = list(map(sum, zip(rooms[table_id], total[table_id], strict=True)))
        total |= rooms
    return total
