"""Tasks that nobody awaits: kept alive, reported when they fail, and ended together."""

import asyncio
import logging
from collections.abc import Coroutine

from dicearena.tables.refusals import UnavailableError, UnknownTableError

_logger = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()

    def start(self, work: Coroutine[None, None, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self) -> None:
        while tasks := list(self._tasks):
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # The store reports its own outages, and an old table may be deleted at any time.
        if error and not isinstance(error, UnavailableError | UnknownTableError):
            _logger.error("a background task failed", exc_info=error)
