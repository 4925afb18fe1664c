"""Each table's row names the workers that follow it, and how many visitors each has there.

A worker that dies leaves its name behind. Nobody listens to that name, or believes its visitors.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, select

from dicearena.hosting.background import Background
from dicearena.hosting.sql.schema import presence, tables
from dicearena.tables.refusals import UnavailableError

Visitors = Sequence[int]
"""How many are in seat 0, in seat 1, and in neither."""
NOBODY = (0, 0, 0)

Changes = Mapping[str, Visitors | None]
"""By table. None where it is no longer followed."""

_GATHER_SECONDS = 0.1
_RETRY_SECONDS = 0.5
_IDS_A_QUERY = 500

_PATCH = {
    "sqlite": """
        UPDATE tables SET followers = json_patch(
            coalesce(followers, '{}'), (SELECT value FROM json_each(?1) WHERE key = tables.id)
        ) WHERE id IN (SELECT key FROM json_each(?1))
    """,
    # The rows are locked in the order in which moves lock them.
    "postgresql": """
        WITH locked AS MATERIALIZED (
            SELECT found.id, value
            FROM (SELECT * FROM jsonb_each(%s::jsonb) ORDER BY key COLLATE "C") patch,
            LATERAL (SELECT id FROM tables WHERE id = key FOR NO KEY UPDATE) found
        )
        UPDATE tables SET followers = jsonb_strip_nulls(
            coalesce(followers, '{}')::jsonb || (SELECT value FROM locked WHERE id = tables.id)
        ) WHERE id = ANY(ARRAY(SELECT id FROM locked))
    """,
}


class Followers:
    """What this worker follows. A change is written at once, and later ones are gathered."""

    def __init__(self, write: Callable[[Changes], Awaitable[object]]) -> None:
        self.written: dict[str, float] | None = None
        """Give this a dictionary, and it gets the time at which each table's entry was written."""
        self._write = write
        self._counts: Counter[str] = Counter()
        self._visitors: dict[str, Visitors] = {}
        self._changed: set[str] = set()
        self._writing = False
        self._background = Background()

    @contextmanager
    def following(self, table_id: str) -> Iterator[None]:
        self._counts[table_id] += 1
        if self._counts[table_id] == 1:
            self._change(table_id)
        try:
            yield
        finally:
            self._counts[table_id] -= 1
            if not self._counts[table_id]:
                del self._counts[table_id]
                self._visitors.pop(table_id, None)
                self._change(table_id)

    def set_visitors(self, table_id: str, visitors: Visitors) -> None:
        if table_id in self._counts:
            self._visitors[table_id] = visitors
            self._change(table_id)

    async def close(self) -> None:
        self._writing = True
        await self._background.close()

    def _change(self, table_id: str) -> None:
        self._changed.add(table_id)
        if not self._writing:
            self._writing = True
            self._background.start(self._write_all())

    async def _write_all(self) -> None:
        while self._changed:
            changed, self._changed = self._changed, set()
            changes = {
                id_: self._visitors.get(id_, NOBODY) if id_ in self._counts else None
                for id_ in changed
            }
            try:
                await self._write(changes)
            except UnavailableError:
                self._changed |= changed
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                if self.written is not None:
                    self.written |= dict.fromkeys(changed, time.time())
                await asyncio.sleep(_GATHER_SECONDS)
        self._writing = False


def write_followers(connection: Connection, worker: str, changes: Changes) -> None:
    patches = json.dumps({id_: {worker: visitors} for id_, visitors in changes.items()})
    connection.exec_driver_sql(_PATCH[connection.dialect.name], (patches,))


def read_followers(connection: Connection, ids: Sequence[str]) -> dict[str, dict[str, Visitors]]:
    """By table, and then by worker."""
    query = select(tables.c.id, tables.c.followers)
    return {
        id_: json.loads(followers or "{}")
        for start in range(0, len(ids), _IDS_A_QUERY)
        for id_, followers in connection.execute(
            query.where(tables.c.id.in_(ids[start : start + _IDS_A_QUERY]))
        )
    }


def write_sign_of_life(connection: Connection, worker: str, news: str | None, stale: float) -> None:
    """Replace or remove this worker's entry, and remove those written before `stale`."""
    gone = (presence.c.worker == worker) | (presence.c.written_at < stale)
    connection.execute(presence.delete().where(gone))
    if news:
        row = {"worker": worker, "written_at": time.time(), "rooms": news}
        connection.execute(presence.insert(), row)


def read_signs_of_life(connection: Connection, but: str, stale: float) -> dict[str, str]:
    """The news of each other worker that is alive."""
    alive = (presence.c.worker != but) & (presence.c.written_at >= stale)
    return {row.worker: row.rooms for row in connection.execute(select(presence).where(alive))}
