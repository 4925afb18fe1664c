"""A runner that fetches what a lane needs only when that lane has work."""

from collections.abc import Awaitable, Callable
from typing import TypeVar, TypeVarTuple

from dicearena.hosting.fair_queue import Rank
from dicearena.hosting.runner import InlineRunner, Lane
from dicearena.language import t
from dicearena.tables.refusals import UnavailableError

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

LoadPacks = Callable[[str], Awaitable[bool]]
"""Takes the names of packs, with spaces between them. Says whether all of them have arrived."""

_PACKS = {
    Lane.ENGINE: "numpy weights",
    Lane.PHYSICS: "numpy rapier",
    Lane.SEARCH: "numpy rapier",
    Lane.THINKING: "numpy weights",
}


class PackRunner(InlineRunner):
    """A `Runner`. The work is done on the worker's one thread, so the page never waits for it."""

    def __init__(self, load_packs: LoadPacks) -> None:
        super().__init__()
        self._load_packs = load_packs
        self._ready: set[Lane] = set()

    async def run(
        self,
        lane: Lane,
        function: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        rank: Rank = Rank.REQUEST,
        table: str | None = None,
    ) -> _Result:
        if table and lane not in self._ready and self.attention.seen_at(table) is None:
            # A bot that was left on turn costs no download until somebody opens its game.
            raise UnavailableError
        await self._prepare(lane)
        return await super().run(lane, function, *arguments)

    def check(self, lane: Lane) -> None:
        """Every pack is part of the app."""

    async def warm_up(self, lane: Lane, load: Callable[[], object]) -> None:
        await self.run(lane, load)

    async def _prepare(self, lane: Lane) -> None:
        if lane not in self._ready and not await self._load_packs(_PACKS[lane]):
            message = t("a download broke off: check the connection, and try again")
            raise UnavailableError(message, code="download_failed")
        self._ready.add(lane)
