"""What anybody sees in the lobby. It reads open seeks and running games, and no history."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from dicearena.club.lobby.matching import CLOCKS
from dicearena.club.lobby.schema import seeks
from dicearena.club.lobby.seeks import Seek, open_seeks
from dicearena.club.players.profiles import Profile
from dicearena.club.players.schema import players
from dicearena.club.results.schema import player_games
from dicearena.records import GameName

MOST_CHALLENGES = 30
MOST_GAMES = 20


@dataclass(frozen=True, slots=True)
class QuickMatch:
    """One kind of quick match, with its seconds a move, and how many other people wait for it."""

    game: GameName
    rated: bool
    clock: int
    waiting: int


@dataclass(frozen=True, slots=True)
class LiveGame:
    table: str
    game: GameName
    rated: bool
    players: tuple[Profile, Profile]
    tournament: str | None


@dataclass(frozen=True, slots=True)
class Lobby:
    """The oldest open `challenges`, and the newest public `games` of all that are `playing`."""

    quick: list[QuickMatch]
    challenges: list[Seek]
    games: list[LiveGame]
    playing: int


_first, _second = players.alias("first_player"), players.alias("second_player")
_LIVE = (
    select(player_games, func.count().over().label("playing"))
    .add_columns(_first.c.name, _first.c.program)
    .add_columns(_second.c.name.label("other_name"), _second.c.program.label("other_program"))
    .join(_first, _first.c.id == player_games.c.player)
    .join(_second, _second.c.id == player_games.c.opponent)
    .where(player_games.c.listed, player_games.c.ended_at.is_(None), player_games.c.seat == 0)
    .where(~_first.c.banned, ~_second.c.banned)
    .order_by(player_games.c.opened_at.desc())
    .limit(MOST_GAMES)
)


def read(connection: Connection, viewer: str | None) -> Lobby:
    offers = [
        seek
        for seek in open_seeks(connection, seeks.c.opponent.is_(None))
        if not seek.held and seek.player.id != viewer
    ]
    waiting = Counter(
        (seek.game, seek.rated, seek.clock) for seek in offers if not seek.player.program
    )
    live = connection.execute(_LIVE).all()
    return Lobby(
        quick=[
            QuickMatch(game, rated, clock, waiting[game, rated, clock])
            for game, clock in CLOCKS.items()
            for rated in (True, False)
        ],
        challenges=[seek for seek in offers if seek.challenge][:MOST_CHALLENGES],
        games=[
            LiveGame(
                row.table_id,
                row.game,
                row.rated,
                (
                    Profile(row.player, row.name, row.program),
                    Profile(row.opponent, row.other_name, row.other_program),
                ),
                row.tournament,
            )
            for row in live
        ],
        playing=live[0].playing if live else 0,
    )
