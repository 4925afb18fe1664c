"""A card that lives in the box. It is printed on one side, and folded twice."""

from collections.abc import Iterable

from dicearena.kit import layout
from dicearena.kit.knucklebones.cards import combo_table
from dicearena.kit.knucklebones.emblem import emblem
from dicearena.kit.knucklebones.sizes import CARD
from dicearena.kit.model import WOOD
from dicearena.kit.paper import ACCENT, RULE, WIDTH, Pages
from dicearena.knucklebones.explained import RULES
from dicearena.language import mark, t

_MARGIN = 5.0
_TOP = 32.0

# What the guide's tests of the usual advice found to hold.
_TIPS = (
    mark("<b>Destroy</b> doubles and triples, and single dice too, above all high ones."),
    mark("<b>A pair that leaves room</b> is the best combo. A full column cannot hit back."),
    mark("<b>Shelter high dice</b> opposite a column that is full, or has one place left."),
    mark("<b>Early on,</b> room matters more than combos. <b>Late and behind,</b> destroy."),
    mark("<b>Luck decides a lot.</b> Even the best play loses often."),
)


def draw_card(pages: Pages) -> None:
    width, height = CARD
    y = layout.title(pages, t("A card for the box"), t("Knucklebones"))
    folding = t("Cut it out. Fold the upper half back, and then the left half back.")
    pages.paragraph(folding, 0, y, WIDTH, 9.5)
    layout.ruler(pages)
    with pages.origin(WIDTH / 2, _TOP + height):
        pages.box(-width, -height, 2 * width, 2 * height)
        pages.line(-width, 0, width, 0, RULE)
        pages.line(0, -height, 0, height, RULE)
        _front(pages)
        with pages.origin(-width, 0):
            _panel(pages, t("Tips that hold"), map(t, _TIPS), height - _MARGIN)
        # The inside is upside down on the sheet.
        with pages.origin(width, 0, 180):
            _panel(pages, t("How to play"), map(t, RULES[:3]), height - _MARGIN)
        with pages.origin(0, 0, 180):
            _panel(pages, t("The end, and the combos"), map(t, RULES[3:]), height - 38)
            combo_table(pages, width / 2, height - 35, 10.2, 7.2, short=True)


def _front(pages: Pages) -> None:
    width, height = CARD
    pages.shape(emblem(112, 88, "").scale(width / 116), width / 2, 0.42 * height, WOOD)
    pages.label(t("Rules and tips"), width / 2, height - 13, 11, bold=True, align="centre")


def _panel(pages: Pages, title: str, paragraphs: Iterable[str], bottom: float) -> None:
    pages.label(title, _MARGIN, _MARGIN + 2, 11.5, bold=True, colour=ACCENT)
    words, width, top = "<br/><br/>".join(paragraphs), CARD[0] - 2 * _MARGIN, _MARGIN + 7
    pages.paragraph(words, _MARGIN, top, width, 9, room=bottom - top)
