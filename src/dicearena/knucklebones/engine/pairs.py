"""A position as three numbers, so that numpy can play thousands of moves at once.

Order within a column never matters, and facing columns share no value. That leaves 3,067 *pairs*
(my column, their column), and a position is three of them. The arrays here are indexed by pair,
and are filled by asking the rules.

Pairs with the same set of faces are numbered together. Within such a group, the mirror of the
first is the last, and the pairs with room on my side are one unbroken run.
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from dicearena.errors import IllegalMoveError, NotationError
from dicearena.knucklebones.notation import read_position, write_position
from dicearena.knucklebones.rules import FACES, ROWS, Column, State, column_score

Pair = tuple[Column, Column]
Positions = NDArray[np.intp]
"""Positions along any leading axes, with a pair for each column on the last axis."""
Equities = NDArray[np.float64]

NO_MOVE = -1


def _mirror(pair: Pair) -> Pair:
    return pair[1], pair[0]


def _groups() -> dict[tuple[int, ...], list[Pair]]:
    """The pairs of each face set, smallest group first."""
    columns = [c for size in range(ROWS + 1) for c in combinations_with_replacement(FACES, size)]
    halves: dict[tuple[int, ...], list[Pair]] = {}
    for mine in columns:
        for theirs in columns:
            if (len(mine), mine) < (len(theirs), theirs) and set(mine).isdisjoint(theirs):
                halves.setdefault(tuple(sorted({*mine, *theirs})), []).append((mine, theirs))
    groups: dict[tuple[int, ...], list[Pair]] = {(): [((), ())]}
    for faces in sorted(halves, key=lambda faces: (len(halves[faces]), faces)):
        half = sorted(halves[faces], key=lambda pair: (-len(pair[1]), -len(pair[0]), pair))
        groups[faces] = half + [_mirror(pair) for pair in reversed(half)]
    return groups


GROUPS = _groups()
PAIRS = [pair for group in GROUPS.values() for pair in group]
_NUMBERS = {pair: number for number, pair in enumerate(PAIRS)}


def _number(mine: Column, theirs: Column) -> int:
    return _NUMBERS[tuple(sorted(mine)), tuple(sorted(theirs))]


def _placements(mine: Column, theirs: Column) -> list[int]:
    state = State(((mine, (), ()), (theirs, (), ())))
    if 0 not in state.legal:
        return [NO_MOVE] * len(FACES)
    boards = [state.place(die, 0).after.boards for die in FACES]
    return [_number(after[0][0], after[1][0]) for after in boards]


PLACED = np.array([_placements(*pair) for pair in PAIRS], np.intp)
"""`PLACED[pair, die - 1]` is the pair after I put that die there, or NO_MOVE."""
MIRRORED = np.array([_NUMBERS[_mirror(pair)] for pair in PAIRS], np.intp)
"""The pair as the other player sees it."""
MY_DICE = np.array([len(mine) for mine, _ in PAIRS], np.intp)
MY_POINTS = np.array([column_score(mine) for mine, _ in PAIRS], np.intp)
LEAD = MY_POINTS - MY_POINTS[MIRRORED]

_IS_COLUMN = np.eye(3, dtype=bool)
_SUM = np.ones(3, np.intp)
"""A product with this adds up the columns, and is quicker than a sum over so short an axis."""


def encode(state: State) -> Positions:
    """The position as its player on turn sees it. An impossible one raises IllegalMoveError."""
    if state.turn not in (0, 1):
        raise IllegalMoveError(
            f"impossible position: the turn is 0 or 1, not {state.turn!r}",
            code="impossible_position",
        )
    try:
        a, b, c = zip(state.boards[state.turn], state.boards[1 - state.turn], strict=True)
        return np.array([_number(*a), _number(*b), _number(*c)], np.intp)
    except (LookupError, TypeError, ValueError):
        raise IllegalMoveError(_why_impossible(state), code="impossible_position") from None


def _why_impossible(state: State) -> str:
    try:
        read_position(write_position(state))
    except NotationError as error:
        return str(error)
    except (LookupError, TypeError):
        pass
    return "impossible position: each of two boards has three columns of dice from 1 to 6"


def decode(position: Positions) -> State:
    """The state in which player 0 is on turn and sees `position`."""
    mine, theirs = zip(*(PAIRS[pair] for pair in position), strict=True)
    return State((mine, theirs))


def place(positions: Positions, dice: NDArray[np.intp]) -> tuple[Positions, NDArray[np.bool_]]:
    """What each column leads to, still as the mover sees it, and whether that column has room.

    `positions[..., pair]` and `dice[...]` give `after[..., column, pair]` and `legal[..., column]`.
    """
    placed = PLACED[positions, dice[..., None] - 1]
    return np.where(_IS_COLUMN, placed[..., None, :], positions[..., None, :]), placed != NO_MOVE


def filled(positions: Positions) -> NDArray[np.bool_]:
    """Whether my board is full, which ends the game."""
    return np.asarray(MY_DICE[positions] @ _SUM == 3 * ROWS)


def lead(positions: Positions) -> NDArray[np.intp]:
    """My total less theirs."""
    return np.asarray(LEAD[positions] @ _SUM)


def result(positions: Positions) -> Equities:
    """My 1, 0.5 or 0 if the game ends here."""
    return np.asarray(0.5 + 0.5 * np.sign(lead(positions)))
