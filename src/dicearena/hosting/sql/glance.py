"""The one query that runs on the event loop: the version of a table in SQLite.

Most reads ask for news and find none. A reader of the write-ahead log waits for no writer, and
this row is in use, so it takes a tenth of what handing it to a thread would.
"""

import sqlite3
from contextlib import suppress

from sqlalchemy import Engine


class Glance:
    def __init__(self, engine: Engine) -> None:
        self._connection = sqlite3.connect(
            engine.url.database or "", timeout=0, isolation_level=None, check_same_thread=False
        )

    def version(self, table_id: str) -> int | None:
        """None if there is no such table, or no answer at once."""
        with suppress(sqlite3.Error):
            query = "SELECT version FROM tables WHERE id = ?"
            for (version,) in self._connection.execute(query, (table_id,)).fetchall():
                return int(version)
        return None

    def close(self) -> None:
        self._connection.close()
