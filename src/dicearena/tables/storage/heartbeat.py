"""Find outages by a heartbeat in the database, so that all servers agree on them.

While a clock runs, every server writes the time twice a second. A gap means that no server could
store a move, whether they were stopped or frozen, or the database was down or locked.
"""

import time

from sqlalchemy import Connection, select

from dicearena.tables.clock import SHORTEST_OUTAGE_SECONDS, Outage
from dicearena.tables.storage.database import is_sqlite
from dicearena.tables.storage.schema import heartbeat, tables

# Only the last outage is kept, so one that follows before all tables have heard joins it.
_JOIN_SECONDS = 10
_READ = select(heartbeat).with_for_update()
_WRITE = heartbeat.update()


def beat(connection: Connection, failing_since: float | None) -> tuple[float, Outage | None]:
    """In a transaction. `failing_since` reports moves that failed although heartbeats did not."""
    if not is_sqlite(connection):  # Wait for whatever lock a move would wait for.
        connection.exec_driver_sql("LOCK TABLE tables, events IN ROW EXCLUSIVE MODE")
    last = connection.execute(_READ).one()
    now, start, end = time.time(), last.outage_start, last.outage_end
    silent_since = min(last.beat_at, max(failing_since or now, end))
    if now - silent_since >= SHORTEST_OUTAGE_SECONDS:
        start, end = (start if silent_since < end + _JOIN_SECONDS else silent_since), now
        # The sweep then gives each running clock its time back.
        waited = tables.c.updated_at <= now - SHORTEST_OUTAGE_SECONDS
        connection.execute(tables.update().where(tables.c.due_at > now, waited), {"due_at": now})
    connection.execute(_WRITE, {"beat_at": now, "outage_start": start, "outage_end": end})
    return now, Outage(start, end) if end else None
