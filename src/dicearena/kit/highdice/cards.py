"""The face stickers and the rules card."""

from dicearena.highdice.events import SIDE_FACES
from dicearena.highdice.explained import RULES
from dicearena.highdice.faces import face_rule, face_title, goes_back_if
from dicearena.highdice.rules import DICE, POINTS, Face
from dicearena.kit import layout
from dicearena.kit.art import face_mark
from dicearena.kit.options import mm, number
from dicearena.kit.paper import RULE, TINT, WIDTH, Pages
from dicearena.language import mark, t

_COLOURS = {
    Face.BUILD: "#a4540f",
    Face.KUGO: "#56309c",
    Face.DIAMOND: "#0b6cb5",
    Face.PLUS: "#17753f",
    Face.HEART: "#cc2338",
    Face.SKULL: "#222222",
}
_RULINGS = (
    mark("A puck that is off the area, or not flat, comes back anywhere free on its owner’s edge."),
    mark("A leaning die shows the face that is most nearly up."),
    mark(
        "A skull takes a doubled entry whole, and leaves a held plus alone. With an empty line it "
        "goes back, and a held heart stays."
    ),
    mark("Spent and lost dice leave the game. A plus or heart held at the end is worth nothing."),
    mark(
        "Rolling a die back is no gamble and scores for nobody. Whatever falls then goes back too."
    ),
    mark(
        "House rules, if you agree: <b>edge puck</b> (every flick starts from your edge) and "
        "<b>strict puck</b> (if your puck falls off, your turn ends once the dice are settled)."
    ),
)


def draw_stickers(pages: Pages, die: float) -> None:
    """A strip for each die, of three pairs that go on opposite sides."""
    side = 0.8 * die
    pair = 2 * side + 1
    strip = 3 * pair + 2 * 3
    across, pitch, top = int((WIDTH + 8) // (strip + 8)), side + 4, 27
    down = int((layout.RULER_TOP - top) // pitch)
    for count in range(DICE):
        row, column = divmod(count % (across * down), across)
        if not row and not column:
            if count:
                pages.turn_page()
            y = layout.title(
                pages,
                t("Face stickers"),
                t("{width} wide, for {die} mm blank dice", width=mm(side), die=number(die)),
            )
            advice = t(
                "Print on a whole sheet of label paper. Each strip of six is one die, and the two "
                "stickers of a pair go on opposite sides."
            )
            pages.paragraph(advice, 0, y - 1, WIDTH, 9)
            layout.ruler(pages)
        for index, face in enumerate(SIDE_FACES):
            x = column * (strip + 8) + index // 2 * (pair + 3) + index % 2 * (side + 1)
            y = top + row * pitch
            pages.box(x, y, side, side, radius=0.12 * side, line=RULE)
            mark = face_mark(face).scale(0.78 * side)
            pages.shape(mark, x + side / 2, y + side / 2, _COLOURS[face])


def draw_rules(pages: Pages) -> None:
    y = layout.title(pages, t("High Dice"), t("Two players, {dice} dice and two pucks", dice=DICE))
    setting_up = t("Stack the dice in four layers of four. The pucks start at opposite edges.")
    y = pages.paragraph(setting_up, 0, y, WIDTH, 10.5)
    y = layout.numbered(pages, map(t, RULES), layout.heading(pages, t("How to play"), y + 2), 10.5)
    pages.label(t("It goes back on the area if"), 132, y + 4.3, 9, bold=True)
    y = layout.heading(pages, t("The faces"), y)
    for row, face in enumerate(Face):
        if not row % 2:
            pages.box(0, y, WIDTH, 11, radius=1, line=None, fill=TINT)
        pages.shape(face_mark(face).scale(8), 7, y + 5.5, _COLOURS[face])
        pages.label(face_title(face), 15, y + 5.5, bold=True)
        pages.paragraph(
            f"<b>{face_rule(face)}</b>" if face in POINTS else face_rule(face), 38, y + 3.3, 92
        )
        pages.label(goes_back_if(face), 132, y + 5.5)
        y += 11
    layout.bulleted(pages, map(t, _RULINGS), layout.heading(pages, t("Fine points"), y + 2))
    layout.footnote(pages, t("High Dice is a game by KUGO. This Dice Arena edition is unofficial."))
