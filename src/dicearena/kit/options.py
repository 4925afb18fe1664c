"""What a maker may choose. Every length in this package is in millimetres."""

from dataclasses import dataclass
from typing import NamedTuple

from dicearena.errors import DiceArenaError

BED_MARGIN = 5.0
"""Kept free on each side of the bed, for clips and a skirt."""


class KitError(DiceArenaError, ValueError):
    """A set that cannot be made or saved."""


class Limit(NamedTuple):
    low: float
    high: float
    too_low: str
    too_high: str


LIMITS = {
    "die": Limit(10, 25, "the faces would be too fine to print", "the templates outgrow a page"),
    "clearance": Limit(0.1, 0.6, "printed parts would jam", "the catches would thin the walls"),
    "bed": Limit(100, 1000, "the parts would not fit", "that is beyond a desktop printer"),
    "foam": Limit(1, 6, "it would not deaden a throw", "the boards would shake about without it"),
}


@dataclass(frozen=True, slots=True)
class Options:
    """The sizes that a set is made for. One outside its range raises KitError."""

    die: float = 16
    """A die's edge."""
    clearance: float = 0.3
    """The gap on each side of a part that goes into another."""
    bed: float = 220
    """The shorter side of the printer's bed."""
    foam: float = 2
    """The thickness of the foam that lines the Knucklebones lid."""

    def __post_init__(self) -> None:
        for name, limit in LIMITS.items():
            value = getattr(self, name)
            if limit.low <= value <= limit.high:
                continue
            reason = limit.too_high if value > limit.high else limit.too_low
            raise KitError(
                f"{name} size {value:g} mm cannot work ({reason}): "
                f"use {limit.low:g} to {limit.high:g} mm"
            )

    @property
    def room(self) -> float:
        """The longest side that a part may have."""
        return self.bed - 2 * BED_MARGIN


def mm(*lengths: float) -> str:
    """Lengths for people.

    >>> mm(92.54, 120)
    '92.5 × 120 mm'
    """
    return " × ".join(f"{round(length, 1):g}" for length in lengths) + " mm"
