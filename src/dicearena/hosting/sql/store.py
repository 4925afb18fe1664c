"""The `Store` on a database. Its SQL runs in threads, so the event loop never waits for it."""

import asyncio
import threading
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar, TypeVarTuple

from dicearena.hosting.sql import notices
from dicearena.hosting.sql.database import is_sqlite, open_database
from dicearena.hosting.sql.queries import Queries, no_answer
from dicearena.hosting.store import Logged, Notice, Write
from dicearena.language import call_in, current_language
from dicearena.sides import Seat
from dicearena.tables.clock import Outage
from dicearena.tables.refusals import UnavailableError

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

PATIENCE_SECONDS = 10
_READERS = 4
_GATHER_SECONDS = 0.01
"""A commit is a large part of what a move costs, so in a crowd moves wait this long to share."""


class _Request(NamedTuple):
    writes: Sequence[Write]
    stored: Callable[[], object]
    done: asyncio.Future[None]


class SqlStore:
    """Writes that arrive during one commit share the next, and with it one wait for the disk."""

    def __init__(self, database: str | None = None) -> None:
        """Open the database at that URL, or else the SQLite file in the data folder."""
        self.engine = open_database(database)
        self.is_sqlite = is_sqlite(self.engine)
        self.queries = Queries(self.engine)
        self._closed = threading.Event()
        self._readers = ThreadPoolExecutor(_READERS, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[_Request] = []
        self._committing: asyncio.Task[None] | None = None

    async def call(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        """Run a blocking call, such as one of `queries`, in a thread."""
        job = self._readers.submit(partial(call_in, current_language(), function, *arguments))
        return await self._in_time(asyncio.wrap_future(job))

    async def write(self, writes: Sequence[Write], stored: Callable[[], object]) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Request(writes, stored, done))
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        await self._in_time(done)

    async def secret(self, table_id: str) -> bytes | None:
        return await self.call(self.queries.secret, table_id)

    async def events(self, table_id: str, after: int = 0) -> list[Logged] | None:
        return await self.call(self.queries.events, table_id, after)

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
        loop = asyncio.get_running_loop()

        def pass_on(notice: Notice) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(hear, notice)

        arguments = (self.engine, pass_on, self._closed)
        threading.Thread(target=notices.listen, args=arguments, name="listen", daemon=True).start()

    async def close(self) -> None:
        self._closed.set()
        if self._committing:
            await asyncio.wait([self._committing], timeout=PATIENCE_SECONDS)
        for executor in (self._readers, self._writer):
            executor.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    async def _in_time(self, answer: asyncio.Future[_Result]) -> _Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await answer
        except TimeoutError:
            raise no_answer() from None

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                group = [request for request in self._waiting if not request.done.done()]
                self._waiting.clear()
                errors = await loop.run_in_executor(self._writer, self._commit, group)
                for request, error in zip(group, errors, strict=True):
                    if error is None:
                        request.stored()
                    if request.done.done():
                        continue
                    if error is None:
                        request.done.set_result(None)
                    else:
                        request.done.set_exception(error)
                if len(group) + len(self._waiting) > 2:
                    await asyncio.sleep(_GATHER_SECONDS)
        finally:
            self._committing = None

    def _commit(self, group: Sequence[_Request]) -> list[Exception | None]:
        try:
            self.queries.write(*(write for request in group for write in request.writes))
        except UnavailableError as error:
            return [UnavailableError(*error.args, code=error.code) for _ in group]
        except Exception as error:
            if len(group) == 1:
                return [error]
            # One request is at fault, most often with OvertakenError. The others must not pay.
            half = len(group) // 2
            return self._commit(group[:half]) + self._commit(group[half:])
        return [None] * len(group)
