"""Print rows that hold players' text, so that none of it can steer the terminal."""

import sys
from collections.abc import Mapping, Sequence

from dicearena.cli.output import print_json

Row = Mapping[str, object]


def printable(text: str) -> str:
    """Control codes, and marks that turn the direction of writing, are shown as escapes."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def print_rows(rows: Sequence[Row], as_json: bool, if_none: str) -> None:
    from rich.cells import cell_len

    if as_json:
        for row in rows:
            print_json(row)
    elif not rows:
        print(if_none)
    else:
        lines = [[key.upper().replace("_", " ") for key in rows[0]]]
        lines += [[printable(_cell(value)) for value in row.values()] for row in rows]
        widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
        for line in lines:
            pairs = zip(line, widths, strict=True)
            print(
                "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in pairs).rstrip()
            )


def print_done(row: Row, as_json: bool, sentence: str) -> None:
    """The sentence names the row's keys as its arguments."""
    if as_json:
        print_json(row)
    else:
        print(printable(sentence.format_map(row)))


def print_file(text: str) -> None:
    """As UTF-8 with its own line ends, whatever the system's habits."""
    if sys.stdout.isatty():
        print(*map(printable, text.removeprefix("\ufeff").splitlines()), sep="\n")
    else:
        sys.stdout.buffer.write(text.encode())


def _cell(value: object) -> str:
    match value:
        case None | False:
            return "-"
        case True:
            return "yes"
        case list() | tuple():
            return " / ".join(map(_cell, value))
    return str(value)
