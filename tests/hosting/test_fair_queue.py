import asyncio

import pytest

from dicearena.hosting.fair_queue import Attention, FairQueue, Rank, current_client
from dicearena.tables.refusals import UnavailableError
from tests.support.hosting import in_own_loop


async def order_of(jobs, attention=None, meanwhile=lambda: None, limit=1000):
    """The order in which jobs of (rank, client, table) are served, if all wait at once."""
    queue, served = FairQueue(1, limit, attention), []

    async def wait(index, rank, client, table):
        current_client.set(client)
        async with queue.turn(rank, table):
            served.append(index)

    async with queue.turn():
        tasks = [asyncio.create_task(wait(index, *job)) for index, job in enumerate(jobs)]
        await asyncio.sleep(0)
        meanwhile()
    await asyncio.gather(*tasks)
    return served


@pytest.mark.parametrize("rank", list(Rank)[1:])
@in_own_loop
async def test_no_kind_of_work_waits_behind_all_requests(rank):
    served = await order_of([(Rank.REQUEST, "a", None)] * 100 + [(rank, "a", None)] * 3)
    assert served.index(100) <= 1
    assert served.index(102) < 20


@in_own_loop
async def test_people_get_most_turns_beside_games_between_bots():
    served = await order_of([(Rank.NOBODY, "a", None)] * 50 + [(Rank.OPPONENT, "a", None)] * 50)
    assert sum(index >= 50 for index in served[:18]) == 16


@in_own_loop
async def test_clients_take_turns_and_each_keeps_its_order():
    served = await order_of([(Rank.REVIEW, client, None) for client in "aaaabbc"])
    assert served == [0, 4, 6, 1, 5, 2, 3]


@in_own_loop
async def test_a_client_that_fills_the_queue_shuts_out_only_itself():
    assert await order_of([(Rank.REQUEST, client, None) for client in "aab"], limit=3) == [0, 2, 1]
    for clients in "aaa", "abcdef":
        with pytest.raises(UnavailableError):
            await order_of([(Rank.REQUEST, client, None) for client in clients], limit=3)


@in_own_loop
async def test_abandoned_tables_are_put_off_and_never_dropped():
    attention = Attention()
    jobs = [(Rank.OPPONENT, "a", str(table)) for table in range(300)]
    with attention.watching("150"):
        served = await order_of(jobs, attention, lambda: attention.note("100"))
    assert served[:2] == [150, 100]
    assert served[3:12:4] == [0, 1, 2]
    assert sorted(served) == list(range(300))


@in_own_loop
async def test_abandoned_tables_leave_a_place_for_whoever_comes_to_look():
    attention = Attention()
    queue = FairQueue(2, 10, attention)
    jobs = [asyncio.create_task(queue.enter(Rank.OPPONENT, table)) for table in "abc"]
    await asyncio.sleep(0)
    assert [job.done() for job in jobs] == [True, False, False]
    attention.note("c")
    queue.leave(await jobs[2])
    await asyncio.sleep(0)
    assert queue.waiting
    queue.leave(await jobs[0])
    await jobs[1]


@pytest.mark.parametrize("given_a_place", [False, True])
@in_own_loop
async def test_a_waiter_that_leaves_takes_nothing_with_it(given_a_place):
    queue = FairQueue(1, 2)
    for _ in range(3):
        ticket = await queue.enter(Rank.REQUEST)
        waiter = asyncio.create_task(queue.enter(Rank.REQUEST))
        await asyncio.sleep(0)
        waiter.cancel()
        if not given_a_place:
            await asyncio.wait([waiter])
        queue.leave(ticket)
        await asyncio.wait([waiter])
        assert waiter.cancelled()
