"""A board: three raised columns of pockets, on a base that carries the combo table.

The columns, their letters and the table all start at the top of the base, so one change of
filament there gives them a colour of their own.
"""

from manifold3d import CrossSection, JoinType, Manifold

from dicearena.kit.art import pip_face
from dicearena.kit.knucklebones.sizes import BASE, POINT, RAIL, TAB, TABLE, Sizes
from dicearena.kit.lettering import text
from dicearena.kit.model import Body
from dicearena.kit.shapes import (
    RELIEF,
    bevelled,
    disc,
    fused,
    merged,
    polygon,
    prism,
    rectangle,
    rounded,
)
from dicearena.knucklebones.rules import COLUMN_NAMES, COLUMNS, FACES, ROWS, combo_score

_LEAD_IN = 0.7
"""The bevel that guides a die into its pocket."""


def board(sizes: Sizes, player: int) -> tuple[Manifold, tuple[Body, ...]]:
    """A player's board and all above its base. Player 1's letters run backwards, so A faces A."""
    width, length = sizes.board
    scale, column = sizes.table_scale, _column(sizes)
    table = combo_table().scale(scale).translate((0, (TABLE[1] * scale - length) / 2))
    names = COLUMN_NAMES.upper()[:: -1 if player else 1]
    tab = length / 2 - POINT - sizes.column - (TAB + RAIL) / 2 - 0.4
    places = [sizes.pocket_centre(column, 0)[0] for column in COLUMNS]
    letters = merged(text(names[i], 5).translate((x, tab)) for i, x in enumerate(places))
    lettering = prism(table + letters, BASE / 2, BASE + RELIEF)
    columns = fused(column.translate((x, 0, 0)) for x in places)
    solid = fused([bevelled(rectangle(width, length, 4), 0, BASE, below=0.6), lettering, columns])
    raised = {"columns": columns, "lettering": lettering}
    return solid, tuple(
        Body(name, each.trim_by_plane((0, 0, 1), BASE)) for name, each in raised.items()
    )


def combo_table() -> CrossSection:
    """The six faces, over a row of scores for each number of dice."""
    step, left = 11.3, -22.4
    marks = [pip_face(value, 9.2).translate((left + step * i, 11)) for i, value in enumerate(FACES)]
    for count in range(1, ROWS + 1):
        y = 8.8 - 7 * count
        marks.append(text(f"{count}×", 4.4, -0.3).translate((-34.6, y)))
        for i, value in enumerate(FACES):
            marks.append(numeral(combo_score(value, count)).translate((left + step * i, y)))
    return merged(marks)


def numeral(number: int) -> CrossSection:
    """Narrowed to keep two digits apart from the next two, and thickened for the nozzle."""
    return text(str(number), 5).scale((0.82, 1)).offset(0.07, JoinType.Miter)


def _column(sizes: Sizes) -> Manifold:
    """One column at x = 0. Its point is aimed at the column that it faces."""
    half, top = sizes.pocket / 2 + RAIL, BASE + sizes.pocket_depth
    far = sizes.board[1] / 2 - POINT
    near, shoulder = far - sizes.column - RAIL, far + RAIL + 0.4
    outline = polygon(
        (-half, near), (half, near), (half, shoulder), (0, far + POINT - 1), (-half, shoulder)
    )
    rail = bevelled(rounded(outline, 2), BASE / 2, top, above=0.4)
    mouth = sizes.pocket + 2 * _LEAD_IN
    pocket = prism(rectangle(sizes.pocket, sizes.pocket), BASE - 0.5, top + 1)
    pocket += bevelled(rectangle(mouth, mouth), top - _LEAD_IN, top + 1, below=_LEAD_IN)
    # A scallop through both side walls lets a finger and thumb reach down the die.
    radius = 0.32 * sizes.options.die
    scallop = prism(disc(radius), -half - 1, half + 1).rotate((0, 90, 0))
    pocket += scallop.translate((0, 0, BASE + 0.8 + radius))
    return rail - fused(
        pocket.translate((0, sizes.pocket_centre(1, row)[1], 0)) for row in range(ROWS)
    )
