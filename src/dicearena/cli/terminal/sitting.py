"""What the terminal asks of a table, whether it is in the user's own database or on a server."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator

from dicearena.hosting.steps import Step
from dicearena.sides import SEATS, Seat
from dicearena.tables.actions import Action
from dicearena.tables.table import Table

_LOOK_SECONDS = 0.02


class Sitting(ABC):
    table: Table
    """The position that the players have been shown, which may lag behind the log."""
    seats: tuple[Seat, ...]
    """Those that people at this terminal play: none for a watcher."""
    remote = False
    """Whether news may come at any time."""

    @property
    def near(self) -> Seat:
        return (self.seats or SEATS)[0]

    @property
    def seat(self) -> Seat:
        """The person who acts: the one on turn, or the one who waits."""
        return self.table.play.turn if self.table.play.turn in self.seats else self.near

    @property
    def on_turn(self) -> bool:
        table = self.table
        return table.playing and table.play.turn in self.seats and bool(table.play.legal())

    def status(self) -> str:
        """What the table itself does not show, such as a lost connection."""
        return ""

    def seconds_left(self) -> int | None:
        return None

    def has_changed(self) -> bool:
        """Whether there is news, or another `status`, since the last `news`."""
        return False

    async def change(self) -> None:
        while not self.has_changed():  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_SECONDS)

    @abstractmethod
    def news(self) -> AsyncIterator[Step]:
        """Each step not yet shown. A bot on this machine is waited for, and nobody else."""

    @abstractmethod
    async def act(self, action: Action) -> None: ...

    @abstractmethod
    async def rematch(self) -> None: ...

    @abstractmethod
    async def advice(self) -> str: ...

    @abstractmethod
    async def record(self) -> str: ...

    @abstractmethod
    def way_back(self) -> str:
        """The command that goes on with this game."""
