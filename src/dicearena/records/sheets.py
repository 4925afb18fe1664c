"""Tables of moves: which column is whose, and which hold turn numbers or remarks."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from dicearena.errors import RecordError, quoted
from dicearena.language import t
from dicearena.records.cells import SPACES, find_separator, split_cells
from dicearena.records.labels import Labelled
from dicearena.records.record import second_game_error
from dicearena.records.roster import Roster
from dicearena.records.spelling import key, uncommented, words
from dicearena.records.vocabulary import Vocabulary
from dicearena.sides import Seat

Role = Literal["number", "text", "remark"] | int
"""What a column holds. A number is the seat whose moves they are."""

_ROLES: dict[Role, re.Pattern[str]] = {
    "number": re.compile(
        r"|#|n[or]?\.?|number|(?:turn|round)s?|(?:turn|round|move) ?(?:#|no\.?|number)"
    ),
    "text": re.compile("player|name|who|moves?|action|die|dice|roll|rolled|col|column|faces?"),
    "remark": re.compile("(?:.* )?(?:note|comment|remark|score|point|total)s?|time|date"),
}
_TURN = re.compile(r"(?:(?:turn|move|round) ?)?[0-9]{1,9}(?:[.,]0+|[.):])?")


class Row(NamedTuple):
    line: int
    text: str
    labelled: Labelled | None


class Cell(NamedTuple):
    """Text that holds moves, with the seat that its column gives them to."""

    line: int
    text: str
    seat: Seat | None = None


class Sheet(NamedTuple):
    separator: str
    roles: list[Role]


def read_heading(text: str, roster: Roster) -> Sheet | None:
    """The sheet whose columns this line names, if it does."""
    separator = find_separator(text) or SPACES
    cells = split_cells(text if text.lstrip()[:1] == "#" else _uncommented(text), separator)
    if text.lstrip()[:1] == "#" and cells[:1] != ["#"]:
        return None
    if any(roster.vocabulary.might_be_moves(words(cell)) for cell in cells) and all(
        roster.vocabulary.is_term(word) for word in words(text)
    ):
        return None
    roles: list[Role] = []
    for cell in (cell.rstrip(":") for cell in cells):
        role = column_role(cell)
        if cell in roster and (role is None or key(cell) in map(key, roster.names)):
            same = key(roster.names[0]) == key(roster.names[1])
            role = int(0 in roles) if same else min(roster.seats(cell))
        if role is None:
            return None
        roles.append(role)
    seats = sorted(role for role in roles if isinstance(role, int))
    if seats == [0, 1]:
        # Beside a column for each player, one headed `Move` counts the moves.
        return Sheet(separator, ["number" if role == "text" else role for role in roles])
    if seats or "text" not in roles or sum(map(bool, cells)) < 2:
        return None
    if roles[0] == "text" and key(cells[0]) == "move" and {"die", "roll"} & set(map(key, cells)):
        roles[0] = "number"
    return Sheet(separator, roles)


def read_cells(rows: list[Row], roster: Roster, first: Seat | None) -> Iterator[Cell]:
    """The body's text in the order of play."""
    sheet = read_heading(rows[0].text, roster) if rows else None
    heading, rows = (rows[0].text, rows[1:]) if sheet else (None, rows)
    sheet = sheet or _sheet_without_heading(rows, roster.vocabulary)
    if sheet is None:
        yield from (Cell(row.line, row.text) for row in rows)
        return
    backwards = None
    for row in rows:
        if row.text == heading:
            raise second_game_error(row.line)
        if row.labelled and row.labelled.label in roster:
            yield Cell(row.line, row.text)
            continue
        cells = _read_row(row, sheet, roster)
        if backwards is None and cells:
            backwards = len(cells) == 2 and first is not None and cells[1].seat == first
        yield from cells[::-1] if backwards else cells


def _read_row(row: Row, sheet: Sheet, roster: Roster) -> list[Cell]:
    texts = split_cells(_uncommented(row.text), sheet.separator)
    whole = split_cells(row.text, sheet.separator)
    if any(
        roster.vocabulary.might_be_moves(words(text))
        for text in whole[len(texts) : len(sheet.roles)]
    ):
        # A comment in one cell must not hide the move in the next.
        texts = [_uncommented(text) for text in whole]
    cells: list[Cell] = []
    loose: list[str] = []
    for index, text in enumerate(texts):
        role = sheet.roles[index] if index < len(sheet.roles) else None
        if not words(text) or (role == "number" and _TURN.fullmatch(key(text))):
            continue
        if isinstance(role, int):
            cells.append(Cell(row.line, text, Seat(role)))
        elif role == "text" or (role == "number" and sum(map(bool, texts)) == 1):
            loose.append(f"{text}:" if text in roster and not loose and len(text) < 2 else text)
        elif role != "remark" or roster.vocabulary.might_be_moves(words(text)):
            message = t("{text} stands outside the columns of moves", text=quoted(text))
            raise RecordError(message, row.line, code="outside_move_columns")
    return [*cells, Cell(row.line, " ".join(loose))] if loose else cells


def _sheet_without_heading(rows: list[Row], vocabulary: Vocabulary) -> Sheet | None:
    """Two columns in the order of `players`, where an empty cell shows that they are columns."""
    texts = [uncommented(row.text) for row in rows]
    separator = next(filter(None, map(find_separator, texts)), None)
    if separator is None:
        return None
    table = [split_cells(text, separator) for text in texts if separator in text]
    # Tabs that only indent make a sheet if the first move has one and another has none.
    indented = separator == "\t" and not any("\t" in text.lstrip() for text in texts)
    if indented and (not texts[0].startswith("\t") or len(table) == len(texts)):
        return None
    firsts = [key(cells[0]) for cells in table if cells]
    numbered = all(not cell or _TURN.fullmatch(cell) for cell in firsts) and (
        any(firsts) or any(any(cells[2:]) for cells in table)
    )
    table = [[*cells[numbered:], ""] for cells in table if any(cells[numbered:])]
    filled = [[bool(words(cell)) for cell in cells] for cells in table]
    if any(any(row[2:]) for row in filled) or not all(
        vocabulary.holds_move(words(cell)) for cells in table for cell in cells if words(cell)
    ):
        return None
    gap_left = any(not row[0] for row in filled)
    gap_right = any(len(row) > 2 and not row[1] for row in filled) and any(row[1] for row in filled)
    if not gap_left and not (gap_right and vocabulary.game == "knucklebones"):
        return None
    return Sheet(separator, ["number", 0, 1] if numbered else [0, 1])


def column_role(cell: str) -> Role | None:
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(key(cell))), None)


def _uncommented(text: str) -> str:
    """A `#` starts a comment unless it is in quotes, or ends a cell as in `Turn #`."""
    match = re.match(r'(?:"[^"]*+"|[^#]|#(?= ?[,;|\t]))*+', text)
    return match[0] if match else text
