"""Open the database, and bring it to today's schema."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, false, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from dicearena.errors import DiceArenaError
from dicearena.hosting.sql.address import cause_of, describe, read_address
from dicearena.hosting.sql.schema import REVISION, metadata

MIGRATIONS = Path(__file__).with_name("migrations")

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_LOCK_SECONDS = 3
_MIGRATION_SECONDS = 60
_SQLITE_WITH_SAFE_WRITERS = (3, 51, 3)
# A worker that freezes in mid-write must not keep its tables from the others. These are set for
# each transaction, since a pooler such as PgBouncer gives the next one another connection.
_BEGIN_ON_POSTGRES = (
    f"BEGIN; SET LOCAL lock_timeout = '{_LOCK_SECONDS}s';"
    " SET LOCAL idle_in_transaction_session_timeout = '10s'"
)
_MIGRATION_LOCK = int.from_bytes(b"dice")
# A database that has vanished from the network is noticed in seconds. The URL may say otherwise.
_POSTGRES_OPTIONS = {
    "application_name": "dicearena",
    "client_encoding": "utf8",
    "connect_timeout": "4",
    "keepalives_count": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}


def open_database(url: str | None = None) -> Engine:
    """The database at `url`, or else the SQLite file in the data folder.

    Each statement stands alone, unless it is inside `transaction`.
    """
    address = read_address(url)
    try:
        engine = _create_engine(address)
        try:
            _prepare(engine)
        except BaseException:
            engine.dispose()
            raise
    except (SQLAlchemyError, OSError, DiceArenaError) as error:
        cause = error.strerror if isinstance(error, OSError) else cause_of(error)
        if getattr(getattr(error, "orig", None), "sqlite_errorname", "") in _DAMAGE:
            cause = f"it is damaged ({cause}); restore a backup, or move it away to start afresh"
        raise DiceArenaError(f"cannot open the database {describe(address)}: {cause}") from None
    return engine


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """All of it or none. After an error, closing the connection rolls back."""
    connection.exec_driver_sql(begin_statement(connection))
    yield
    connection.commit()


def begin_statement(connection: Connection) -> str:
    return "BEGIN IMMEDIATE" if is_sqlite(connection) else _BEGIN_ON_POSTGRES


def tune_for_appends(connection: Any) -> None:
    """For a PostgreSQL connection with no pooler. Its one plan finds each row by key, in order."""
    connection.execute(
        f"SET lock_timeout = '{_LOCK_SECONDS}s'; SET plan_cache_mode = force_generic_plan;"
        " SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;"
        " SET jit = off"
    )


def write_lock(engine: Engine) -> Callable[[], AbstractContextManager[None]]:
    """What to hold around each transaction. Waiting too long for it raises an error.

    Older SQLite can lose a commit if one connection writes while another checkpoints the
    write-ahead log, which a commit may do. So there, threads and processes take turns.
    """
    if not is_sqlite(engine) or sqlite3.sqlite_version_info >= _SQLITE_WITH_SAFE_WRITERS:
        return nullcontext
    # An empty database beside it serves as a lock file that works alike on every system.
    threads = threading.Lock()
    processes = sqlite3.connect(
        f"{engine.url.database}-lock", _LOCK_SECONDS, isolation_level=None, check_same_thread=False
    )
    processes.execute("PRAGMA journal_mode = OFF")
    event.listen(
        engine, "engine_disposed", lambda _: processes.close() if not threads.locked() else None
    )

    @contextmanager
    def held() -> Iterator[None]:
        if not threads.acquire(timeout=_LOCK_SECONDS):
            raise TimeoutError("database is locked")
        try:
            processes.execute("BEGIN IMMEDIATE")
            try:
                yield
            finally:
                processes.rollback()
        finally:
            threads.release()

    return held


def is_pooled(connection: Any) -> bool:
    """Whether a PostgreSQL connection goes through a pooler, which makes up the process id."""
    [(pid,)] = connection.execute("SELECT pg_backend_pid()", prepare=False)
    return bool(pid != connection.info.backend_pid)


def is_sqlite(bind: Engine | Connection) -> bool:
    return bind.dialect.name == "sqlite"


def _create_engine(address: URL) -> Engine:
    sqlite = address.drivername == "sqlite"
    if not sqlite:
        address = address.set(query={**_POSTGRES_OPTIONS, **address.query})
    elif not (file := Path(address.database or "")).exists():
        file.touch(0o600)  # Whoever reads it can foresee the dice.
    engine = create_engine(
        address,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_size=8,
        max_overflow=2,
        pool_use_lifo=True,
        # An append has a statement for each size of batch.
        connect_args={"cached_statements": 512} if sqlite else {},
    )
    event.listen(engine, "connect", _tune_sqlite if sqlite else _tune_postgres)
    return engine


def _tune_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.executescript(
        f"PRAGMA busy_timeout = {_LOCK_SECONDS * 1000};"
        # On macOS a commit reaches the disk only with fullfsync.
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON"
    )


def _tune_postgres(connection: Any, _: object) -> None:
    if is_pooled(connection):
        connection.prepare_threshold = None  # A prepared statement stays on one connection.
    connection.commit()


def _prepare(engine: Engine) -> None:
    with engine.connect() as connection:
        revision = _revision(connection)
        if revision and not (revision.isdecimal() and int(revision) <= int(REVISION)):
            raise DiceArenaError("it was written by a newer Dice Arena; upgrade to open it")
        if is_sqlite(connection):
            _when_free(connection, "PRAGMA journal_mode = WAL")
        if revision != REVISION:
            _migrate(connection)
        for table in metadata.sorted_tables:
            connection.execute(select(table).limit(1)).all()
            connection.execute(table.delete().where(false()))  # Fails if it is read-only.


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _migrate(connection: Connection) -> None:
    """Of several that start at once, one migrates and the others find the work done."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    if is_sqlite(connection):
        _when_free(connection, "BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("BEGIN")
        for setting in ("lock_timeout", "idle_in_transaction_session_timeout"):
            connection.exec_driver_sql(f"SET LOCAL {setting} = '{_MIGRATION_SECONDS}s'")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    command.upgrade(config, "head")
    connection.commit()


def _when_free(connection: Connection, statement: str) -> None:
    """Wait out another process. For a change of journal, SQLite would not wait at all."""
    give_up = time.monotonic() + _MIGRATION_SECONDS
    while True:
        try:
            connection.exec_driver_sql(statement).close()
            return
        except SQLAlchemyError as error:
            if "locked" not in cause_of(error) or time.monotonic() > give_up:
                raise
        time.sleep(0.05)
