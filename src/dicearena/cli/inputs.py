"""The record files that a command is given."""

import glob
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from dicearena.cli.output import complain
from dicearena.errors import DiceArenaError, RecordError
from dicearena.language import t
from dicearena.records import Record, read_record
from dicearena.records.decoding import MAX_BYTES
from dicearena.records.reader import read_bytes

RecordFiles = Annotated[
    list[str], typer.Argument(metavar="FILE", help="Records; - is standard input.")
]


def for_each_record(files: list[str], report: Callable[[str, Record], None]) -> None:
    """Call `report` with each file's name and record."""
    for_each_file(files, lambda name, data: report(name, read_record(data, name)))


def for_each_file(files: list[str], report: Callable[[str, bytes], None]) -> None:
    """Call `report` with each file's name and content.

    A bad file gets its one line and does not stop the others; the exit status is then 2.
    """
    failed = False
    for file in (match for pattern in files for match in _expand(pattern)):
        name = t("standard input") if file == "-" else file
        try:
            report(name, sys.stdin.buffer.read(MAX_BYTES + 1) if file == "-" else read_bytes(file))
        except DiceArenaError as error:
            placed = isinstance(error, RecordError) and error.source
            complain(error if placed else f"{name}: {error}")
            failed = True
    if failed:
        raise typer.Exit(2)


def _expand(pattern: str) -> list[str]:
    """The files that `*` and `?` stand for, since the shells of Windows leave that to us.

    Typer would expand every argument, even the `*` of `--allow-host`.
    """
    if not {"*", "?"} & set(pattern) or os.path.lexists(pattern):
        return [pattern]
    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]  # noqa: PTH207
