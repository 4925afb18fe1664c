"""Where printable sets are built."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from dicearena.kit.build import check
from dicearena.kit.options import Options
from dicearena.tables.pools import Pool

_Made = TypeVar("_Made")
_IDLE_SECONDS = 10
_REMEMBERED = 4


class Workshop:
    """Builds one set at a time in a process of its own, which ends once nobody is asking."""

    def __init__(self) -> None:
        self._pool = Pool("building", processes=1, limit=4, niceness=5)
        self._recent: dict[tuple[object, str, Options], Any] = {}
        self._jobs = 0
        self._closing: asyncio.TimerHandle | None = None

    async def make(
        self, job: Callable[[str, Options], _Made], game: str, options: Options
    ) -> _Made:
        check(game, options)
        key = job, game, options
        made: _Made = self._recent.pop(key, None) or await self._run(job, game, options)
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
        self._jobs += 1
        try:
            return await self._pool.run(job, game, options)
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._closing = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.close)
