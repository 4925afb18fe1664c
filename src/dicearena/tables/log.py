"""The tables in memory, each kept level with its stored log, and those who follow them.

The store alone decides what happened. Whatever is read here first catches up with it, and a
follower hears of an event only once it is stored.
"""

import asyncio
import re
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from dicearena.tables.events import Event, Opened
from dicearena.tables.refusals import UnavailableError, UnknownTableError
from dicearena.tables.storage.store import Logged, Store, Write
from dicearena.tables.table import Table
from dicearena.tables.tokens import ID_PATTERN

TABLES_IN_MEMORY = 2048
FOLLOWER_BACKLOG = 256
# Whoever stored a move lets the bot answer at once. After this long, any worker does.
_BOT_PATIENCE = 2.0


@dataclass(frozen=True, slots=True)
class Step:
    """An event, and the table after it."""

    at: float
    event: Event
    table: Table


@dataclass(eq=False)
class Live:
    table: Table
    token_hashes: dict[int, str] = field(default_factory=dict)
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)
    followers: set[asyncio.Queue[Step]] = field(default_factory=set)

    def advance(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if step.table.version != self.table.version + 1:
                continue
            self.table = step.table
            for follower in list(self.followers):
                if follower.qsize() >= FOLLOWER_BACKLOG:
                    self.followers.remove(follower)
                else:
                    follower.put_nowait(step)


@dataclass(frozen=True, slots=True)
class Draft:
    """Steps that are not stored yet."""

    steps: Sequence[Step]
    token_hashes: Mapping[int, str] = field(default_factory=dict)

    @classmethod
    def following(
        cls, table: Table, events: Iterable[Event], token_hashes: Mapping[int, str] | None = None
    ) -> "Draft":
        now = time.time()
        return cls(_replay(table, ((now, event) for event in events)), token_hashes or {})

    def write(self) -> Write:
        table, new = self.steps[-1].table, isinstance(self.steps[0].event, Opened)
        return Write(
            table.id,
            [Logged(step.table.version, step.at, step.event) for step in self.steps],
            over=table.over,
            due_at=table.moved_at + _BOT_PATIENCE if table.bot_on_turn else table.deadline,
            token_hashes=self.token_hashes,
            secret=table.chance.secret if new else None,
        )


class Log:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._live: WeakValueDictionary[str, Live] = WeakValueDictionary()
        self._recent: OrderedDict[str, Live] = OrderedDict()

    async def live(self, table_id: str) -> Live:
        """The table as this process last saw it."""
        live = self._live.get(table_id)
        if live is None:
            table = (await self._history(table_id))[-1].table
            live = self._live.setdefault(table_id, Live(table))
        self._recent[table_id] = live
        self._recent.move_to_end(table_id)
        if len(self._recent) > TABLES_IN_MEMORY:
            self._recent.popitem(last=False)
        return live

    async def catch_up(self, live: Live) -> Table:
        table = live.table
        logged = await asyncio.to_thread(self.store.events, table.id, table.version)
        live.advance(_replay(table, ((entry.at, entry.event) for entry in logged)))
        return live.table

    async def append(self, *drafts: Draft) -> None:
        """Store all the drafts or, with OvertakenError, none; then tell the followers."""
        await asyncio.to_thread(self.store.write, *(draft.write() for draft in drafts))
        for draft in drafts:
            if live := self._live.get(draft.steps[0].table.id):
                live.advance(draft.steps)

    async def steps(self, table_id: str, after: int) -> list[Step]:
        if after >= (await self.catch_up(await self.live(table_id))).version:
            return []
        return (await self._history(table_id))[after:]

    async def follow(self, table_id: str, after: int) -> AsyncGenerator[Step, None]:
        """Every step after that version, then each new one. Who falls far behind is dropped."""
        live = await self.live(table_id)
        queue: asyncio.Queue[Step] = asyncio.Queue()
        live.followers.add(queue)
        try:
            for step in await self.steps(table_id, after):
                after = step.table.version
                yield step
            while queue in live.followers:
                step = await queue.get()
                if step.table.version > after:
                    yield step
            raise UnavailableError("too far behind: connect again to catch up")
        finally:
            live.followers.discard(queue)

    async def _history(self, table_id: str) -> list[Step]:
        return await asyncio.to_thread(self._read_history, table_id)

    def _read_history(self, table_id: str) -> list[Step]:
        secret = self.store.secret(table_id) if re.fullmatch(ID_PATTERN, table_id) else None
        if secret is None:
            raise UnknownTableError("there is no such table")
        first, *rest = self.store.events(table_id)
        assert isinstance(first.event, Opened)
        opening = Step(first.at, first.event, Table.open(table_id, secret, first.event, first.at))
        return [opening, *_replay(opening.table, ((entry.at, entry.event) for entry in rest))]


def _replay(table: Table, events: Iterable[tuple[float, Event]]) -> list[Step]:
    steps = []
    for at, event in events:
        table = table.apply(event, at)
        steps.append(Step(at, event, table))
    return steps
