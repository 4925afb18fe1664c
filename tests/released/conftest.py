import sqlite3
import time
from contextlib import closing

import pytest

from tests.released.snapshots import load
from tests.support.server import Server


@pytest.fixture
def upgraded(tmp_path):
    """Today's server on the release's database.

    Stored times move forward by `server.delay` seconds, as if the upgrade had taken no time.
    """
    dump = load("database.json.gz")
    delay = round(time.time() - dump["at"])
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as database:
        database.executescript("\n".join(dump["sql"]))
        database.execute("UPDATE events SET at = at + ?", [delay])
        database.execute(
            "UPDATE tables SET updated_at = updated_at + ?1, due_at = due_at + ?1", [delay]
        )
        database.commit()
    with Server(tmp_path) as server:
        server.delay = delay
        yield server
    assert "Traceback" not in server.errors, server.errors
