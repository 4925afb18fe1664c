"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

_FORMULA_SIGNS = ("=", "+", "-", "@")


def write_csv(rows: Iterable[Sequence[object]]) -> str:
    """To be stored as UTF-8, which Excel knows only by the byte order mark that this begins with.

    Text that would be taken for a formula gets an apostrophe before it.
    """
    file = io.StringIO()
    csv.writer(file).writerows([_inert(cell) for cell in row] for row in rows)
    return f"\ufeff{file.getvalue()}"


def _inert(cell: object) -> object:
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    if not isinstance(cell, str):
        return cell
    # In some countries Excel begins a new cell at each semicolon.
    return ";".join(f"'{part}" if _is_formula(part) else part for part in cell.split(";"))


def _is_formula(text: str) -> bool:
    """Also behind spaces, quotes or invisible characters, and in its full-width form."""
    plain = unicodedata.normalize("NFKC", text)
    seen = "".join(c for c in plain if c != '"' and unicodedata.category(c)[0] not in "CZ")
    return seen.startswith(_FORMULA_SIGNS)
