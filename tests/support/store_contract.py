"""What every `Store` must do. Each check takes an empty one, and needs no pytest."""

import asyncio

from dicearena.hosting.store import Logged, OvertakenError
from dicearena.tables.events import Joined
from tests.support.stores import SECRET, write


async def put(store, *writes):
    """Whether the store took these writes."""
    told = []
    try:
        await store.write(writes, lambda: told.append(True))
    except OvertakenError:
        assert not told
        return False
    assert told == [True]
    return True


async def what_is_written_reads_back(store):
    guest = Joined(1, "Zoë 🎲'); DROP TABLE events; --")
    assert await put(store, write("a", 1, hashes={0: "x"}))
    assert await put(store, write("a", 2, guest, at=1798166064.444297, hashes={1: "y"}))
    assert await store.events("a", 1) == [Logged(2, 1798166064.444297, guest)]
    assert (await store.secret("a"), await store.token_hashes("a")) == (SECRET, {0: "x", 1: "y"})
    assert await store.versions(["a", *map(str, range(1200))]) == {"a": 2}


async def a_log_with_no_news_differs_from_one_that_is_gone_or_shorter(store):
    await put(store, write("a", 1))
    assert await store.events("a", 1) == []
    assert await store.events("a", 2) is await store.events("b") is await store.secret("b") is None


async def a_write_that_repeats_or_skips_a_version_takes_its_companions_with_it(store):
    await put(store, write("b", 1), write("c", 1))
    await put(store, write("b", 2))
    for version in (1, 2, 4):
        assert not await put(store, write("a", 1), write("b", version), write("c", 2))
    assert await store.versions(["a", "b", "c"]) == {"b": 2, "c": 1}
    assert len(await store.events("c")) == 1


async def of_many_writers_at_once_one_gets_the_version(store):
    await put(store, write("a", 1))
    taken = await asyncio.gather(*(put(store, write("a", 2, Joined(0, n))) for n in "uvwxyz"))
    assert taken.count(True) == 1
    assert [entry.event.name for entry in await store.events("a", 1)] == [
        "uvwxyz"[taken.index(True)]
    ]


async def one_stale_write_does_not_spoil_those_that_come_with_it(store):
    await put(store, *(write(table_id, 1) for table_id in "abcde"))
    taken = await asyncio.gather(*(put(store, write(id_, 2 + (id_ == "c"))) for id_ in "abcde"))
    assert taken == [True, True, False, True, True]


async def a_due_table_goes_to_one_host_until_its_lease_runs_out(store):
    await put(store, write("never", 1))
    assert not await store.any_due()
    await put(store, write("due", 1, due_at=10), write("later", 1, due_at=99))
    assert await store.any_due()
    assert await store.claim_due(11, lease=2) == ["due"]
    assert await store.claim_due(12.5, lease=2) == []
    assert await store.claim_due(12.5, lease=2, held={"due"}) == ["due"]
    assert await store.claim_due(14, lease=2) == []
    assert await store.claim_due(15, lease=2) == ["due"]


async def the_time_before_the_first_heartbeat_is_an_outage(store):
    now, outage = await store.beat()
    assert (outage.start, outage.end) == (0, now)


CHECKS = [
    what_is_written_reads_back,
    a_log_with_no_news_differs_from_one_that_is_gone_or_shorter,
    a_write_that_repeats_or_skips_a_version_takes_its_companions_with_it,
    of_many_writers_at_once_one_gets_the_version,
    one_stale_write_does_not_spoil_those_that_come_with_it,
    a_due_table_goes_to_one_host_until_its_lease_runs_out,
    the_time_before_the_first_heartbeat_is_an_outage,
]
