"""The High Dice table from above, in characters. Braille dots draw what is finer than a cell."""

import math

from rich.text import Text

from dicearena.cli.terminal.aiming import Point

COLUMNS, ROWS = 44, 22
_RIM = 1
"""Rows of table around the area."""
_FELT, _WOOD = "on #1f4a38", "on #2b1d12"
_DOT_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


class Canvas:
    """With `flipped`, seat 1's edge is at the bottom."""

    def __init__(self, area: float, flipped: bool) -> None:
        self._rows_per_cm = (ROWS - 2 * _RIM) / area * (-1 if flipped else 1)
        self._half = area / 2
        self._dots: dict[tuple[int, int], int] = {}
        self._cells = [[_ground(row, column) for column in range(COLUMNS)] for row in range(ROWS)]

    def ray(self, start: Point, angle: float, length: float, gap: float, colour: str) -> None:
        """Dots, `gap` centimetres apart, up to the area's edge."""
        for count in range(1, int(length / gap) + 1):
            x, z = (
                start[0] + count * gap * math.cos(angle),
                start[1] + count * gap * math.sin(angle),
            )
            if max(abs(x), abs(z)) >= self._half:
                return
            down, across = self._place((x, z))
            cell = int(down), int(across)
            bit = _DOT_BITS[int(down % 1 * 4)][int(across % 1 * 2)]
            self._dots[cell] = self._dots.get(cell, 0) | bit
            self._cells[cell[0]][cell[1]] = chr(0x2800 + self._dots[cell]), f"{colour} {_FELT}"

    def piece(self, centre: Point, label: str, style: str) -> None:
        """A piece that has flown beyond the picture stays at its border."""
        down, across = self._place(centre)
        row = min(max(int(down), 0), ROWS - 1)
        first = min(max(round(across - len(label) / 2), 0), COLUMNS - len(label))
        self._cells[row][first : first + len(label)] = [(letter, style) for letter in label]

    def text(self) -> Text:
        return Text("\n").join(Text.assemble(*row) for row in self._cells)

    def _place(self, point: Point) -> Point:
        scale = self._rows_per_cm
        return ROWS / 2 + point[1] * scale, COLUMNS / 2 + point[0] * scale * 2


def _ground(row: int, column: int) -> tuple[str, str]:
    inside = _RIM <= row < ROWS - _RIM and 2 * _RIM <= column < COLUMNS - 2 * _RIM
    return (" ", _FELT) if inside else ("░", f"#4a3421 {_WOOD}")
