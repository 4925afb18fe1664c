"""Ask a bot that is no part of the table: a level, or a function shaped as the library's bots."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dicearena.tables.actions import Move, Place
from dicearena.tables.plays.highdice import SimulatedHighDice, as_move
from dicearena.tables.plays.knucklebones import Knucklebones
from dicearena.tables.table import Table

OwnBot = str | Callable[..., Any]


def move_of(bot: OwnBot, table: Table) -> Move:
    """Its move for the seat on turn. It gets the position, and none of the table's chance."""
    play, rng = table.play, random.Random()
    if isinstance(bot, str):
        return play.bot_move(bot, rng.getrandbits(63))
    if isinstance(play, Knucklebones):
        return Place(column=bot(play.state, play.die, rng))
    assert isinstance(play, SimulatedHighDice)
    assert play.game
    return as_move(bot(replace(play.game, moves=tuple(play.history)), rng))
