"""The ladder of High Dice bots. A bot sees the table, and never a tremor or a roll to come."""

import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from dicearena.errors import DiceArenaError, IllegalMoveError, quoted
from dicearena.highdice import table
from dicearena.highdice.events import PUCKS, Aim
from dicearena.highdice.game import Game
from dicearena.highdice.rules import Face


@dataclass(frozen=True, slots=True)
class Choice:
    """Keep a fallen die, or gamble it."""

    die: int
    gamble: bool


Bot = Callable[[Game, random.Random], Aim | Choice]
"""A bot gives a Choice while any die is fallen, and otherwise an Aim."""

LEVELS: Mapping[str, str] = MappingProxyType(
    {
        "random": "Flicks roughly at any die, and gambles on a whim.",
        "easy": "Goes for the nearest die with a shaky hand.",
    }
)
"""Each level, in the order to offer them, with a line for players on how it plays."""


def choose(level: str, game: Game, seed: int) -> Aim | Choice:
    """What the bot of that level does for the seat on turn. All its chance comes from `seed`."""
    if level not in LEVELS:
        raise DiceArenaError(f"no bot is called {quoted(level)}: choose {', '.join(LEVELS)}")
    if game.over:
        raise IllegalMoveError("the game is already over")
    rng = random.Random(seed)
    if game.fallen:
        die = game.fallen[0]
        return Choice(die.id, rng.random() < 0.5 if level == "random" else die.face == Face.SKULL)
    dice = [piece.pose[0:3:2] for piece in game.pieces if piece.id not in PUCKS]
    edge = table.nearest_free(game.free_edge, rng.uniform(-0.5, 0.5))
    x, z = game.puck.pose[0:3:2] if game.puck else table.edge_point(game.geometry, game.turn, edge)
    to = rng.choice(dice) if level == "random" else min(dice, key=lambda d: math.dist(d, (x, z)))
    angle = math.atan2(to[1] - z, to[0] - x) + rng.gauss(0, 0.2 if level == "random" else 0.08)
    return Aim(angle, rng.uniform(0.8, 1) if game.breaking else rng.uniform(0.4, 0.8), edge)
