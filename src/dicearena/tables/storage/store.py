"""Read and append event logs. Every call blocks, and every write is one transaction."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from dicearena.tables.events import Event
from dicearena.tables.refusals import UnavailableError
from dicearena.tables.storage.schema import events, seats, tables

_EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])


class OvertakenError(Exception):
    """Somebody else wrote that version first."""


@dataclass(frozen=True, slots=True)
class Logged:
    version: int
    at: float
    event: Event


@dataclass(frozen=True, slots=True)
class Write:
    """Events for one table, and what is true of it after them."""

    table_id: str
    events: Sequence[Logged]
    over: bool
    due_at: float | None
    """When the server has to act for a bot or a clock, if nobody has by then."""
    token_hashes: Mapping[int, str] = field(default_factory=dict)
    secret: bytes | None = field(default=None, repr=False)
    """Given for a new table."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def write(self, *writes: Write) -> None:
        """Store all of these or none. The key of `events` lets only one writer have a version."""
        with self._transaction() as connection:
            for write in writes:
                _write(connection, write)

    def secret(self, table_id: str) -> bytes | None:
        """None if there is no such table."""
        query = select(tables.c.secret).where(tables.c.id == table_id)
        with self._transaction() as connection:
            secret: bytes | None = connection.scalar(query)
        return secret

    def events(self, table_id: str, after: int = 0) -> list[Logged]:
        query = (
            select(events.c.version, events.c.at, events.c.body)
            .where(events.c.table_id == table_id, events.c.version > after)
            .order_by(events.c.version)
        )
        with self._transaction() as connection:
            rows = connection.execute(query).all()
        return [Logged(version, at, _EVENT.validate_json(body)) for version, at, body in rows]

    def token_hashes(self, table_id: str) -> dict[int, str]:
        query = select(seats.c.seat, seats.c.token_hash).where(seats.c.table_id == table_id)
        with self._transaction() as connection:
            return {row.seat: row.token_hash for row in connection.execute(query)}

    def due(self, now: float, limit: int = 500) -> list[str]:
        """The tables that wait for the server, longest first."""
        query = select(tables.c.id).where(tables.c.due_at <= now).order_by(tables.c.due_at)
        with self._transaction() as connection:
            return list(connection.scalars(query.limit(limit)))

    def check(self) -> None:
        """Raise UnavailableError unless the database answers."""
        with self._transaction() as connection:
            connection.execute(select(tables.c.id).limit(1)).all()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError as error:
            raise OvertakenError from error
        except SQLAlchemyError as error:
            raise UnavailableError("the database does not answer: try again shortly") from error


def _write(connection: Connection, write: Write) -> None:
    table_id, last = write.table_id, write.events[-1]
    summary = {
        "version": last.version,
        "over": write.over,
        "updated_at": last.at,
        "due_at": write.due_at,
    }
    if write.secret:
        connection.execute(tables.insert(), {"id": table_id, "secret": write.secret, **summary})
    else:
        connection.execute(tables.update().where(tables.c.id == table_id), summary)
    connection.execute(
        events.insert(),
        [
            {
                "table_id": table_id,
                "version": logged.version,
                "at": logged.at,
                "body": _EVENT.dump_json(logged.event).decode(),
            }
            for logged in write.events
        ],
    )
    for seat, token_hash in write.token_hashes.items():
        row = {"table_id": table_id, "seat": seat, "token_hash": token_hash}
        connection.execute(seats.insert(), row)
