"""The yardstick for the ladder: how the best-documented open Knucklebones bot decides.

It searches placements by expectiminimax. A finished game is worth the lead, plus 14 for a win or
minus 14 for a loss. A leaf is worth the lead plus 1.5 × (their exposure − ours), where exposure is
a sixth of the score of a player's columns that face a column with room. This version searches a
ply at a time in numpy, so its time a move is not the original's.
"""

import random

import numpy as np
from numpy.typing import NDArray

from dicearena.knucklebones.engine import pairs
from dicearena.knucklebones.rules import FACES, ROWS, State

_EXPOSURE = pairs.MY_POINTS * (pairs.MY_DICE[pairs.MIRRORED] < ROWS) / 6
_LEAF = pairs.LEAD + 1.5 * (_EXPOSURE[pairs.MIRRORED] - _EXPOSURE)


def baseline(state: State, die: int, rng: random.Random, plies: int = 4) -> int:
    worth = _after_columns(pairs.encode(state), np.array(die), plies)
    return int(worth.argmax())


def _after_columns(
    positions: pairs.Positions, dice: NDArray[np.intp], plies: int
) -> NDArray[np.float64]:
    """What each column is worth to the mover."""
    after, legal = pairs.place(positions, dice)
    worth = np.full(legal.shape, -np.inf)
    after = after[legal]
    over = pairs.filled(after)
    found = _LEAF[after].sum(1)
    lead = pairs.LEAD[after[over]].sum(1)
    found[over] = lead + 14 * np.sign(lead)
    if plies > 1:
        replies = _after_columns(pairs.MIRRORED[after[~over]][:, None], np.array(FACES), plies - 1)
        found[~over] = -replies.max(2).mean(1)
    worth[legal] = found
    return worth
