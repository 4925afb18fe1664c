"""Find outages by a heartbeat in the database, so that all servers agree on them.

While a clock runs, every server writes the time twice a second. A gap means that no server could
store a move, whether they were stopped or frozen, or the database was down or locked.
"""

import time

from sqlalchemy import Connection, select

from dicearena.hosting.sql.database import is_sqlite
from dicearena.hosting.sql.schema import heartbeat, tables
from dicearena.tables.clock import SHORTEST_OUTAGE_SECONDS, Heartbeat, Outage

_READ = select(heartbeat).with_for_update()
_WRITE = heartbeat.update()


def beat(connection: Connection, failing_since: float | None) -> tuple[float, Outage | None]:
    """In a transaction. `failing_since` reports moves that failed although heartbeats did not."""
    if not is_sqlite(connection):  # Wait for whatever lock a move would wait for.
        connection.exec_driver_sql("LOCK TABLE tables, events IN ROW EXCLUSIVE MODE")
    last = connection.execute(_READ).one()
    now, known = time.time(), Outage(last.outage_start, last.outage_end)
    outage = Heartbeat(last.beat_at, known).next(now, failing_since).outage or known
    if outage != known:  # The sweep then gives each running clock its time back.
        waited = tables.c.updated_at <= now - SHORTEST_OUTAGE_SECONDS
        connection.execute(tables.update().where(tables.c.due_at > now, waited), {"due_at": now})
    row = {"beat_at": now, "outage_start": outage.start, "outage_end": outage.end}
    connection.execute(_WRITE, row)
    return now, outage if outage.end else None
