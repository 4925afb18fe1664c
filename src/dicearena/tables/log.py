"""The tables in memory, each kept level with its stored log, and those who follow them.

The store alone decides what happened. A copy in memory may lag behind another process, and then
a write from it is refused. A follower hears of an event only once it is stored.
"""

import asyncio
import re
import threading
import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from dicearena.errors import DiceArenaError
from dicearena.tables.background import Background
from dicearena.tables.events import Event, Opened
from dicearena.tables.refusals import DamagedError, UnavailableError, UnknownTableError
from dicearena.tables.storage import notices
from dicearena.tables.storage.store import Logged, Store, Write
from dicearena.tables.storage.threads import StoreThreads
from dicearena.tables.table import Table
from dicearena.tables.tokens import ID_PATTERN

TABLES_IN_MEMORY = 2048
FOLLOWER_BACKLOG = 256
LEASE_SECONDS = 2.0
"""Whoever stored a move lets the bot answer. If it is silent for this long, any worker does."""
_CHECKPOINT_EVERY = 32
# Notices can fail unseen. Followers are then this late.
_RECHECK_SECONDS = 5.0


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
    followers: set[asyncio.Queue[Step | None]] = field(default_factory=set)
    """None in a queue ends it."""
    checkpoints: list[Table] = field(default_factory=list)
    """Earlier states at even distances, from which a client's missed events are replayed."""

    def advance(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if step.table.version != self.table.version + 1:
                continue
            self.table = step.table
            if step.table.version % _CHECKPOINT_EVERY == 0:
                self.checkpoints.append(step.table)
            for follower in list(self.followers):
                if follower.qsize() >= FOLLOWER_BACKLOG:
                    self.drop(follower)
                else:
                    follower.put_nowait(step)

    def checkpoint_by(self, version: int) -> Table | None:
        """The last state that is kept of that version or before."""
        count = min(version // _CHECKPOINT_EVERY, len(self.checkpoints))
        return self.checkpoints[count - 1] if count else None

    def drop(self, follower: asyncio.Queue[Step | None]) -> None:
        self.followers.remove(follower)
        while not follower.empty():
            follower.get_nowait()
        follower.put_nowait(None)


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
        return cls(list(_replay(table, ((now, event) for event in events))), token_hashes or {})

    def write(self) -> Write:
        table, new = self.steps[-1].table, isinstance(self.steps[0].event, Opened)
        return Write(
            table.id,
            [Logged(step.table.version, step.at, step.event) for step in self.steps],
            over=table.over,
            due_at=table.moved_at + LEASE_SECONDS if table.bot_on_turn else table.deadline,
            token_hashes=self.token_hashes,
            secret=table.chance.secret if new else None,
        )


class Log:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.threads = StoreThreads(store)
        self._live: WeakValueDictionary[str, Live] = WeakValueDictionary()
        self._recent: OrderedDict[str, Live] = OrderedDict()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._background = Background()
        self._listening = False
        self._closed = threading.Event()

    async def close(self) -> None:
        self._closed.set()
        await self._background.close()
        await self.threads.close()
        self.store.close()

    async def live(self, table_id: str) -> Live:
        """The table as this process last saw it."""
        if live := self._live.get(table_id):
            return self._remember(live)
        async with self._loading.setdefault(table_id, asyncio.Lock()):
            live = self._live.get(table_id)
            return self._remember(live or await self.threads.call(self._load, table_id))

    async def current(self, table_id: str) -> Live:
        """The table as the store has it now."""
        if live := self._live.get(table_id):
            table = live.table
            logged = await self.threads.call(self.store.events, table_id, table.version)
            if logged is None:
                self._forget(live)
            else:
                live.advance(_replay_logged(table, logged))
        return await self.live(table_id)

    async def append(self, *drafts: Draft) -> None:
        """Store all the drafts or, with OvertakenError, none; then tell the followers."""

        def stored() -> None:
            for draft in drafts:
                first = draft.steps[0]
                if isinstance(first.event, Opened):
                    self._remember(Live(first.table))
                if live := self._live.get(first.table.id):
                    live.token_hashes |= draft.token_hashes
                    live.advance(draft.steps)

        await self.threads.write([draft.write() for draft in drafts], stored)

    async def steps(self, table_id: str, after: int) -> list[Step]:
        """Every step after that version. It costs what was missed, however long the game."""
        live = await self.current(table_id)
        if after >= live.table.version:
            return []
        start = live.checkpoint_by(after)
        return await self.threads.call(
            lambda: [step for step in self._history(table_id, start) if step.table.version > after]
        )

    async def opening(self, table_id: str) -> Table:
        """The table as it was created."""
        return await self.threads.call(lambda: next(self._history(table_id)).table)

    async def follow(self, table_id: str, after: int) -> AsyncGenerator[Step, None]:
        """Every step after that version, then each new one. Who falls far behind is dropped."""
        self._listen()
        live = await self.live(table_id)
        queue: asyncio.Queue[Step | None] = asyncio.Queue()
        live.followers.add(queue)
        try:
            for past in await self.steps(table_id, after):
                after = past.table.version
                yield past
                await asyncio.sleep(0)  # A long history holds up nobody else.
            while step := await queue.get():
                if step.table.version > after:
                    yield step
            raise UnavailableError("too far behind: connect again to catch up")
        finally:
            live.followers.discard(queue)

    def _remember(self, loaded: Live) -> Live:
        table_id = loaded.table.id
        live = self._recent[table_id] = self._live.setdefault(table_id, loaded)
        self._recent.move_to_end(table_id)
        if len(self._recent) > TABLES_IN_MEMORY:
            self._recent.popitem(last=False)
        return live

    def _forget(self, live: Live) -> None:
        if self._live.get(live.table.id) is live:
            del self._live[live.table.id]
            self._recent.pop(live.table.id, None)
        for follower in list(live.followers):
            live.drop(follower)

    def _load(self, table_id: str) -> Live:
        steps = self._history(table_id)
        live = Live(next(steps).table)
        live.advance(steps)
        return live

    def _history(self, table_id: str, start: Table | None = None) -> Iterator[Step]:
        """The steps after `start`, or all of them."""
        known = re.fullmatch(ID_PATTERN, table_id)
        logged = self.store.events(table_id, start.version if start else 0) if known else None
        if logged is None:
            raise UnknownTableError("there is no such table")
        if not start:
            (first, *logged), secret = logged, self.store.secret(table_id)
            if not (secret and isinstance(first.event, Opened)):
                raise DamagedError
            start = Table.open(table_id, secret, first.event, first.at)
            yield Step(first.at, first.event, start)
        yield from _replay_logged(start, logged)

    def _listen(self) -> None:
        """From now on, let followers hear what other processes write."""
        if self._listening:
            return
        self._listening, loop = True, asyncio.get_running_loop()

        def hear(notice: notices.Notice) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._hear, notice)

        arguments = (self.store.engine, hear, self._closed)
        threading.Thread(target=notices.listen, args=arguments, name="listen", daemon=True).start()
        self._background.start(self._keep_rechecking())

    def _hear(self, notice: notices.Notice) -> None:
        if self._closed.is_set():
            return
        if notice is None:
            self._background.start(self._recheck())
            return
        for table_id, version in notice.items():
            live = self._live.get(table_id)
            if live and live.followers and live.table.version < version:
                self._background.start(self._reach(live, version))

    async def _reach(self, live: Live, version: int) -> None:
        # The write may be this process's own, whose commit is about to be reported.
        async with live.writing:
            if live.table.version < version:
                await self.current(live.table.id)

    async def _recheck(self) -> None:
        if followed := [table_id for table_id, live in self._live.items() if live.followers]:
            self._hear(await self.threads.call(self.store.versions, followed))

    async def _keep_rechecking(self) -> None:
        while True:
            await asyncio.sleep(_RECHECK_SECONDS)
            with suppress(UnavailableError):
                await self._recheck()


def _replay(table: Table, events: Iterable[tuple[float, Event]]) -> Iterator[Step]:
    for at, event in events:
        table = table.apply(event, at)
        yield Step(at, event, table)


def _replay_logged(table: Table, logged: Iterable[Logged]) -> Iterator[Step]:
    try:
        yield from _replay(table, ((entry.at, entry.event) for entry in logged))
    except (DiceArenaError, TypeError, AttributeError) as error:
        raise DamagedError from error
