import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from dicearena.errors import DiceArenaError
from dicearena.tables.storage.database import MIGRATIONS, open_database
from dicearena.tables.storage.schema import REVISION, metadata

OPEN_ON_SIGNAL = """
import sys, alembic.command
from dicearena.tables.storage.database import open_database
print(flush=True), input(), open_database(sys.argv[1])
"""


def test_the_migrations_give_the_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()
    assert ScriptDirectory(MIGRATIONS).get_current_head() == REVISION


def test_several_servers_may_start_on_a_new_database_at_once(database):
    command, pipe = [sys.executable, "-c", OPEN_ON_SIGNAL, database], subprocess.PIPE
    starters = [subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) for _ in range(3)]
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
        for table in ("alembic_version", "events", "seats", "tables"):
            connection.exec_driver_sql(f"DROP TABLE {table}")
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
