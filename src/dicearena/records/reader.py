"""Read a record, and replay it under the rules."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from dicearena.errors import RecordError
from dicearena.language import t
from dicearena.records.decoding import MAX_BYTES, read_lines
from dicearena.records.record import Record

if TYPE_CHECKING:
    from dicearena.records.replay import Replay
    from dicearena.records.sheets import Cell


def read_record(data: bytes | str, source: str | None = None) -> Record:
    """Read a record's text or bytes. A RecordError names `source`, the line and the cause.

    >>> read_record("game: knucklebones\\n4a 3b 4a").scores
    (16, 3)
    """
    try:
        replay, cells = _prepare(data)
        replay.play(cells)
        return replay.record()
    except RecordError as error:
        raise RecordError(error.cause, error.line, source, code=error.code) from None


def read_record_file(path: str | os.PathLike[str]) -> Record:
    """Read the record in a file. One that cannot be opened raises RecordError too."""
    return read_record(read_bytes(path), os.fspath(path))


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's content: no more than it takes to see that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        # Translators: follows a file's name. {reason} is the system's own text.
        message = t("cannot be read: {reason}", reason=error.strerror)
        raise RecordError(message, source=os.fspath(path), code="unreadable_file") from None


def read_up_to_fault(data: bytes | str) -> Record:
    """The record as far as its moves are legal. A fault in its headers raises RecordError."""
    replay, cells = _prepare(data)
    with suppress(RecordError):
        replay.play(cells)
    return replay.record()


def _prepare(data: bytes | str) -> tuple[Replay, Iterator[Cell]]:
    # Loaded on first use, since every import of the package passes through this module.
    from dicearena.records.headers import at_line, empty_record
    from dicearena.records.layout import split_record
    from dicearena.records.replay import Replay
    from dicearena.records.sheets import read_cells

    layout = split_record(read_lines(data))
    roster, headers = layout.roster, layout.headers
    rules, starter, *_ = [headers.pop(name, None) for name in ("rules", "first", "game", "players")]
    first = None
    if starter and starter.value:
        with at_line(starter.line):
            whole = starter.raw.strip()
            first = roster.seat(whole if whole in roster else starter.value.rstrip(".!"))
    others = {name: header.value for name, header in headers.items()}
    empty = replace(empty_record(roster.vocabulary.game, rules), headers=others)
    return Replay(empty, roster, first), read_cells(layout.body, roster, first)
