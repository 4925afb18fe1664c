"""Work with a `Host` directly, as the terminal game does."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor

from dicearena.tables.setup import Setup


def in_own_loop(test):
    """Run an async test. It gets a thread, since the browser's driver may hold this one's loop."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        with ThreadPoolExecutor(1) as thread:
            bounded = asyncio.wait_for(test(*arguments, **fixtures), 120)
            return thread.submit(asyncio.run, bounded).result()

    return run


async def lay(host, *seats, game="knucklebones", **options):
    setup = Setup(game, seats or ("human", "human"), ("Ada", "Ben"), starter=0, **options)
    return (await host.create(setup))[0]


async def move(host, table):
    return await host.act(table.id, table.play.turn, table.version, table.play.legal()[0])


async def until(host, table_id, wanted):
    """The table, once it is as wanted."""
    async for step in host.log.follow(table_id, 0):
        if wanted(step.table):
            return step.table
    raise AssertionError
