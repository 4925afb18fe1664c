"""Split a line that a spreadsheet or a Markdown table wrote into its cells."""

import csv
import re

SEPARATORS = "\t|;,"
SPACES = " "
"""The separator of columns that were lined up by eye."""


def split_cells(line: str, separator: str) -> list[str]:
    if separator == SPACES:
        return re.split(r"\s{2,}", line.rstrip())
    if separator == "|":
        line = line.strip().removeprefix("|")
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        cells = line.split(separator)
    return [cell.strip() for cell in cells]


def find_separator(line: str) -> str | None:
    bare = re.sub('"[^"]*+"', "", line)
    return next((separator for separator in SEPARATORS if separator in bare), None)


def filled_cells(line: str) -> list[str]:
    return [cell for cell in split_cells(line, find_separator(line) or ",") if cell]
