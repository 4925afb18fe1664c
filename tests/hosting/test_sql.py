"""What only the SQL store does, on SQLite and on PostgreSQL."""

import queue
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicearena.hosting.sql import notices, schema
from dicearena.hosting.sql.database import open_database
from dicearena.hosting.sql.queries import Queries
from dicearena.hosting.store import OvertakenError
from dicearena.tables.events import Joined
from dicearena.tables.refusals import UnavailableError
from tests.support.stores import write


@pytest.fixture
def store(database):
    opened = Queries(open_database(database))
    yield opened
    opened.engine.dispose()


def test_of_many_writers_at_once_one_gets_the_version(store):
    def attempt(seat):
        try:
            store.write(write("a", 2, Joined(seat, "")))
        except OvertakenError:
            return None
        return seat

    store.write(write("a", 1))
    with ThreadPoolExecutor(6) as threads:
        [winner] = filter(None, threads.map(attempt, range(1, 7)))
    assert [entry.event.seat for entry in store.events("a", 1)] == [winner]


def test_an_idle_table_is_deleted_whole(store):
    store.write(write("old", 1, at=5, hashes={0: "x"}), write("new", 1, at=5))
    store.write(write("new", 2, at=50))
    assert (store.delete_idle(before=10), store.delete_idle(before=10)) == (1, 0)
    with store.engine.connect() as connection:
        assert {row.table_id for row in connection.execute(schema.events.select())} == {"new"}
    assert store.token_hashes("old") == {}


def test_an_event_that_cannot_be_read_is_a_plain_refusal(store):
    store.write(write("a", 1))
    with store.engine.connect() as connection:
        connection.execute(schema.events.update().values(body='{"type": "teleported"}'))
    with pytest.raises(UnavailableError, match="newer Dice Arena"):
        store.events("a")


def test_a_listener_hears_of_each_table_in_a_large_commit(store):
    heard, stop = queue.Queue(), threading.Event()
    listener = threading.Thread(target=notices.listen, args=(store.engine, heard.put, stop))
    listener.start()
    try:
        assert heard.get(timeout=60) is None
        ids, versions = [f"{number:020}" for number in range(450)], {}
        store.write(*(write(table_id, 1) for table_id in ids))
        while len(versions) < len(ids):
            versions |= heard.get(timeout=60)
        assert versions == dict.fromkeys(ids, 1)
    finally:
        stop.set()
        listener.join()
