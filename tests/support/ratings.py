"""Rated games on a `Club` in this process, and the check that its ratings follow from its logs."""

from contextlib import asynccontextmanager
from dataclasses import replace

from sqlalchemy import func, select

from dicearena.club import seating
from dicearena.club.club import Club
from dicearena.club.players import profiles
from dicearena.club.results import ratings
from dicearena.club.results.counting import Rating, after_game, rated_game
from dicearena.club.results.schema import rating_changes
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.runner import InlineRunner
from dicearena.tables.actions import Resign
from tests.support.hosting import move


@asynccontextmanager
async def open_club(database):
    """A worker that watches no clocks, and reviews nothing by itself."""
    async with DatabaseHost(database) as host:
        host.runner.close()
        host.runner = InlineRunner()
        yield Club(host)


async def enrol(club, *names, program=False):
    return [(await club.change(profiles.create, name, program))[0] for name in names]


async def begin(club, first, second, game="knucklebones", **policy):
    setup = seating.plan_game(game, first, second, 600, rated=True)
    setup = replace(setup, policy=replace(setup.policy, **policy))
    return await club.host.table(await club.change(seating.open_table, setup))


async def finish(club, table):
    while not table.over:
        table = await move(club.host, table)
    return table


async def win(club, winner, loser, **options):
    """A game that the loser resigns at once."""
    table = await begin(club, winner, loser, **options)
    return (await club.host.act(table.id, 1, table.version, Resign())).table


def recount(games):
    """Every rating by player and game, as of that player's last game."""
    found = {}
    for game in games:
        first, second = ((player, game.game) for player in game.players)
        before = found.get(first, Rating()), found.get(second, Rating())
        found[first], found[second] = after_game(*before, game)
    return found


def _tables_in_rated_order(connection):
    table_id = rating_changes.c.table_id
    query = select(table_id).group_by(table_id).order_by(func.min(rating_changes.c.id))
    return list(connection.scalars(query))


async def assert_ratings_follow_from(club, table_ids):
    """The tables with a result were rated, once each, and a recount gives the same ratings."""
    games = {each: rated_game(await club.host.table(each)) for each in table_ids}
    counted = [each for each in table_ids if games[each]]
    changed = await club.read(lambda c: c.scalars(select(rating_changes.c.table_id)).all())
    assert sorted(changed) == sorted(2 * counted)
    expected = recount(games[each] for each in await club.read(_tables_in_rated_order))
    for (player, game), rating in expected.items():
        assert await club.read(ratings.stored_ratings, [player], game) == {player: rating}
