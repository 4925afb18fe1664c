"""What only the SQL store does, on SQLite and on PostgreSQL."""

import queue
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicearena.hosting.sql import appending, notices, schema
from dicearena.hosting.sql.database import open_database
from dicearena.hosting.sql.followers import NOBODY, write_followers
from dicearena.hosting.sql.queries import Queries
from dicearena.hosting.sql.writer import Writer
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
            Writer(store).write(write("a", 2, Joined(seat, "")))
        except OvertakenError:
            return None
        return seat

    Writer(store).write(write("a", 1))
    with ThreadPoolExecutor(6) as threads:
        [winner] = filter(None, threads.map(attempt, range(1, 7)))
    assert [entry.event.seat for entry in store.events([("a", 1)])[0]] == [winner]


def test_an_idle_table_is_deleted_whole(store):
    Writer(store).write(write("old", 1, at=5, hashes={0: "x"}), write("new", 1, at=5))
    Writer(store).write(write("new", 2, at=50))
    assert (store.delete_idle(before=10), store.delete_idle(before=10)) == (1, 0)
    with store.engine.connect() as connection:
        assert {row.table_id for row in connection.execute(schema.events.select())} == {"new"}
    assert store.token_hashes("old") == {}


def test_an_event_that_cannot_be_read_is_a_plain_refusal(store):
    Writer(store).write(write("a", 1))
    with store.engine.connect() as connection:
        connection.execute(schema.events.update().values(body='{"type": "teleported"}'))
    Writer(store).write(write("b", 1))
    refusal, logged = store.events([("a", 0), ("b", 0)])
    assert isinstance(refusal, UnavailableError)
    assert "newer Dice Arena" in str(refusal)
    assert len(logged) == 1


def test_a_follower_hears_of_each_table_in_a_large_commit(store):
    ids, versions = [f"{number:020}" for number in range(450)], {}
    writer, heard, stop = Writer(store), queue.Queue(), threading.Event()
    writer.write(*(write(table_id, 1) for table_id in ids))
    store.change(lambda c: write_followers(c, "other", dict.fromkeys(ids, NOBODY)))
    listener = notices.Listener(store.engine, "other", heard.put, stop)
    listener.start()
    try:
        assert heard.get(timeout=60) is None
        writer.write(*(write(table_id, 2) for table_id in ids))
        while len(versions) < len(ids):
            versions |= heard.get(timeout=60)
        assert versions == dict.fromkeys(ids, 2)
    finally:
        stop.set()
        listener.join()


def test_on_postgres_a_worker_is_told_only_of_the_tables_that_it_follows(postgres):
    store, heard, stop = (
        Queries(open_database(postgres.new_database())),
        queue.Queue(),
        threading.Event(),
    )
    writer = Writer(store)
    writer.write(write("never", 1), write("left", 1), write("followed", 1))
    store.change(lambda c: write_followers(c, "other", {"left": NOBODY, "followed": NOBODY}))
    store.change(lambda c: write_followers(c, "other", {"left": None}))
    notices.Listener(store.engine, "other", heard.put, stop).start()
    assert heard.get(timeout=60) is None
    writer.write(write("never", 2), write("left", 2))
    writer.write(write("followed", 2))
    assert heard.get(timeout=60) == {"followed": 2}
    stop.set()


def test_an_old_sqlite_stores_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(appending, "_SQLITE_WITH_UPDATE_FROM", (99,))
    store = Queries(open_database(f"sqlite:///{tmp_path / 'games'}"))
    writer = Writer(store)
    writer.write(write("a", 1), write("b", 1))
    writer.write(write("a", 2), write("b", 2))
    with pytest.raises(OvertakenError):
        writer.write(write("a", 3), write("b", 4))
    assert store.versions(["a", "b"]) == {"a": 2, "b": 2}
