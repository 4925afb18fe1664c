"""Writes that arrive together share a commit, and with it one wait for the disk.

A commit is a large part of what a move costs, so in a crowd moves wait a moment to share one.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from dicearena.hosting.sql.queries import no_answer
from dicearena.hosting.sql.writer import Writer
from dicearena.hosting.store import Write
from dicearena.tables.refusals import UnavailableError

PATIENCE_SECONDS = 10
_GATHER_SECONDS_A_TABLE = 0.0001
_LONGEST_GATHER_SECONDS = 0.02
"""In a crowd, commits are this far apart. Fewer tables in the last second make it shorter."""
_CROWD_SECONDS = 0.1
"""There is a crowd for this long after one write has met another."""
_SLOW_SECONDS = 0.05
"""Once a commit has taken this long, sockets are read at once again."""
_WATCH_SECONDS = 0.5


class _Request(NamedTuple):
    writes: Sequence[Write]
    stored: Callable[[], object]
    done: asyncio.Future[None]
    at: float


class Commits:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._thread = ThreadPoolExecutor(1, "write")
        self._waiting: list[_Request] = []
        self._group: list[_Request] = []
        self._committing: asyncio.Task[None] | None = None
        self._watch: asyncio.TimerHandle | None = None
        self._put_off: list[Callable[[], object]] = []
        self._crowd_until = self._began_at = self._counted_at = self._gather_seconds = 0.0
        self._tables: set[str] = set()

    def __len__(self) -> int:
        return len(self._waiting) + len(self._group)

    def write(self, writes: Sequence[Write], stored: Callable[[], object]) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        request = _Request(writes, stored, loop.create_future(), time.monotonic())
        if self._waiting or self._group:
            self._crowd_until = request.at + _CROWD_SECONDS
        self._waiting.append(request)
        self._count(writes[0].table_id, request.at)
        self._committing = self._committing or loop.create_task(self._commit_all())
        self._watch = self._watch or loop.call_later(_WATCH_SECONDS, self._give_up_on_the_old)
        return request.done

    def put_off(self, work: Callable[[], object]) -> bool:
        """In a crowd, do this just before the next commit. Otherwise say False, and do nothing.

        Moves that are read one after another cost a third less than each by itself, since the
        processor's caches stay warm, and they are stored no later.
        """
        now = time.monotonic()
        if now >= self._crowd_until or now > self._began_at + _SLOW_SECONDS:
            return False
        self._put_off.append(work)
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        return True

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing], timeout=PATIENCE_SECONDS)
        if self._watch:
            self._watch.cancel()
        await asyncio.wait(
            [asyncio.wrap_future(self._thread.submit(self._writer.close))], timeout=1
        )
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _count(self, table_id: str, now: float) -> None:
        if now > self._counted_at + 1:
            tables = len(self._tables) / (now - self._counted_at)
            self._gather_seconds = min(tables * _GATHER_SECONDS_A_TABLE, _LONGEST_GATHER_SECONDS)
            self._tables, self._counted_at = set(), now
        self._tables.add(table_id)

    async def _gather(self) -> None:
        if time.monotonic() < self._crowd_until:
            await asyncio.sleep(self._began_at + self._gather_seconds - time.monotonic())
        self._began_at = time.monotonic()
        if self._put_off:
            self._take_up()
            await asyncio.sleep(0)
            await asyncio.sleep(0)  # The tasks that they woke now ask for their writes.

    def _take_up(self) -> None:
        works, self._put_off = self._put_off, []
        for work in works:
            asyncio.get_running_loop().call_soon(work)

    def _give_up_on_the_old(self) -> None:
        loop = asyncio.get_running_loop()
        self._take_up()
        for request in (*self._group, *self._waiting):
            if time.monotonic() > request.at + PATIENCE_SECONDS and not request.done.done():
                request.done.set_exception(no_answer())
        self._watch = loop.call_later(_WATCH_SECONDS, self._give_up_on_the_old) if self else None

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting or self._put_off:
                await self._gather()
                group = self._group = [each for each in self._waiting if not each.done.done()]
                self._waiting.clear()
                if not group:
                    continue
                errors = await loop.run_in_executor(self._thread, self._commit, group)
                self._group = []
                for request, error in zip(group, errors, strict=True):
                    if error is None:
                        request.stored()
                    if request.done.done():
                        continue
                    if error is None:
                        request.done.set_result(None)
                    else:
                        request.done.set_exception(error)
        finally:
            self._committing, self._group = None, []

    def _commit(self, group: Sequence[_Request]) -> list[Exception | None]:
        try:
            self._writer.write(*(write for request in group for write in request.writes))
        except UnavailableError as error:
            return [UnavailableError(*error.args, code=error.code) for _ in group]
        except Exception as error:
            if len(group) == 1:
                return [error]
            # One request is at fault, most often with OvertakenError. The others must not pay.
            half = len(group) // 2
            return self._commit(group[:half]) + self._commit(group[half:])
        return [None] * len(group)
