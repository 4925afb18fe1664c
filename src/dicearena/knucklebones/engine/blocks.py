"""Where each position lies in the solved table.

The set of faces in a pair never shrinks, since a die that destroys takes the place of what it
destroyed. So positions fall into *blocks*, one for each sorted triple of face sets, and blocks into
*layers* by how many faces those sets hold. A move stays in its block or leads one layer up.
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from dicearena.knucklebones.engine.pairs import GROUPS, Positions

LAYERS = range(19)
SCALE = 65534
"""The 16-bit value of a sure win. It is even, so that a draw is exact too."""

GROUP_SIZE = np.array([len(group) for group in GROUPS.values()], np.intp)
GROUP_START = np.cumsum(GROUP_SIZE) - GROUP_SIZE
GROUP_OF = np.repeat(np.arange(len(GROUPS)), GROUP_SIZE)
_FACE_COUNT = np.array([len(faces) for faces in GROUPS])

_ALL = np.array(list(combinations_with_replacement(range(len(GROUPS)), 3)), np.intp)
BLOCKS = [_ALL[_FACE_COUNT[_ALL].sum(1) == layer] for layer in LAYERS]
"""For each layer, its blocks in the order stored, as three groups each."""
ENTRIES = [int(GROUP_SIZE[blocks].prod(1).sum()) for blocks in BLOCKS]


def _block_starts() -> NDArray[np.intp]:
    starts = np.zeros((len(GROUPS),) * 3, np.intp)
    for blocks in BLOCKS:
        sizes = GROUP_SIZE[blocks].prod(1)
        starts[tuple(blocks.T)] = np.cumsum(sizes) - sizes
    return starts


BLOCK_START = _block_starts()


def locate(positions: Positions) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The layer of each of a list of positions, and its entry in that layer."""
    pairs = np.sort(positions).T
    groups = GROUP_OF[pairs]
    i, j, k = pairs - GROUP_START[groups]
    within = (i * GROUP_SIZE[groups[1]] + j) * GROUP_SIZE[groups[2]] + k
    return _FACE_COUNT[groups].sum(0), BLOCK_START[tuple(groups)] + within
