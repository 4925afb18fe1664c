"""The queries behind the pages. Each reads a bounded number of rows, through an index."""

import time
from typing import Any, get_args

from sqlalchemy import Connection, Row, bindparam, select

from dicearena.club.players import profiles
from dicearena.club.players.profiles import Profile
from dicearena.club.players.schema import players
from dicearena.club.results.counting import PROVISIONAL_ABOVE, Rating
from dicearena.club.results.glicko import MOST_DEVIATION, START
from dicearena.club.results.ratings import RATING_COLUMNS, rating_of
from dicearena.club.results.schema import player_games, rating_changes, ratings
from dicearena.club.results.shapes import (
    Leader,
    Leaderboard,
    LuckFreeScore,
    PlayerHistory,
    PublicGame,
    RatedPlayer,
    RatingPoint,
    SeatRating,
    ShownRating,
    TableRatings,
)
from dicearena.hosting.sql.schema import tables
from dicearena.records import GameName

LEADERS = 50
GRAPH_POINTS = 200
RECENT_GAMES = 20

_GAMES: tuple[GameName, ...] = get_args(GameName)
_CHANGE = rating_changes.c
_WITH_CHANGES = player_games.outerjoin(
    rating_changes,
    (_CHANGE.table_id == player_games.c.table_id) & (_CHANGE.seat == player_games.c.seat),
)
_RATINGS = select(ratings).where(ratings.c.player == bindparam("player"))
_POINTS = (
    select(_CHANGE.at, _CHANGE.rating, _CHANGE.deviation)
    .where(_CHANGE.player == bindparam("player"), _CHANGE.game == bindparam("game"))
    .order_by(_CHANGE.id.desc())
    .limit(GRAPH_POINTS + 1)
)
_RECENT = (
    select(
        *player_games.c["game", "ended_at", "score"],
        *_CHANGE["rating_before", "rating", "luck"],
        *players.c["id", "name", "program"],
        tables.c.id.label("kept"),
    )
    .select_from(_WITH_CHANGES)
    .outerjoin(players, (players.c.id == player_games.c.opponent) & ~players.c.banned)
    .outerjoin(tables, tables.c.id == player_games.c.table_id)
    .where(player_games.c.player == bindparam("player"))
    # Written so that no planner takes the index of all listed games for it.
    .where(player_games.c.listed.is_not(False), player_games.c.score.is_not(None))
    .order_by(player_games.c.ended_at.desc())
    .limit(RECENT_GAMES)
)
_LEADERS = (
    select(ratings, players.c.name)
    .join(players)
    .where(ratings.c.game == bindparam("game"), ratings.c.program == bindparam("programs"))
    .where(~players.c.banned)
    .order_by(ratings.c.established.desc(), ratings.c.rating.desc(), ratings.c.player.desc())
    .limit(LEADERS)
)
_SEATS = (
    select(
        *player_games.c["seat", "player", "game"], *_CHANGE["rating_before", "rating", "deviation"]
    )
    .add_columns(players.c.program)
    .select_from(_WITH_CHANGES)
    .join(players, players.c.id == player_games.c.player)
    .where(player_games.c.table_id == bindparam("table"))
)


def rated_player(connection: Connection, player: str) -> RatedPlayer:
    profile, now = profiles.get(connection, player), time.time()
    shown = dict.fromkeys(_GAMES, _show(Rating(), None))
    for row in connection.execute(_RATINGS, {"player": player}):
        shown[row.game] = _show_row(row, now)
    return RatedPlayer(profile.id, profile.name, profile.program, shown)


def history(connection: Connection, player: str) -> PlayerHistory:
    """A game by private link is no part of it."""
    profiles.get(connection, player)

    def points(game: GameName) -> list[RatingPoint]:
        rows = connection.execute(_POINTS, {"player": player, "game": game}).all()
        found = [RatingPoint(*row) for row in reversed(rows)]
        if 0 < len(rows) <= GRAPH_POINTS:
            return [RatingPoint(rows[-1].at, START, MOST_DEVIATION), *found]
        return found

    games = [
        PublicGame(
            table=row.kept,
            game=row.game,
            opponent=Profile(row.id, row.name, row.program) if row.id else None,
            ended_at=row.ended_at,
            score=row.score,
            change=_change(row),
            luck=row.luck,
        )
        for row in connection.execute(_RECENT, {"player": player})
    ]
    return PlayerHistory({game: points(game) for game in _GAMES}, games)


def leaderboard(connection: Connection, game: GameName, programs: bool) -> Leaderboard:
    now = time.time()
    leaders = [
        Leader(Profile(row.player, row.name, row.program), _show_row(row, now))
        for row in connection.execute(_LEADERS, {"game": game, "programs": programs})
    ]
    # `established` is brought up to date only now and then.
    leaders.sort(key=lambda leader: (leader.rating.provisional, -leader.rating.rating))
    return Leaderboard(leaders)


def table_ratings(connection: Connection, table_id: str) -> TableRatings:
    seats = {}
    for row in connection.execute(_SEATS, {"table": table_id}).all():
        held = rating_of(connection, row.player, row.game) if row.rating is None else row
        provisional = held.deviation > PROVISIONAL_ABOVE
        seats[row.seat] = SeatRating(
            row.player, row.program, round(held.rating), provisional, _change(row)
        )
    return TableRatings((seats.get(0), seats.get(1)))


def _change(row: Row[*tuple[Any, ...]]) -> int | None:
    return None if row.rating is None else round(row.rating) - round(row.rating_before)


def _show_row(row: Row[Any], now: float) -> ShownRating:
    rating = Rating(*(getattr(row, column.name) for column in RATING_COLUMNS)).at(now)
    if not (games := row.reviewed):
        return _show(rating, None)
    return _show(rating, LuckFreeScore(games, row.points / games, (row.points - row.luck) / games))


def _show(rating: Rating, luck_free: LuckFreeScore | None) -> ShownRating:
    return ShownRating(rating.rating, rating.deviation, rating.games, rating.provisional, luck_free)
