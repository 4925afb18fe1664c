"""The store's SQL. Every call blocks, and every write is one transaction."""

import json
import logging
import secrets
import time
from collections.abc import Callable, Collection, Sequence
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable, Text, bindparam, cast, func, select
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from dicearena.hosting.sql import heartbeat
from dicearena.hosting.sql.address import cause_of
from dicearena.hosting.sql.database import transaction, write_lock
from dicearena.hosting.sql.notices import read_notice
from dicearena.hosting.sql.schema import presence, seats, tables
from dicearena.hosting.store import Logged, read_log
from dicearena.language import t
from dicearena.sides import Seat
from dicearena.tables.clock import Outage
from dicearena.tables.refusals import DamagedError, UnavailableError
from dicearena.tables.table import Table

_Result = TypeVar("_Result")

_QUIET_SECONDS = 60
_IDS_A_QUERY = 500
_PROBE_BYTES = 32 * 1024
_HEALTHY_SECONDS = 1.0

# Building a statement costs more than running it, so those of every move are built once.
_ID = bindparam("table", type_=tables.c.id.type)
_SECRET = select(tables.c.secret).where(tables.c.id == _ID)
_TOKEN_HASHES = select(seats.c.seat, seats.c.token_hash).where(seats.c.table_id == _ID)
_EVENTS_AFTER = {
    "sqlite": """
        SELECT w.key, tables.version, events.version, at, body FROM json_each(?) w
        CROSS JOIN tables ON tables.id = json_extract(w.value, '$[0]')
        LEFT JOIN events ON table_id = tables.id AND events.version > json_extract(w.value, '$[1]')
    """,
    # OFFSET keeps the planner from joining whole tables.
    "postgresql": """
        SELECT n - 1, t.version, e.version, at, body
        FROM jsonb_array_elements(%s::jsonb) WITH ORDINALITY w(value, n)
        CROSS JOIN LATERAL (SELECT id, version FROM tables WHERE id = value->>0 OFFSET 0) t
        LEFT JOIN LATERAL (
            SELECT * FROM events WHERE table_id = t.id AND version > (value->>1)::int OFFSET 0
        ) e ON true
    """,
}
# One row, since SQLite's driver gives up the interpreter's lock for each.
_VERSIONS = select(func.aggregate_strings(tables.c.id + ":" + cast(tables.c.version, Text), " "))
_VERSIONS = _VERSIONS.where(tables.c.id.in_(bindparam("ids")))
_DUE = select(tables.c.id, tables.c.due_at).where(tables.c.due_at <= bindparam("by"))
_ANY_DUE = select(tables.c.id).where(tables.c.due_at.is_not(None)).limit(1)
_POSTPONE = tables.update().where(tables.c.id == _ID, tables.c.due_at == bindparam("was_due"))

_logger = logging.getLogger(__name__)


class Queries:
    """The calls of a `Store`, which describes them, and those for health and retention.

    Any call raises UnavailableError while the database cannot serve it.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.worker = secrets.token_hex(8)
        self._driver = engine.dialect.loaded_dbapi
        self.failing_since: float | None = None
        """When the first move was sent that could not be stored since the last heartbeat."""
        self.on_milestone: Callable[[Connection, Table], None] = lambda _, __: None
        """Called in the transaction that stores a `Write.milestone`."""
        self.write_lock = write_lock(engine)
        self._healthy_at = 0.0
        self._complained_at = 0.0

    def secret(self, table_id: str) -> bytes | None:
        rows = self._read(_SECRET, table=table_id)
        return rows[0].secret if rows else None

    def events(self, wanted: Sequence[tuple[str, int]]) -> list[list[Logged] | DamagedError | None]:
        """For several tables at once, each with the version after which to read."""
        statement, values = _EVENTS_AFTER[self.engine.dialect.name], (json.dumps(wanted),)
        last: dict[int, int] = {}
        rows: list[list[tuple[int, float, str]]] = [[] for _ in wanted]
        for number, reached, version, at, body in self.read(
            lambda connection: connection.exec_driver_sql(statement, values).all()
        ):
            last[number] = reached
            if body is not None:
                rows[number].append((version, at, body))

        def log(number: int, after: int) -> list[Logged] | DamagedError | None:
            if last.get(number, -1) < after:
                return None
            try:
                return read_log(sorted(rows[number]), after, last[number])
            except DamagedError as error:
                return error

        return [log(number, after) for number, (_, after) in enumerate(wanted)]

    def token_hashes(self, table_id: str) -> dict[Seat, str]:
        return {row.seat: row.token_hash for row in self._read(_TOKEN_HASHES, table=table_id)}

    def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        versions: dict[str, int] = {}
        for start in range(0, len(table_ids), _IDS_A_QUERY):
            [(text,)] = self._read(_VERSIONS, ids=table_ids[start : start + _IDS_A_QUERY])
            versions |= read_notice(text or "")
        return versions

    def claim_due(self, now: float, lease: float, held: Collection[str] = ()) -> list[str]:
        soon = self._read(_DUE, by=now + lease / 2)
        wanted = sorted((id_, due_at) for id_, due_at in soon if due_at <= now or id_ in held)

        def claim(connection: Connection) -> list[str]:
            return [
                table_id
                for table_id, due_at in wanted
                if connection.execute(
                    _POSTPONE, {"table": table_id, "was_due": due_at, "due_at": now + lease}
                ).rowcount
            ]

        return self.change(claim) if wanted else []

    def count_live(self, since: float) -> int:
        """The unfinished tables that have had an event since then."""
        [(count,)] = self._read(
            select(func.count()).where(~tables.c.over, tables.c.updated_at > since)
        )
        return int(count)

    def any_due(self) -> bool:
        return bool(self._read(_ANY_DUE))

    def beat(self) -> tuple[float, Outage | None]:
        since = self.failing_since
        answer = self.change(lambda connection: heartbeat.beat(connection, since))
        self.failing_since = None
        return answer

    def delete_idle(self, before: float, limit: int = 50) -> int:
        """Delete up to `limit` tables whose last event came before that time, and count them."""
        idle = tables.c.updated_at < before
        found = [row.id for row in self._read(select(tables.c.id).where(idle).limit(limit))]
        if found:
            self.change(lambda c: c.execute(tables.delete().where(tables.c.id.in_(found), idle)))
        return len(found)

    def check_connection(self) -> None:
        """If the database was restarted, this clears the pool of its dead connections."""
        self._read(_ANY_DUE)

    def check(self) -> None:
        """Raise UnavailableError unless a move could be stored, which a full disk prevents."""
        if time.monotonic() < self._healthy_at + _HEALTHY_SECONDS:
            self.check_connection()
            return
        # A presence entry of time 0 is one that nobody reads.
        row = {
            "worker": secrets.token_hex(8),
            "written_at": 0,
            "rooms": secrets.token_hex(_PROBE_BYTES // 2),
        }
        self.change(lambda connection: connection.execute(presence.insert(), row))
        self.change(lambda c: c.execute(presence.delete().where(presence.c.written_at == 0)))
        self._healthy_at = time.monotonic()

    def _read(self, query: Executable, **values: object) -> Sequence[Any]:
        return self.read(lambda connection: connection.execute(query, values).all())

    def read(self, work: Callable[[Connection], _Result]) -> _Result:
        """Do work that writes nothing, outside any transaction."""
        for last_try in (False, True):
            try:
                with self.engine.connect() as connection:
                    return work(connection)
            except SQLAlchemyError as error:
                if last_try or not _was_cut_off(error):
                    raise self.refusal(error) from error
        raise AssertionError

    def change(self, work: Callable[[Connection], _Result]) -> _Result:
        """Do the work in one transaction. It may be run again if the connection was stale."""
        for last_try in (False, True):
            committing = False
            try:
                with (
                    self.write_lock(),
                    self.engine.connect() as connection,
                    transaction(connection),
                ):
                    result = work(connection)
                    committing = True
                return result
            except self._driver.IntegrityError:
                raise
            except (SQLAlchemyError, self._driver.Error, OSError) as error:
                if last_try or committing or not _was_cut_off(error):
                    raise self.refusal(error) from error
        raise AssertionError

    def refusal(self, error: Exception) -> UnavailableError:
        now, cause, self._healthy_at = time.time(), cause_of(error), 0.0
        if now > self._complained_at + _QUIET_SECONDS:
            self._complained_at = now
            _logger.warning("the database failed, and moves are refused for now: %s", cause)
        if any(sign in cause for sign in ("disk is full", "No space left", "disk I/O error")):
            return UnavailableError(
                t("the server's disk is full or failing: try again later"), code="disk_full"
            )
        return no_answer()


def no_answer() -> UnavailableError:
    return UnavailableError(
        t("the database does not answer: try again shortly"), code="no_database"
    )


def _was_cut_off(error: Exception) -> bool:
    """A connection from before a restart of the database fails once, and a new one may work."""
    return isinstance(error, DBAPIError) and error.connection_invalidated
