"""The log of activity. It has no place for free text, so none for a key, token or table id."""

import time
from typing import Literal

from sqlalchemy import Connection, func, select

from dicearena.club.moderation.schema import activity
from dicearena.tables.table import Table

KEPT = 100_000
"""The number of entries. Each new one pushes out the oldest."""

What = Literal[
    "profile made",
    "profile renamed",
    "profile deleted",
    "key replaced",
    "game won",
    "game drawn",
    "game called off",
    "name reported",
    "tournament made",
    "tournament started",
    "tournament ended",
    "tournament deleted",
    "entrant removed",
    "result corrected",
    "host renamed player",
    "host banned player",
    "host unbanned player",
    "host deleted player",
    "host dismissed reports",
    "host renamed seat",
    "host deleted table",
    "host renamed tournament",
    "host deleted tournament",
]


def note(
    connection: Connection,
    what: What,
    player: str | None = None,
    other: str | None = None,
    *,
    tournament: str | None = None,
) -> None:
    """Add an entry, under the club's lock. `player` and `other` are the ids of profiles."""
    number = (connection.scalar(select(func.max(activity.c.number))) or 0) + 1
    entry = {"what": what, "player": player, "other": other, "tournament": tournament}
    connection.execute(activity.insert(), {"number": number, "at": time.time(), **entry})
    if number > KEPT:
        connection.execute(activity.delete().where(activity.c.number <= number - KEPT))


def note_result(connection: Connection, table: Table) -> None:
    """Of a game that was won, the winner comes first."""
    first, second = table.setup.profiles[:: -1 if table.winner == 1 else 1]
    played: What = "game drawn" if table.winner is None else "game won"
    what: What = "game called off" if table.called_off else played
    note(connection, what, first, second, tournament=table.setup.tournament)
