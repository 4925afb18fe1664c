"""Bounded pools of processes for slow work, so that the event loop never does any."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from dicearena.tables.refusals import UnavailableError

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class Pool:
    """Its processes start on first use. With `limit` jobs waiting, one more is refused at once."""

    def __init__(self, job: str, processes: int, limit: int, niceness: int = 0) -> None:
        self._job = job
        self._processes = processes
        self._limit = limit
        self._niceness = niceness
        self._waiting = 0
        self._executor: ProcessPoolExecutor | None = None

    async def run(
        self, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
    ) -> _Result:
        if self._waiting >= self._limit:
            raise UnavailableError(f"the server has too much {self._job} to do: try again shortly")
        executor = self._executor = self._executor or ProcessPoolExecutor(
            self._processes,
            mp_context=multiprocessing.get_context("spawn"),
            initializer=_prepare_worker,
            initargs=(self._niceness,),
        )
        self._waiting += 1
        try:
            return await asyncio.wrap_future(executor.submit(function, *arguments))
        except BrokenProcessPool as error:
            if self._executor is executor:
                self.close()
            raise UnavailableError(f"the {self._job} was interrupted: try again") from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None


class Pools:
    """Two lanes, so that a bot that thinks never holds up a person's flick."""

    def __init__(self) -> None:
        share = min((os.cpu_count() or 2) // 2, 4)
        self.physics = Pool("physics", max(share, 1), limit=64)
        self.thinking = Pool("thinking", max(share, 2), limit=64, niceness=5)

    def close(self) -> None:
        self.physics.close()
        self.thinking.close()


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
