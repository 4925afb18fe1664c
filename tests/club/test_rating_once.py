"""Each game is rated once and reviewed once, whatever races its end or cuts it short."""

import asyncio
import math
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress

import httpx
import pytest

from dicearena.club import milestones
from dicearena.club.players import profiles
from dicearena.club.results import luck, showing
from dicearena.hosting.coaching import review_table
from dicearena.hosting.drafts import Draft
from dicearena.tables import referee
from dicearena.tables.actions import Resign
from dicearena.tables.refusals import ConflictError, UnavailableError
from tests.support.hosting import in_own_loop, move
from tests.support.ratings import assert_ratings_follow_from, begin, enrol, finish, open_club, win
from tests.support.server import Server, eventually, ok


async def play_to_last_move(club, table):
    def ends(table):
        events = referee.act(table, table.play.turn, table.play.legal()[0])
        return Draft.following(table, events).steps[-1].table.over

    while not ends(table):
        table = await move(club.host, table)
    return table


async def luck_free(club, player):
    return (await club.read(showing.rated_player, player.id)).ratings["knucklebones"].luck_free


@in_own_loop
async def test_a_last_move_races_a_timeout_on_another_worker(database, full):
    async def last_move(club, table):
        with suppress(ConflictError):
            await move(club.host, table)

    async def timeout(club, table):
        await club.host.log.add(table.id, lambda now: referee.keep_time(now, math.inf, None))

    async with open_club(database) as one, open_club(database) as other:
        ada, ben = await enrol(one, "Ada", "Ben")
        tables = []
        for order in ["move first", "timeout first", *["at once"] * (40 if full else 3)]:
            table = await play_to_last_move(one, await begin(one, ada, ben))
            await other.host.table(table.id)  # Both decide on the same version.
            racers = [last_move(one, table), timeout(other, table)]
            if order == "at once":
                await asyncio.gather(*racers)
            else:
                for racer in racers if order == "move first" else reversed(racers):
                    await racer
                assert bool((await one.host.table(table.id)).forfeit) == (order != "move first")
            assert (await one.host.table(table.id)).over
            await one.host.offer_rematch(table.id, 0)  # A later event rates nothing again.
            tables.append(table.id)
        await assert_ratings_follow_from(one, tables)


@in_own_loop
async def test_one_players_games_end_at_once_on_two_workers(database):
    async with open_club(database) as one, open_club(database) as other:
        ada, *rest = await enrol(one, "Ada", *(f"Guest {number}" for number in range(8)))
        tables = [await begin(one, ada, opponent) for opponent in rest]
        await asyncio.gather(
            *(
                club.host.act(table.id, number // 2 % 2, table.version, Resign())
                for number, (club, table) in enumerate(zip(4 * [one, other], tables, strict=True))
            )
        )
        await assert_ratings_follow_from(one, [table.id for table in tables])


@in_own_loop
async def test_an_ending_that_fails_after_the_rating_leaves_neither(database):
    def rate_and_fail(connection, table):
        milestones.record(connection, table)
        raise OSError("the disk has gone")

    async with open_club(database) as club:
        table = await begin(club, *await enrol(club, "Ada", "Ben"))
        club.host.store.queries.on_milestone = rate_and_fail
        with pytest.raises(UnavailableError):
            await club.host.act(table.id, 0, table.version, Resign())
        assert not (await club.host.table(table.id)).over
        await assert_ratings_follow_from(club, [table.id])
        club.host.store.queries.on_milestone = milestones.record
        await club.host.act(table.id, 0, table.version, Resign())
        await assert_ratings_follow_from(club, [table.id])


@in_own_loop
async def test_a_server_is_killed_among_endings(database, tmp_path, full):
    def resign(table):
        turn = {"version": table.version, "action": {"type": "resign"}}
        with suppress(httpx.TransportError, RuntimeError):  # The client closes with the server.
            headers = {"Authorization": f"Bearer {key}"}
            ok(server.http.post(f"/api/tables/{table.id}/actions", json=turn, headers=headers))
            return table.id

    async with open_club(database) as club:
        (ada, key), [ben] = await club.change(profiles.create, "Ada"), await enrol(club, "Ben")
        server, ids = Server(tmp_path, "--db", database), []
        for _ in range(10 if full else 1):
            tables = [await begin(club, ada, ben) for _ in range(16)]
            ids += [table.id for table in tables]
            with server, ThreadPoolExecutor(8) as threads:
                sent = [threads.submit(resign, table) for table in tables]
                next(as_completed(sent))
                server.process.kill()
            answered = [each.result() for each in sent if each.result()]
            assert answered
            assert all([(await club.host.table(each)).over for each in answered])
            await assert_ratings_follow_from(club, ids)
        # The next server also finds a review that none had begun.
        ids.append((await finish(club, await begin(club, ada, ben))).id)
        with server:
            for each in ids:
                if not (table := await club.host.table(each)).over:
                    resign(table)

            def shown():
                return ok(server.http.get(f"/api/players/{ada.id}"))["ratings"]["knucklebones"]

            assert eventually(lambda: shown()["luck_free"], pause=0.1)["games"] == 1
            assert shown()["games"] == len(ids)
        await assert_ratings_follow_from(club, ids)
        assert "Traceback" not in server.errors


@in_own_loop
async def test_two_workers_take_out_the_luck_that_the_review_shows(database):
    async with open_club(database) as one, open_club(database) as other:
        ada, ben = await enrol(one, "Ada", "Ben")
        await win(one, ada, ben)  # With no move there is nothing to review.
        await win(one, ada, ben, game="highdice")
        await finish(one, await begin(one, ada, ben, rated=False))
        scores, without_luck, firsts = [], [], set()
        while len(firsts) < 2:  # A review counts by player, and a table by seat.
            table = await finish(one, await begin(one, ada, ben))
            review, own = (await review_table(one.host, table.id, None)).review, table.first
            firsts.add(own)
            scores.append(1 - review.result if own else review.result)
            without_luck.append(scores[-1] - review.luck[own] + review.luck[1 - own])
        assert await luck_free(one, ada) is None
        await asyncio.gather(luck.review_due(one), luck.review_due(other))
        hers, his = await luck_free(one, ada), await luck_free(one, ben)
        assert hers.games == his.games == len(scores)
        assert hers.score == pytest.approx(sum(scores) / len(scores))
        assert hers.without_luck == pytest.approx(sum(without_luck) / len(scores))
        assert hers.without_luck + his.without_luck == pytest.approx(1)


@in_own_loop
async def test_a_review_falls_due_again_and_only_its_first_answer_counts(database):
    async with open_club(database) as club:
        ada, ben = await enrol(club, "Ada", "Ben")
        table, now = await win(club, ada, ben), time.time()
        assert await club.change(luck.claim, now) == table.id
        assert await club.change(luck.claim, now + 1) is None
        assert await club.change(luck.claim, now + luck.LEASE_SECONDS) == table.id
        await club.change(luck.store, table.id, 0.25)
        await club.change(luck.store, table.id, 0.5)
        score = await luck_free(club, ada)
        assert (score.games, score.score, score.without_luck) == (1, 1, 0.75)
        assert await club.change(luck.claim, now + 10 * luck.LEASE_SECONDS) is None
