"""One contract for every store, and a host on the lightest of them."""

import subprocess
import sys

import pytest

from dicearena.hosting.memory import MemoryStore
from dicearena.hosting.sql.store import SqlStore
from tests.support.hosting import in_own_loop
from tests.support.store_contract import CHECKS

GAME_IN_MEMORY = """
import asyncio, multiprocessing.process, sys, threading
from dicearena.hosting import coaching
from dicearena.hosting.host import Host
from dicearena.hosting.memory import MemoryStore
from dicearena.hosting.requests import NewTable
from dicearena.hosting.runner import InlineRunner

threading.Thread.start = multiprocessing.process.BaseProcess.start = None

async def play():
    async with Host(MemoryStore(), InlineRunner()) as host:
        asked = NewTable(game=sys.argv[1], seats=("human", "bot:hard"))
        table, _ = await host.create(asked.setup())
        async for step in host.log.follow(table.id, 0):
            table = step.table
            if table.over:
                break
            if table.playing and table.play.turn == 0 and table == await host.table(table.id):
                move = table.play.bot_move("medium", table.version)
                await host.act(table.id, 0, table.version, move)
        review = (await coaching.review_table(host, table.id, 0)).review
        print(review.over, len(review.moves) > 16, {"sqlalchemy", "fastapi"} & set(sys.modules))

asyncio.run(play())
"""


@pytest.mark.parametrize("check", CHECKS)
@in_own_loop
async def test_the_store_in_memory_keeps_the_contract(check):
    await check(MemoryStore())


@pytest.mark.parametrize("check", CHECKS)
@in_own_loop
async def test_the_sql_store_keeps_the_contract(database, check):
    store = SqlStore(database)
    try:
        await check(store)
    finally:
        await store.close()


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_game_and_its_review_need_no_database_server_thread_or_process(game):
    command = [sys.executable, "-c", GAME_IN_MEMORY, game]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr) == ("True True set()\n", "")
