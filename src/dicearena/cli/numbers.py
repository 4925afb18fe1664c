"""Numbers as people type them: with a decimal comma, or with their unit."""

import re
import unicodedata

import typer

from dicearena.errors import quoted

_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, '"': 25.4}


def read_length(typed: str | float) -> float:
    """A length in millimetres.

    >>> read_length("15,9"), read_length("16mm"), read_length("22 cm")
    (15.9, 16.0, 220.0)
    """
    return _read(str(typed), _MILLIMETRES, "a length, as in 16, 15.9 or 16mm")


def read_bed(typed: str) -> tuple[float, float | None]:
    """One side, or the width and the depth. A unit after the last serves both.

    >>> read_bed("220"), read_bed("250x210"), read_bed("25 × 21 cm")
    ((220.0, None), (250.0, 210.0), (250.0, 210.0))
    """
    width, by, depth = re.sub("[×*X]", "x", typed.strip()).partition("x")
    unit = "" if re.search(r"[^\d\s.,]", width) else re.sub(r"^[\d\s.,]*", "", depth)
    try:
        return read_length(width + unit), read_length(depth) if by else None
    except typer.BadParameter:
        message = f"{quoted(typed)} is not a bed's size, as in 220 or 250x210"
        raise typer.BadParameter(message, param_hint="'--bed'") from None


def read_chance(typed: str | float) -> float:
    """A chance from 0 to 1.

    >>> read_chance("0,6"), read_chance("55%")
    (0.6, 0.55)
    """
    return _read(str(typed), {"%": 0.01}, "a chance, as in 0.6 or 60%")


def _read(typed: str, units: dict[str, float], expected: str) -> float:
    text = unicodedata.normalize("NFKC", typed).strip().lower().replace(",", ".")
    unit = next(filter(text.endswith, units), "")
    try:
        return round(float(text.removesuffix(unit)) * units.get(unit, 1), 12)
    except ValueError:
        raise typer.BadParameter(f"{quoted(typed)} is not {expected}") from None
