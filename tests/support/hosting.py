"""Work with a `Host` directly, as the terminal game does."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from dicearena.tables.planning import plan_table


def in_own_loop(test):
    """Run an async test. It gets a thread, since the browser's driver may hold this one's loop."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        with ThreadPoolExecutor(1) as thread:
            bounded = asyncio.wait_for(test(*arguments, **fixtures), 120)
            return thread.submit(asyncio.run, bounded).result()

    return run


def setup_of(*seats, game="knucklebones", starter=0, **options):
    setup = plan_table(game, seats or ("human", "human"), ("Ada", "Ben"), **options)
    return replace(setup, starter=starter)


async def create(host, *seats, **options):
    return (await host.create(setup_of(*seats, **options)))[0]


async def move(host, table):
    step = await host.act(table.id, table.play.turn, table.version, table.play.legal()[0])
    return step.table


async def until(host, table_id, wanted):
    """The table, once it is as wanted."""
    async for step in host.log.follow(table_id, 0):
        if wanted(step.table):
            return step.table
    raise AssertionError
