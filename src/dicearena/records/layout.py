"""Tell a record's title and headers from its moves, without ever skipping a move."""

import re
from dataclasses import dataclass, field

from dicearena.errors import RecordError, quoted
from dicearena.language import t
from dicearena.records.headers import read_game, read_names, written_lines
from dicearena.records.labels import (
    FIRST,
    MAYBE_FIRST,
    MEANINGFUL,
    MOVES,
    SETUP,
    Labelled,
    is_known,
    read_labelled,
)
from dicearena.records.record import second_game_error
from dicearena.records.roster import Roster
from dicearena.records.sheets import Row, read_heading
from dicearena.records.spelling import TIME, key, plain, uncommented, without_margin, words
from dicearena.records.unlisted import names_in_use
from dicearena.records.vocabulary import FORFEITS, Vocabulary

_HASH_NUMBER = re.compile(r"\A(\s*+(?:(?:turn|move|round) )?)#([0-9]++)[.):]?", re.IGNORECASE)
_ENDING = re.compile(r"resign|time[ds]?[ -]?out|(?:on|of) time")
_ERROR_CELL = re.compile(r"(?:^|[,;\t|])\"?(#(?:N/A|DIV/0!|NAME\?|(?:REF|VALUE|NUM|NULL|ERROR)!))")
_NEXT_GAME = re.compile(r"[\W_]*+(?:game ?(?:#?[2-9]|two)|(?:second|next|new) game|rematch)\b.*")
_STARTS = re.compile(r"(.{1,80}) (?:start(?:s|ed)|begins|began|(?:goes|went|moves|plays) first)\.?")


@dataclass(slots=True)
class Layout:
    roster: Roster
    written: int
    """The last line of the headers, if they stand as the writer lays them out."""
    headers: dict[str, Labelled] = field(default_factory=dict)
    body: list[Row] = field(default_factory=list)


def split_record(lines: list[str]) -> Layout:
    written = written_lines(lines)
    rows = [
        Row(number, text, read_labelled(number, text))
        for number, text in enumerate(map(without_margin, _unshifted(lines)), 1)
        if text.strip()
    ]
    game = _find(rows, "game")
    vocabulary = Vocabulary(read_game(game))
    rows = [_numbered(row, vocabulary) for row in rows]
    names = read_names(_find(rows, "players"), vocabulary, written > 0)
    names = names or names_in_use(
        [row for row in rows if game and row.line > game.line], vocabulary
    )
    layout = Layout(Roster(names, vocabulary), written)
    known_moves: set[str] = set()
    for row in rows:
        if row.text in known_moves:
            layout.body.append(row)
            continue
        _add(layout, row)
        if len(layout.body) > 1 and layout.body[-1] is row:
            known_moves.add(row.text)
    _check_between_moves(layout)
    return layout


def _check_between_moves(layout: Layout) -> None:
    """A strange label in mid-game is more likely a move in someone's own words than a header."""
    for name, header in layout.headers.items():
        between = layout.body and layout.body[0].line < header.line < layout.body[-1].line
        if between and not is_known(name) and not MOVES.fullmatch(name):
            message = t(
                "the line that begins {label} stands among the moves, but is not a move: "
                "correct it, or begin a comment with #",
                label=quoted(name + ":"),
            )
            raise RecordError(message, header.line, code="label_among_moves")


def _unshifted(lines: list[str]) -> list[str]:
    """Drop the empty columns to the left of a whole sheet."""
    filled = [line for line in lines if line.strip()]
    for separator in ",;\t":
        if shift := min((len(line) - len(line.lstrip(separator)) for line in filled), default=0):
            return [line[shift:] for line in lines]
    return lines


def _find(rows: list[Row], name: str) -> Labelled | None:
    return next((row.labelled for row in rows if row.labelled and row.labelled.name == name), None)


def _numbered(row: Row, vocabulary: Vocabulary) -> Row:
    """`#1 4a` is a numbered move, though it looks like a comment."""
    if "#" in row.text and (text := _HASH_NUMBER.sub(r"\1\2. ", row.text)) != row.text:
        found = words(uncommented(text))
        if vocabulary.might_be_moves(found):
            return Row(row.line, text, read_labelled(row.line, text))
    return row


def _add(layout: Layout, row: Row) -> None:
    found, roster = row.labelled, layout.roster
    begun = any(name in layout.headers for name in SETUP)
    text = plain(uncommented(row.text))
    if row.line > layout.written and (error := _ERROR_CELL.search(row.text)):
        message = t("a cell holds the spreadsheet error {error}", error=quoted(error[1]))
        raise RecordError(message, row.line, code="spreadsheet_error")
    if layout.body and _NEXT_GAME.fullmatch(text) and not (found and found.label in roster):
        raise second_game_error(row.line)
    if starter := _starter(row, text, roster):
        _add_header(layout, Labelled(row.line, "first", starter))
        return
    is_heading = not layout.body and read_heading(row.text, roster)
    if found and not is_heading and _is_header(layout, found, begun):
        _add_header(layout, found)
    elif not is_heading and (not words(text) or _is_caption(text, roster)):
        return
    elif begun or (is_heading and roster.known):
        layout.body.append(row)
    elif (
        _might_be_moves(found.value if found else "", roster)
        or _might_be_moves(text, roster)
        or roster.vocabulary.is_misspelt_move(words(found.value if found else text))
    ):
        # Translators: what stands in single quotes is notation, and stays in English.
        message = t("moves before the header: begin with 'game: knucklebones' or 'game: highdice'")
        raise RecordError(message, row.line, code="moves_before_header")


def _is_caption(text: str, roster: Roster) -> bool:
    return words(text) == ["moves"] and "moves" not in roster


def _starter(row: Row, text: str, roster: Roster) -> str | None:
    """The name that `Ben starts` or `second: Ada` gives for the first move."""
    found = row.labelled
    if found and found.name == "second" and found.value in roster and found.label not in roster:
        return roster.names[1 - min(roster.seats(found.value))]
    said = _STARTS.fullmatch(text.strip(" ,;\t"))
    return said[1] if said and said[1] in roster else None


def _is_header(layout: Layout, found: Labelled, begun: bool) -> bool:
    """In doubt, False: the line is then read as moves, and refused if it holds none.

    `begun` says that a `game`, `players` or `rules` header stands above this line.
    """
    roster, name = layout.roster, found.name
    vocabulary, value = roster.vocabulary, words(found.value)
    if found.has_known_form or (name in ("game", "players") and name not in layout.headers):
        return True
    if name in ("player 1", "player 2") and found.value in roster.known:
        return found.value == roster.names[name == "player 2"] and not vocabulary.holds_move(value)
    if name in (*FIRST, *MAYBE_FIRST) and found.value in roster:
        return not (found.label in roster and vocabulary.might_be_moves(value))
    if name in SETUP or name in FIRST:
        moves = _might_be_moves(found.value, roster)
        return not (moves and (found.label in roster or name in FIRST))
    if name == "result" and FORFEITS.keys() & value and found.label not in roster:
        # Below moves that do not say so themselves, `result: Ben resigned` ends the game.
        ended = not layout.body or _ENDING.search(plain(layout.body[-1].text))
        return bool(ended) and not vocabulary.might_be_moves(
            [w for w in value if w not in FORFEITS]
        )
    if _might_be_moves(found.value, roster) or not re.match(r"[\W_]*+[^\W\d]", name):
        return False
    if name in FORFEITS:
        return found.value not in ("0", "1") and found.value not in roster
    whole = f"{found.label}:{found.value}"
    if _might_be_moves(found.label, roster) or " ".join(words(TIME.sub(" ", whole))) in roster:
        return False
    if (
        not is_known(name)
        and all(map(vocabulary.is_term, words(whole)))
        and vocabulary.holds_move(words(whole))
    ):
        return False
    unusual = not is_known(name) and found.line > layout.written
    if unusual and vocabulary.is_misspelt_move(value):
        return False
    if not begun:
        return True
    if found.label in roster or (roster.pattern.match(name) and not is_known(name)):
        # `Ada's rating: 1500` and `Ada score: 16` are about a player, but `Ada: 16` is by one.
        about = found.label not in roster and not layout.body
        return about and not vocabulary.holds_move(value)
    if MOVES.fullmatch(name):
        return found.value.isdigit() and int(found.value[:9]) > 6 and bool(layout.body)
    if not unusual:
        return True
    numbered = re.match("(?:turn|move) ?[0-9]" if value else "(?:turn|move|round) ?[0-9]", name)
    if numbered or len(roster.known) == 1 or roster.is_misspelt_name(name):
        return False
    # Among the moves, a lone digit under a strange label is more likely half a move than a remark.
    among_moves = layout.body or re.match("round ?[0-9]", name)
    stray = among_moves and any(re.fullmatch("[1-6]{1,2}", word) for word in value[:1])
    return not (stray or vocabulary.holds_move(value))


def _might_be_moves(text: str, roster: Roster) -> bool:
    might = roster.vocabulary.might_be_moves
    return might(words(text)) or might(words(roster.pattern.sub(" ", plain(text))))


def _add_header(layout: Layout, found: Labelled) -> None:
    name = found.name
    if name in FIRST or (name in MAYBE_FIRST and found.value in layout.roster):
        name = "first"
    elif name not in MEANINGFUL:
        name = " ".join(found.label.lower().split()) if found.line <= layout.written else key(name)
    if name in (*SETUP, "first") and name in layout.headers:
        if (
            name == "first"
            and not layout.body
            and key(layout.headers[name].value) == key(found.value)
        ):
            return
        if layout.body:
            raise second_game_error(found.line)
        raise RecordError(
            t("a second {name} header", name=quoted(name)), found.line, code="repeated_header"
        )
    layout.headers[name] = found
