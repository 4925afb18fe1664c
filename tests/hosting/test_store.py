"""The store behaves alike on SQLite and on PostgreSQL."""

import asyncio
import queue
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicearena.tables.events import Helped, Joined
from dicearena.tables.refusals import UnavailableError
from dicearena.tables.storage import notices, schema
from dicearena.tables.storage.database import open_database
from dicearena.tables.storage.store import Logged, OvertakenError, Store, Write
from dicearena.tables.storage.threads import StoreThreads
from tests.support.hosting import in_own_loop

SECRET = bytes(range(32))


@pytest.fixture
def store(database):
    opened = Store(open_database(database))
    yield opened
    opened.close()


def write(table_id, version, event=None, at=1.5, due_at=None, hashes=None):
    logged = [Logged(version, at, event or Helped())]
    return Write(table_id, logged, False, due_at, hashes or {}, SECRET if version == 1 else None)


def test_what_is_written_reads_back(store):
    guest = Joined(1, "Zoë 🎲'); DROP TABLE events; --")
    store.write(write("a", 1, hashes={0: "x"}))
    store.write(write("a", 2, guest, at=1798166064.444297, hashes={1: "y"}))
    assert store.events("a", 1) == [Logged(2, 1798166064.444297, guest)]
    assert (store.secret("a"), store.token_hashes("a")) == (SECRET, {0: "x", 1: "y"})
    assert store.versions(["a", *map(str, range(1200))]) == {"a": 2}


def test_a_log_with_no_news_differs_from_one_that_is_gone_or_shorter(store):
    store.write(write("a", 1))
    assert (store.events("a", 1), store.events("a", 2), store.events("b")) == ([], None, None)
    assert store.secret("b") is None


@pytest.mark.parametrize("version", [1, 2, 4])
def test_a_write_that_repeats_or_skips_a_version_takes_its_companions_with_it(store, version):
    store.write(write("b", 1), write("c", 1))
    store.write(write("b", 2))
    with pytest.raises(OvertakenError):
        store.write(write("a", 1), write("b", version), write("c", 2))
    assert store.versions(["a", "b", "c"]) == {"b": 2, "c": 1}
    assert len(store.events("c")) == 1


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


@in_own_loop
async def test_one_stale_write_does_not_spoil_the_commit_that_it_shares(store):
    store.write(*(write(table_id, 1) for table_id in "abcde"))
    threads, stored = StoreThreads(store), []
    answers = await asyncio.gather(
        *(
            threads.write([write(id_, 3 if id_ == "c" else 2)], lambda id_=id_: stored.append(id_))
            for id_ in "abcde"
        ),
        return_exceptions=True,
    )
    await threads.close()
    assert [isinstance(answer, OvertakenError) for answer in answers] == [0, 0, 1, 0, 0]
    assert stored == list("abde")


def test_a_due_table_goes_to_one_worker_until_its_lease_runs_out(store):
    store.write(write("due", 1, due_at=10), write("later", 1, due_at=99), write("never", 1))
    assert store.claim_due(11, lease=2) == ["due"]
    assert store.claim_due(12.5, lease=2) == []
    assert store.claim_due(12.5, lease=2, held={"due"}) == ["due"]
    assert store.claim_due(14, lease=2) == []
    assert store.claim_due(15, lease=2) == ["due"]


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
