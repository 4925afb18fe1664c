"""No clock runs while the database takes no moves, whichever server is asked."""

import asyncio
import json
import signal
import time
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect

from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.sql.database import is_sqlite, transaction
from dicearena.tables import clock
from dicearena.tables.events import CalledOff, ClockExtended
from tests.support.hosting import create, in_own_loop, until
from tests.support.pgbouncer import pgbouncer
from tests.support.server import Server, Table, eventually


@pytest.fixture
def _no_time_to_show(monkeypatch):
    monkeypatch.setattr(clock, "_STEP_SECONDS", 0)


@contextmanager
def write_lock(host):
    with host.store.engine.connect() as connection, transaction(connection):
        if not is_sqlite(connection):
            connection.exec_driver_sql("LOCK TABLE events IN EXCLUSIVE MODE")
        yield


@pytest.mark.usefixtures("_no_time_to_show")
@in_own_loop
async def test_hosts_that_tried_no_move_agree_that_the_database_was_locked(database):
    async with DatabaseHost(database) as one, DatabaseHost(database) as two:
        game = await create(one, clock=1)
        with write_lock(one):
            one.scheduler.start_sweeping()
            two.scheduler.start_sweeping()
            await asyncio.sleep(2.5)
            back = time.time()
        ended = await until(two, game.id, lambda table: table.over)
        told = [step.event for step in await one.log.steps(game.id, game.version)]
    assert isinstance(told[0], ClockExtended)
    assert told[-1] == CalledOff(0, "no_move")
    assert ended.moved_at >= back + 1


@pytest.mark.parametrize("outage", ["stopped", "frozen"])
def test_after_an_outage_the_view_has_the_true_deadline(tmp_path, outage):
    with Server(tmp_path) as server:
        table = server.table(clock=600)
        deadline = table.view()["deadline"]
        server.stop() if outage == "stopped" else server.process.send_signal(signal.SIGSTOP)
        time.sleep(2.5)
        server.start() if outage == "stopped" else server.process.send_signal(signal.SIGCONT)
        assert eventually(lambda: table.view()["deadline"] >= deadline + 2.5)
        assert server.http.head("/healthz").status_code == 200


@pytest.mark.full
def test_games_are_played_and_followed_behind_pgbouncer(postgres, tmp_path):
    with (
        pgbouncer(postgres) as database,
        Server(tmp_path, "--db", database) as one,
        Server(tmp_path, "--db", database) as two,
    ):
        for _ in range(3):
            table = one.table(seats=("human", "bot:easy"), clock=600)
            with connect(Table(two, table.id, []).socket_url(), proxy=None) as follower:
                last = table.play()["version"]
                assert [json.loads(follower.recv(60))["version"] for _ in range(last)][-1] == last
    assert one.errors == two.errors == ""
