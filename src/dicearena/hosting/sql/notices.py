"""Learn which tables other processes have written to.

A notice only says where to look, and the log says what happened, so a lost one loses nothing.
PostgreSQL sends notices by LISTEN/NOTIFY, and each worker has a channel for the tables that it
follows. SQLite has no such thing, and a pooler such as PgBouncer drops them, so those are polled.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from dicearena.hosting.sql.database import is_pooled, is_sqlite
from dicearena.hosting.store import Notice

CHANNEL = "dicearena"
TABLES_A_NOTICE = 200  # A payload holds 8,000 bytes.
_POLL_SECONDS = 0.025
_POOLED_POLL_SECONDS = 0.1
_LONELY_POLL_SECONDS = 0.1
"""A server's only worker hears just of the terminal game and of the host's commands."""
_RETRY_SECONDS = 0.25


def announce(connection: Connection, table_id: str, version: int) -> None:
    """Tell every worker of a write that was no append, once its transaction is committed."""
    if not is_sqlite(connection):
        connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, f"{table_id}:{version}"))


class Listener(threading.Thread):
    """Passes on each notice until told to stop, connecting again as often as it takes."""

    def __init__(
        self,
        engine: Engine,
        worker: str,
        hear: Callable[[Notice], object],
        stop: threading.Event,
        shared: bool = True,
    ) -> None:
        super().__init__(name="listen", daemon=True)
        self._engine, self._worker, self._hear, self._closed = engine, worker, hear, stop
        self._pause = _POLL_SECONDS if shared else _LONELY_POLL_SECONDS

    def run(self) -> None:
        source = self._poll_sqlite if is_sqlite(self._engine) else self._listen_to_postgres
        while not self._closed.is_set():
            with suppress(SQLAlchemyError, self._engine.dialect.loaded_dbapi.Error):
                pooled = self._engine.raw_connection()
                connection: Any = pooled.driver_connection
                pooled.detach()
                with closing(connection):
                    for text in source(connection):
                        self._hear(None if text is None else read_notice(text))
            self._closed.wait(_RETRY_SECONDS)

    def _listen_to_postgres(self, connection: Any) -> Iterator[str | None]:
        if is_pooled(connection):
            while not self._closed.wait(_POOLED_POLL_SECONDS):
                yield None
            return
        connection.execute(f"LISTEN {CHANNEL}; LISTEN {CHANNEL}_{self._worker}")
        yield None
        while not self._closed.is_set():
            for notice in connection.notifies(timeout=0.5):
                yield notice.payload

    def _poll_sqlite(self, connection: Any) -> Iterator[str | None]:
        """SQLite has one writer at a time, so its row ids are in the order of the commits."""
        since = "SELECT group_concat(table_id || ':' || version, ' ') FROM events WHERE rowid > ?"
        seen = None
        while not self._closed.wait(self._pause):
            [(last,)] = connection.execute("SELECT coalesce(max(rowid), 0) FROM events")
            if seen is None or last < seen:
                yield None
            elif last > seen:
                [(text,)] = connection.execute(since, (seen,))
                yield text
            seen = last


def read_notice(text: str) -> dict[str, int]:
    pairs = (word.partition(":") for word in text.split())
    return {table_id: int(version) for table_id, _, version in pairs if version.isdecimal()}
