"""What counts for a rating, what is shown of it, and what outlasts the tables."""

import math
import time

import pytest
from sqlalchemy import select

from dicearena.club.players import profiles
from dicearena.club.players.schema import players
from dicearena.club.results import luck, ratings, showing
from dicearena.club.results.schema import player_games
from dicearena.tables import referee
from dicearena.tables.actions import Resign
from tests.support.club import Player
from tests.support.hosting import in_own_loop
from tests.support.ratings import assert_ratings_follow_from, begin, enrol, finish, open_club, win
from tests.support.server import ok

YEAR = 365 * 86_400


async def run_out(club, table):
    step = await club.host.log.add(table.id, lambda now: referee.keep_time(now, math.inf, None))
    return step.table


async def board(club, programs=False):
    found = await club.read(showing.leaderboard, "knucklebones", programs)
    return [leader.player.name for leader in found.leaders]


def test_a_new_player_has_a_provisional_rating_in_both_games(server):
    player = Player(server)
    new = {"rating": 1500, "deviation": 350, "games": 0, "provisional": True, "luck_free": None}
    assert ok(server.http.get(f"/api/players/{player.id}")) == {
        "id": player.id,
        "name": player.name,
        "program": False,
        "ratings": {"knucklebones": new, "highdice": new},
    }
    assert ok(server.http.get(f"/api/players/{player.id}/history"))["games"] == []


@pytest.mark.parametrize("path", ["0123456789ab", "%00", "0123456789ab/history"])
def test_an_unknown_player_is_refused(server, path):
    answer = server.http.get(f"/api/players/{path}")
    assert (answer.status_code, answer.json()["code"]) == (404, "no_such_player")


def test_a_table_without_profiles_has_no_ratings(server):
    assert ok(server.table().get("/ratings")) == {"seats": [None, None]}
    assert server.http.get("/api/tables/nowhere/ratings").status_code == 404


@in_own_loop
async def test_only_a_rated_game_with_a_result_counts(database):
    async with open_club(database) as club:
        ada, ben = await enrol(club, "Ada", "Ben")
        called_off = await run_out(club, await begin(club, ada, ben))
        assert called_off.called_off
        casual = await win(club, ada, ben, rated=False)
        private = await win(club, ada, ben, rated=False, listed=False)
        unfinished = await begin(club, ada, ben)
        assert (await club.read(ratings.rating_of, ada.id, "knucklebones")).games == 0

        rated = await win(club, ada, ben)
        no_show = await run_out(club, await begin(club, ada, ben, "highdice", no_show_loses=True))
        tables = [called_off, casual, private, unfinished, rated, no_show]
        await assert_ratings_follow_from(club, [table.id for table in tables])
        shown = (await club.read(showing.rated_player, ada.id)).ratings
        assert [each.games for each in shown.values()] == [1, 1]

        history = await club.read(showing.history, ada.id)
        assert [game.table for game in history.games] == [no_show.id, rated.id, casual.id]
        assert [game.change for game in history.games[1:]] == [162, None]
        assert [round(point.rating) for point in history.ratings["knucklebones"]] == [1500, 1662]

        await win(club, ben, ada)
        then = (await club.read(showing.table_ratings, rated.id)).seats
        assert [(seat.rating, seat.change) for seat in then] == [(1662, 162), (1338, -162)]
        now = (await club.read(showing.table_ratings, unfinished.id)).seats
        assert [(seat.rating, seat.change) for seat in now] == [(1433, None), (1567, None)]


@in_own_loop
async def test_deleting_old_tables_keeps_ratings_and_history(database):
    async with open_club(database) as club:
        ada, ben = await enrol(club, "Ada", "Ben")
        ended = await finish(club, await begin(club, ada, ben))
        await begin(club, ada, ben)
        before = await club.read(ratings.stored_ratings, [ada.id, ben.id], "knucklebones")
        store = club.host.store
        assert await store.call(store.queries.delete_idle, time.time() + 1) == 2

        await luck.review_due(club)
        assert await club.change(luck.claim, time.time() + YEAR) is None
        assert await club.read(ratings.stored_ratings, list(before), "knucklebones") == before
        history = await club.read(showing.history, ada.id)
        assert [(game.table, game.opponent) for game in history.games] == [(None, ben)]
        assert len(history.ratings["knucklebones"]) == 2
        kept = await club.read(lambda c: c.scalars(select(player_games.c.table_id)).all())
        assert kept == [ended.id, ended.id]


@in_own_loop
async def test_those_who_are_banned_or_deleted_vanish_and_others_keep_their_ratings(database):
    async with open_club(database) as club:
        ada, ben, cy = await enrol(club, "Ada", "Ben", "Cy")
        await win(club, ben, ada)
        await win(club, cy, ada)
        table = await begin(club, ada, cy)
        before = await club.read(ratings.stored_ratings, [ada.id], "knucklebones")
        ban = players.update().filter_by(id=ben.id).values(banned=True)
        await club.change(lambda c: c.execute(ban))
        await club.change(lambda c: c.execute(players.delete().filter_by(id=cy.id)))

        assert (await club.host.act(table.id, 1, table.version, Resign())).table.over
        assert await club.read(ratings.stored_ratings, [ada.id], "knucklebones") == before
        assert await board(club) == ["Ada"]
        games = (await club.read(showing.history, ada.id)).games
        assert [game.opponent for game in games] == [None] * 3
        with pytest.raises(profiles.UnknownPlayerError):
            await club.read(showing.rated_player, ben.id)


@in_own_loop
async def test_the_leaderboard_puts_provisional_ratings_last_and_programs_apart(
    database, monkeypatch
):
    async with open_club(database) as club:
        ada, ben, cy, _ = await enrol(club, "Ada", "Ben", "Cy", "Idle")
        [program] = await enrol(club, "Abacus", program=True)
        await win(club, cy, program)
        for number in range(18):
            await (win(club, ada, ben) if number % 2 else win(club, ben, ada))
        assert await board(club) == ["Ada", "Ben", "Cy"]
        assert await board(club, programs=True) == ["Abacus"]
        monkeypatch.setattr(showing, "_LEADERS", showing._LEADERS.limit(1))
        assert await board(club) == ["Ada"]

        assert await club.read(ratings.find_lapsed, time.time() + 2 * 86_400) == []
        for lapsed in await club.read(ratings.find_lapsed, time.time() + YEAR):
            await club.change(ratings.mark_lapsed, *lapsed)
        assert await board(club) == ["Cy"]
