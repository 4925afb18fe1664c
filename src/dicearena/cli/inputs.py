"""The record files that a command is given."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from dicearena.cli.output import complain
from dicearena.errors import DiceArenaError, RecordError
from dicearena.records import Record, read_record, read_record_file
from dicearena.records.decoding import MAX_BYTES

RecordFiles = Annotated[
    list[str], typer.Argument(metavar="FILE...", help="Records; - is standard input.")
]


def for_each_record(files: list[str], report: Callable[[str, Record], None]) -> None:
    """Call `report` with each file's name and record.

    A bad file gets its one line and does not stop the others; the exit status is then 2.
    """
    failed = False
    for file in files:
        name = "standard input" if file == "-" else file
        try:
            if file == "-":
                report(name, read_record(sys.stdin.buffer.read(MAX_BYTES + 1), name))
            else:
                report(name, read_record_file(file))
        except DiceArenaError as error:
            placed = isinstance(error, RecordError) and error.source
            complain(error if placed else f"{name}: {error}")
            failed = True
    if failed:
        raise typer.Exit(2)
