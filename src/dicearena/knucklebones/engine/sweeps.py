"""The compiled heart of the solver: value iteration over one block.

A block is a box `[i, j, k]` with one column's pairs on each axis, and holds the equity of the
player who has just moved, times SCALE. Fixing i and j gives a *row*. A move in either of those
columns leads to another whole row, so it costs a vector maximum; only moves in the third column
are gathered one by one. Inner loops index with unsigned numbers, which spares them numba's test
for a negative index and lets them vectorise.
"""

from typing import Any, NamedTuple

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic
from numpy import uint64 as unsigned
from numpy.typing import NDArray

from dicearena.knucklebones.engine import blocks, pairs
from dicearena.knucklebones.engine.blocks import SCALE
from dicearena.knucklebones.engine.compiling import compiled
from dicearena.knucklebones.rules import ROWS

Integers = NDArray[np.intp]
Stored = NDArray[np.uint16]
Floats = NDArray[np.float32]

_TOLERANCE = np.float32(1e-6 * SCALE)
_LANES = 8
_WIDEST = 80


class _Game(NamedTuple):
    """The arrays of `pairs` and `blocks`. They are arguments, so numba does not cache them."""

    placed: Integers
    my_dice: Integers
    lead: Integers
    group_of: Integers
    group_start: Integers
    group_size: Integers
    block_start: Integers


_GAME = _Game(
    pairs.PLACED,
    pairs.MY_DICE,
    pairs.LEAD,
    blocks.GROUP_OF,
    blocks.GROUP_START,
    blocks.GROUP_SIZE,
    blocks.BLOCK_START,
)


def solve_block(groups: Integers, above: Stored) -> Stored:
    """Every entry of one block, given the whole of the layer above it."""
    return _solve(_GAME, groups, above)


def _allocate_row(_typing: object) -> Any:
    def generate(context: Any, builder: Any, *_: object) -> object:
        item = context.get_data_type(numba.float32)
        return cgutils.alloca_once(builder, item, _WIDEST)  # type: ignore[no-untyped-call]

    return numba.types.CPointer(numba.float32)(), generate  # type: ignore[no-untyped-call]


_row_on_stack: Any = intrinsic(_allocate_row)
"""Room for a row that the compiler knows no array overlaps. Without it the sweep is scalar."""


@compiled
def _solve(game: _Game, groups: Integers, above: Stored) -> Stored:
    ni, nj, nk = game.group_size[groups]
    width = -(-nk // _LANES) * _LANES
    exits = np.zeros((ni * nj, 6, width), np.uint16)
    for axis in range(3):
        _gather_exits(game, groups, axis, above, exits)
    values = _first_guess(game, groups, width)
    rows = _plan_rows(game, groups, width)
    sources, targets = _plan_gathers(game, groups[2])
    while _sweep(values.ravel(), exits.ravel(), rows, sources, targets, nk, width):
        pass
    stored = np.empty((ni * nj, nk), np.uint16)
    for row in range(ni * nj):
        for k in range(nk):
            stored[row, k] = np.int32(values[row, k] + np.float32(0.5))
    return stored.ravel()


@compiled
def _gather_exits(game: _Game, groups: Integers, axis: int, above: Stored, exits: Stored) -> None:
    """Raise `exits[row, die, k]` to the worth of each move on `axis` that leaves the block."""
    start, size = game.group_start[groups[axis]], game.group_size[groups[axis]]
    width = exits.shape[2]
    steps = np.array([game.group_size[groups[1]] * 6 * width, 6 * width, 1])
    outer, inner = (1, 2) if axis == 0 else (0, 2) if axis == 1 else (0, 1)
    flat = exits.ravel()
    for die in range(6):
        movers = np.flatnonzero(game.placed[start : start + size, die] >= 0)
        landed = game.placed[start + movers, die]
        if not len(movers) or game.group_of[landed[0]] == groups[axis]:
            continue
        target = groups.copy()
        target[axis] = game.group_of[landed[0]]
        base, strides = _layout(game, target)
        reads = base + (landed - game.group_start[target[axis]]) * strides[axis]
        writes = die * width + movers * steps[axis]
        count, stride = game.group_size[groups[inner]], strides[inner]
        for a in range(game.group_size[groups[outer]]):
            read, write = a * strides[outer], a * steps[outer]
            if axis == 2:
                for b in range(count):
                    for m in range(len(movers)):
                        at = unsigned(write + b * steps[1] + writes[m])
                        flat[at] = max(flat[at], above[unsigned(read + b * stride + reads[m])])
            else:
                for m in range(len(movers)):
                    to, source = write + writes[m], read + reads[m]
                    for b in range(count):
                        at = unsigned(to + b)
                        flat[at] = max(flat[at], above[unsigned(source + b * stride)])


@compiled
def _layout(game: _Game, groups: Integers) -> tuple[int, Integers]:
    """Where the block of these unsorted groups starts, and the stride of each group's axis."""
    strides = np.ones(3, np.intp)
    for a in range(3):
        for b in range(3):
            if (groups[b], b) > (groups[a], a):
                strides[a] *= game.group_size[groups[b]]
    low, high = groups.min(), groups.max()
    return game.block_start[low, groups.sum() - low - high, high], strides


@compiled
def _first_guess(game: _Game, groups: Integers, width: int) -> Floats:
    """The result if the game ended now, which finished positions keep. A row of zeros follows."""
    (si, sj, sk), (ni, nj, nk) = game.group_start[groups], game.group_size[groups]
    values = np.zeros((ni * nj + 1, width), np.float32)
    leads = game.lead[sk : sk + nk]
    for i in range(ni):
        for j in range(nj):
            lead = game.lead[si + i] + game.lead[sj + j]
            for k in range(nk):
                values[i * nj + j, k] = (1 + np.sign(lead + leads[k])) * (SCALE // 2)
    return values


@compiled
def _plan_rows(game: _Game, groups: Integers, width: int) -> NDArray[np.uint32]:
    """The rows to sweep, fullest first.

    Each is: where it starts, where its mirror starts, the run of k at which the game goes on, and
    where the row starts that each die leads to in column i and in column j. A move that is illegal
    or leaves the block leads to the row of zeros.
    """
    (si, sj, sk), (ni, nj, nk) = game.group_start[groups], game.group_size[groups]
    room = np.flatnonzero(game.my_dice[sk : sk + nk] < ROWS)
    first, last = (room[0], room[-1] + 1) if len(room) else (0, 0)
    rows = np.empty((ni * nj, 16), np.uint32)
    count = 0
    mine_i, mine_j = game.my_dice[si : si + ni], game.my_dice[sj : sj + nj]
    for dice_i in range(2 * ROWS, -1, -1):
        for dice_j in range(2 * ROWS, -1, -1):
            pairs_j = np.flatnonzero(mine_j + mine_j[::-1] == dice_j)
            for i in np.flatnonzero(mine_i + mine_i[::-1] == dice_i):
                for j in pairs_j:
                    low, high = 0, nk
                    if mine_i[i] + mine_j[j] == 2 * ROWS:
                        low, high = first, last
                    if mine_i[ni - 1 - i] + mine_j[nj - 1 - j] == 2 * ROWS:
                        low, high = max(low, nk - last), min(high, nk - first)
                    if low >= high:
                        continue
                    rows[count, 0] = (i * nj + j) * width
                    rows[count, 1] = (ni * nj - 1 - i * nj - j) * width
                    rows[count, 2], rows[count, 3] = low, high
                    for die in range(6):
                        to_i, to_j = game.placed[si + i, die] - si, game.placed[sj + j, die] - sj
                        row_i = to_i * nj + j if 0 <= to_i < ni else ni * nj
                        row_j = i * nj + to_j if 0 <= to_j < nj else ni * nj
                        rows[count, 4 + die], rows[count, 10 + die] = row_i * width, row_j * width
                    count += 1
    return rows[:count]


@compiled
def _plan_gathers(game: _Game, group: int) -> tuple[Stored, Stored]:
    """For each move within the third column's group: the k it leads to, and its die and k."""
    start, size = game.group_start[group], game.group_size[group]
    sources, targets = np.empty(6 * size, np.uint16), np.empty(6 * size, np.uint16)
    count = 0
    for die in range(6):
        for k in range(size):
            landed = game.placed[start + k, die] - start
            if 0 <= landed < size:
                sources[count], targets[count] = landed, die * _WIDEST + k
                count += 1
    return sources[:count], targets[:count]


@compiled
def _sweep(
    values: Floats,
    exits: Stored,
    rows: NDArray[np.uint32],
    sources: Stored,
    targets: Stored,
    size: int,
    width: int,
) -> bool:
    """Update every unfinished position in place, and tell whether any moved."""
    third = np.zeros(6 * _WIDEST, np.float32)
    totals = _row_on_stack()
    moved = False
    for r in range(len(rows)):
        start = unsigned(rows[r, 0])
        for m in range(len(sources)):
            third[targets[m]] = values[start + sources[m]]
        for k in range(unsigned(width)):
            total = np.float32(0)
            for die in range(6):
                leaving = np.float32(exits[unsigned(6 * start + unsigned(die * width) + k)])
                staying = max(values[rows[r, 4 + die] + k], values[rows[r, 10 + die] + k])
                total += max(staying, max(leaving, third[unsigned(die * _WIDEST) + k]))
            totals[k] = total
        # What the player on turn does not get is the equity of the one who has just moved, who
        # sees the mirrored position.
        end = rows[r, 1] + unsigned(size - 1)
        for k in range(unsigned(rows[r, 2]), unsigned(rows[r, 3])):
            value = np.float32(SCALE) - totals[k] * np.float32(1 / 6)
            moved |= abs(value - values[end - k]) > _TOLERANCE
            values[end - k] = value
    return moved
