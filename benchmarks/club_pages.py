"""What the club's pages cost with 100,000 games and 10,000 players, and with a hundredth."""

import argparse
import random
import statistics
import time
from contextlib import ExitStack

from sqlalchemy import Connection

from dicearena.club.players.schema import players
from dicearena.club.results.schema import player_games, rating_changes, ratings
from dicearena.hosting.sql.database import open_database, transaction
from dicearena.hosting.sql.schema import tables
from tests.support.club import Player
from tests.support.server import Server, ok
from tests.support.serving import add_server_options, serving

LIVE_GAMES = 10
ROUNDS = 300


def fill(connection: Connection, people: int, games: int) -> None:
    """The rows that finished rated games leave. No page reads their events, so there are none."""
    rng, now = random.Random(0), time.time()
    ids = [f"{number:012x}" for number in range(people)]
    person = {"program": False, "banned": False, "created_at": now}
    connection.execute(
        players.insert(),
        [{"id": id_, "name": id_, "plain_name": id_, "key_hash": id_, **person} for id_ in ids],
    )
    rated = {"game": "knucklebones", "deviation": 80}
    standing = {"volatility": 0.06, "games": 20, "rated_at": now, "established": True}
    connection.execute(
        ratings.insert(),
        [
            {"player": id_, "rating": rng.gauss(1500, 100), "program": False, **rated, **standing}
            for id_ in ids
        ],
    )
    played, seats, changes = [], [], []
    for number in range(games):
        table, at, pair = f"{number:020}", now - games + number, rng.sample(ids, 2)
        played.append({"id": table, "secret": b"0", "version": 50, "over": True, "updated_at": at})
        for seat, player in enumerate(pair):
            row = {"table_id": table, "seat": seat, "player": player, "score": seat}
            public = {"game": "knucklebones", "rated": True, "listed": True}
            seats.append(
                {**row, **public, "opponent": pair[1 - seat], "opened_at": at, "ended_at": at}
            )
            changes.append({**row, **rated, "at": at, "rating_before": 1500, "rating": 1505})
    for kind, rows in ((tables, played), (player_games, seats), (rating_changes, changes)):
        connection.execute(kind.insert(), rows)


def prepare(server: Server, people: int, games: int) -> None:
    engine = open_database(server.database)
    with engine.connect() as connection:
        with transaction(connection):
            fill(connection, people, games)
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("ANALYZE")  # As autovacuum would have by then.
    engine.dispose()
    for _ in range(2 * LIVE_GAMES):
        Player(server).post("/api/seeks", {"game": "highdice", "rated": True})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_server_options(parser)
    options = parser.parse_args()
    pages = {
        "lobby": ["/api/lobby"],
        "profile": ["/api/players/{player}", "/api/players/{player}/history"],
        "leaderboard": ["/api/leaderboard"],
    }
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(options.db, options.workers))[0] for _ in "ab"]
        prepare(servers[0], 100, 1000)
        prepare(servers[1], 10_000, 100_000)
        for page, paths in pages.items():
            times: list[list[float]] = [[], []]
            for number in range(ROUNDS):
                for server, taken in zip(servers, times, strict=True):
                    start = time.perf_counter()
                    for path in paths:
                        ok(server.http.get(path.format(player=f"{number % 100:012x}")))
                    taken.append(1000 * (time.perf_counter() - start))
            small, large = map(statistics.median, times)
            print(f"{page}: {small:.2f} ms, and {large:.2f} ms: {large / small:.2f} times")


if __name__ == "__main__":
    main()
