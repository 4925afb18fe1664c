"""Bounded pools of processes for slow work, so that the event loop never does any."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, TypeVarTuple, cast

from dicearena.cores import core_count
from dicearena.hosting.fair_queue import Attention, FairQueue, Rank
from dicearena.hosting.processes.worker import Worker, WorkerLostError
from dicearena.hosting.runner import Lane, check_installed
from dicearena.language import call_in, current_language, t
from dicearena.tables.refusals import UnavailableError

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

JOB_SECONDS = 120
# A job that is given up may run on this long, since a new process costs about as much.
_GIVEN_UP_SECONDS = 2.0
# A pool gives back the memory of a spare process soon, and that of its last one after a while.
_IDLE_SECONDS = {"spare": 30, "last": 1800}


class Pool:
    """Its processes start when needed, and jobs wait for them in a `FairQueue`."""

    def __init__(
        self,
        processes: int,
        limit: int,
        niceness: int = 0,
        attention: Attention | None = None,
    ) -> None:
        self.queue = FairQueue(processes, limit, attention)
        self._processes = processes
        self._niceness = niceness
        self._running: set[asyncio.Task[Any]] = set()
        self._workers: set[Worker] = set()
        self._idle: dict[Worker, asyncio.TimerHandle] = {}

    async def run(
        self,
        function: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        rank: Rank = Rank.REQUEST,
        table: str | None = None,
    ) -> _Result:
        """Cancelling this drops the job. `table` is the id of the table where a bot is to move."""

        def finished(job: asyncio.Task[Any]) -> None:
            self._running.discard(job)
            self.queue.leave(ticket)

        ticket = await self.queue.enter(rank, table)
        job = asyncio.create_task(
            self._run_now(call_in, (current_language(), function, *arguments))
        )
        self._running.add(job)
        job.add_done_callback(finished)
        try:
            await asyncio.wait([job])
        except asyncio.CancelledError:
            asyncio.get_running_loop().call_later(_GIVEN_UP_SECONDS, job.cancel)
            raise
        result, error = job.result()
        if error:
            raise error
        return cast(_Result, result)

    @property
    def cold(self) -> bool:
        """Whether the next job is likely to wait for a process to start."""
        return len(self._workers) < (self._processes if self.queue.waiting else 1)

    def close(self) -> None:
        for job in self._running:
            job.cancel()
        for worker in list(self._workers):
            self._end(worker)

    async def _run_now(
        self, function: Callable[..., object], arguments: tuple[object, ...]
    ) -> tuple[object, Exception | None]:
        worker = self._take_worker()
        try:
            answer = await worker.run((function, arguments), JOB_SECONDS)
        except BaseException as error:
            self._end(worker)
            if isinstance(error, WorkerLostError):
                return None, UnavailableError(
                    t("the work was interrupted: try again"), code="interrupted"
                )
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
            if self.queue.waiting:  # This is the place that is kept for the next player.
                self._idle[worker] = self._retire_later(worker, role)
            elif role == "spare" and len(self._workers) == 1:
                self._idle[worker] = self._retire_later(worker, "last")
            else:
                self._end(worker)

        return asyncio.get_running_loop().call_later(_IDLE_SECONDS[role], retire)

    def _end(self, worker: Worker) -> None:
        if retirement := self._idle.pop(worker, None):
            retirement.cancel()
        self._workers.discard(worker)
        worker.end()


class Threads:
    """Short jobs for the Knucklebones engine, which is loaded in this process, one at a time."""

    def __init__(self, limit: int, attention: Attention | None = None) -> None:
        self.queue = FairQueue(1, limit, attention)

    async def run(
        self,
        function: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        rank: Rank = Rank.REQUEST,
        table: str | None = None,
    ) -> _Result:
        def finished(job: asyncio.Future[_Result]) -> None:
            self.queue.leave(ticket)
            if not job.cancelled():
                job.exception()  # If the job was given up, nobody else takes its error.

        ticket = await self.queue.enter(rank, table)
        job = asyncio.get_running_loop().run_in_executor(
            None, partial(call_in, current_language(), function, *arguments)
        )
        # A thread cannot be stopped, so it keeps its place to the end.
        job.add_done_callback(finished)
        await asyncio.wait([job])
        return job.result()


class Pools:
    """A `Runner` with a pool for each lane."""

    def __init__(self, hosts: int = 1) -> None:
        """`hosts` is how many of these share the machine."""
        share = min(core_count() // (2 * hosts), 4)
        self.attention = seen = Attention()
        self.engine = Threads(limit=256, attention=seen)
        self.pools = {
            Lane.PHYSICS: Pool(max(share, 1), limit=128, niceness=2, attention=seen),
            Lane.SEARCH: Pool(max(share, 2), limit=128, niceness=5, attention=seen),
            Lane.THINKING: Pool(2, limit=256, niceness=5),
        }

    async def run(
        self,
        lane: Lane,
        function: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        rank: Rank = Rank.REQUEST,
        table: str | None = None,
    ) -> _Result:
        place = self.pools.get(lane, self.engine)
        return await place.run(function, *arguments, rank=rank, table=table)

    def queue_lengths(self) -> dict[str, int]:
        pools: dict[Lane, Pool | Threads] = {Lane.ENGINE: self.engine, **self.pools}
        return {lane.name.lower(): pool.queue.length for lane, pool in pools.items()}

    def check(self, lane: Lane) -> None:
        check_installed(lane)

    async def warm_up(self, lane: Lane, load: Callable[[], object]) -> None:
        if lane not in self.pools or self.pools[lane].cold:
            await self.run(lane, load, rank=Rank.NOBODY)

    def close(self) -> None:
        for pool in self.pools.values():
            pool.close()
