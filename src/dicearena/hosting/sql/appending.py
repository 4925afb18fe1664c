"""The statements that every move runs. They go straight to the driver, which costs less."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection

from dicearena.hosting.sql import notices
from dicearena.hosting.sql.database import is_sqlite
from dicearena.hosting.store import OvertakenError, Write
from dicearena.tables.events import EVENT_JSON

_ADVANCE = (
    'UPDATE tables SET version = ?, "over" = ?, updated_at = ?, due_at = ?'
    " WHERE id = ? AND version = ?"
)
_NEW_TABLE = (
    'INSERT INTO tables (version, "over", updated_at, due_at, id, secret) VALUES (?, ?, ?, ?, ?, ?)'
)
_NEW_EVENT = "INSERT INTO events (table_id, version, at, body) VALUES (?, ?, ?, ?)"
_NEW_SEAT = "INSERT INTO seats (table_id, seat, token_hash) VALUES (?, ?, ?)"


def append(connection: Connection, writes: Sequence[Write]) -> None:
    """In a transaction. Raises OvertakenError, or the driver's own errors."""
    rows: dict[str, list[tuple[object, ...]]] = {
        _ADVANCE: [],
        _NEW_TABLE: [],
        _NEW_EVENT: [],
        _NEW_SEAT: [],
    }
    for write in writes:
        id_, first, last = write.table_id, write.events[0], write.events[-1]
        summary = last.version, write.over, last.at, write.due_at, id_
        if write.secret:
            rows[_NEW_TABLE].append((*summary, write.secret))
        else:
            rows[_ADVANCE].append((*summary, first.version - 1))
        for logged in write.events:
            body = EVENT_JSON.dump_json(logged.event).decode()
            rows[_NEW_EVENT].append((id_, logged.version, logged.at, body))
        rows[_NEW_SEAT] += [(id_, *seat) for seat in write.token_hashes.items()]
    cursor: Any = connection.connection.cursor()
    for statement, values in rows.items():
        if values:
            cursor.executemany(_in_dialect(statement, is_sqlite(connection)), values)
            if statement is _ADVANCE and cursor.rowcount != len(values):
                raise OvertakenError
    notices.announce(connection, [(write.table_id, write.events[-1].version) for write in writes])


@cache
def _in_dialect(statement: str, sqlite: bool) -> str:
    return statement if sqlite else statement.replace("?", "%s")
