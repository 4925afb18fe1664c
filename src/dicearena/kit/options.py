"""What a maker may choose. Every length in this package is in millimetres."""

from dataclasses import dataclass
from typing import NamedTuple

from dicearena.errors import DiceArenaError
from dicearena.language import mark, t
from dicearena.wording import decimal

BED_MARGIN = 5.0
"""Kept free on each side of the bed, for clips and a skirt."""


class KitError(DiceArenaError, ValueError):
    """A set that cannot be made or saved."""

    code = "bad_kit"


class Limit(NamedTuple):
    low: float
    high: float
    too_low: str
    """The refusal of a smaller size, for `t`."""
    too_high: str


LIMITS = {
    "die": Limit(
        10,
        25,
        mark(
            "die size {size} mm cannot work (the faces would be too fine to print): "
            "use {low} to {high} mm"
        ),
        mark(
            "die size {size} mm cannot work (the templates outgrow a page): use {low} to {high} mm"
        ),
    ),
    "clearance": Limit(
        0.1,
        0.6,
        mark(
            "clearance size {size} mm cannot work (printed parts would jam): use {low} to {high} mm"
        ),
        mark(
            "clearance size {size} mm cannot work (the catches would thin the walls): "
            "use {low} to {high} mm"
        ),
    ),
    "bed": Limit(
        100,
        1000,
        mark("bed size {size} mm cannot work (the parts would not fit): use {low} to {high} mm"),
        mark(
            "bed size {size} mm cannot work (that is beyond a desktop printer): "
            "use {low} to {high} mm"
        ),
    ),
    "foam": Limit(
        1,
        6,
        mark(
            "foam size {size} mm cannot work (it would not deaden a throw): use {low} to {high} mm"
        ),
        mark(
            "foam size {size} mm cannot work (the boards would shake about without it): "
            "use {low} to {high} mm"
        ),
    ),
}


KINDS = {
    **{name: name for name in LIMITS},
    "bed_depth": "bed",
    "pocket_clearance": "clearance",
    "lid_clearance": "clearance",
}
"""Each size of `Options`, and the limit that it has."""


@dataclass(frozen=True, slots=True)
class Options:
    """The sizes that a set is made for. One outside its range raises KitError."""

    die: float = 16
    """A die's edge."""
    clearance: float = 0.3
    """The gap on each side of a part that goes into another."""
    bed: float = 220
    """The printer's bed: its width, and its depth too unless `bed_depth` is given."""
    foam: float = 2
    """The thickness of the foam that lines the Knucklebones lid."""

    bed_depth: float | None = None
    pocket_clearance: float | None = None
    """In place of `clearance`, for a die in its pocket."""
    lid_clearance: float | None = None
    """In place of `clearance`, for a lid on its box."""
    text: str = ""
    """A line of your own on the lid."""
    magnets: bool = False
    """Whether magnets hold the Knucklebones lid, in place of its catches."""

    def __post_init__(self) -> None:
        for field, name in KINDS.items():
            value, limit = getattr(self, field), LIMITS[name]
            if value is None or limit.low <= value <= limit.high:
                continue
            refusal = limit.too_high if value > limit.high else limit.too_low
            message = t(refusal, size=number(value), low=number(limit.low), high=number(limit.high))
            raise KitError(message, code=f"{name}_out_of_range")

    @property
    def pocket_gap(self) -> float:
        return self.pocket_clearance or self.clearance

    @property
    def lid_gap(self) -> float:
        return self.lid_clearance or self.clearance

    @property
    def bed_size(self) -> tuple[float, float]:
        return self.bed, self.bed_depth or self.bed

    @property
    def room(self) -> float:
        """The side of the largest square that a part may cover."""
        return min(self.bed_size) - 2 * BED_MARGIN

    def takes(self, width: float, length: float) -> bool:
        """Whether a part of that size fits the bed, either way round."""
        longest = max(self.bed_size) - 2 * BED_MARGIN
        return min(width, length) <= self.room and max(width, length) <= longest

    @property
    def trial_clearances(self) -> tuple[float, ...]:
        """Three, a tenth of a millimetre apart, around `clearance` and within its range."""
        low, high, *_ = LIMITS["clearance"]
        middle = min(max(self.clearance, low + 0.1), high - 0.1)
        return tuple(round(middle + step, 2) for step in (-0.1, 0, 0.1))


def mm(*lengths: float) -> str:
    """Lengths with their unit, to a tenth of a millimetre.

    >>> mm(92.54, 120)
    '92.5 × 120 mm'
    """
    return t("{size} mm", size=" × ".join(number(round(length, 1)) for length in lengths))


def number(value: float) -> str:
    """A size with no more decimal places than it needs, as the current language writes it.

    >>> number(16.0), number(0.25)
    ('16', '0.25')
    """
    text = f"{value:g}"
    fraction = text.partition(".")[2]
    return decimal(value, len(fraction)) if fraction.isdigit() else text
