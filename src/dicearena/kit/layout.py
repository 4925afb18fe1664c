"""What the printed pages share. Each function that takes a `y` returns the `y` below its work."""

from collections.abc import Iterable

from dicearena.kit.paper import ACCENT, HEIGHT, WIDTH, Pages
from dicearena.kit.shapes import disc
from dicearena.language import t

RULER_TOP = HEIGHT - 16


def title(pages: Pages, name: str, subtitle: str) -> float:
    pages.label(name, 0, 4, 22, bold=True, room=0.47 * WIDTH)
    pages.label(subtitle, WIDTH, 5.5, 9.5, align="right", room=0.51 * WIDTH)
    pages.line(0, 11, WIDTH, 11, ACCENT)
    return 15


def heading(pages: Pages, words: str, y: float) -> float:
    pages.label(words, 0, y + 4, 11.5, bold=True, colour=ACCENT)
    return y + 8


def numbered(
    pages: Pages, steps: Iterable[str], y: float, size: float, width: float = WIDTH
) -> float:
    for number, step in enumerate(steps, 1):
        middle = y + 0.22 * size
        pages.shape(disc(0.25 * size), 2.6, middle, ACCENT)
        pages.label(
            str(number), 2.6, middle, 0.85 * size, bold=True, colour="white", align="centre"
        )
        y = pages.paragraph(step, 7.5, y, width - 7.5, size) + 0.18 * size
    return y


def bulleted(pages: Pages, points: Iterable[str], y: float, size: float = 9.5) -> float:
    for point in points:
        pages.shape(disc(0.7), 2.6, y + 0.24 * size, ACCENT)
        y = pages.paragraph(point, 7.5, y, WIDTH - 7.5, size) + 0.1 * size
    return y


def footnote(pages: Pages, words: str) -> None:
    pages.label(words, WIDTH / 2, HEIGHT - 1.5, 7.5, align="centre")


def ruler(pages: Pages) -> None:
    """100 mm and 4 inches at the foot of the page, to check the printer's scale by."""
    middle, inch = RULER_TOP + 9, 25.4
    pages.line(0, middle, 4 * inch, middle, "black")
    for mark in range(101):
        pages.line(mark, middle, mark, middle - 1.2 - (mark % 5 == 0) - (mark % 10 == 0), "black")
    for mark in range(0, 101, 20):
        pages.label(str(mark), mark, middle - 5, 6.5, align="centre")
    for mark in range(5):
        pages.line(mark * inch, middle, mark * inch, middle + 3, "black")
        pages.label(str(mark), mark * inch, middle + 5, 6.5, align="centre")
    advice = t(
        "<b>Print at 100%</b>, not “fit to page”. Check that the upper scale measures 100 mm, "
        "or the lower one 4 inches."
    )
    pages.paragraph(advice, 112, RULER_TOP + 3, WIDTH - 112, 8)
