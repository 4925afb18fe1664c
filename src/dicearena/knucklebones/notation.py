"""Knucklebones as text: moves (`4a`) and positions (`414/./66:5/33/.`)."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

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
from dicearena.language import mark, t

_DICE = {str(face): face for face in FACES}
_SPELLED_DICE = dict(zip(("one", "two", "three", "four", "five", "six"), _DICE, strict=True))
_COLUMNS = {
    name: column
    for column, names in enumerate(("a l left", "b m mid middle centre center", "c r right"))
    for name in names.split()
}
_COLUMN = "|".join([*(name for name in _COLUMNS if len(name) > 1), "[a-z]"])
_MOVE_SHAPE = re.compile(
    f"(?P<die>[0-9])(?P<column>{_COLUMN})|(?P<column2>{_COLUMN})(?P<die2>[0-9])"
)
_RUN = re.compile("(?:[1-6][abclmr]){2,}")
_VERBS = re.compile("(?:play|roll)(?:s|ed)?|puts?|place[sd]?")
_FILLERS = re.compile(r"in|into|to|on|at|the|col|column|then|and|->|\+")
_MOVES_PER_LINE = 10

KEYWORDS = tuple(name for name in _COLUMNS if len(name) > 1)
"""The words by which a move is recognised even with a typo."""


class _BoardRefusals(NamedTuple):
    column_count: str
    not_dice: str
    overfull: str


_MOVER = _BoardRefusals(
    mark("the mover's board needs three columns joined by '/', not {number}"),
    mark("the mover's column {column} must be dice from 1 to 6, or '.' if empty: {text}"),
    mark("impossible position: the mover's column {column} has {number} dice, and holds three"),
)
_OPPONENT = _BoardRefusals(
    mark("the opponent's board needs three columns joined by '/', not {number}"),
    mark("the opponent's column {column} must be dice from 1 to 6, or '.' if empty: {text}"),
    mark("impossible position: the opponent's column {column} has {number} dice, and holds three"),
)


def read_die(text: str) -> int:
    if text not in _DICE:
        raise NotationError(t("a die shows 1 to 6, not {text}", text=quoted(text)), code="bad_die")
    return _DICE[text]


def read_move(word: str) -> tuple[int, int]:
    """The die and the column of `4a`, `a4`, `4L` or `4left`."""
    match = _MOVE_SHAPE.fullmatch(word.lower())
    if not match and len(word) == 2 and word.isdigit():
        message = t(
            "{word} is not a move: either digit could be the die, so write the column as a, b or c",
            word=quoted(word),
        )
        raise NotationError(message, code="ambiguous_move")
    if not match:
        message = t("{word} is not a move: write a die and a column, as in 4a", word=quoted(word))
        raise NotationError(message, code="not_a_move")
    die, column = match["die"] or match["die2"], match["column"] or match["column2"]
    if die not in _DICE:
        raise NotationError(
            t("{word} is not a move: a die shows 1 to 6", word=quoted(word)), code="bad_die"
        )
    if column not in _COLUMNS:
        message = t("{word} is not a move: the columns are a, b and c", word=quoted(word))
        raise NotationError(message, code="bad_column")
    return _DICE[die], _COLUMNS[column]


def write_move(move: Move) -> str:
    return f"{move.die}{COLUMN_NAMES[move.column]}"


def is_term(word: str) -> bool:
    """Whether a word can be part of a move."""
    return all(
        part in _COLUMNS or part in _DICE or _is_shaped(part) for part in _split_moves([word])
    )


def holds_move(words: Sequence[str]) -> bool:
    """Whether a move, mistyped or not, stands anywhere among the words."""
    parts = _split_moves(words)
    lone_half = any(part in _DICE for part in parts) and any(
        part in _COLUMNS and len(part) > 1 for part in parts
    )
    return lone_half or any(map(_is_shaped, parts))


def might_be_moves(words: Sequence[str]) -> bool:
    """Whether the words as a whole could be meant as moves, mistyped or not."""
    parts = [part for part in _split_moves(words) if not part.isdigit()]
    shaped = sum(map(_is_shaped, parts))
    return shaped > 0 and (2 * shaped >= len(parts) or _is_shaped(parts[0]))


def doubtful_centre(lines: Iterable[Sequence[str]]) -> int | None:
    """The first line with a `c` that may mean centre: its only company is left and right."""
    first: dict[str, int] = {}
    for index, words in enumerate(lines):
        for match in filter(None, map(_MOVE_SHAPE.fullmatch, _split_moves(words))):
            first.setdefault(match["column"] or match["column2"], index)
    others = first.keys() - {"c"}
    return first.get("c") if others and others <= {"l", "r", "left", "right"} else None


def read_moves(state: State, words: Sequence[str]) -> Iterable[Move]:
    """Play the words of one line from `state`."""
    for word in _split_moves(words) or words[:1]:
        move = state.place(*read_move(word))
        state = move.after
        yield move


def _is_shaped(word: str) -> bool:
    return bool(_MOVE_SHAPE.fullmatch(word))


def _split_moves(words: Sequence[str]) -> list[str]:
    """One word for each move. What is no part of a move stays as it is, to be refused.

    >>> _split_moves("rolled a 4 in the middle then b 3 1a2c oops".split())
    ['4middle', 'b3', '1a', '2c', 'oops']
    """
    parts: list[str] = []
    for index, typed in enumerate(words):
        word = _SPELLED_DICE.get(typed, typed)
        article = word == "a" and index > 0 and _VERBS.fullmatch(words[index - 1])
        if article or _VERBS.fullmatch(word) or _FILLERS.fullmatch(word):
            continue
        last = parts[-1] if parts else ""
        if (_is_digit(last) and word in _COLUMNS) or (last in _COLUMNS and _is_digit(word)):
            parts[-1] += word
        elif _RUN.fullmatch(word):
            parts += re.findall("..", word)
        else:
            parts.append(word)
    return parts


def _is_digit(word: str) -> bool:
    return len(word) == 1 and word in "0123456789"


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
        message = t(
            "{text} is not a position: write two boards joined by ':', as in 414/./66:5/33/.",
            text=quoted(text),
        )
        raise NotationError(message, code="bad_position")
    mover, opponent = _read_board(sides[0], _MOVER), _read_board(sides[1], _OPPONENT)
    for name, mine, theirs in zip(COLUMN_NAMES, mover, opponent, strict=True):
        if shared := set(mine) & set(theirs):
            message = t(
                "impossible position: column {column} has a {die} on both sides, but the "
                "later one would have destroyed the other",
                column=name,
                die=min(shared),
            )
            raise NotationError(message, code="impossible_position")
    if is_full(mover) and is_full(opponent):
        message = t("impossible position: the game is over once one board is full")
        raise NotationError(message, code="impossible_position")
    return State((mover, opponent))


def write_position(state: State) -> str:
    """The position as its player on turn sees it."""
    mine, theirs = state.boards[state.turn], state.boards[1 - state.turn]
    return f"{'/'.join(map(_write_column, mine))}:{'/'.join(map(_write_column, theirs))}"


@cache
def _write_column(column: Column) -> str:
    return "".join(map(str, column)) or "."


def _read_board(text: str, refusals: _BoardRefusals) -> Board:
    columns = [column.strip() for column in text.split("/")]
    if len(columns) != len(COLUMNS):
        raise NotationError(t(refusals.column_count, number=len(columns)), code="bad_position")
    return tuple(
        _read_column(column, name, refusals)
        for name, column in zip(COLUMN_NAMES, columns, strict=True)
    )


def _read_column(text: str, name: str, refusals: _BoardRefusals) -> Column:
    if text == ".":
        return ()
    if not text or not set(text) <= _DICE.keys():
        message = t(refusals.not_dice, column=name, text=quoted(text))
        raise NotationError(message, code="bad_position")
    if len(text) > ROWS:
        message = t(refusals.overfull, column=name, number=len(text))
        raise NotationError(message, code="impossible_position")
    return tuple(_DICE[digit] for digit in text)
