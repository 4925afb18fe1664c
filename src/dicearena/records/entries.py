"""Cut a line into runs of moves, each with whatever says who made them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from dicearena.errors import NotationError, quoted
from dicearena.language import t
from dicearena.records.labels import MOVES
from dicearena.records.roster import Roster
from dicearena.records.spelling import TIME, key, plain, words
from dicearena.records.vocabulary import FORFEITS
from dicearena.sides import Seat

_NUMBER = re.compile(
    r"(?<![^\s,;|\"*])(?:(?:turn|move|round) ?(?P<named>[0-9]{1,9})\b[.):]?"
    r"|(?P<number>[0-9]{1,9})(?P<mark>\.++|[):]))"
    r"(?P<dots> ?\.{2,}| -++(?= {2}))?"
)
_BARE_NUMBER = re.compile(r"[\W_]*+([0-9]{1,9})(?=[\s,;|]|\")")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_TIMED_OUT = re.compile(r"\b(?:time[ds]?[ -]out|lost on time|ran out of time)\b")
_POSSESSIVE = re.compile("'s (?:move|turn|roll|go) ?:")
_ASIDE = re.compile(r"[(\[{]([^()\[\]{}]*+)[)\]}]")
_LABEL = re.compile(r"\s*+([^:]++):")


@dataclass(slots=True)
class Entry:
    words: list[str] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
    """Who is said to have made these moves. Two seats that differ are a contradiction."""
    loser: list[Seat] = field(default_factory=list)
    """Who is named after `resign` or `timeout`."""
    number: int | None = None
    second: bool = False
    """Whether the number has dots, as in `1...`: the move is the second of its pair."""


def read_entries(text: str, roster: Roster, next_number: int | None) -> list[Entry]:
    """A bare number might be a die, so it is taken for a turn only if it is `next_number`."""
    text = _without_label(plain(text), roster)
    entries = [Entry()]
    for index, piece in enumerate(roster.pattern.split(text)):
        if index % 2 == 0:
            _add_text(entries, piece, roster, next_number if index == 0 else None)
            continue
        last = entries[-1]
        if last.words and last.words[-1] in FORFEITS:
            last.loser.append(roster.seat(piece))
            continue
        if last.words:
            entries.append(Entry())
        entries[-1].seats.append(roster.seat(piece))
    return list(_with_names_after(entries))


def _without_label(text: str, roster: Roster) -> str:
    """Drop a comment, the time and `moves:`. Refuse a label that is neither player nor move."""
    names = [match.span() for match in roster.pattern.finditer(text)] if "#" in text else []
    for sign in re.finditer("#", text):
        if not any(start <= sign.start() < end for start, end in names[:4]):
            text = text[: sign.start()]
            break
    text = _TIMED_OUT.sub("timeout", text)
    if ":" not in text:
        return text
    text = TIME.sub(" ", text)
    text = _POSSESSIVE.sub(":", text)
    match = _LABEL.match(text)
    if not match or roster.pattern.search(text[: match.end()]):
        return text
    label = key(match[1])
    if MOVES.fullmatch(label) or (label == "result" and FORFEITS.keys() & words(text)):
        return text[match.end() :]
    if _NUMBER.search(text[: match.end() + 20]) or all(
        map(roster.vocabulary.is_term, words(label))
    ):
        return text
    if roster.vocabulary.holds_move(words(label)) or roster.pattern.search(text):
        return text
    first, second = map(quoted, roster.names)
    message = t(
        "the line that begins {label} seems to hold moves, but the players are {first} and "
        "{second}: correct the name, or begin a comment with #",
        label=quoted(label + ":"),
        first=first,
        second=second,
    )
    raise NotationError(message, code="unknown_player")


def _add_text(entries: list[Entry], text: str, roster: Roster, next_number: int | None) -> None:
    bare = _BARE_NUMBER.match(text)
    if bare and int(bare[1]) == next_number and _follows_number(text[bare.end() :], roster):
        entries[-1].number, text = next_number, text[bare.end() :]
    start = 0
    for match in _NUMBER.finditer(text):
        before = _words(text[start : match.start()], roster)
        if not match["named"] and _ends_a_move(entries[-1], before, match, roster):
            break
        entries[-1].words += before
        if entries[-1].words:
            entries.append(Entry())
        entries[-1].number = int(match["named"] or match["number"])
        entries[-1].second = bool(match["dots"]) or len(match["mark"] or "") > 1
        start = match.end()
    entries[-1].words += _words(text[start:], roster)


def _ends_a_move(entry: Entry, before: list[str], number: re.Match[str], roster: Roster) -> bool:
    """Whether a last digit with a full stop is a die or a seat, as in `left 4.` and `resign 0.`"""
    if _LETTER_OR_DIGIT.search(number.string, number.end()):
        return False
    if not before:
        return bool(entry.seats)
    return before[-1] in FORFEITS or not roster.vocabulary.holds_move(before[-1:])


def _follows_number(text: str, roster: Roster) -> bool:
    found = words(text)
    if roster.vocabulary.game == "highdice" or not found:
        return True
    return found[0].isdigit() or roster.vocabulary.holds_move(found[:1])


def _words(text: str, roster: Roster) -> list[str]:
    """Drop remarks in brackets, except those that might hold a move or a part of one."""

    def kept(aside: re.Match[str]) -> str:
        found, vocabulary = words(aside[1]), roster.vocabulary
        terms = all(map(vocabulary.is_term, found)) and not all(map(str.isdigit, found))
        return aside[0] if terms or vocabulary.holds_move(found) else " "

    if not _ASIDE.search(text):
        return words(text)
    return words(_ASIDE.sub(kept, text)) or words(text)


def _with_names_after(entries: list[Entry]) -> Iterator[Entry]:
    """In `4a (Ada) 3b (Ben)`, each name belongs to the moves before it."""
    if len(entries) > 1 and not entries[0].seats and entries[-1].seats and not entries[-1].words:
        for entry, following in zip(entries, [*entries[1:], Entry()], strict=True):
            entry.seats = following.seats
    return (entry for entry in entries if entry.words or entry.seats or entry.number is not None)
