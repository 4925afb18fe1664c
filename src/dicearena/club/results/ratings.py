"""Read ratings, and change them when a game ends."""

import time
from collections.abc import Collection
from dataclasses import asdict, fields

from sqlalchemy import Connection, select

from dicearena.club.players.schema import players
from dicearena.club.results.counting import (
    IDLE_PERIOD_SECONDS,
    Rating,
    after_game,
    rated_game,
)
from dicearena.club.results.schema import rating_changes, ratings
from dicearena.records import GameName
from dicearena.sides import SEATS
from dicearena.tables.table import Table

RATING_COLUMNS = [ratings.c[field.name] for field in fields(Rating)]


def rating_of(connection: Connection, player: str, game: GameName) -> Rating:
    """The rating now. A player who has none gets a newcomer's."""
    return ratings_of(connection, [player], game)[player]


def ratings_of(connection: Connection, ids: Collection[str], game: GameName) -> dict[str, Rating]:
    """`rating_of` for each of these players, in one query."""
    stored, now = stored_ratings(connection, ids, game), time.time()
    return {player: stored.get(player, Rating()).at(now) for player in ids}


def stored_ratings(
    connection: Connection, ids: Collection[str], game: GameName
) -> dict[str, Rating]:
    """The ratings as each player's last game left them. Those who never played are absent."""
    query = select(ratings.c.player, *RATING_COLUMNS).where(
        ratings.c.player.in_(list(ids)), ratings.c.game == game
    )
    return {player: Rating(*values) for player, *values in connection.execute(query)}


def rate(connection: Connection, table: Table) -> None:
    """Change both players' ratings for a rated game that has just ended.

    If either has been deleted meanwhile, the game counts for nothing.
    """
    if not (game := rated_game(table)):
        return
    query = select(players.c.id, players.c.program).where(players.c.id.in_(game.players))
    is_program = {row.id: row.program for row in connection.execute(query)}
    if len(is_program) < len(SEATS):
        return
    stored = stored_ratings(connection, game.players, game.game)
    first, second = (stored.get(player, Rating()) for player in game.players)
    for seat, player, score, before, after in zip(
        SEATS,
        game.players,
        (game.score, 1 - game.score),
        (first, second),
        after_game(first, second, game),
        strict=True,
    ):
        key = {"player": player, "game": game.game}
        values = asdict(after) | {"established": not after.provisional}
        if player in stored:
            connection.execute(ratings.update().filter_by(**key).values(values))
        else:
            connection.execute(ratings.insert(), key | values | {"program": is_program[player]})
        change = {
            "table_id": table.id,
            "seat": seat,
            "at": game.ended_at,
            "score": score,
            "rating_before": before.rating,
            "rating": after.rating,
            "deviation": after.deviation,
            "review_due": game.ended_at if game.game == "knucklebones" else None,
        }
        connection.execute(rating_changes.insert(), key | change)


def find_lapsed(connection: Connection, now: float) -> list[tuple[str, GameName, int]]:
    """The established ratings that idleness has made provisional, each with its count of games."""
    query = select(ratings.c.player, ratings.c.game, *RATING_COLUMNS).where(
        ratings.c.established, ratings.c.rated_at < now - IDLE_PERIOD_SECONDS
    )
    found = ((player, game, Rating(*rest)) for player, game, *rest in connection.execute(query))
    return [(player, game, was.games) for player, game, was in found if was.at(now).provisional]


def mark_lapsed(connection: Connection, player: str, game: GameName, games: int) -> None:
    """Move the rating down the leaderboard, unless the player has played since."""
    update = ratings.update().filter_by(player=player, game=game, games=games)
    connection.execute(update.values(established=False))
