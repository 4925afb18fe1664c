"""Where printable sets are built."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from dicearena.hosting.fair_queue import FairQueue
from dicearena.hosting.processes.pools import Pool
from dicearena.kit.build import check
from dicearena.kit.options import Options
from dicearena.language import current_language

_Made = TypeVar("_Made")
_IDLE_SECONDS = 10
_REMEMBERED = 4


class Workshop:
    """Builds one set at a time in a process of its own, which ends once nobody is asking."""

    def __init__(self) -> None:
        self._queue = FairQueue(places=1, limit=128)
        # The second request in the pool waits behind a job that was given up.
        self._pool = Pool(processes=1, limit=2, niceness=5)
        self._recent: dict[tuple[object, str, Options, str], Any] = {}
        self._closing: asyncio.TimerHandle | None = None

    async def make(
        self, job: Callable[[str, Options], _Made], game: str, options: Options
    ) -> _Made:
        check(game, options)
        key = job, game, options, current_language()
        if key not in self._recent:
            async with self._queue.turn():
                # A class that asks for the same set all at once has it built once.
                if key not in self._recent:
                    self._recent[key] = await self._run(job, game, options)
        made: _Made = self._recent.pop(key)
        self._recent[key] = made
        if len(self._recent) > _REMEMBERED:
            del self._recent[next(iter(self._recent))]
        return made

    def close(self) -> None:
        self._pool.close()

    async def _run(
        self, job: Callable[[str, Options], _Made], game: str, options: Options
    ) -> _Made:
        if self._closing:
            self._closing.cancel()
        try:
            return await self._pool.run(job, game, options)
        finally:
            self._closing = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.close)
