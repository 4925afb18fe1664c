"""Find the players of a record that has no `players` header."""

import re

from dicearena.records.cells import SPACES, find_separator, split_cells
from dicearena.records.labels import FIRST, MOVES, is_known, read_labelled
from dicearena.records.names import C1_CONTROL
from dicearena.records.roster import Roster
from dicearena.records.sheets import Row, column_role
from dicearena.records.spelling import uncommented, words
from dicearena.records.vocabulary import Vocabulary

_NUMBER = re.compile(r"\s*+(?:(?:turn|move|round) ?)?[0-9]++[.):\s][.:\s]*+", re.IGNORECASE)
_SEATS = ("player 1", "player 2")
_WORDS_IN_A_NAME = 3


def names_in_use(rows: list[Row], vocabulary: Vocabulary) -> tuple[str, ...]:
    """No name, one or two, from the rows below the `game` header."""
    return (
        _one_to_a_line(rows, vocabulary)
        or _above_columns(rows, vocabulary)
        or _before_moves(rows, vocabulary)
    )


def _one_to_a_line(rows: list[Row], vocabulary: Vocabulary) -> tuple[str, ...]:
    """`player 1: Ada` and `player 2: Ben`."""
    given = {row.labelled.name: row.labelled.value for row in rows[::-1] if row.labelled}
    names = tuple(given.get(seat, "") for seat in _SEATS)
    return names if all(_is_name(name, vocabulary) for name in names) else ()


def _above_columns(rows: list[Row], vocabulary: Vocabulary) -> tuple[str, ...]:
    for row in rows:
        cells = split_cells(row.text, find_separator(row.text) or SPACES)
        if row.labelled or not (words(uncommented(row.text)) or {"#"} & set(cells[:-1])):
            continue
        names = tuple(cell.strip("*_") for cell in cells if column_role(cell) is None)
        named = len(names) == 2 and all(_is_name(name, vocabulary) for name in names)
        return names if named and not vocabulary.might_be_moves(words(row.text)) else ()
    return ()


def _before_moves(rows: list[Row], vocabulary: Vocabulary) -> tuple[str, ...]:
    names: dict[str, str] = {}
    starter: tuple[str, ...] = ()
    for row in rows:
        number = _NUMBER.match(row.text)
        found = read_labelled(row.line, row.text[number.end() :]) if number else row.labelled
        if found and found.name in FIRST and _is_name(found.value, vocabulary):
            starter = (found.value,)
        if not found or is_known(found.name) or MOVES.fullmatch(found.name):
            continue
        if _is_name(found.label, vocabulary) and vocabulary.might_be_moves(words(found.value)):
            names.setdefault(found.name, found.label.strip('*_`"“” \t'))
    found_names = tuple(names.values())[:2] or starter
    nameless = Roster((), vocabulary)
    return () if all(name in nameless for name in found_names) else found_names


def _is_name(text: str, vocabulary: Vocabulary) -> bool:
    found = words(text)
    return (
        0 < len(found) <= _WORDS_IN_A_NAME
        and not all(map(str.isdigit, found))
        and not vocabulary.might_be_moves(found)
        and not C1_CONTROL.search(text)
    )
