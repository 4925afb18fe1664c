"""Who is in a game, and so must not be given another."""

from sqlalchemy import ColumnElement, Connection, exists, literal, select

from dicearena.club.results.schema import player_games
from dicearena.hosting.sql.schema import tables


def is_busy(player: ColumnElement[str], apart_from: str | None = None) -> ColumnElement[bool]:
    """Whether the player has an unfinished public game, other than at the table `apart_from`.

    A game by private link may rest for days, so it does not count.
    """
    seats = player_games.alias()
    return exists().where(
        seats.c.player == player,
        seats.c.ended_at.is_(None),
        # Written so that no planner takes the index of all public games for this.
        seats.c.listed.is_not(False),
        seats.c.table_id.is_distinct_from(apart_from),
        tables.c.id == seats.c.table_id,
    )


def is_playing(connection: Connection, player: str, apart_from: str | None = None) -> bool:
    return bool(connection.scalar(select(is_busy(literal(player), apart_from))))
