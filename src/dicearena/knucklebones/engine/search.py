"""A shallow search on top of the network, one whole ply at a time.

Each ply averages the network's errors over six dice, and finds the exact result of every move
that ends the game. The network errs most near the end, just where few columns are open and a
second ply is cheap.
"""

import numpy as np

from dicearena.knucklebones.engine import pairs
from dicearena.knucklebones.engine.network import Network
from dicearena.knucklebones.engine.pairs import Equities, Positions
from dicearena.knucklebones.rules import FACES, ROWS, State

_DICE = np.array(FACES)
_DIGITS = len(pairs.PAIRS) ** np.arange(3)
_LEAVES = 300


def affordable_depth(state: State) -> int:
    """How many plies to look beyond the move, for about _LEAVES positions at most."""
    mine, theirs = (
        sum(len(column) < ROWS for column in state.boards[player])
        for player in (state.turn, 1 - state.turn)
    )
    return 2 if mine * (6 * theirs) * (6 * mine) <= _LEAVES else 1


def after_move(network: Network, positions: Positions, depth: int) -> Equities:
    """The equity of the player who has just moved, in a list of positions as they see them.

    Positions that differ only in the order of their columns get the very same number.
    """
    _, firsts, copies = np.unique(
        np.sort(positions) @ _DIGITS, return_index=True, return_inverse=True
    )
    return _search(network, np.sort(positions[firsts]), depth)[copies]


def _search(network: Network, positions: Positions, depth: int) -> Equities:
    equities = pairs.result(positions)
    going = ~pairs.filled(positions)
    if depth == 0:
        equities[going] = network.after_move(positions[going])
    elif going.any():
        after, legal = pairs.place(pairs.MIRRORED[positions[going]][:, None], _DICE)
        replies = np.zeros(legal.shape)
        replies[legal] = _search(network, after[legal], depth - 1)
        equities[going] = 1 - replies.max(2).sum(1) / len(FACES)
    return equities
