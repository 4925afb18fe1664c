"""The games that the terminal can go on with or review: on this machine, and on servers."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select

from dicearena.cli.terminal.local import suits_terminal
from dicearena.cli.terminal.narration import shown_record
from dicearena.cli.terminal.online import NOTES
from dicearena.client.notes import all_notes
from dicearena.errors import DiceArenaError
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.sql.schema import tables
from dicearena.records import Record, read_record
from dicearena.records.wording import with_shown_names
from dicearena.tables.showing import record_of

_MOST_READ = 1000
"""A server may share the database, and most of its tables are other people's."""


@dataclass(frozen=True, slots=True)
class PastGame:
    at: float
    record: Record
    shown: Record
    """With the default names in the reader's language."""
    over: bool
    table: str | None = None
    link: str | None = None
    """One of these two is set."""


def past_games(limit: int) -> list[PastGame]:
    """The last played comes first."""
    games = asyncio.run(_in_database(limit))
    for note in all_notes(NOTES):
        with suppress(KeyError, DiceArenaError):
            record = read_record(note["record"])
            shown = with_shown_names(record)
            games.append(PastGame(note["at"], record, shown, note["over"], link=note["link"]))
    return sorted(games, key=lambda game: -game.at)[:limit]


async def _in_database(limit: int) -> list[PastGame]:
    games: list[PastGame] = []
    query = select(tables.c.id, tables.c.updated_at).order_by(tables.c.updated_at.desc())
    async with DatabaseHost() as host:
        for id_, at in host.store.queries.read(
            lambda c: c.execute(query.limit(limit + _MOST_READ)).all()
        ):
            with suppress(DiceArenaError):
                table = (await host.log.live(id_)).table
                if suits_terminal(table.setup):
                    games.append(
                        PastGame(at, record_of(table), shown_record(table), table.over, id_)
                    )
            if len(games) == limit:
                break
    return games
