"""Who is at each table: this worker's visitors, and those that other workers have there."""

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from dicearena.hosting.sql.followers import NOBODY, Visitors
from dicearena.hosting.sql.store import SqlStore
from dicearena.server.neighbours import Neighbours
from dicearena.sides import SEATS, Seat

# A crowd hears of changes less often, so that a table costs a bounded number of messages a second.
_PAUSE_SECONDS_A_VISITOR = 0.02
_LONGEST_PAUSE_SECONDS = 5
_DEPARTURES_REMEMBERED = 10_000
_TRUTH = {False: b"false", True: b"true"}


@dataclass(frozen=True, slots=True)
class Presence:
    """Who is at the table. `now` is the server's time, against which a `deadline` is read."""

    seats: tuple[bool, bool]
    watchers: int
    now: float
    type: Literal["presence"] = "presence"


@dataclass(eq=False, slots=True)
class Visitor:
    send: Callable[[bytes], object]
    seat: Seat | None = None


@dataclass(slots=True)
class _Room:
    elsewhere: Visitors | None
    """None until the other workers' visitors have been read."""
    visitors: set[Visitor] = field(default_factory=set)
    here: Visitors = NOBODY
    message: bytes = b""
    """A `Presence` as JSON, cut off before the value of `now`."""
    paused: bool = False
    changed: bool = False
    """Whether there was a change during the pause."""


class Rooms:
    def __init__(self, store: SqlStore) -> None:
        self._store = store
        self._rooms: dict[str, _Room] = {}
        self._left_at: OrderedDict[tuple[str, int], float] = OrderedDict()
        self.neighbours = Neighbours(store, self._rooms.keys(), self._hear_of_others)

    def enter(self, table_id: str, visitor: Visitor, seat: Seat | None) -> None:
        if not (room := self._rooms.get(table_id)):
            room = self._rooms[table_id] = _Room(self.neighbours.ask(table_id))
        moved = visitor not in room.visitors or seat != visitor.seat
        visitor.seat = seat
        room.visitors.add(visitor)
        if not (moved and self._count(table_id, room)):
            self.tell(table_id, visitor)

    def leave(self, table_id: str, visitor: Visitor) -> None:
        if (room := self._rooms.get(table_id)) and visitor in room.visitors:
            room.visitors.remove(visitor)
            if visitor.seat is not None:
                self._note_departure(table_id, visitor.seat)
            self._count(table_id, room)
            if not room.visitors:
                del self._rooms[table_id]

    def tell(self, table_id: str, visitor: Visitor) -> None:
        """Send the presence to a visitor who has entered, as soon as it is known."""
        if message := self._rooms[table_id].message:
            visitor.send(b"%b%.3f}" % (message, time.time()))

    async def presence(self, table_id: str) -> Presence:
        room = self._rooms.get(table_id)
        elsewhere = (room and room.elsewhere) or await self.neighbours.visitors_at(table_id)
        first, second, watchers = _add(room.here if room else NOBODY, elsewhere)
        return Presence((first > 0, second > 0), watchers, time.time())

    async def seen_at(self, table_id: str, seat: Seat) -> float:
        """When that seat was last connected, as far as this worker knows, or else 0."""
        presence = await self.presence(table_id)
        return presence.now if presence.seats[seat] else self._left_at.get((table_id, seat), 0.0)

    def _count(self, table_id: str, room: _Room) -> bool:
        seats = Counter(visitor.seat for visitor in room.visitors)
        room.here = tuple(seats[seat] for seat in (*SEATS, None))
        self._store.followers.set_visitors(table_id, room.here)
        return self._announce(table_id, room)

    def _hear_of_others(self, table_id: str, visitors: Visitors) -> None:
        if (room := self._rooms.get(table_id)) and visitors != room.elsewhere:
            for seat in SEATS:
                if room.elsewhere and room.elsewhere[seat]:
                    self._note_departure(table_id, seat)
            room.elsewhere = visitors
            self._announce(table_id, room)

    def _announce(self, table_id: str, room: _Room) -> bool:
        """Says whether the visitors were told now."""
        if room.elsewhere is None or not room.visitors:
            return False
        first, second, watchers = _add(room.here, room.elsewhere)
        values = _TRUTH[first > 0], _TRUTH[second > 0], watchers
        room.message = b'{"type":"presence","seats":[%b,%b],"watchers":%d,"now":' % values
        room.changed = room.paused
        if room.paused:
            return False
        for visitor in room.visitors:
            self.tell(table_id, visitor)
        room.paused = True
        pause = min(len(room.visitors) * _PAUSE_SECONDS_A_VISITOR, _LONGEST_PAUSE_SECONDS)
        asyncio.get_running_loop().call_later(pause, self._end_pause, table_id, room)
        return True

    def _end_pause(self, table_id: str, room: _Room) -> None:
        room.paused = False
        if room.changed:
            self._announce(table_id, room)

    def _note_departure(self, table_id: str, seat: Seat) -> None:
        self._left_at[table_id, seat] = time.time()
        self._left_at.move_to_end((table_id, seat))
        if len(self._left_at) > _DEPARTURES_REMEMBERED:
            self._left_at.popitem(last=False)


def _add(one: Visitors, other: Visitors) -> list[int]:
    return [*map(sum, zip(one, other, strict=True))]
