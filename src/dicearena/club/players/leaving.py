"""Delete a profile, or ban it. Either is safe to repeat after it was cut short.

The player's seeks are dropped, they leave their tournaments, and they resign their games.
"""

from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection, select

from dicearena.club.club import Club
from dicearena.club.lobby import seeks
from dicearena.club.moderation.scrubbing import rename_at_tables
from dicearena.club.players import profiles
from dicearena.club.results.schema import player_games
from dicearena.club.tournaments import entries
from dicearena.tables import referee
from dicearena.tables.actions import Resign
from dicearena.tables.events import Event
from dicearena.tables.refusals import DamagedError, UnknownTableError
from dicearena.tables.table import Table

Note = Callable[[Connection], object]
"""Runs in the transaction that bans or deletes."""


async def ban(club: Club, player: str, note: Note = lambda _: None) -> None:
    """The key and cookies stop working, and the name stays taken."""

    def mark(connection: Connection) -> list[str]:
        profiles.set_banned(connection, player, True)
        note(connection)
        return _withdraw(connection, player)

    await _resign(club, player, await club.change(mark))


async def delete(club: Club, player: str, note: Note = lambda _: None) -> None:
    """Games end while the profile is still there, so that opponents get their rating points."""

    def remove(connection: Connection) -> list[str]:
        begun_since = _withdraw(connection, player)
        profiles.remove(connection, player)
        note(connection)
        return begun_since

    await _resign(club, player, await club.change(_withdraw, player))
    await rename_at_tables(club, player, None)
    await _resign(club, player, await club.change(remove))


def _withdraw(connection: Connection, player: str) -> list[str]:
    """Gives the unfinished tables. They cannot be changed under the club's lock."""
    seeks.forget(connection, player)
    entries.forget(connection, player)
    game = player_games.c
    unfinished = select(game.table_id).where(game.player == player, game.ended_at.is_(None))
    return list(connection.scalars(unfinished))


async def _resign(club: Club, player: str, table_ids: list[str]) -> None:
    def resignation(table: Table) -> list[Event]:
        seat = table.setup.seat_of(player)
        return referee.act(table, seat, Resign()) if table.playing and seat is not None else []

    for table_id in table_ids:
        with suppress(UnknownTableError, DamagedError):
            await club.host.log.add(table_id, resignation)
