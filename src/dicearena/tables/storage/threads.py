"""Call the store from the event loop, which must never wait for a disk or a network."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar, TypeVarTuple

from dicearena.tables.refusals import UnavailableError
from dicearena.tables.storage.store import Store, Write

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


class StoreThreads:
    """Writes that arrive during one commit share the next, and with it one wait for the disk."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._readers = ThreadPoolExecutor(_READERS, "read")
        self._writer = ThreadPoolExecutor(1, "write")
        self._waiting: list[_Request] = []
        self._committing: asyncio.Task[None] | None = None

    async def call(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        loop = asyncio.get_running_loop()
        return await self._in_time(loop.run_in_executor(self._readers, function, *arguments))

    async def write(self, writes: Sequence[Write], stored: Callable[[], object]) -> None:
        """As `Store.write`. `stored` is called after the commit, even if nobody waits by then."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Request(writes, stored, done))
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        await self._in_time(done)

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing], timeout=PATIENCE_SECONDS)
        for executor in (self._readers, self._writer):
            executor.shutdown(wait=False, cancel_futures=True)

    async def _in_time(self, answer: asyncio.Future[_Result]) -> _Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await answer
        except TimeoutError:
            raise UnavailableError("the database does not answer: try again shortly") from None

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
            self._store.write(*(write for request in group for write in request.writes))
        except UnavailableError as error:
            return [UnavailableError(*error.args) for _ in group]
        except Exception as error:
            if len(group) == 1:
                return [error]
            # One request is at fault, most often with OvertakenError. The others must not pay.
            half = len(group) // 2
            return self._commit(group[:half]) + self._commit(group[half:])
        return [None] * len(group)
