import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, create_engine

from dicearena.club.schema import metadata
from dicearena.errors import DiceArenaError
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.sql.address import read_address
from dicearena.hosting.sql.database import MIGRATIONS, is_sqlite, open_database
from dicearena.hosting.sql.schema import REVISION
from dicearena.records import read_record
from dicearena.tables.actions import Flick, Resign
from dicearena.tables.showing import record_of, view_of
from tests.support.hosting import in_own_loop

# Games as the first release stored them. Never make these anew: they stand for users' databases.
FIRST_VERSION = Path(__file__).with_name("first_version")
OPEN_ON_SIGNAL = """
import sys, alembic.command
from dicearena.hosting.sql.database import open_database
print(flush=True), input(), open_database(sys.argv[1])
"""


def test_the_migrations_give_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()
    assert ScriptDirectory(MIGRATIONS).get_current_head() == REVISION


def test_several_servers_may_start_on_a_new_database_at_once(database):
    opening, pipe = [sys.executable, "-c", OPEN_ON_SIGNAL, database], subprocess.PIPE
    starters = [subprocess.Popen(opening, stdin=pipe, stdout=pipe, bufsize=0) for _ in range(3)]
    for starter in starters:
        starter.stdout.readline()
    for starter in starters:
        starter.stdin.write(b"\n")
    for starter in starters:
        starter.communicate(timeout=120)
    assert [starter.returncode for starter in starters] == [0, 0, 0]


def test_a_migration_that_fails_leaves_nothing_behind(database):
    engine = open_database(database)
    with engine.connect() as connection:
        for table in ("alembic_version", "heartbeat", "events", "seats", "tables"):
            cascade = "" if is_sqlite(engine) else "CASCADE"
            connection.exec_driver_sql(f"DROP TABLE {table} {cascade}")
        with pytest.raises(DiceArenaError, match=r"presence.* already exists"):
            open_database(database)
        assert not engine.dialect.has_table(connection, "tables")
    engine.dispose()


def test_a_newer_database_is_refused(database):
    engine = open_database(database)
    with engine.connect() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    engine.dispose()
    with pytest.raises(DiceArenaError, match="written by a newer Dice Arena"):
        open_database(database)


def restore_first_version(database):
    """SQLite takes the dump as it is, and PostgreSQL its rows after the first migration."""
    address = read_address(database)
    file = address.database if address.drivername == "sqlite" else ":memory:"
    with closing(sqlite3.connect(file)) as dump:
        dump.executescript((FIRST_VERSION / "database.sql").read_text("utf-8"))
        if address.drivername == "sqlite":
            return
        dump.row_factory, engine, first = sqlite3.Row, create_engine(address), MetaData()
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "1")
            first.reflect(connection)
            for name in ("tables", "events", "seats"):
                rows = list(map(dict, dump.execute(f"SELECT * FROM {name}")))
                connection.execute(first.tables[name].insert(), rows)
        engine.dispose()


@in_own_loop
async def test_a_database_of_the_first_version_opens_and_its_games_go_on(database):
    restore_first_version(database)
    async with DatabaseHost(database) as host:
        for game in json.loads((FIRST_VERSION / "games.json").read_text("utf-8")):
            table, then = await host.table(game["id"]), read_record(game["record"])
            now = record_of(table)
            assert (now.players, now.moves, now.winner) == (then.players, then.moves, then.winner)
            assert view_of(table).version == game["version"]
            assert await host.seat_of(table.id, game["tokens"][0]) == 0
            if not table.over:
                action = Resign() if table.setup.mode == "entered" else table.play.legal()[0]
                action = Flick(angle=0, power=0.3) if action.type == "flick" else action
                after = await host.act(table.id, table.play.turn, table.version, action)
                assert after.table.version > table.version
