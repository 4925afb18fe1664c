"""Every measure of the Knucklebones set, with no need for the `kit` extra.

The shut box, cut across. The boards lie one on the other, with the dice in their pockets::

     _____________________ lid
    | ~~~~~~~~~~~~~~~~~~~~ foam
    |~ |  [ ]  [ ]  [ ]
    |~ | =================
    |~ |  [ ]  [ ]  [ ]
    |<  | collar, with the catch
    |____|================
    |_____________________ foot
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from dicearena.kit.options import BED_MARGIN, LIMITS, KitError, Options, mm, number
from dicearena.knucklebones.rules import COLUMNS, ROWS
from dicearena.language import t, tc

BASE = 2.4
"""A board's base plate, which is also the floor of its pockets."""
RAIL = 2.4
"""The wall around a column."""
RIB = 3.0
"""Between two pockets of a column."""
FINGER = 12.0
"""The least room between dice of neighbouring columns."""
TAB = 9.0
"""Before the near end of a column, where its letter stands on the base."""
POINT = 7.5
"""From the last pocket to the edge that meets the other board."""
TABLE = (84.0, 37.0)
"""The combo table with its margins, at a scale of 1."""

FLOOR = 2.0
BOX_WALL = 1.6
LID_WALL = 2.4
FOOT = 7.0
"""The part of the box that shows below the shut lid, to hold it by."""
COLLAR = 7.0
"""The part of the box that fills the lid's mouth. The foam stops short of it."""
BITE = 0.4
"""How far each catch reaches into the lid's wall."""
HEADROOM = 1.2
"""Between the upper dice and the foam. The folded card lies here."""
MAGNET = (6.0, 3.0)
"""The diameter and the height of a common disc magnet."""
MAGNET_WALL = 9.6
CARD = (80.0, 86.0)
"""Folded. It fits the smallest box."""


class Sheet(NamedTuple):
    """A rectangle of foam."""

    name: str
    length: float
    width: float


@dataclass(frozen=True, slots=True)
class Sizes:
    options: Options

    @property
    def pocket(self) -> float:
        return self.options.die + 2 * self.options.pocket_gap

    @property
    def pocket_depth(self) -> float:
        """About a third of the die, in whole layers: the rest stands free to be pinched."""
        return round(self.options.die / 3 / 0.2) * 0.2

    @property
    def pitch(self) -> float:
        """From column to column. Small dice get the same board, to keep its table legible."""
        return max(self.options.die + FINGER, TABLE[0] / len(COLUMNS))

    @property
    def table_scale(self) -> float:
        return len(COLUMNS) * self.pitch / TABLE[0]

    @property
    def column(self) -> float:
        """The length of a column's pockets together."""
        return ROWS * (self.pocket + RIB) - RIB

    @property
    def board(self) -> tuple[float, float]:
        return len(COLUMNS) * self.pitch, TABLE[1] * self.table_scale + TAB + self.column + POINT

    def pocket_centre(self, column: int, row: int) -> tuple[float, float]:
        """As its player sees the board: column 0 on the left, row 0 at the centre line, at +Y."""
        first = self.board[1] / 2 - POINT - self.pocket / 2
        return (column - 1) * self.pitch, first - row * (self.pocket + RIB)

    @property
    def layer(self) -> float:
        """The height of a board with its dice."""
        return BASE + self.options.die

    @property
    def hold(self) -> tuple[float, float]:
        """The inside of the box."""
        return _around(self.board, self.options.clearance)

    @property
    def box_height(self) -> float:
        return FLOOR + 2 * self.layer

    @property
    def arena(self) -> tuple[float, float]:
        """The inside of the bare lid."""
        return _around(self.hold, BOX_WALL + self.options.lid_gap + self.options.foam)

    @property
    def arena_depth(self) -> float:
        """Of the bare lid."""
        return self.box_height + HEADROOM + self.options.foam - FOOT

    @property
    def outside(self) -> tuple[float, float]:
        width, length = self.arena
        return width + 2 * LID_WALL, length + 2 * (
            MAGNET_WALL if self.options.magnets else LID_WALL
        )

    @property
    def magnet_centres(self) -> list[tuple[float, float]]:
        """Two in each end wall, if there are any. The lid has them at the same places."""
        x, y = 0.3 * self.arena[0], (self.arena[1] + MAGNET_WALL) / 2
        return [(i * x, j * y) for i in (-1, 1) for j in (-1, 1) if self.options.magnets]

    @property
    def lining(self) -> tuple[Sheet, ...]:
        """The walls stand on the floor, and the short ones fit between the long ones."""
        (width, length), foam = self.arena, self.options.foam
        height = self.arena_depth - foam - COLLAR - 1
        long_wall = Sheet(tc("piece of foam", "Long wall"), length, height)
        short_wall = Sheet(tc("piece of foam", "Short wall"), width - 2 * foam, height)
        return (
            Sheet(tc("piece of foam", "Floor"), length, width),
            long_wall,
            long_wall,
            short_wall,
            short_wall,
        )


def check_fit(options: Options) -> None:
    """Raise KitError, with the sizes that would do, if the box is too large for the bed."""

    def fits(die: float) -> bool:
        return options.takes(*Sizes(replace(options, die=die)).outside)

    if fits(options.die):
        return
    needed = max(Sizes(options).outside)
    too_long = {
        "die": number(options.die),
        "length": mm(needed),
        "bed": " × ".join(map(number, dict.fromkeys(options.bed_size))),
        "margin": number(BED_MARGIN),
        "least": math.ceil(needed + 2 * BED_MARGIN),
    }
    smallest = LIMITS["die"].low
    halves = range(int(2 * smallest), math.ceil(2 * options.die))
    if fitting := [half / 2 for half in halves if fits(half / 2)]:
        message = t(
            "the box for {die} mm dice is {length} long, too long for a {bed} mm bed with {margin} "
            "mm free on each side: use dice of {low} to {high} mm, or a bed of at least {least} mm",
            low=number(smallest),
            high=number(max(fitting)),
            **too_long,
        )
    else:
        message = t(
            "the box for {die} mm dice is {length} long, too long for a {bed} mm bed with {margin} "
            "mm free on each side: use a bed of at least {least} mm",
            **too_long,
        )
    raise KitError(message, code="bed_too_small")


def _around(size: tuple[float, float], gap: float) -> tuple[float, float]:
    return size[0] + 2 * gap, size[1] + 2 * gap
