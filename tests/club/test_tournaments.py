"""Tournaments: in this process, where time can be skipped, and through a real server."""

import csv
import time

from dicearena.club.players import leaving
from dicearena.club.tournaments import director, entries, organising, showing
from dicearena.club.tournaments.shapes import NewTournament
from dicearena.tables import referee
from dicearena.tables.actions import Resign
from tests.support.club import Player, refusal
from tests.support.hosting import in_own_loop
from tests.support.ratings import enrol, open_club
from tests.support.server import Server, ok
from tests.support.swiss import run_swiss


class Evening:
    async def start(self, club, names, **terms):
        self.club, self.players = club, await enrol(club, *names)
        self.maker = self.players[0].id
        wish = NewTournament(**{"name": "Cup", "game": "knucklebones", "format": "swiss"} | terms)
        self.id = await club.change(organising.create, self.maker, wish)
        for player in self.players:
            await club.change(entries.join, self.id, player)
        await club.change(organising.start, self.id, self.maker, time.time())
        return self

    async def next_games(self):
        """The tables that are on once every pause has passed."""
        await director.do_what_is_due(self.club, time.time() + 20)
        on = [each for each in (await self.state()).pairings if each.state == "playing"]
        return [await self.club.host.table(each.table) for each in on]

    async def state(self):
        return await self.club.read(showing.show, self.id)

    async def standings(self, *fields):
        rows = (await self.state()).standings
        return [tuple(getattr(row, field) for field in fields) for row in rows]

    async def lose(self, table, name):
        await self.club.host.act(table.id, table.setup.names.index(name), table.version, Resign())

    async def run_out(self, table):
        await self.club.host.log.add(
            table.id, lambda now: referee.keep_time(now, now.deadline + 1, None)
        )


@in_own_loop
async def test_a_round_robin_ends_by_itself_with_tie_breaks(database):
    async with open_club(database) as club:
        cup = await Evening().start(club, "ABCD", format="round robin")
        while games := await cup.next_games():
            for table in games:
                names = set(table.setup.names)
                await cup.lose(table, "A" if names == {"A", "D"} else max(names))
        assert (await cup.state()).over
        assert await cup.standings("name", "rank", "points", "sonneborn_berger") == [
            ("A", 1, 2, 3),
            ("B", 2, 2, 2),
            ("D", 3, 1, 2),
            ("C", 4, 1, 1),
        ]


@in_own_loop
async def test_a_match_is_the_best_of_three_with_starts_in_turn(database):
    async with open_club(database) as club:
        cup, starters = await Evening().start(club, "AB", rounds=1, best_of=3), []
        for loser in "ABB":
            (table,) = await cup.next_games()
            starters.append(table.first)
            await cup.lose(table, loser)
        assert starters == [0, 1, 0]
        assert await cup.standings("name", "points") == [("A", 1), ("B", 0)]
        assert (await cup.state()).over


@in_own_loop
async def test_a_no_show_loses_and_is_dropped_after_two_rounds(database):
    async with open_club(database) as club:
        cup = await Evening().start(club, "ABCDEF", rounds=4)
        absent = None
        for _ in range(2):
            for table in await cup.next_games():
                absent = absent or table.setup.names[table.play.turn]
                if absent not in table.setup.names:
                    await cup.lose(table, table.setup.names[0])
                    continue
                if table.setup.names[turn := table.play.turn] != absent:
                    await club.host.act(table.id, turn, table.version, table.play.legal()[0])
                await cup.run_out(table)
        assert (absent, "absent", 0) in await cup.standings("name", "status", "points")
        assert all(absent not in table.setup.names for table in await cup.next_games())
        endings = [each.ending for each in (await cup.state()).pairings]
        assert (endings.count("no_show"), endings.count("bye")) == (2, 1)


@in_own_loop
async def test_late_entries_withdrawals_and_deleted_players_hold_nothing_up(database):
    async with open_club(database) as club:
        cup = await Evening().start(club, "ABCD", rounds=2)
        first, second = await cup.next_games()
        await club.change(entries.join, cup.id, *await enrol(club, "Late"))
        await club.change(entries.withdraw, cup.id, first.setup.profiles[0])
        await cup.lose(first, first.setup.names[1])
        await leaving.delete(club, second.setup.profiles[0])
        (table,) = await cup.next_games()
        assert "Late" in table.setup.names
        await cup.lose(table, "Late")
        assert (await cup.state()).over
        rows = await cup.standings("name", "status", "points")
        assert {(first.setup.names[0], "withdrawn", 1), (None, "withdrawn", 0)} < set(rows)


def test_only_the_maker_runs_it_and_seats_are_reserved(server):
    maker, sum_, other, stranger = (
        Player(server),
        Player(server, "=2+2"),
        Player(server),
        Player(server),
    )
    body = {"name": "Cup", "game": "highdice", "format": "swiss", "rounds": 1}
    path = "/api/tournaments/" + maker.post("/api/tournaments", body).json()["id"]
    ok(sum_.post(f"{path}/join"))
    assert refusal(maker.post(f"{path}/start")) == (409, "too_few_players")
    ok(other.post(f"{path}/join"))
    assert refusal(other.post(f"{path}/start")) == (403, "not_the_maker")
    (pairing,) = ok(maker.post(f"{path}/start"))["pairings"]
    assert stranger.post(f"/api/tables/{pairing['table']}/join").status_code == 409
    assert stranger.get(f"/api/tables/{pairing['table']}/seat").status_code == 401

    correction = "PUT", f"{path}/pairings/1/1", {"result": "draw"}
    assert refusal(maker.request(*correction)) == (409, "still_playing")
    other.resign(pairing["table"])
    assert refusal(other.request(*correction)) == (403, "not_the_maker")
    assert [row["points"] for row in ok(maker.request(*correction))["standings"]] == [0.5, 0.5]
    rows = csv.reader(server.http.get(f"{path}/standings.csv").text.splitlines())
    assert {row[1] for row in rows} == {"name", "'=2+2", other.name}


@in_own_loop
async def test_a_swiss_outlasts_kills_and_agrees_with_a_recount(postgres, tmp_path):
    with Server(tmp_path, "--workers", 2, "--db", postgres.new_database()) as server:
        counts = await run_swiss(server, server.database, players=11, rounds=2, kills_a_round=1)
    assert (counts["games"], counts["kills"]) == (10, 2)
    assert "Traceback" not in server.errors
