"""A database that a server has made: find it, and copy it. Neither creates or migrates one."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, NullPool, create_engine, inspect
from sqlalchemy.exc import SQLAlchemyError

from dicearena.errors import DiceArenaError
from dicearena.hosting.sql.address import cause_of, describe, read_address

_CONNECT_SECONDS = 4


def existing_address(url: str | None) -> URL:
    address = read_address(url)
    missing = f"there is no Dice Arena database at {describe(address)}: give the server's --db"
    sqlite = address.drivername == "sqlite"
    if sqlite and not Path(address.database or "").is_file():
        raise DiceArenaError(missing)
    patience = {"timeout" if sqlite else "connect_timeout": _CONNECT_SECONDS}
    try:
        found = inspect(create_engine(address, poolclass=NullPool, connect_args=patience))
        if not (found.has_table("alembic_version") and found.has_table("events")):
            raise DiceArenaError(missing)
    except SQLAlchemyError as error:
        reason = f"cannot open the database {describe(address)}: {cause_of(error)}"
        raise DiceArenaError(reason) from None
    return address


def back_up(url: str | None, file: Path) -> None:
    """Write the database as it was at one moment. The file appears whole, or not at all."""
    address = existing_address(url)
    if os.path.lexists(file):
        raise DiceArenaError(f"{file} exists already: name a new file for the backup")
    if not file.parent.is_dir():
        raise DiceArenaError(f"there is no folder {file.parent}")
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=file.parent) as folder:
        copy = Path(folder) / "copy"
        copy.touch(0o600)  # Whoever reads it can foresee the dice.
        (_copy_sqlite if address.drivername == "sqlite" else _dump_postgres)(address, copy)
        copy.replace(file)


def _copy_sqlite(address: URL, file: Path) -> None:
    try:
        with (
            closing(sqlite3.connect(address.database or "")) as source,
            closing(sqlite3.connect(file)) as copy,
        ):
            source.backup(copy)  # In one step, which holds up no writer of the write-ahead log.
            copy.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        raise DiceArenaError(f"cannot back up {describe(address)}: {error}") from None


def _dump_postgres(address: URL, file: Path) -> None:
    if not (program := shutil.which("pg_dump")):
        raise DiceArenaError("a backup of PostgreSQL needs its program pg_dump: put it on PATH")
    # Other users of the machine can read a command line, so the password goes by the environment.
    password = address.password or address.query.get("password")
    public = address._replace(drivername="postgresql", password=None)
    link = public.difference_update_query(["password"]).render_as_string().replace("+", "%20")
    result = subprocess.run(
        [program, "--format=custom", "--no-password", f"--file={file}", f"--dbname={link}"],
        env={**os.environ, **({"PGPASSWORD": str(password)} if password else {})},
        capture_output=True,
        errors="replace",
        check=False,
    )
    if result.returncode:
        cause = " ".join(result.stderr.split()) or f"pg_dump ended with {result.returncode}"
        raise DiceArenaError(f"cannot back up {describe(address)}: {cause}")
