"""A bot with a program's profile: it takes challenges, enters tournaments, and plays its games."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from typing import Any

from dicearena.client.connection import Connection, RefusedError
from dicearena.client.notes import Note
from dicearena.client.tables import RemoteTable
from dicearena.errors import DiceArenaError
from dicearena.records import GameName
from dicearena.sides import Seat, other
from dicearena.tables.actions import Resign
from dicearena.tables.own_bots import OwnBot, move_of
from dicearena.tables.table import Table

_LOOK_SECONDS = 1
_LOOKS_BETWEEN_TOURNAMENTS = 5


async def key_of(connection: Connection, name: str, code: str | None) -> str:
    """The first time, this makes the profile. Its key is kept for this server and name alone."""
    note = Note("programs", connection.origin, name)
    key = note.read().get("key")
    if not (key and await profile_of(connection, key)):
        body = {"name": name, "program": True, "code": code}
        key = (await connection.ask("POST", "/players", body))["key"]
        note.update(server=connection.origin, name=name, key=key)
    return str(key)


async def profile_of(connection: Connection, key: str) -> dict[str, Any] | None:
    match await connection.ask("GET", "/me", None, key):
        case {"player": dict() | None as player}:
            return player
    raise connection.not_understood()


class Program:
    def __init__(
        self,
        connection: Connection,
        key: str,
        game: GameName,
        bot: OwnBot,
        say: Callable[[str], object],
    ) -> None:
        self._connection, self._key, self._game, self._bot, self._say = (
            connection,
            key,
            game,
            bot,
            say,
        )
        self._tried: set[str] = set()
        self._games: dict[str, asyncio.Task[None]] = {}

    async def run(self, tournament: str | None, seek: bool) -> None:
        """Until that tournament is over. With none, it enters every listed one, for ever."""
        if tournament:
            await self._enter(await self._ask("GET", f"/tournaments/{tournament}"))
        try:
            looks = 0
            while True:
                agenda = await self._ask("GET", "/agenda")
                self._sit_down(agenda["games"])
                if tournament and not (agenda["entered"] or self._games):
                    return await self._report(tournament)
                await self._answer(agenda, seek)
                if not tournament and looks % _LOOKS_BETWEEN_TOURNAMENTS == 0:
                    await self._enter_listed()
                looks += 1
                await asyncio.sleep(_LOOK_SECONDS)
        finally:
            for task in self._games.values():
                task.cancel()

    async def _ask(self, method: str, path: str, body: object = None) -> Any:
        return await self._connection.insist(method, path, body, self._key)

    async def _answer(self, agenda: Any, seek: bool) -> None:
        with suppress(RefusedError):  # It has gone meanwhile, or one of the two is playing.
            for challenge in agenda["challenges"]:
                answer = "accept" if challenge["game"] == self._game else "decline"
                await self._ask("POST", f"/challenges/{challenge['id']}/{answer}")
            if seek and not (agenda["seeks"] or agenda["games"] or agenda["challenges"]):
                body = {"game": self._game, "rated": True, "programs": True}
                await self._ask("POST", "/challenges", body)

    async def _enter_listed(self) -> None:
        for each in (await self._ask("GET", "/tournaments"))["open"]:
            if each["game"] == self._game and each["programs"] and each["id"] not in self._tried:
                self._tried.add(each["id"])
                with suppress(RefusedError):
                    await self._enter(each)

    async def _enter(self, tournament: Any) -> None:
        if tournament["game"] != self._game:
            raise DiceArenaError(f"that tournament is for {tournament['game']}", code="wrong_game")
        await self._ask("POST", f"/tournaments/{tournament['id']}/join", {})
        self._say(f"Entered the tournament {tournament['name']}.")

    async def _report(self, tournament: str) -> None:
        me = (await self._ask("GET", "/me"))["player"]["id"]
        standings = (await self._ask("GET", f"/tournaments/{tournament}"))["standings"]
        own = next((row for row in standings if row["player"] == me and row["rank"]), None)
        if own:
            self._say(f"Place {own['rank']} of {len(standings)}. Points: {own['points']:g}.")
        else:
            self._say("It is no longer in the tournament.")

    def _sit_down(self, games: list[Any]) -> None:
        for table_id, task in list(self._games.items()):
            if task.done():
                task.result()  # A bot that failed ends the program.
                del self._games[table_id]
        for game in games:
            if game["game"] == self._game and game["table"] not in self._tried:
                self._tried.add(game["table"])
                self._games[game["table"]] = asyncio.create_task(
                    self._play(game["table"], game["seat"])
                )

    async def _play(self, table_id: str, seat: Seat) -> None:
        remote = RemoteTable(self._connection, table_id, self._key)
        try:
            table = (await remote.catch_up())[-1].table
            opponent, answered = table.setup.names[other(seat)], 0
            self._say(f"Playing {opponent}: {self._connection.origin}/table/{table_id}")
            async with aclosing(remote.follow()) as steps:
                while not table.over:
                    if table.play.turn == seat and table.play.legal() and table.moved > answered:
                        answered = table.moved
                        await self._move(remote, table)
                    table = (await anext(steps)).table
        except RefusedError as error:
            if error.status != 404:
                raise
            self._say("The table was deleted.")
        else:
            self._say(f"{_result(table, seat)} against {opponent}.")

    async def _move(self, remote: RemoteTable, table: Table) -> None:
        try:
            move = await asyncio.to_thread(move_of, self._bot, table)
        except DiceArenaError:
            await remote.act(table.version, Resign())  # The opponent need not wait for the clock.
            raise
        await remote.act(table.version, move)


def _result(table: Table, seat: Seat) -> str:
    if table.winner is None:
        return "Called off" if table.called_off else "Drew"
    return "Won" if table.winner == seat else "Lost"
