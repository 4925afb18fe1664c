"""A table in the user's own database, played with no server in between."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from dicearena.errors import DiceArenaError
from dicearena.home import writable_data_folder
from dicearena.hosting.host import Host
from dicearena.hosting.steps import Step
from dicearena.language import t
from dicearena.records.record import GameName
from dicearena.sides import Seat
from dicearena.tables.actions import Action
from dicearena.tables.games import GAMES
from dicearena.tables.setup import Setup
from dicearena.tables.table import Table

_POLL_SECONDS = 0.01


class Sitting:
    """`table` is the position that the players have been shown, which may lag behind the log."""

    def __init__(self, host: Host, table: Table) -> None:
        self._host = host
        self.table = table
        _bookmark(table.setup.game).write_text(table.id, "utf-8")

    @classmethod
    async def begin(cls, host: Host, setup: Setup) -> "Sitting":
        table, _ = await host.create(setup)
        return cls(host, (await host.log.steps(table.id, 0))[0].table)

    @classmethod
    async def resume(cls, host: Host, game: GameName, table_id: str | None) -> "Sitting":
        """Go on with that table, or else with the last one of this game."""
        if table_id is None and not _bookmark(game).exists():
            message = t("there is no game of {game} to continue", game=GAMES[game].title)
            raise DiceArenaError(message, code="no_game_to_continue")
        table = await host.table(table_id or _bookmark(game).read_text("utf-8", "replace"))
        setup = table.setup
        if setup.game != game:
            raise DiceArenaError(
                t("that table is for {game}", game=GAMES[setup.game].title), code="wrong_game"
            )
        if setup.policy.online or setup.mode != "normal" or not setup.people:
            raise DiceArenaError(
                t("that table can be played only in the browser"), code="browser_only"
            )
        return cls(host, table)

    @property
    def seat(self) -> Seat:
        """The person who acts: the one on turn, or the one who waits for a bot."""
        people, turn = self.table.setup.people, self.table.play.turn
        return turn if turn in people else people[0]

    async def news(self) -> AsyncIterator[Step]:
        """Each step not yet shown, until a person is on turn or the game is over."""
        while True:
            await self._host.table(self.table.id)
            for step in await self._host.log.steps(self.table.id, self.table.version):
                self.table = step.table
                yield step
            if not self.table.bot_on_turn:
                return
            await asyncio.sleep(_POLL_SECONDS)

    async def act(self, action: Action) -> None:
        await self._host.act(self.table.id, self.seat, self.table.version, action)

    async def rematch(self) -> None:
        ended = (await self._host.offer_rematch(self.table.id, self.seat)).table
        assert ended.rematch
        self.table = (await self._host.log.steps(ended.rematch, 0))[0].table
        _bookmark(self.table.setup.game).write_text(self.table.id, "utf-8")


def _bookmark(game: GameName) -> Path:
    return writable_data_folder() / f"last-{game}-table.txt"
