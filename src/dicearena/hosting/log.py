"""The tables in memory, each kept in sync with its stored log.

The store alone decides what happened. A copy in memory may lag behind another process, and then
a write from it is refused. A follower hears of an event only once it is stored.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import NoReturn
from weakref import WeakValueDictionary

from dicearena.errors import DiceArenaError
from dicearena.hosting.background import Background
from dicearena.hosting.drafts import Draft
from dicearena.hosting.live import FOLLOWER_BACKLOG, Follower, Live, News
from dicearena.hosting.steps import Step, replay
from dicearena.hosting.store import Logged, Notice, OvertakenError, Store, unreadable
from dicearena.hosting.tokens import ID_PATTERN
from dicearena.language import t
from dicearena.tables.events import Event, Opened
from dicearena.tables.refusals import UnavailableError, UnknownTableError
from dicearena.tables.table import Table

TABLES_IN_MEMORY = 2048
# Notices can fail unseen. Followers are then this late.
_RECHECK_SECONDS = 5.0
_EVENTS_BETWEEN_PAUSES = 100

Decide = Callable[[Table], Awaitable[list[Draft]]]
"""What a request leads to at this table. The first draft is for that table itself."""


class Log:
    def __init__(self, store: Store, changed: Callable[[Table], object]) -> None:
        """`changed` is called with each table that this log has appended to."""
        self._store = store
        self._changed = changed
        self._live: WeakValueDictionary[str, Live] = WeakValueDictionary()
        self._recent: OrderedDict[str, Live] = OrderedDict()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._background = Background()
        self._listening = False
        self._closed = False

    async def close(self) -> None:
        self._closed = True
        await self._background.close()

    async def live(self, table_id: str) -> Live:
        """The table as this process last saw it."""
        if live := self._live.get(table_id):
            return live if live.followers else self._remember(live)  # Followers keep it in memory.
        async with self._loading.setdefault(table_id, asyncio.Lock()):
            if not (live := self._live.get(table_id)):
                first, *rest = await self._history(table_id)
                live = Live(first)
                live.advance(rest)
            return self._remember(live)

    async def current(self, table_id: str) -> Live:
        """The table as the store has it now."""
        if live := self._live.get(table_id):
            table = live.table
            logged = await self._store.events(table_id, table.version)
            if logged is None:
                self._forget(live)
            else:
                live.advance(await _replayed(table, logged))
        return await self.live(table_id)

    async def append(self, *drafts: Draft) -> None:
        """Store all the drafts or, with OvertakenError, none; then tell the followers."""

        def stored() -> None:
            for draft in drafts:
                first = draft.steps[0]
                if isinstance(first.event, Opened):
                    self._remember(Live(first))
                if live := self._live.get(first.table.id):
                    live.token_hashes |= draft.token_hashes
                    live.advance(draft.steps)

        await self._store.write([draft.write() for draft in drafts], stored)
        for draft in drafts:
            self._changed(draft.steps[-1].table)

    async def change(self, table_id: str, decide: Decide) -> Step:
        """Decide and append, again if another host wrote first. Gives the table's last step.

        It decides on the table in memory, which saves a read, since the store refuses a stale
        write. A decision that writes nothing stands once the store shows that it was not stale.
        """
        live = await self.live(table_id)
        async with live.writing:
            step = live.step
            while True:
                refusal, drafts = None, []
                try:
                    drafts = [draft for draft in await decide(step.table) if draft.steps]
                    if drafts:
                        await self.append(*drafts)
                        return drafts[0].steps[-1]
                except OvertakenError:
                    pass
                except UnavailableError:
                    raise
                except DiceArenaError as error:
                    refusal = error
                decided_on, step = step, (await self.current(table_id)).step
                if step.table.version != decided_on.table.version:
                    continue
                if refusal:
                    raise refusal
                if drafts:
                    raise UnavailableError(t("this game could not be stored: try again shortly"))
                return step

    async def add(self, table_id: str, events_for: Callable[[Table], list[Event]]) -> Step:
        """As `change`, for a decision that needs no waiting and concerns this table alone."""

        async def decide(table: Table) -> list[Draft]:
            return [Draft.following(table, events_for(table))]

        return await self.change(table_id, decide)

    async def steps(self, table_id: str, after: int) -> list[Step]:
        """Every step after that version. It costs what was missed, however long the game."""
        live = await self.current(table_id)
        steps = [*live.earlier, live.step]
        if after + 1 < steps[0].table.version:
            steps = await self._history(table_id, live.checkpoint_by(after))
        return [step for step in steps if step.table.version > after]

    @asynccontextmanager
    async def following(self, table_id: str, follower: Follower) -> AsyncIterator[None]:
        """Tell the follower of each new step, whichever host stores it."""
        self._listen()
        live = await self.live(table_id)
        live.followers.add(follower)
        try:
            with self._store.following(table_id):
                yield
        finally:
            live.followers.discard(follower)
            if self._live.get(table_id) is live:
                self._remember(live)

    async def follow(self, table_id: str, after: int) -> AsyncGenerator[Step, None]:
        """Every step after that version, then each new one. A slow reader is dropped."""
        queue: asyncio.Queue[News | None] = asyncio.Queue()

        def hear(news: News | None) -> None:
            if queue.qsize() <= FOLLOWER_BACKLOG:
                queue.put_nowait(news)

        async with self.following(table_id, hear):
            news: News | None = News(await self.steps(table_id, after))
            while news and queue.qsize() <= FOLLOWER_BACKLOG:
                for step in news.steps:
                    if step.table.version > after:
                        after = step.table.version
                        yield step
                        await asyncio.sleep(0)  # A long history holds up nobody else.
                news = await queue.get() if queue.qsize() <= FOLLOWER_BACKLOG else None
            await self.refuse_follower(table_id)

    async def refuse_follower(self, table_id: str) -> NoReturn:
        """Raise the reason for which a follower was dropped."""
        await self.live(table_id)  # Raises if the table has been deleted.
        raise UnavailableError(
            t("too far behind: connect again to catch up"), code="too_far_behind"
        )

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
        live.tell(None)
        live.followers.clear()

    async def _history(self, table_id: str, start: Table | None = None) -> list[Step]:
        """The stored steps after `start`, or all of them."""
        known = re.fullmatch(ID_PATTERN, table_id)
        logged = (
            await self._store.events(table_id, start.version if start else 0) if known else None
        )
        if logged is None:
            raise UnknownTableError(t("there is no such table"))
        if start:
            return await _replayed(start, logged)
        (first, *rest), secret = logged, await self._store.secret(table_id)
        if not (secret and isinstance(first.event, Opened)):
            raise unreadable()
        table = Table.open(table_id, secret, first.event, first.at)
        return [Step(first.at, first.event, table), *await _replayed(table, rest)]

    def _listen(self) -> None:
        """From now on, let followers hear what other processes write."""
        if not self._listening:
            self._listening = True
            self._store.listen(self._hear)
            self._background.start(self._keep_rechecking())

    def _hear(self, notice: Notice) -> None:
        if self._closed:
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
        if followed := {id_: live for id_, live in self._live.items() if live.followers}:
            versions = await self._store.versions(list(followed))
            for deleted in followed.keys() - versions.keys():
                self._forget(followed[deleted])
            self._hear(versions)

    async def _keep_rechecking(self) -> None:
        while True:
            await asyncio.sleep(_RECHECK_SECONDS)
            with suppress(UnavailableError):
                await self._recheck()


async def _replayed(table: Table, logged: Sequence[Logged]) -> list[Step]:
    steps: list[Step] = []
    try:
        for step in replay(table, ((entry.at, entry.event) for entry in logged)):
            steps.append(step)
            if len(steps) % _EVENTS_BETWEEN_PAUSES == 0:
                await asyncio.sleep(0)
    except (DiceArenaError, TypeError, AttributeError) as error:
        raise unreadable() from error
    return steps
