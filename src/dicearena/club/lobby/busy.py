"""Who is in a game or a tournament, and so must not be given another game."""

from sqlalchemy import ColumnElement, Connection, Select, exists, literal, select

from dicearena.club.results.schema import player_games
from dicearena.club.tournaments.schema import entries, tournaments

ENTRANTS: Select[str] = (
    select(entries.c.player)
    .join(tournaments, tournaments.c.id == entries.c.tournament)
    .where(entries.c.status == "in", tournaments.c.ended_at.is_(None))
)
"""The players of tournaments that have not ended."""

# `IS NOT false` keeps a planner from taking the index of all public games to find one player's.
UNDER_WAY = player_games.c.ended_at.is_(None) & player_games.c.listed.is_not(False)
"""A seat in an unfinished public game. A game by private link may rest for days, and is not one."""


def is_busy(player: ColumnElement[str]) -> ColumnElement[bool]:
    """Between two rounds a player is busy too, as the next may begin at any moment."""
    entered = ENTRANTS.where(entries.c.player == player, tournaments.c.started_at.is_not(None))
    return exists().where(player_games.c.player == player, UNDER_WAY) | entered.exists()


def is_free(connection: Connection, player: str) -> bool:
    return not connection.scalar(select(is_busy(literal(player))))


def is_playing(connection: Connection, player: str, apart_from: str | None = None) -> bool:
    """Whether they are in an unfinished public game, other than at the table `apart_from`."""
    query = select(player_games.c.table_id).where(player_games.c.player == player, UNDER_WAY)
    return any(table != apart_from for table in connection.scalars(query))
