"""Learn of the visitors that other workers have at this worker's tables, and at no others.

Each table's row has them. A worker with visitors also writes a sign of life, which names the tables
whose rows it has just changed.
"""

import asyncio
import json
import math
import time
from collections.abc import Callable, Collection, Set
from contextlib import suppress

from sqlalchemy import Connection

from dicearena.hosting.sql import followers
from dicearena.hosting.sql.followers import NOBODY, Visitors
from dicearena.hosting.sql.store import SqlStore
from dicearena.tables.refusals import UnavailableError

_TICK_SECONDS = 0.4
_SHORTEST_TICK_SECONDS = 0.1
_REWRITE_SECONDS = 3
_STALE_SECONDS = 10
_NEWS_SECONDS = 3
"""How long a sign of life names a table. Whoever has not looked for that long reads all its own."""


class Neighbours:
    def __init__(
        self, store: SqlStore, tables: Set[str], hear: Callable[[str, Visitors], object]
    ) -> None:
        """`tables` is a view of those with a visitor here."""
        self._store = store
        self._worker = store.queries.worker
        self._tables = tables
        self._hear = hear
        self._asked: set[str] = set()
        self._needed = asyncio.Event()
        self._signs: dict[str, str] = {}
        self._read_at = -math.inf

    def ask(self, table_id: str) -> Visitors | None:
        """For a table that has its first visitor here. With None, the answer goes to `hear`."""
        alone = not self._signs and time.monotonic() < self._read_at + 2 * _TICK_SECONDS
        if not self._store.shared or alone:
            return NOBODY
        self._asked.add(table_id)
        self._needed.set()
        return None

    async def visitors_at(self, table_id: str) -> Visitors:
        def read(connection: Connection) -> dict[str, Visitors]:
            return self._count(connection, [table_id], self._read_signs(connection))

        if self._store.shared:
            with suppress(UnavailableError):
                return (await self._store.call(self._store.queries.read, read))[table_id]
        return NOBODY

    async def share(self) -> None:
        """Until cancelled. With the database down, the last that was known stands."""
        if not self._store.shared:
            return
        written: dict[str, float] = {}
        self._store.followers.written, said_at = written, 0.0
        try:
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(
                        self._needed.wait(), _TICK_SECONDS - _SHORTEST_TICK_SECONDS
                    )
                self._needed.clear()
                now = time.time()
                due = self._tables and now > said_at + _REWRITE_SECONDS
                with suppress(UnavailableError):
                    if due or any(at >= said_at for at in written.values()):
                        _drop_before(written, min(said_at, now - _NEWS_SECONDS))
                        await self._say(json.dumps(written))
                        said_at = now
                await self._look()
                await asyncio.sleep(_SHORTEST_TICK_SECONDS)
        finally:
            if said_at:
                with suppress(UnavailableError):
                    await self._say(None)

    async def _say(self, news: str | None) -> None:
        stale = time.time() - _STALE_SECONDS
        await self._store.call(
            self._store.queries.change,
            lambda connection: followers.write_sign_of_life(connection, self._worker, news, stale),
        )

    async def _look(self) -> None:
        asked, self._asked = self._asked, set()
        if not self._tables:
            return
        read, began = self._store.queries.read, time.monotonic()
        try:
            signs = await self._store.call(read, self._read_signs)
            wanted = [*(asked | self._changed(signs))]
            counts: dict[str, Visitors] = dict.fromkeys(wanted, NOBODY)
            if wanted and signs:
                counts |= await self._store.call(read, lambda c: self._count(c, wanted, signs))
        except UnavailableError:
            counts, self._read_at = dict.fromkeys(asked, NOBODY), -math.inf
        else:
            self._signs, self._read_at = signs, began
        for table_id, visitors in counts.items():
            self._hear(table_id, visitors)

    def _changed(self, signs: dict[str, str]) -> set[str]:
        missed_some = time.monotonic() > self._read_at + _NEWS_SECONDS - 2 * _TICK_SECONDS
        if missed_some or signs.keys() != self._signs.keys():
            return set(self._tables)
        return {
            table_id
            for worker, news in signs.items()
            if news != self._signs[worker]
            for table_id, _ in json.loads(news).items() - json.loads(self._signs[worker]).items()
            if table_id in self._tables
        }

    def _read_signs(self, connection: Connection) -> dict[str, str]:
        return followers.read_signs_of_life(connection, self._worker, time.time() - _STALE_SECONDS)

    def _count(
        self, connection: Connection, ids: list[str], alive: Collection[str]
    ) -> dict[str, Visitors]:
        found = followers.read_followers(connection, ids)

        def total(table_id: str) -> Visitors:
            counts = [each for worker, each in found.get(table_id, {}).items() if worker in alive]
            return tuple(map(sum, zip(NOBODY, *counts, strict=True)))

        return {table_id: total(table_id) for table_id in ids}


def _drop_before(times: dict[str, float], moment: float) -> None:
    for key in [key for key, at in times.items() if at < moment]:
        del times[key]
