"""The statements that every move runs: one on PostgreSQL, and two on SQLite, for a whole batch.

They go straight to the driver, and each is prepared once. In a busy process every call to the
driver also waits for the interpreter's lock, which costs more than the statement itself.
"""

import sqlite3
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection

from dicearena.hosting.sql.database import is_sqlite
from dicearena.hosting.sql.notices import CHANNEL, TABLES_A_NOTICE
from dicearena.hosting.store import OvertakenError, Write
from dicearena.tables.events import event_json

_ROWS_A_STATEMENT = 64
_SQLITE_WITH_UPDATE_FROM = (3, 33)

_ADVANCE = (
    'UPDATE tables SET version = column2, "over" = column3, updated_at = column4, due_at = column5'
    " FROM (VALUES {}) WHERE id = column1 AND version = column6"
)
_ADVANCE_ONE = (
    'UPDATE tables SET version = ?2, "over" = ?3, updated_at = ?4, due_at = ?5'
    " WHERE id = ?1 AND version = ?6"
)
_NEW_TABLES = 'INSERT INTO tables (id, version, "over", updated_at, due_at, secret) VALUES {}'
_NEW_EVENTS = "INSERT INTO events (table_id, version, at, body) VALUES {}"
_NEW_SEATS = "INSERT INTO seats (table_id, seat, token_hash) VALUES {}"

# If any table is not at its version, the events get no table, and a constraint undoes it all.
# RETURNING sees a follower who came while this waited for the row, so none is missed.
_ALL_ON_POSTGRES = f"""
WITH advanced AS (
    UPDATE tables
    SET version = (r->>1)::int, "over" = (r->>2)::bool,
        updated_at = (r->>3)::float8, due_at = (r->>4)::float8
    FROM jsonb_array_elements(%s::jsonb) r WHERE id = r->>0 AND version = (r->>5)::int
    RETURNING id, version, followers
), opened AS (
    INSERT INTO tables (id, version, "over", updated_at, due_at, secret)
    SELECT r->>0, (r->>1)::int, (r->>2)::bool, (r->>3)::float8, (r->>4)::float8,
        decode(r->>5, 'hex')
    FROM jsonb_array_elements(%s::jsonb) r
), logged AS (
    INSERT INTO events (table_id, version, at, body)
    SELECT CASE WHEN (SELECT count(*) FROM advanced) = %s::int THEN r->>0 END,
        (r->>1)::int, (r->>2)::float8, r->>3
    FROM jsonb_array_elements(%s::jsonb) r
), seated AS (
    INSERT INTO seats (table_id, seat, token_hash)
    SELECT r->>0, (r->>1)::int, r->>2 FROM jsonb_array_elements(%s::jsonb) r
)
SELECT pg_notify('{CHANNEL}_' || worker, string_agg(id || ':' || version, ' '))
FROM (
    SELECT id, version, worker, row_number() OVER () / {TABLES_A_NOTICE} AS part
    FROM advanced, json_object_keys(followers::json) worker WHERE worker <> %s
) followed
GROUP BY worker, part
"""

_Rows = list[tuple[object, ...]]


class _Batch(NamedTuple):
    advanced: _Rows
    opened: _Rows
    events: _Rows
    seats: _Rows


def append(connection: Connection, writes: Sequence[Write], worker: str = "") -> None:
    """On SQLite, in a transaction. Raises OvertakenError, or the driver's own errors.

    Each worker that follows one of the tables is notified, except this `worker`.
    """
    driver, sqlite = connection.connection.driver_connection, is_sqlite(connection)
    batch = _Batch([], [], [], [])
    for write in writes:
        id_, first, last = write.table_id, write.events[0], write.events[-1]
        summary = id_, last.version, write.over, last.at, write.due_at
        if write.secret:
            batch.opened.append((*summary, write.secret if sqlite else write.secret.hex()))
        else:
            batch.advanced.append((*summary, first.version - 1))
        for logged in write.events:
            batch.events.append((id_, logged.version, logged.at, event_json(logged.event)))
        for seat, token_hash in write.token_hashes.items():
            batch.seats.append((id_, seat, token_hash))
    if sqlite:
        _append_to_sqlite(driver, batch)
    else:
        _append_to_postgres(driver, batch, worker)


def _append_to_postgres(driver: Any, batch: _Batch, worker: str) -> None:
    advanced, opened, events, seats = (to_json(rows).decode() for rows in batch)
    driver.execute(_ALL_ON_POSTGRES, (advanced, opened, len(batch.advanced), events, seats, worker))


def _append_to_sqlite(driver: Any, batch: _Batch) -> None:
    if sqlite3.sqlite_version_info >= _SQLITE_WITH_UPDATE_FROM:
        advanced = _run(driver, _ADVANCE, batch.advanced)
    else:
        advanced = driver.executemany(_ADVANCE_ONE, batch.advanced).rowcount
    if advanced != len(batch.advanced):
        raise OvertakenError
    _run(driver, _NEW_TABLES, batch.opened)
    _run(driver, _NEW_EVENTS, batch.events)
    _run(driver, _NEW_SEATS, batch.seats)


def _run(driver: Any, statement: str, rows: _Rows) -> int:
    """Gives the number of rows that changed."""
    changed = 0
    for start in range(0, len(rows), _ROWS_A_STATEMENT):
        part = rows[start : start + _ROWS_A_STATEMENT]
        text = _with_places(statement, len(part), len(part[0]))
        changed += driver.execute(text, [*chain.from_iterable(part)]).rowcount
    return changed


@cache
def _with_places(statement: str, rows: int, columns: int) -> str:
    return statement.format(",".join([f"({','.join('?' * columns)})"] * rows))
