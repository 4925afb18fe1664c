"""What each player waits for, and what waits for them."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import Connection, select

from dicearena.club.lobby.busy import ENTRANTS, UNDER_WAY
from dicearena.club.lobby.schema import seeks
from dicearena.club.lobby.seeks import Seek, open_seeks
from dicearena.club.players.profiles import Profile
from dicearena.club.players.schema import players
from dicearena.club.results.schema import player_games
from dicearena.club.tournaments.schema import entries
from dicearena.records import GameName

MOST_CHALLENGES = 20
"""Shown to one player at a time, the oldest first."""


@dataclass(frozen=True, slots=True)
class PublicSeat:
    table: str
    seat: int
    game: GameName
    rated: bool
    opponent: Profile | None
    tournament: str | None


@dataclass(slots=True)
class Agenda:
    """A player's open `seeks`, the `challenges` to them, and their unfinished public `games`.

    `entered` says that they are in a tournament that has not ended. `at` is the server's time.
    """

    at: float = field(compare=False)
    seeks: list[Seek]
    challenges: list[Seek]
    games: list[PublicSeat]
    entered: bool


_GAMES = (
    select(player_games, players.c.name, players.c.program)
    .outerjoin(players, players.c.id == player_games.c.opponent)
    .where(UNDER_WAY)
    .order_by(player_games.c.opened_at)
)


def read(connection: Connection, ids: Collection[str]) -> dict[str, Agenda]:
    """Three queries, however many players there are."""
    now = time.time()
    agendas = {player: Agenda(now, [], [], [], False) for player in ids}
    # Seeks are read before games, so that a match in between cannot hide both.
    for seek in open_seeks(connection, seeks.c.player.in_(ids) | seeks.c.opponent.in_(ids)):
        if owner := agendas.get(seek.player.id):
            owner.seeks.append(seek)
        challenged = agendas.get(seek.opponent.id) if seek.opponent else None
        if challenged and not seek.held and len(challenged.challenges) < MOST_CHALLENGES:
            challenged.challenges.append(seek)
    for row in connection.execute(_GAMES.where(player_games.c.player.in_(ids))):
        opponent = Profile(row.opponent, row.name, row.program) if row.name else None
        game = PublicSeat(row.table_id, row.seat, row.game, row.rated, opponent, row.tournament)
        agendas[row.player].games.append(game)
    for player in connection.scalars(ENTRANTS.where(entries.c.player.in_(ids))):
        agendas[player].entered = True
    return agendas
