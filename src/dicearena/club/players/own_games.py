"""A player's online games, as they follow the player to each device."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from dicearena.club.club import Club
from dicearena.club.players.schema import players
from dicearena.club.results.schema import player_games
from dicearena.hosting.sql.schema import tables
from dicearena.records import GameName
from dicearena.sides import Seat, other
from dicearena.tables.names import shown_names
from dicearena.tables.refusals import DamagedError, UnknownTableError
from dicearena.tables.table import Table

UNFINISHED = 100
FINISHED = 20


@dataclass(frozen=True, slots=True)
class Opponent:
    id: str | None
    """Null for a guest with no profile, and for a profile that was deleted."""
    name: str | None
    """Null while the seat is free, and after the game if there is no `id`."""
    program: bool


@dataclass(frozen=True, slots=True)
class OwnGame:
    table: str
    game: GameName
    seat: Seat
    version: int
    opponent: Opponent
    rated: bool
    tournament: str | None
    over: bool
    score: float | None
    """1, 0.5 or 0. Null until the end, and for a game that was called off."""
    moved_at: float
    """In seconds since 1970, as is `deadline`."""
    waiting: bool = False
    """Whether a seat is still free."""
    my_move: bool = False
    deadline: float | None = None
    """When the time of the seat on turn runs out."""


async def list_games(club: Club, player: str) -> list[OwnGame]:
    """The newest unfinished games, those first where it is the player's move; then the finished."""
    games = []
    for game in await club.read(_stored, player):
        with suppress(UnknownTableError, DamagedError):
            games.append(game if game.over else _as_it_stands(game, await _table(club, game)))
    return sorted(games, key=lambda game: (game.over, not game.my_move, -game.moved_at))


async def _table(club: Club, game: OwnGame) -> Table:
    table = (await club.host.log.live(game.table)).table
    return table if table.version >= game.version else await club.host.table(game.table)


def _as_it_stands(game: OwnGame, table: Table) -> OwnGame:
    across = other(game.seat)
    at_table = None if across in table.free_seats else shown_names(table.setup)[across]
    return replace(
        game,
        version=table.version,
        opponent=replace(game.opponent, name=game.opponent.name or at_table),
        moved_at=table.moved_at or table.opened,
        waiting=bool(table.free_seats),
        my_move=table.playing and table.play.turn == game.seat,
        deadline=table.deadline,
    )


def _stored(connection: Connection, player: str) -> Sequence[OwnGame]:
    game = player_games.c
    own = (
        select(player_games, tables.c.version, players.c.name, players.c.program)
        .select_from(player_games)
        .join(tables, tables.c.id == game.table_id)
        .outerjoin(players, players.c.id == game.opponent)
        .where(game.player == player)
    )
    unfinished = own.where(game.ended_at.is_(None)).order_by(game.opened_at.desc())
    finished = own.where(game.ended_at.is_not(None)).order_by(game.ended_at.desc())
    # One that ends between the two queries comes up in both.
    rows = {
        row.table_id: row
        for query in (unfinished.limit(UNFINISHED), finished.limit(FINISHED))
        for row in connection.execute(query)
    }
    return [
        OwnGame(
            table=row.table_id,
            game=row.game,
            seat=row.seat,
            version=row.version,
            opponent=Opponent(row.opponent if row.name else None, row.name, bool(row.program)),
            rated=row.rated,
            tournament=row.tournament,
            over=row.ended_at is not None,
            score=row.score,
            moved_at=row.ended_at or row.opened_at,
        )
        for row in rows.values()
    ]
