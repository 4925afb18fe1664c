"""The `Store` on a database. Whatever may wait for a lock or the network runs in threads."""

import asyncio
import threading
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import TypeVar, TypeVarTuple

from dicearena.hosting.sql.commits import PATIENCE_SECONDS, Commits
from dicearena.hosting.sql.database import is_sqlite, open_database
from dicearena.hosting.sql.followers import Changes, Followers, write_followers
from dicearena.hosting.sql.glance import Glance
from dicearena.hosting.sql.notices import Listener
from dicearena.hosting.sql.queries import Queries, no_answer
from dicearena.hosting.sql.writer import Writer
from dicearena.hosting.store import Logged, Notice, Write
from dicearena.language import call_in, current_language
from dicearena.sides import Seat
from dicearena.tables.clock import Outage
from dicearena.tables.refusals import DamagedError

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")
_Wanted = list[tuple[str, int]]
_Logs = list[list[Logged] | DamagedError | None]

_READERS = 4


class SqlStore:
    def __init__(self, database: str | None = None, hosts: int = 1) -> None:
        """Open the database at that URL, or else the SQLite file in the data folder."""
        self.engine = open_database(database)
        self.shared = hosts > 1 or not is_sqlite(self.engine)
        """Whether other workers are to be expected."""
        self.queries = Queries(self.engine)
        self.commits = Commits(Writer(self.queries))
        self.followers = Followers(self._write_followers)
        self._glance = Glance(self.engine) if is_sqlite(self.engine) else None
        self._closed = threading.Event()
        self._readers = ThreadPoolExecutor(_READERS, "read")
        self._reads: dict[str, tuple[_Wanted, asyncio.Task[_Logs]]] = {}
        """By language: the reads of events that are about to share a query."""
        self._hear: Callable[[Notice], object] = lambda _: None

    async def call(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Run a blocking call, such as one of `queries`, in a thread."""
        job = self._readers.submit(partial(call_in, current_language(), function, *arguments))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.wrap_future(job)
        except TimeoutError:
            raise no_answer() from None

    async def write(self, writes: Sequence[Write], stored: Callable[[], object]) -> None:
        await self.commits.write(writes, stored)

    async def secret(self, table_id: str) -> bytes | None:
        return await self.call(self.queries.secret, table_id)

    async def events(self, table_id: str, after: int = 0) -> list[Logged] | None:
        if self._glance and after and self._glance.version(table_id) == after:
            return []
        if (language := current_language()) not in self._reads:
            self._reads[language] = [], asyncio.create_task(self._read_events(language))
        wanted, reading = self._reads[language]
        place = len(wanted)
        wanted.append((table_id, after))
        logged = (await asyncio.shield(reading))[place]
        if isinstance(logged, DamagedError):
            raise logged
        return logged

    async def token_hashes(self, table_id: str) -> dict[Seat, str]:
        return await self.call(self.queries.token_hashes, table_id)

    async def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        return await self.call(self.queries.versions, table_ids)

    async def any_due(self) -> bool:
        return await self.call(self.queries.any_due)

    async def beat(self) -> tuple[float, Outage | None]:
        return await self.call(self.queries.beat)

    async def claim_due(self, now: float, lease: float, held: Collection[str] = ()) -> list[str]:
        return await self.call(self.queries.claim_due, now, lease, held)

    async def check(self) -> None:
        """Raise UnavailableError unless a move could be stored now."""
        await self.call(self.queries.check)

    def listen(self, hear: Callable[[Notice], object]) -> None:
        loop, self._hear = asyncio.get_running_loop(), hear

        def pass_on(notice: Notice) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(hear, notice)

        Listener(self.engine, self.queries.worker, pass_on, self._closed, self.shared).start()

    def following(self, table_id: str) -> AbstractContextManager[None]:
        return self.followers.following(table_id) if self.shared else nullcontext()

    async def close(self) -> None:
        self._closed.set()
        await self.followers.close()
        await self.commits.close()
        self._readers.shutdown(wait=False, cancel_futures=True)
        if self._glance:
            self._glance.close()
        self.engine.dispose()

    async def _read_events(self, language: str) -> _Logs:
        wanted, _ = self._reads.pop(language)
        return await self.call(self.queries.events, wanted)

    async def _write_followers(self, changes: Changes) -> None:
        queries, followed = self.queries, [id_ for id_ in changes if changes[id_] is not None]

        def write() -> dict[str, int]:
            queries.change(lambda connection: write_followers(connection, queries.worker, changes))
            return queries.versions(followed)

        self._hear(await self.call(write))  # No notice came of what was stored before this.
