"""Stores batches of moves, from one thread and on a connection of its own."""

import time
from contextlib import suppress
from selectors import EVENT_READ, DefaultSelector
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from dicearena.hosting.sql.appending import append
from dicearena.hosting.sql.database import begin_statement, is_pooled, is_sqlite, tune_for_appends
from dicearena.hosting.sql.queries import Queries
from dicearena.hosting.store import OvertakenError, Write

_CACHE_KB = 16_000
_IDLE_SECONDS = 0.1
"""After this long, the database may have been restarted."""


class Writer:
    """The connection keeps its prepared statements, and on SQLite its cache of pages."""

    def __init__(self, queries: Queries) -> None:
        self._queries = queries
        self._errors = queries.engine.dialect.loaded_dbapi
        self._sqlite = is_sqlite(queries.engine)
        self._connection: Connection | None = None
        self._one_statement = False
        """Whether an append alone needs no transaction around it."""
        self._used_at = 0.0

    def write(self, *writes: Write) -> None:
        """All or none. Raises OvertakenError or UnavailableError."""
        # Workers that take their locks in one order cannot deadlock.
        ordered, began = sorted(writes, key=lambda write: write.table_id), time.time()
        try:
            with self._queries.write_lock():
                self._store(self._connect(), ordered)
        except self._errors.IntegrityError as error:
            raise OvertakenError from error
        except (SQLAlchemyError, self._errors.Error, OSError) as error:
            self.close()
            self._queries.failing_since = self._queries.failing_since or began
            raise self._queries.refusal(error) from error

    def close(self) -> None:
        if self._connection:
            self._connection.invalidate()
            self._connection.close()
            self._connection = None

    def _store(self, connection: Connection, writes: list[Write]) -> None:
        milestones = [write.milestone for write in writes if write.milestone]
        if self._one_statement and not milestones:
            append(connection, writes, self._queries.worker)
            return
        driver: Any = connection.connection.driver_connection
        driver.execute(begin_statement(connection))
        try:
            append(connection, writes, self._queries.worker)
            for table in milestones:
                self._queries.on_milestone(connection, table)
            driver.commit()
        except BaseException:
            with suppress(self._errors.Error):
                driver.rollback()
            raise

    def _connect(self) -> Connection:
        now, used_at = time.monotonic(), self._used_at
        self._used_at = now
        if self._connection and now > used_at + _IDLE_SECONDS and self._was_cut_off():
            self.close()
        if not self._connection:
            self._queries.check_connection()
            self._connection = self._queries.engine.connect()
            driver = self._connection.connection.driver_connection
            self._one_statement = not (self._sqlite or is_pooled(driver))
            if self._one_statement:
                tune_for_appends(driver)
            elif self._sqlite:
                self._connection.exec_driver_sql(f"PRAGMA cache_size = -{_CACHE_KB}")
        return self._connection

    def _was_cut_off(self) -> bool:
        """PostgreSQL says nothing to an idle connection but goodbye."""
        if self._sqlite or not self._connection:
            return False
        driver: Any = self._connection.connection.driver_connection
        with DefaultSelector() as selector:
            selector.register(driver.fileno(), EVENT_READ)
            return bool(selector.select(0))
