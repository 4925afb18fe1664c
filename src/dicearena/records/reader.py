"""Read a record, and replay it under the rules."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from dicearena.errors import IllegalMoveError, NotationError, RecordError, quoted
from dicearena.highdice import notation as highdice
from dicearena.knucklebones import notation as knucklebones
from dicearena.outcome import Forfeit
from dicearena.records.decoding import MAX_BYTES, read_lines
from dicearena.records.layout import FORFEITS, Header, Layout, split_record
from dicearena.records.names import read_players
from dicearena.records.record import (
    DEFAULT_PLAYERS,
    HighDiceRecord,
    KnucklebonesRecord,
    Record,
    read_game_name,
)

_Lines = list[tuple[int, list[str]]]
_MOVE_READERS: dict[str, Callable[[Any, Sequence[str]], Iterable[Any]]] = {
    "knucklebones": knucklebones.read_moves,
    "highdice": highdice.read_moves,
}


def read_record(data: bytes | str, source: str | None = None) -> Record:
    """Read a record's text or bytes. A RecordError names `source`, the line and the cause.

    >>> read_record("game: knucklebones\\n4a 3b 4a").scores
    (16, 3)
    """
    try:
        return _read(split_record(read_lines(data)))
    except RecordError as error:
        raise RecordError(error.cause, error.line, source) from None


def read_record_file(path: str | os.PathLike[str]) -> Record:
    """Read the record in a file. One that cannot be opened raises RecordError too."""
    return read_record(read_bytes(path), os.fspath(path))


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's content: no more than it takes to see that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot be read: {error.strerror}", source=os.fspath(path)) from None


def read_up_to_fault(data: bytes | str) -> Record:
    """The record as far as its moves are legal. A fault in its headers raises RecordError."""
    layout = split_record(read_lines(data))
    return _replay(_read_headers(dict(layout.headers)), layout.body)[0]


def _read(layout: Layout) -> Record:
    body, ending = _split_ending(layout.body)
    record, fault = _replay(_read_headers(dict(layout.headers)), body)
    if fault:
        raise fault
    return replace(record, forfeit=_read_forfeit(record, ending)) if ending else record


def _read_headers(headers: dict[str, Header]) -> Record:
    """The record before its first move."""
    game, players, rules = (headers.pop(name, None) for name in ("game", "players", "rules"))
    if game is None:
        raise RecordError("no 'game: knucklebones' or 'game: highdice' header", 1)
    with _at(game.line):
        name = read_game_name(game.value.rstrip(",; "))
    names = DEFAULT_PLAYERS
    if players and players.value:
        with _at(players.line):
            names = read_players(players.raw)
    others = {key: header.value for key, header in headers.items()}
    listed = [rule.strip() for rule in re.split("[,;]", rules.value if rules else "")]
    with _at(rules.line if rules else game.line):
        if name == "highdice":
            house_rules = frozenset(map(highdice.read_house_rule, filter(None, listed)))
            return HighDiceRecord(players=names, headers=others, house_rules=house_rules)
        if any(listed):
            raise NotationError(f"unknown house rule {quoted(max(listed))}: Knucklebones has none")
    return KnucklebonesRecord(players=names, headers=others)


def _replay(record: Record, body: _Lines) -> tuple[Record, RecordError | None]:
    """The record with its moves up to the first fault, and that fault."""
    read_moves = _MOVE_READERS[record.game]
    state, moves, lines, fault = record.state, [], [], None
    try:
        for line, words in body:
            with _at(line):
                for move in read_moves(state, words):
                    state = move.after
                    moves.append(move)
                    lines.append(line)
    except RecordError as error:
        fault = error
    played: Any = tuple(moves)
    return replace(record, moves=played, move_lines=tuple(lines)), fault


def _split_ending(body: _Lines) -> tuple[_Lines, _Lines]:
    """The moves, and all from the first `resign` or `timeout` on."""
    for row, (line, words) in enumerate(body):
        for index, word in enumerate(words):
            if word in FORFEITS:
                moves = [*body[:row], (line, words[:index])]
                return moves, [(line, words[index:]), *body[row + 1 :]]
    return body, []


def _read_forfeit(record: Record, ending: _Lines) -> Forfeit:
    line, (reason, *rest) = ending[0]
    if rest[:1] not in (["0"], ["1"]):
        raise RecordError(f"write '{reason} 0' or '{reason} 1', naming who loses by it", line)
    if record.over:
        raise RecordError(f"'{reason}' comes too late: the game is already over", line)
    if rest[1:] or ending[1:]:
        raise RecordError(
            f"the game is already over: nothing may follow '{reason} {rest[0]}'",
            line if rest[1:] else ending[1][0],
        )
    return Forfeit("resign" if reason == "resign" else "timeout", int(rest[0]))


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except (NotationError, IllegalMoveError) as error:
        raise RecordError(str(error), line) from None
