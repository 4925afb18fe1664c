"""Create a table for two players, in the transaction that pairs them."""

from dataclasses import replace

from sqlalchemy import Connection

from dicearena.club.lobby import seeks
from dicearena.club.players.profiles import Profile
from dicearena.club.results import games
from dicearena.hosting import tokens
from dicearena.hosting.drafts import Draft
from dicearena.hosting.sql.appending import append
from dicearena.records import GameName
from dicearena.tables.occupants import Person
from dicearena.tables.policy import ONLINE
from dicearena.tables.setup import Setup


def plan_game(game: GameName, first: Profile, second: Profile, clock: int, rated: bool) -> Setup:
    """A public game with a clock and no help. Its seats have no tokens: the players' keys act."""
    return Setup(
        game=game,
        seats=(Person.HUMAN, Person.HUMAN),
        names=(first.name, second.name),
        policy=replace(ONLINE, rated=rated, listed=True),
        clock=clock,
        profiles=(first.id, second.id),
    )


def open_table(connection: Connection, setup: Setup, table_id: str | None = None) -> str:
    """Gives the table's id. Its game has begun, and any worker takes moves once this commits.

    Its players have their game, so their open seeks are dropped.
    """
    seeks.withdraw_all(connection, setup.profiles)
    draft = Draft.opening(table_id or tokens.new_table_id(), setup, {})
    append(connection, [draft.write()])
    table = draft.steps[-1].table
    games.record(connection, table)
    return table.id
