"""Open the database, and bring it to today's schema."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from dicearena.errors import DiceArenaError
from dicearena.home import writable_data_folder


def open_database(url: str | None = None) -> Engine:
    """The database at `url`, or else the SQLite file in the data folder."""
    address = _read_url(url)
    engine = create_engine(address, hide_parameters=True)
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _tune_sqlite)
    try:
        _migrate(engine)
    except DBAPIError as error:
        raise DiceArenaError(f"cannot open the database {address}: {error.orig}") from error
    except CommandError as error:
        raise DiceArenaError(
            f"the database {address} was written by a newer Dice Arena: upgrade to open it"
        ) from error
    return engine


def _read_url(url: str | None) -> URL:
    if url is None:
        return URL.create("sqlite", database=str(writable_data_folder() / "games.sqlite"))
    try:
        return make_url(url)
    except (ArgumentError, ValueError):
        raise DiceArenaError("--db takes sqlite:///FILE or postgresql://HOST/DATABASE") from None


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: Engine) -> None:
    config = Config()
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # Python's driver begins no transaction for a change of schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
