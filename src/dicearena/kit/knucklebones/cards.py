"""The paper boards and the rules card."""

from collections.abc import Sequence

from dicearena.kit import layout
from dicearena.kit.art import pip_face
from dicearena.kit.options import LIMITS
from dicearena.kit.paper import ACCENT, HEIGHT, RULE, TINT, WIDTH, Pages
from dicearena.kit.shapes import polygon
from dicearena.knucklebones.explained import RULES
from dicearena.knucklebones.rules import (
    COLUMN_NAMES,
    COLUMNS,
    FACES,
    ROWS,
    State,
    column_score,
    combo_score,
)
from dicearena.language import t
from dicearena.wording import dice_label

_CELL = LIMITS["die"].high + 1.5
"""A square of the paper boards takes the largest die."""


def draw_boards(pages: Pages) -> None:
    """Both boards on one page, which lies between the players."""
    pages.line(0, HEIGHT / 2, WIDTH, HEIGHT / 2, ACCENT)
    for player in (0, 1):
        with pages.origin(WIDTH / 2, HEIGHT / 2, 180 * player):
            _board(pages, COLUMN_NAMES.upper()[:: -1 if player else 1])


def draw_rules(pages: Pages) -> None:
    y = layout.title(pages, t("Knucklebones"), t("Two players, with nine dice each"))
    setting_up = t(
        "Set the boards face to face, column to column. Toss a coin for who starts, and then take "
        "turns. In a rematch the other player starts."
    )
    y = pages.paragraph(setting_up, 0, y + 1, WIDTH, 11)
    y = layout.numbered(
        pages, map(t, RULES), layout.heading(pages, t("How to play"), y + 3) + 1, 11
    )
    y = layout.heading(pages, t("What matching dice score in one column"), y + 1)
    combo_table(pages, WIDTH / 2, y + 2, 23, 11)
    _example(pages, layout.heading(pages, t("An example"), y + 50) + 2)
    layout.footnote(
        pages,
        t(
            "Knucklebones is from Cult of the Lamb, by Massive Monster. "
            "This Dice Arena edition is unofficial."
        ),
    )


def _board(pages: Pages, names: str) -> None:
    """Below the origin, which is the middle of the centre line."""
    lane, pitch = _CELL + 4, _CELL + 1.5
    for column in COLUMNS:
        x = (column - 1) * (lane + 7)
        pages.shape(polygon((-4, 0), (4, 0), (0, 2.5)), x, 4, ACCENT)
        pages.box(x - lane / 2, 4, lane, ROWS * pitch + 9.5, radius=4, line=ACCENT, fill=TINT)
        for row in range(ROWS):
            pages.box(
                x - _CELL / 2, 6 + row * pitch, _CELL, _CELL, radius=3, line=RULE, fill="white"
            )
        pages.label(names[column], x, ROWS * pitch + 9, 13, bold=True, align="centre")
    combo_table(pages, 0, ROWS * pitch + 15.5, 15, 6.7)


def combo_table(
    pages: Pages, centre: float, top: float, cell: float, row: float, short: bool = False
) -> None:
    left = centre - cell * (len(FACES) + 1) / 2
    for value in FACES:
        pages.shape(pip_face(value, 0.92 * row), left + cell * (value + 0.5), top + 0.46 * row)
    for count in range(1, ROWS + 1):
        y = top + count * row
        if count % 2:
            pages.box(left, y, cell * (len(FACES) + 1), row, radius=1, line=None, fill=TINT)
        name = f"{count}×" if short else dice_label(count)
        pages.label(
            name, left + 2, y + row / 2, 1.15 * row, colour=ACCENT, bold=True, room=cell + 1
        )
        for value in FACES:
            score, x = str(combo_score(value, count)), left + cell * (value + 0.5)
            pages.label(score, x, y + row / 2, 1.6 * row, bold=True, align="centre")


def _example(pages: Pages, y: float) -> None:
    mine, theirs, die = (4, 1), (6, 2, 6), 6
    move = State(((mine, (), ()), (theirs, (), ()))).place(die, 0)
    matched = (*mine, mine[0])
    rows: list[tuple[Sequence[int], str]] = [
        (
            matched,
            t(
                "This column scores <b>{score}</b>: each 4 counts twice.",
                score=column_score(matched),
            ),
        ),
        (
            theirs,
            t(
                "This one scores <b>{score}</b>, until the opponent puts a {die} in the column "
                "that faces it.",
                score=column_score(theirs),
                die=die,
            ),
        ),
        (
            move.after.boards[1][0],
            t(
                "Then both {die}s are destroyed, and {points} points go.",
                die=die,
                points=move.taken,
            ),
        ),
    ]
    for dice, words in rows:
        for place, value in enumerate(dice):
            pages.shape(pip_face(value, 11), 5.5 + 12.5 * place, y + 5.5)
        pages.paragraph(words, 42, y + 3, WIDTH - 42, 10)
        y += 14
