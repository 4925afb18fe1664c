"""One child process that runs one job at a time, and never outlives its parent."""

import asyncio
import multiprocessing
import os
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol

from dicearena.cores import prepare_worker
from dicearena.errors import DiceArenaError

Job = tuple[Callable[..., Any], tuple[Any, ...]]


class _Pipe(Protocol):
    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...


class WorkerLostError(Exception):
    """The process died, or was ended for taking too long."""


class Worker:
    """Unlike a process of `ProcessPoolExecutor`, it can be ended in the middle of a job."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, self._far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._far_end, niceness), daemon=True)
        self._thread = ThreadPoolExecutor(1, "worker")
        self._ended = False
        self._starting = threading.Lock()

    async def run(self, job: Job, seconds: float) -> tuple[Any, Exception | None]:
        """What the job returned, or what it raised."""
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(
                    self._thread, self._ask, job
                )
        except (EOFError, OSError) as error:
            raise WorkerLostError from error

    @property
    def dead(self) -> bool:
        return self._ended or self._process.exitcode is not None

    def end(self) -> None:
        with self._starting:
            if self._ended:
                return
            self._ended = True
            if self._process.pid:
                self._process.kill()
        self._thread.submit(self._clear_up)
        self._thread.shutdown(wait=False)

    def _ask(self, job: Job) -> tuple[Any, Exception | None]:
        with self._starting:
            if not (self._process.pid or self._ended):
                self._process.start()
            self._far_end.close()
        self._pipe.send(job)
        answer: tuple[Any, Exception | None] = self._pipe.recv()
        return answer

    def _clear_up(self) -> None:
        self._pipe.close()
        if self._process.pid:
            self._process.join()


def _serve(pipe: _Pipe, niceness: int) -> None:
    prepare_worker()
    if hasattr(os, "nice"):
        os.nice(niceness)
    while True:
        try:
            function, arguments = pipe.recv()
            pipe.send(_attempt(function, arguments))
        except (EOFError, OSError):
            return


def _attempt(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, Any]:
    try:
        return function(*arguments), None
    except DiceArenaError as error:
        return None, error
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return None, error
