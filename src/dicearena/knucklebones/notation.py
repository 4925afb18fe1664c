"""Knucklebones as text: moves (`4a`) and positions (`414/./66:5/33/.`)."""

import re
from collections.abc import Iterable, Sequence

from dicearena.errors import NotationError, quoted
from dicearena.knucklebones.rules import (
    COLUMN_NAMES,
    COLUMNS,
    FACES,
    ROWS,
    Board,
    Column,
    Move,
    State,
    is_full,
)

_MOVE_SHAPE = re.compile(r"(?P<die>[0-9])(?P<column>[a-z])|(?P<column2>[a-z])(?P<die2>[0-9])")
_DICE = {str(face): face for face in FACES}
_MOVES_PER_LINE = 10


def read_die(text: str) -> int:
    if text not in _DICE:
        raise NotationError(f"a die shows 1 to 6, not {quoted(text)}")
    return _DICE[text]


def read_move(word: str) -> tuple[int, int]:
    """The die and the column of `4a` or `a4`."""
    match = _MOVE_SHAPE.fullmatch(word.lower())
    if not match:
        raise NotationError(f"{quoted(word)} is not a move: write a die and a column, as in 4a")
    die, column = match["die"] or match["die2"], match["column"] or match["column2"]
    if die not in _DICE:
        raise NotationError(f"{quoted(word)} is not a move: a die shows 1 to 6")
    if column not in COLUMN_NAMES:
        raise NotationError(f"{quoted(word)} is not a move: the columns are a, b and c")
    return _DICE[die], COLUMN_NAMES.index(column)


def write_move(move: Move) -> str:
    return f"{move.die}{COLUMN_NAMES[move.column]}"


def might_be_moves(words: Sequence[str]) -> bool:
    """Whether a line could be meant as moves, mistyped or not, so that it must not be skipped."""
    shaped = sum(bool(_MOVE_SHAPE.fullmatch(word)) for word in words)
    return shaped > 0 and (2 * shaped >= len(words) or bool(_MOVE_SHAPE.fullmatch(words[0])))


def read_moves(state: State, words: Sequence[str]) -> Iterable[Move]:
    """Play the words of one line from `state`."""
    for word in words:
        move = state.place(*read_move(word))
        state = move.after
        yield move


def write_moves(moves: Sequence[Move]) -> list[str]:
    return [
        " ".join(map(write_move, moves[start : start + _MOVES_PER_LINE]))
        for start in range(0, len(moves), _MOVES_PER_LINE)
    ]


def read_position(text: str) -> State:
    """Read `mover:opponent`. The mover is player 0 of the state.

    >>> read_position("414/./66:5/33/.").scores
    (41, 17)
    """
    sides = text.split(":")
    if len(sides) != 2:
        raise NotationError(
            f"{quoted(text)} is not a position: write two boards joined by ':', "
            "as in 414/./66:5/33/."
        )
    mover, opponent = _read_board(sides[0], "mover"), _read_board(sides[1], "opponent")
    for name, mine, theirs in zip(COLUMN_NAMES, mover, opponent, strict=True):
        if shared := set(mine) & set(theirs):
            raise NotationError(
                f"impossible position: column {name} has a {min(shared)} on both sides, "
                "but the later one would have destroyed the other"
            )
    if is_full(mover) and is_full(opponent):
        raise NotationError("impossible position: the game is over once one board is full")
    return State((mover, opponent))


def write_position(state: State) -> str:
    """The position as its player on turn sees it."""
    return ":".join(
        "/".join("".join(map(str, column)) or "." for column in state.boards[player])
        for player in (state.turn, 1 - state.turn)
    )


def _read_board(text: str, owner: str) -> Board:
    columns = [column.strip() for column in text.split("/")]
    if len(columns) != len(COLUMNS):
        raise NotationError(
            f"the {owner}'s board needs three columns joined by '/', not {len(columns)}"
        )
    return tuple(
        _read_column(column, f"the {owner}'s column {name}")
        for name, column in zip(COLUMN_NAMES, columns, strict=True)
    )


def _read_column(text: str, place: str) -> Column:
    if text == ".":
        return ()
    if not text or not set(text) <= _DICE.keys():
        raise NotationError(f"{place} must be dice from 1 to 6, or '.' if empty: {quoted(text)}")
    if len(text) > ROWS:
        raise NotationError(f"impossible position: {place} has {len(text)} dice, and holds three")
    return tuple(_DICE[digit] for digit in text)
