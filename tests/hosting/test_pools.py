import asyncio
import operator
import os
import time
from contextlib import closing

import psutil
import pytest

from dicearena.errors import RecordError
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.fair_queue import Rank
from dicearena.hosting.processes import pools
from dicearena.hosting.processes.pools import Pool
from dicearena.hosting.runner import Lane
from dicearena.records import read_record
from dicearena.tables.actions import Flick
from dicearena.tables.refusals import UnavailableError
from tests.support.hosting import create, in_own_loop, until
from tests.support.server import eventually


def pool(limit=8):
    return closing(Pool(processes=1, limit=limit))


@in_own_loop
async def test_a_full_queue_refuses_only_requests():
    with pool(limit=1) as sums:
        ranks = [Rank.NOBODY, Rank.REQUEST, Rank.SLOW_OPPONENT, Rank.OPPONENT]
        jobs = [asyncio.create_task(sums.run(abs, -1, rank=rank)) for rank in ranks]
        await asyncio.sleep(0)
        with pytest.raises(UnavailableError, match="too much to do"):
            await sums.run(abs, -1)
        assert await asyncio.gather(*jobs) == [1] * 4


@in_own_loop
async def test_an_error_in_a_job_arrives_whole():
    with pool() as sums:
        with pytest.raises(RecordError) as refusal:
            await sums.run(read_record, "game: knucklebones\n\n9z")
        assert refusal.value.line == 3
        with pytest.raises(ZeroDivisionError):
            await sums.run(operator.truediv, 1, 0)


@in_own_loop
async def test_a_process_that_dies_or_hangs_is_replaced(monkeypatch):
    with pool() as sums:
        with pytest.raises(UnavailableError, match="interrupted"):
            await sums.run(os._exit, 1)
        hanging = await sums.run(os.getpid)
        with monkeypatch.context() as patch:
            patch.setattr(pools, "JOB_SECONDS", 0.1)
            with pytest.raises(UnavailableError, match="interrupted"):
                await sums.run(time.sleep, 100)
        assert await sums.run(os.getpid) != hanging
        eventually(lambda: not psutil.pid_exists(hanging))


@in_own_loop
async def test_a_job_that_is_given_up_costs_its_process_only_if_it_runs_on(monkeypatch):
    async def give_up(seconds):
        jobs = [asyncio.create_task(sums.run(time.sleep, each)) for each in (seconds, 1000, 1000)]
        await asyncio.sleep(0)
        for job in jobs:
            job.cancel()
        return await sums.run(os.getpid)

    with pool() as sums:
        pid = await sums.run(os.getpid)
        monkeypatch.setattr(pools, "_GIVEN_UP_SECONDS", 100)
        assert await give_up(0.01) == pid
        monkeypatch.setattr(pools, "_GIVEN_UP_SECONDS", 0.01)
        assert await give_up(1000) != pid


@in_own_loop
async def test_an_idle_pool_gives_its_memory_back(monkeypatch):
    monkeypatch.setattr(pools, "_IDLE_SECONDS", {"spare": 0, "last": 0})
    with pool() as sums:
        pid = await sums.run(os.getpid)
        await asyncio.to_thread(eventually, lambda: not psutil.pid_exists(pid))
        assert await sums.run(os.getpid) != pid


@in_own_loop
async def test_flicks_and_cheap_bots_go_on_while_every_search_and_review_is_stuck(tmp_path):
    async with DatabaseHost(f"sqlite:///{tmp_path / 'games'}") as host:
        for slow in (host.runner.pools[Lane.SEARCH], host.runner.pools[Lane.THINKING]):
            for _ in range(8):
                host.background.start(slow.queue.enter(Rank.REQUEST))
        game = await create(host, game="highdice")
        assert (await host.act(game.id, 0, game.version, Flick(angle=0, power=0.3))).table.moved > 3
        for name, level in ("highdice", "bot:medium"), ("knucklebones", "bot:master"):
            game = await create(host, level, "human", game=name)
            await until(host, game.id, lambda table: table.version > 3)
