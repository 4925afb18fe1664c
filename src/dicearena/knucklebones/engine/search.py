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

    Positions that differ only in the order of their columns get the very same number. The
    list is searched in sorted order, since a processor may round a row by its place in the batch.
    """
    keys = [tuple(sorted(each)) for each in positions.tolist()]
    places = {key: place for place, key in enumerate(sorted(set(keys)))}
    return _search(network, np.array(list(places)), depth)[[places[key] for key in keys]]


def _search(network: Network, positions: Positions, depth: int) -> Equities:
    if (over := pairs.filled(positions)).any():
        equities = pairs.result(positions)
        if not over.all():
            equities[~over] = _search(network, positions[~over], depth)
        return equities
    if depth == 0:
        return network.after_move(positions)
    after, legal = pairs.place(pairs.MIRRORED[positions][:, None], _DICE)
    replies = np.zeros(legal.shape)
    replies[legal] = _search(network, after[legal], depth - 1)
    return np.asarray(1 - replies.max(2).sum(1) / len(FACES))
