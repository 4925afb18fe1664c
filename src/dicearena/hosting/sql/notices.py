"""Learn which tables other processes have written to.

A notice only says where to look, and the log says what happened, so a lost one loses nothing.
PostgreSQL sends notices by LISTEN/NOTIFY. SQLite has no such thing, and a pooler such as
PgBouncer drops them, so those are polled.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from dicearena.hosting.sql.database import is_pooled, is_sqlite
from dicearena.hosting.store import Notice

_CHANNEL = "dicearena"
_TABLES_A_NOTICE = 200  # A payload holds 8,000 bytes.
_POLL_SECONDS = 0.025
_POOLED_POLL_SECONDS = 0.1
_RETRY_SECONDS = 0.25


def announce(connection: Connection, versions: Sequence[tuple[str, int]]) -> None:
    """Tell the listeners, once the transaction in progress is committed."""
    if is_sqlite(connection):
        return
    for start in range(0, len(versions), _TABLES_A_NOTICE):
        text = " ".join(f"{id_}:{v}" for id_, v in versions[start : start + _TABLES_A_NOTICE])
        connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (_CHANNEL, text))


def listen(engine: Engine, hear: Callable[[Notice], object], stop: threading.Event) -> None:
    """Pass on each notice until told to stop, connecting again as often as it takes."""
    source = _poll_sqlite if is_sqlite(engine) else _listen_to_postgres
    while not stop.is_set():
        with suppress(SQLAlchemyError, engine.dialect.loaded_dbapi.Error):
            pooled = engine.raw_connection()
            connection: Any = pooled.driver_connection
            pooled.detach()
            with closing(connection):
                for text in source(connection, stop):
                    hear(None if text is None else _read_notice(text))
        stop.wait(_RETRY_SECONDS)


def _read_notice(text: str) -> dict[str, int]:
    pairs = (word.partition(":") for word in text.split())
    return {table_id: int(version) for table_id, _, version in pairs if version.isdecimal()}


def _listen_to_postgres(connection: Any, stop: threading.Event) -> Iterator[str | None]:
    if is_pooled(connection):
        while not stop.wait(_POOLED_POLL_SECONDS):
            yield None
        return
    connection.execute(f"LISTEN {_CHANNEL}")
    yield None
    while not stop.is_set():
        for notice in connection.notifies(timeout=0.5):
            yield notice.payload


def _poll_sqlite(connection: Any, stop: threading.Event) -> Iterator[str | None]:
    """SQLite has one writer at a time, so its row ids are in the order of the commits."""
    since = "SELECT group_concat(table_id || ':' || version, ' ') FROM events WHERE rowid > ?"
    seen = None
    while not stop.wait(_POLL_SECONDS):
        [(last,)] = connection.execute("SELECT coalesce(max(rowid), 0) FROM events")
        if seen is None or last < seen:
            yield None
        elif last > seen:
            [(text,)] = connection.execute(since, (seen,))
            yield text
        seen = last
