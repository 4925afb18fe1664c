"""A table in the user's own database, played with no server in between."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from dicearena.cli.terminal.sitting import Sitting
from dicearena.client.notes import Note
from dicearena.errors import DiceArenaError
from dicearena.home import writable_data_folder
from dicearena.hosting import coaching
from dicearena.hosting.host import Host
from dicearena.hosting.steps import Step
from dicearena.language import t
from dicearena.matches.bot_files import FileBot, read_bot
from dicearena.records import write_record
from dicearena.records.record import GameName
from dicearena.sides import SEATS
from dicearena.tables.actions import Action
from dicearena.tables.games import GAMES
from dicearena.tables.own_bots import move_of
from dicearena.tables.setup import Setup
from dicearena.tables.showing import record_of
from dicearena.tables.table import Table

_POLL_SECONDS = 0.01


class LocalSitting(Sitting):
    def __init__(self, host: Host, table: Table, own_bot: str | FileBot | None = None) -> None:
        """`own_bot` plays seat 1. To the table it is a person, so no server ever learns of it."""
        self._host, self._own_bot = host, own_bot
        self.seats = SEATS[:1] if own_bot else table.setup.people
        self._sit_at(table)

    @classmethod
    async def begin(
        cls, host: Host, setup: Setup, own_bot: FileBot | None = None
    ) -> "LocalSitting":
        table, _ = await host.create(setup)
        return cls(host, (await host.log.steps(table.id, 0))[0].table, own_bot)

    @classmethod
    async def resume(cls, host: Host, game: GameName, table_id: str | None) -> "LocalSitting":
        """Go on with that table, or else with the last one of this game."""
        if table_id is None and not _bookmark(game).exists():
            message = t("there is no game of {game} to continue", game=GAMES[game].title)
            raise DiceArenaError(message, code="no_game_to_continue")
        table = await host.table(table_id or _bookmark(game).read_text("utf-8", "replace"))
        if table.setup.game != game:
            message = t("that table is for {game}", game=GAMES[table.setup.game].title)
            raise DiceArenaError(message, code="wrong_game")
        if not suits_terminal(table.setup):
            raise DiceArenaError(
                t("that table can be played only in the browser"), code="browser_only"
            )
        named = Note("bots", table.id).read().get("bot")
        return cls(host, table, read_bot(game, named) if named else None)

    async def news(self) -> AsyncIterator[Step]:
        while True:
            await self._host.table(self.table.id)
            for step in await self._host.log.steps(self.table.id, self.table.version):
                self.table = step.table
                yield step
            table = self.table
            if self._own_bot and table.playing and not self.on_turn:
                move = await asyncio.to_thread(move_of, self._own_bot, table)
                await self._host.act(table.id, table.play.turn, table.version, move)
            elif table.bot_on_turn:
                await asyncio.sleep(_POLL_SECONDS)
            else:
                return

    async def act(self, action: Action) -> None:
        await self._host.act(self.table.id, self.seat, self.table.version, action)

    async def rematch(self) -> None:
        ended = (await self._host.offer_rematch(self.table.id, self.seat)).table
        assert ended.rematch
        self._sit_at((await self._host.log.steps(ended.rematch, 0))[0].table)

    async def advice(self) -> str:
        return (await coaching.coach(self._host, self.table.id)).advice.sentence

    async def record(self) -> str:
        return write_record(record_of(self.table))

    def way_back(self) -> str:
        return f"dicearena play {self.table.setup.game} --table {self.table.id}"

    def _sit_at(self, table: Table) -> None:
        self.table = table
        _bookmark(table.setup.game).write_text(table.id, "utf-8")
        if self._own_bot:
            Note("bots", table.id).update(bot=str(self._own_bot))


def suits_terminal(setup: Setup) -> bool:
    return not setup.policy.online and setup.mode == "normal" and bool(setup.people)


def _bookmark(game: GameName) -> Path:
    return writable_data_folder() / f"last-{game}-table.txt"
