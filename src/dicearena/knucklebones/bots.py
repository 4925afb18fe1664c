"""The ladder of Knucklebones bots. A bot sees the position and its own roll, and nothing more."""

import random
from collections.abc import Callable, Mapping
from types import MappingProxyType

from dicearena.errors import DiceArenaError, IllegalMoveError, quoted
from dicearena.knucklebones.rules import State

Bot = Callable[[State, int, random.Random], int]
"""Given a position, the die rolled and a source of chance, a bot returns its column."""

LEVELS: Mapping[str, str] = MappingProxyType(
    {
        "random": "Drops each die in any column with room.",
        "easy": "Hates to destroy your dice, and often overlooks a pair.",
    }
)
"""Each level, in the order to offer them, with a line for players on how it plays."""


def choose(level: str, state: State, die: int, rng: random.Random) -> int:
    """The column in which the bot of that level puts `die`. All its chance comes from `rng`."""
    if level not in LEVELS:
        raise DiceArenaError(f"no bot is called {quoted(level)}: choose {', '.join(LEVELS)}")
    if state.over:
        raise IllegalMoveError("the game is already over")
    return _BOTS[level](state, die, rng)


def _random(state: State, die: int, rng: random.Random) -> int:
    return rng.choice(state.legal)


def _easy(state: State, die: int, rng: random.Random) -> int:
    moves = [state.place(die, column) for column in state.legal]
    sees_pairs = rng.random() < 0.6
    return max(moves, key=lambda move: (-move.taken, sees_pairs * move.gained, rng.random())).column


_BOTS: Mapping[str, Bot] = {"random": _random, "easy": _easy}
