"""Columns and moves in the detail that a client needs to draw them without knowing the rules.

A row is a die's place in its column, counted from 0 at the centre line.
"""

from dataclasses import dataclass
from functools import cache

from dicearena.knucklebones.rules import (
    EMPTY_BOARD,
    ROWS,
    Board,
    Column,
    Move,
    State,
    column_score,
)


@dataclass(frozen=True, slots=True)
class ColumnView:
    dice: tuple[int, ...]
    """From the centre line outwards."""
    score: int
    combos: tuple[int, ...]
    """For each die, the size of its combo: 1 if it is in none."""
    room: int
    """How many more dice the column takes."""


@dataclass(slots=True)
class Preview:
    """What a die does in one column."""

    column: int
    gained: int
    destroyed: int
    taken: int
    ends: bool
    row: int
    """Where the die lands."""
    combo: int
    """The size of the combo that it makes: 1 if it makes none."""
    destroyed_rows: tuple[int, ...]
    """Where the opponent's dice lie that it destroys."""
    slides: tuple[tuple[int, int], ...]
    """The old and the new row of each of the opponent's dice that moves up to close the gap."""


def view_board(board: Board) -> tuple[ColumnView, ...]:
    return tuple(map(_view_column, board))


def preview(move: Move) -> Preview:
    """Describe a move by the difference that it makes to the two facing columns.

    >>> from dicearena.knucklebones import read_position
    >>> shown = preview(read_position("15/./.:424/./.").place(4, 0))
    >>> shown.row, shown.destroyed_rows, shown.slides
    (2, (0, 2), ((1, 0),))
    """
    before, die, column, _, after = move
    own, facing = before.boards[before.turn][column], before.boards[1 - before.turn][column]
    return _preview(column, own, facing, die, after.over)


def previews(state: State, die: int) -> tuple[Preview, ...]:
    """What the die would do in each column with room."""
    mine, theirs, legal = state.boards[state.turn], state.boards[1 - state.turn], state.legal
    ends = len(legal) == 1 and state.place(die, legal[0]).after.over
    return tuple([_preview(column, mine[column], theirs[column], die, ends) for column in legal])


def _preview(column: int, own: Column, facing: Column, die: int, ends: bool) -> Preview:
    (gained, combo), (taken, rows, slides) = _gain(own, die), _loss(facing, die)
    return Preview(column, gained, len(rows), taken, ends, len(own), combo, rows, slides)


@cache
def _gain(own: Column, die: int) -> tuple[int, int]:
    """The points that the die adds to that column, and the size of its combo."""
    move = State(((own, (), ()), EMPTY_BOARD)).place(die, 0)
    return move.gained, _view_column(move.after.boards[0][0]).combos[-1]


@cache
def _loss(facing: Column, die: int) -> tuple[int, tuple[int, ...], tuple[tuple[int, int], ...]]:
    """The points that it takes, the rows that it empties, and each die's old and new row."""
    move = State((EMPTY_BOARD, (facing, (), ()))).place(die, 0)
    left = move.after.boards[1][0]
    gone = tuple(row for row, value in enumerate(facing) if value not in left)
    kept = [row for row in range(len(facing)) if row not in gone]
    return move.taken, gone, tuple((old, new) for new, old in enumerate(kept) if old != new)


@cache
def _view_column(column: Column) -> ColumnView:
    combos = tuple(map(column.count, column))
    return ColumnView(column, column_score(column), combos, ROWS - len(column))
