"""Columns and moves in the detail that a client needs to draw them without knowing the rules.

A row is a die's place in its column, counted from 0 at the centre line.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

from dicearena.knucklebones.rules import (
    COLUMNS,
    FACES,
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


@dataclass(frozen=True, slots=True)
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
    before, _, column, _, after = move
    mover = before.turn
    facing, left = before.boards[1 - mover][column], after.boards[1 - mover][column]
    return _preview(column, after.boards[mover][column], facing, left, after.over)


def previews(state: State, die: int) -> tuple[Preview, ...]:
    """What the die would do in each column with room."""
    mine, theirs, legal = state.boards[state.turn], state.boards[1 - state.turn], state.legal
    last = len(legal) == 1
    return tuple([_preview_in(column, mine[column], theirs[column], die, last) for column in legal])


@lru_cache(16_384)
def _preview_in(column: int, own: Column, facing: Column, die: int, last: bool) -> Preview:
    """The other columns matter only if they are full, so any board like it gives the same."""
    rest: Column = FACES[:ROWS] if last else ()
    mine = tuple(own if each == column else rest for each in COLUMNS)
    theirs = tuple(facing if each == column else () for each in COLUMNS)
    return preview(State((mine, theirs)).place(die, column))


@lru_cache(16_384)
def _preview(column: int, filled: Column, facing: Column, left: Column, ends: bool) -> Preview:
    own, (destroyed_rows, slides) = _view_column(filled), _losses(facing, left)
    return Preview(
        column=column,
        gained=own.score - column_score(filled[:-1]),
        destroyed=len(destroyed_rows),
        taken=column_score(facing) - column_score(left),
        ends=ends,
        row=len(own.dice) - 1,
        combo=own.combos[-1],
        destroyed_rows=destroyed_rows,
        slides=slides,
    )


@cache
def _view_column(column: Column) -> ColumnView:
    combos = tuple(map(column.count, column))
    return ColumnView(column, column_score(column), combos, ROWS - len(column))


@cache
def _losses(before: Column, after: Column) -> tuple[tuple[int, ...], tuple[tuple[int, int], ...]]:
    """The rows whose dice are gone, and the old and new row of each die that has moved."""
    gone = tuple(row for row, die in enumerate(before) if die not in after)
    kept = [row for row in range(len(before)) if row not in gone]
    return gone, tuple((old, new) for new, old in enumerate(kept) if old != new)
