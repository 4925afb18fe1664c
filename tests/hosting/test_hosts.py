"""Several hosts on one database: workers, other machines, or the terminal beside a server."""

import asyncio
import time
from contextlib import aclosing
from itertools import pairwise

import pytest
from sqlalchemy import event

from dicearena.hosting import bot_work, host, log, scheduler
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.sql import notices, schema
from dicearena.hosting.sql.retention import keep_deleting
from dicearena.tables.actions import EnterFlick, Resign
from dicearena.tables.events import Placed
from dicearena.tables.refusals import (
    ConflictError,
    DamagedError,
    NotAllowedError,
    UnavailableError,
    UnknownTableError,
)
from tests.support.hosting import create, in_own_loop, move, until


@pytest.fixture(autouse=True)
def _notices_alone_must_do(monkeypatch):
    monkeypatch.setattr(log, "_RECHECK_SECONDS", 1000)


async def events_of(reader, table_id, kind):
    return [s.event for s in await reader.log.steps(table_id, 0) if isinstance(s.event, kind)]


async def never_think(*_):
    await asyncio.Event().wait()


@in_own_loop
async def test_a_game_may_change_hosts_at_every_move_and_be_followed_on_a_third(database):
    async with (
        DatabaseHost(database) as one,
        DatabaseHost(database) as two,
        DatabaseHost(database) as third,
    ):
        game = await create(one)
        async with aclosing(third.log.follow(game.id, 0)) as steps:
            heard = []
            while not game.over:
                game = await move((one, two)[game.play.turn], game)
                while len(heard) < game.version:
                    heard.append((await anext(steps)).table.version)
        assert heard == list(range(1, game.version + 1))
        assert await one.table(game.id) == await two.table(game.id) == game


@in_own_loop
async def test_the_same_move_sent_to_two_hosts_is_made_once(database):
    async with DatabaseHost(database) as one, DatabaseHost(database) as two:
        game = await two.table((await create(one)).id)
        answers = await asyncio.gather(move(one, game), move(two, game), return_exceptions=True)
        assert sum(isinstance(answer, ConflictError) for answer in answers) == 1
        assert len(await events_of(one, game.id, Placed)) == 1


@in_own_loop
async def test_a_token_given_by_one_host_is_known_to_another(database):
    async with DatabaseHost(database) as one, DatabaseHost(database) as two:
        game = await create(one, "human", "invite")
        seat, token = await two.join(game.id, "Ben")
        assert await one.seat_of(game.id, token) == seat == 1
        with pytest.raises(ConflictError):
            await one.join(game.id, "Cy")


@in_own_loop
async def test_each_turn_of_a_bot_whose_host_is_gone_is_played_once(database, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(bot_work, "think", never_think)
        async with DatabaseHost(database) as gone:
            game = await create(gone, "bot:random", "bot:random")
    async with DatabaseHost(database) as one, DatabaseHost(database) as two:
        one.scheduler.start_sweeping()
        two.scheduler.start_sweeping()
        await until(one, game.id, lambda table: table.over)
        seats = [placed.seat for placed in await events_of(two, game.id, Placed)]
    assert len(seats) >= 17
    assert all(first != second for first, second in pairwise(seats))


@in_own_loop
async def test_hosts_that_all_think_for_one_bot_still_play_each_turn_once(database):
    async with (
        DatabaseHost(database) as one,
        DatabaseHost(database) as two,
        DatabaseHost(database) as three,
    ):
        game = await create(one, "bot:random", "bot:random")
        await asyncio.gather(two.table(game.id), three.table(game.id))
        await until(one, game.id, lambda table: table.over)
        seats = [placed.seat for placed in await events_of(two, game.id, Placed)]
    assert seats == [turn % 2 for turn in range(len(seats))]


@pytest.mark.parametrize("lost", [1, 4, 7])
@in_own_loop
async def test_a_log_that_lacks_an_event_is_refused_as_damaged(database, lost):
    async with DatabaseHost(database) as one:
        game = await move(one, await move(one, await create(one)))
        with one.store.engine.connect() as connection:
            connection.execute(schema.events.delete().where(schema.events.c.version == lost))
    async with DatabaseHost(database) as two:
        with pytest.raises(DamagedError, match="lacks an event"):
            await two.table(game.id)


@in_own_loop
async def test_catching_up_reads_little_more_than_was_missed(tmp_path, monkeypatch):
    async with DatabaseHost(f"sqlite:///{tmp_path / 'games'}") as one:
        game = await create(one, game="highdice", mode="entered")
        for _ in range(200):
            game = (
                await one.act(game.id, game.play.turn, game.version, EnterFlick(faces=()))
            ).table
        whole, read, events = await one.log.steps(game.id, 0), [], one.store.queries.events
        monkeypatch.setattr(
            one.store.queries, "events", lambda wanted: read.append(wanted[0][1]) or events(wanted)
        )
        for after in (31, 32, 33, 191, 201):
            read.clear()
            assert await one.log.steps(game.id, after) == whole[after:]
            assert min(read, default=after) > after - 32
    assert game.play.history.earlier is game.undoable.last.play.history


@in_own_loop
async def test_a_follower_catches_up_on_what_it_missed_while_cut_off(postgres, monkeypatch):
    monkeypatch.setattr(notices, "_RETRY_SECONDS", 1)
    database = postgres.new_database()
    async with (
        DatabaseHost(database) as one,
        DatabaseHost(f"{database}&application_name=cut") as two,
    ):
        game = await create(one)
        following = asyncio.create_task(until(two, game.id, lambda t: t.version > game.version))
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
        cut += " AND application_name = 'cut'"
        while not await asyncio.to_thread(postgres.execute, cut):
            pass
        await move(one, game)
        assert (await following).version == game.version + 1


@in_own_loop
async def test_a_follower_that_stops_is_dropped_and_holds_nobody_up(monkeypatch, tmp_path):
    monkeypatch.setattr(log, "FOLLOWER_BACKLOG", 4)
    async with DatabaseHost(f"sqlite:///{tmp_path / 'games'}") as one:
        game = await create(one)
        stalled = one.log.follow(game.id, game.version - 1)
        await anext(stalled)
        while not game.over:
            game = await move(one, game)
        with pytest.raises(UnavailableError, match="too far behind"):
            await anext(stalled)


@in_own_loop
async def test_a_host_that_is_ahead_of_a_restored_database_goes_back(database):
    async with DatabaseHost(database) as one:
        early = await create(one)
        late = await move(one, early)
        with one.store.engine.connect() as connection:
            connection.execute(schema.events.delete().where(schema.events.c.version > 3))
            connection.execute(schema.tables.update().values(version=3))
        with pytest.raises(ConflictError):
            await move(one, late)
        assert await one.table(early.id) == early
        assert (await move(one, early)).version == late.version


@in_own_loop
async def test_old_games_are_deleted_and_others_kept(database):
    async with DatabaseHost(database) as one:
        old = await create(one)
        with one.store.engine.connect() as connection:
            connection.execute(schema.tables.update().values(updated_at=time.time() - 3 * 86_400))
        new = await create(one)
        one.background.start(keep_deleting(one.store, days=2))
        while await asyncio.to_thread(one.store.queries.secret, old.id):
            pass
        with pytest.raises(UnknownTableError):
            await move(one, old)
        assert await one.table(new.id) == new


@in_own_loop
async def test_with_the_disk_full_a_move_is_refused_whole_and_later_works(tmp_path):
    async with DatabaseHost(f"sqlite:///{tmp_path / 'games'}") as one:
        pages, made = 1, [await create(one)]
        one.store.commits._writer.close()

        @event.listens_for(one.store.engine, "checkout")
        def limit_the_file(connection, *_):
            connection.execute(f"PRAGMA max_page_count = {pages}")

        async def fill():
            while True:
                made.append(await (create(one) if made[-1].over else move(one, made[-1])))

        with pytest.raises(UnavailableError, match="disk is full"):
            await fill()
        assert len(await one.store.events(made[-1].id)) == made[-1].version
        assert await one.table(made[-1].id) == made[-1]
        with pytest.raises(UnavailableError, match="disk is full"):
            one.store.queries.check()
        pages = 1_000_000
        one.store.queries.check()
        assert (await move(one, await create(one))).version == 5


@in_own_loop
async def test_bots_that_play_each_other_are_limited_and_people_are_not(monkeypatch, tmp_path):
    monkeypatch.setattr(scheduler, "MAX_BOT_GAMES", 3)
    monkeypatch.setattr(bot_work, "think", never_think)
    async with DatabaseHost(f"sqlite:///{tmp_path / 'games'}") as one:
        for _ in range(3):
            await create(one, "bot:easy", "bot:easy")
        with pytest.raises(UnavailableError, match="at 3 tables"):
            await create(one, "bot:easy", "bot:easy")
        assert (await move(one, await create(one))).version == 5


@in_own_loop
async def test_a_table_cannot_grow_without_end_but_can_be_resigned(monkeypatch, tmp_path):
    monkeypatch.setattr(host, "MAX_EVENTS", 5)
    async with DatabaseHost(f"sqlite:///{tmp_path / 'games'}") as one:
        game = await move(one, await create(one))
        with pytest.raises(NotAllowedError, match="holds 5 events"):
            await move(one, game)
        assert (await one.act(game.id, 0, game.version, Resign())).table.over
