"""What a host asks of the place where slow work is done."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol, TypeVar, TypeVarTuple

from dicearena.hosting.fair_queue import Attention, Rank
from dicearena.physics.availability import require_rapier

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class Lane(Enum):
    """Work in one lane never waits for work in another."""

    ENGINE = auto()
    """Short jobs for the Knucklebones engine."""
    PHYSICS = auto()
    """Flicks, and High Dice bots that try no shots."""
    SEARCH = auto()
    """High Dice bots that try shots."""
    THINKING = auto()
    """Reviews, and High Dice odds for the coach."""


class Runner(Protocol):
    attention: Attention
    """The host notes here which tables are being looked at, whose bots then go first."""

    async def run(
        self,
        lane: Lane,
        function: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        rank: Rank = Rank.REQUEST,
        table: str | None = None,
    ) -> _Result:
        """Call the function in the current language. It and its arguments must pickle.

        `table` is the id of the table where a bot is to move. Cancelling this drops the job.
        """

    def check(self, lane: Lane) -> None:
        """Raise NotInstalledError if this lane's work can never be done here."""

    async def warm_up(self, lane: Lane, load: Callable[[], object]) -> None:
        """Call `load` where this lane's work is done, unless that has happened already."""

    def close(self) -> None: ...


def check_installed(lane: Lane) -> None:
    if lane in (Lane.PHYSICS, Lane.SEARCH):
        require_rapier()


class InlineRunner:
    """A `Runner` that does all work on the event loop, which serves nobody else meanwhile."""

    def __init__(self) -> None:
        self.attention = Attention()

    async def run(
        self,
        lane: Lane,
        function: Callable[[*_Arguments], _Result],
        *arguments: *_Arguments,
        rank: Rank = Rank.REQUEST,
        table: str | None = None,
    ) -> _Result:
        await asyncio.sleep(0)  # What has been decided so far is sent first.
        return function(*arguments)

    def check(self, lane: Lane) -> None:
        check_installed(lane)

    async def warm_up(self, lane: Lane, load: Callable[[], object]) -> None:
        """Loading ahead would only hold up the first move."""

    def close(self) -> None:
        pass
