"""Bounded pools of processes for slow work, so that the event loop never does any."""

import asyncio
import heapq
from collections.abc import Callable
from enum import IntEnum
from itertools import count
from typing import TypeVar, TypeVarTuple, cast

from dicearena.cores import core_count
from dicearena.tables.refusals import UnavailableError
from dicearena.tables.worker import Worker, WorkerLostError

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

JOB_SECONDS = 120
# A pool gives back the memory of a spare process soon, and that of its last one after a while.
_IDLE_SECONDS = {"spare": 30, "last": 1800}


class Rank(IntEnum):
    """Who waits for a job. The lowest number goes first."""

    REQUEST = 0
    OPPONENT = 1
    """A person waits for a bot."""
    SLOW_OPPONENT = 2
    NOBODY = 3
    """Bots play each other."""


class Pool:
    """Its processes start when needed. With `limit` requests in it, one more is refused at once.

    Jobs of other ranks are never refused: there is at most one for each table.
    """

    def __init__(self, job: str, processes: int, limit: int, niceness: int = 0) -> None:
        self._job = job
        self._limit = limit
        self._niceness = niceness
        self._requests = 0
        self._free_places = processes
        self._queue: list[tuple[Rank, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._workers: set[Worker] = set()
        self._idle: dict[Worker, asyncio.TimerHandle] = {}

    async def run(
        self,
        function: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        rank: Rank = Rank.REQUEST,
    ) -> _Result:
        request = rank is Rank.REQUEST
        if request and self._requests >= self._limit:
            raise UnavailableError(f"the server has too much {self._job} to do: try again shortly")
        self._requests += request
        try:
            await self._take_place(rank)
            try:
                result, error = await self._run_now(function, arguments)
            finally:
                self._leave_place()
        finally:
            self._requests -= request
        if error:
            raise error
        return cast(_Result, result)

    @property
    def started(self) -> bool:
        return bool(self._workers)

    def close(self) -> None:
        for worker in list(self._workers):
            self._end(worker)

    async def _take_place(self, rank: Rank) -> None:
        if self._free_places:
            self._free_places -= 1
            return
        given = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (rank, next(self._arrivals), given))
        try:
            await given
        except asyncio.CancelledError:
            if not given.cancelled():
                self._leave_place()
            raise

    def _leave_place(self) -> None:
        while self._queue:
            *_, given = heapq.heappop(self._queue)
            if not given.done():
                given.set_result(None)
                return
        self._free_places += 1

    async def _run_now(
        self, function: Callable[..., object], arguments: tuple[object, ...]
    ) -> tuple[object, Exception | None]:
        worker = self._take_worker()
        try:
            answer = await worker.run((function, arguments), JOB_SECONDS)
        except BaseException as error:
            self._end(worker)
            if isinstance(error, WorkerLostError):
                raise UnavailableError(f"the {self._job} was interrupted: try again") from error
            raise
        self._idle[worker] = self._retire_later(worker, "spare")
        return answer

    def _take_worker(self) -> Worker:
        while self._idle:
            worker, retirement = self._idle.popitem()  # The last used has the most loaded.
            retirement.cancel()
            if not worker.dead:
                return worker
            self._end(worker)
        self._workers.add(worker := Worker(self._niceness))
        return worker

    def _retire_later(self, worker: Worker, role: str) -> asyncio.TimerHandle:
        def retire() -> None:
            if role == "spare" and len(self._workers) == 1:
                self._idle[worker] = self._retire_later(worker, "last")
            else:
                self._end(worker)

        return asyncio.get_running_loop().call_later(_IDLE_SECONDS[role], retire)

    def _end(self, worker: Worker) -> None:
        if retirement := self._idle.pop(worker, None):
            retirement.cancel()
        self._workers.discard(worker)
        worker.end()


class Pools:
    """Three lanes, so that no flick waits for a bot's search, and no bot for a review."""

    def __init__(self, hosts: int = 1) -> None:
        """`hosts` is how many of these share the machine."""
        share = min(core_count() // (2 * hosts), 4)
        self.physics = Pool("physics", max(share, 1), limit=128, niceness=2)
        self.searching = Pool("searching", max(share, 2), limit=32, niceness=5)
        self.thinking = Pool("thinking", 2, limit=64, niceness=5)

    def close(self) -> None:
        for pool in (self.physics, self.searching, self.thinking):
            pool.close()
