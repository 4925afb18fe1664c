"""Whether a long history costs anything: start-up and a move, with 100 and 100,000 stored games.

Run: python -m benchmarks.stored [--db postgresql] [--games N]

The stored games are copies, under ids of their own, of 100 that were really played.
"""

import argparse
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil
from sqlalchemy import select

from benchmarks.support.timing import time_moves
from dicearena.hosting import tokens
from dicearena.hosting.sql import schema
from dicearena.hosting.sql.database import is_sqlite, open_database, transaction
from tests.support.client import run
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.serving import megabytes, seconds_to_start, spread

PLAYED = 100
STARTS = 3
MOVES = 2000
BYTES_A_GAME = 20_000


def fill(url: str, games: int) -> int:
    """Copy the games that are there until there are that many, and give the size in bytes."""
    engine = open_database(url)
    with engine.connect() as connection:
        played = connection.scalars(select(schema.tables.c.id)).all()
        pairs = [
            {"new": tokens.table_id_from(str(number)), "old": played[number % len(played)]}
            for number in range(games - len(played))
        ]
        mark = "(:new, :old)" if is_sqlite(engine) else "(%(new)s, %(old)s)"
        with transaction(connection):
            connection.exec_driver_sql("CREATE TEMPORARY TABLE copies (new text, old text)")
            connection.exec_driver_sql(f"INSERT INTO copies VALUES {mark}", pairs)
            for table in (schema.tables, schema.events, schema.seats):
                key, *rest = (f'"{column.name}"' for column in table.columns)
                connection.exec_driver_sql(
                    f"INSERT INTO {table.name} SELECT new, {', '.join(rest)} "
                    f"FROM copies JOIN {table.name} ON {key} = old ORDER BY new"
                )
        if is_sqlite(engine):
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
            size = Path(str(engine.url.database)).stat().st_size
        else:
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")
            size = connection.exec_driver_sql(
                "SELECT pg_database_size(current_database())"
            ).scalar_one()
    engine.dispose()
    return size


def measure(title: str, home: str, url: str) -> None:
    ready = statistics.median(seconds_to_start(home, "--db", url) for _ in range(STARTS))
    with Server(home, "--db", url) as server:
        times = run(time_moves(server.port, MOVES))
        print(f"{title}: ready in {ready:.2f} s, {megabytes(server.process.pid):.0f} MB")
    print(f"  a move: {spread(times)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", choices=("sqlite", "postgresql"), default="sqlite")
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()
    if psutil.disk_usage(tempfile.gettempdir()).free < 2 * BYTES_A_GAME * options.games:
        parser.error(f"this needs {2 * BYTES_A_GAME * options.games / 1e9:.0f} GB of free disk")
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        url = f"sqlite:///{home}/games.sqlite"
        if options.db == "postgresql":
            url = stack.enter_context(Postgres()).new_database()
        with Server(home, "--db", url) as server:
            for _ in range(PLAYED):
                run(time_moves(server.port, 1))
        measure(f"{PLAYED} games", home, url)
        size = fill(url, options.games)
        measure(f"{options.games:,} games in {size / 1e6:,.0f} MB", home, url)


if __name__ == "__main__":
    main()
