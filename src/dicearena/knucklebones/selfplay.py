"""Whole games of Knucklebones between bots, with no server."""

import operator
import random
from collections.abc import Sequence

from dicearena.errors import IllegalMoveError
from dicearena.knucklebones.bots import Bot, choose
from dicearena.knucklebones.rules import FACES, Move, State


def play_game(bots: Sequence[str | Bot], seed: int) -> tuple[Move, ...]:
    """The moves of a game between two bots, each a level or a function. The first bot starts.

    The same seed gives the same dice whoever plays. They come from a source that no bot is given.
    """
    dice = random.Random(f"table {seed}")
    minds = [random.Random(f"seat {seat} {seed}") for seat in (0, 1)]
    state, moves = State(), []
    while not state.over:
        bot, mind, die = bots[state.turn], minds[state.turn], dice.choice(FACES)
        answer = choose(bot, state, die, mind) if isinstance(bot, str) else bot(state, die, mind)
        try:
            column = operator.index(answer)
        except TypeError:
            raise IllegalMoveError(f"a bot must return a column, 0 to 2, not {answer!r}") from None
        moves.append(state.place(die, column))
        state = moves[-1].after
    return tuple(moves)
