"""The parts of the Knucklebones set, and how they go together."""

from functools import partial

from manifold3d import Manifold

from dicearena.kit.art import pip_centres
from dicearena.kit.dice import Normal, marked_die
from dicearena.kit.knucklebones.board import board
from dicearena.kit.knucklebones.box import box, lid
from dicearena.kit.knucklebones.cards import draw_boards, draw_rules
from dicearena.kit.knucklebones.fit_test import fit_test
from dicearena.kit.knucklebones.folded_card import draw_card
from dicearena.kit.knucklebones.sizes import BASE, FLOOR, FOOT, MAGNET, Sizes
from dicearena.kit.knucklebones.templates import foam_needed, template_files
from dicearena.kit.model import BONE, FELT, INK, PLAYER_COLOURS, WOOD, Body, Model, Part, Placed
from dicearena.kit.options import Options, mm, number
from dicearena.kit.paper import pdf_files
from dicearena.kit.shapes import disc, fused, merged, prism, rectangle
from dicearena.knucklebones.rules import COLUMNS, ROWS, Board
from dicearena.language import t, tc

_DICE = ROWS * len(COLUMNS)
_VALUES: dict[Normal, int] = {
    (0, 0, 1): 1,
    (0, -1, 0): 2,
    (1, 0, 0): 3,
    (-1, 0, 0): 4,
    (0, 1, 0): 5,
    (0, 0, -1): 6,
}
_SHOWING = {1: (0, 0), 2: (-90, 0), 3: (0, -90), 4: (0, 90), 5: (90, 0), 6: (180, 0)}
"""The turn about X and Y that brings each value to the top."""
_FULL: Board = ((6, 6, 6), (5, 5, 5), (4, 4, 4))
_MID_GAME: tuple[Board, Board] = (((4, 1, 4), (2,), (6, 6)), ((3,), (5, 5, 1), (2, 3)))
"""Each board from its own player's left."""
_MARKED = (WOOD, BONE)


class Pieces:
    def __init__(self, options: Options) -> None:
        self.sizes = sizes = Sizes(options)
        swap = t("Change filament above {height} for a two-colour board.", height=mm(BASE))
        self.boards = (
            Part(
                "board-1",
                t("First board"),
                1,
                swap,
                *board(sizes, 0),
                (_MARKED,),
                changes_filament=True,
            ),
            Part(
                "board-2",
                t("Second board"),
                1,
                t("Its columns read C, B, A."),
                *board(sizes, 1),
                (_MARKED,),
                changes_filament=True,
            ),
        )
        note = t("Holds both boards with their dice.")
        self.box = Part("box", tc("printed part", "Box"), 1, note, box(sizes), (), (_MARKED,))
        shell, inlay = lid(sizes)
        note = t("Magnets hold it on the box.") if options.magnets else t("Clicks on to the box.")
        marks = (Body("lettering", inlay),)
        self.lid = Part("lid", t("Lid and arena"), 1, note, shell, marks, (_MARKED,))
        note = t("Only if you buy none: {dice} in each colour, at 100% infill.", dice=_DICE)
        cube, pips = _die(options.die)
        colours = tuple((colour, INK) for colour in PLAYER_COLOURS)
        title = tc("printed part", "Die")
        self.die = Part(
            "die", title, 2 * _DICE, note, cube, (Body("pips", pips),), colours, infill=1
        )
        self.foam = Part("foam", t("Foam lining"), 0, "", _lining(sizes), colours=((FELT, FELT),))

    def shut(self, spread: float = 0) -> list[Placed]:
        """The packed box with its lid on, or with each layer lifted `spread` off the last."""
        sizes = self.sizes
        placed = [Placed(self.box)]
        for player in (0, 1):
            height = FLOOR + player * sizes.layer + (player + 1.3) * spread
            placed += [piece.moved(z=height) for piece in self._board(player, _FULL)]
        top = FOOT + self.lid.size[2]
        return [
            *placed,
            Placed(self.foam, (0, 0, top + 3.3 * spread), (0, 180, 0)),
            Placed(self.lid, (0, 0, top + 4.5 * spread), (0, 180, 0)),
        ]

    def in_play(self) -> list[Placed]:
        (width, length), options = self.sizes.board, self.sizes.options
        placed = [
            piece.moved(y=-length / 2 - 1).moved(spin=180 * player)
            for player in (0, 1)
            for piece in self._board(player, _MID_GAME[player])
        ]
        aside = width / 2 + self.sizes.outside[0] / 2 + 22
        rolled = self._die(0, 5, (0, 0, FLOOR + options.foam)).moved(-6, 16, spin=25)
        arena = [Placed(self.lid), Placed(self.foam), rolled]
        spare = [self._die(i % 2, 3 + i, (0, 0, FLOOR)) for i in range(2)]
        box = [Placed(self.box), spare[0].moved(-22, 20, spin=15), spare[1].moved(8, 30)]
        return [
            *placed,
            *(piece.moved(aside, spin=-6) for piece in arena),
            *(piece.moved(-aside, spin=6) for piece in box),
        ]

    def _board(self, player: int, dice: Board) -> list[Placed]:
        return [
            Placed(self.boards[player]),
            *(
                self._die(player, value, (*self.sizes.pocket_centre(column, row), BASE))
                for column in COLUMNS
                for row, value in enumerate(dice[column])
            ),
        ]

    def _die(self, player: int, value: int, at: tuple[float, float, float]) -> Placed:
        return Placed(self.die, turn=(*_SHOWING[value], 0), copy=player).standing_at(*at)


def model(options: Options) -> Model:
    pieces = Pieces(options)
    sizes = pieces.sizes
    count = 2 * len(sizes.magnet_centres)
    magnets = [t("{count} disc magnets of {size}, and glue.", count=count, size=mm(*MAGNET))]
    gluing = [
        t(
            "Glue the box’s magnets in, all with the same pole up. Let another snap on to each, "
            "mark its top, and glue it into the lid with the mark inside. Swallowed magnets are "
            "dangerous: check that they hold."
        )
    ]
    return Model(
        title=t("Knucklebones"),
        parts=(*pieces.boards, pieces.box, pieces.lid, pieces.die),
        fit_test=Part("fit-test", t("Fit test"), 1, t("Print this first."), fit_test(options)),
        fit_advice=(
            t(
                "Put a die in each of the three frames. Take the smallest number at which it "
                "drops through by its own weight, and set it as the pockets’ clearance ({option}).",
                option="--pocket-clearance",
            ),
            t(
                "Cut the clamp off, and press it down over each block, with its open end to the "
                "bar. Take the smallest number at which it clicks home and then has a little play, "
                "and set it as the lid’s clearance ({option}). The real lid bends otherwise, so "
                "its click may be firmer or softer.",
                option="--lid-clearance",
            ),
        ),
        in_play=tuple(pieces.in_play()),
        apart=tuple(pieces.shut(spread=0.42 * sizes.board[1])),
        buy=(
            t(
                "{dice} dice of {die} mm, {each} in each of two colours, unless you print them.",
                dice=2 * _DICE,
                die=number(options.die),
                each=_DICE,
            ),
            t(
                "For a quiet arena: {size} of {foam} mm craft foam (EVA), self-adhesive or with "
                "glue. The lid closes with or without it.",
                size=mm(*foam_needed(sizes)),
                foam=number(options.foam),
            ),
            *(magnets if options.magnets else ()),
        ),
        steps=(
            *(gluing if options.magnets else ()),
            t(
                "Cut the foam by its template. Stick the floor into the lid, then the long walls, "
                "then the short ones. The rim stays bare, to take the box."
            ),
            t(
                "To pack, fill both boards with dice, stack them the same way round in the box, "
                "lay the folded card on top, and press the lid on. To unpack, push them up through "
                "the hole in the floor."
            ),
            t("To play, set the boards point to point, so that A faces A, and roll in the lid."),
        ),
        paper_files=partial(_paper_files, options),
    )


def _paper_files(options: Options, stem: str) -> dict[str, bytes]:
    return {
        **template_files(Sizes(options), f"{stem}-foam"),
        **pdf_files(f"{stem}-boards", t("Knucklebones: paper boards"), draw_boards),
        **pdf_files(f"{stem}-rules", t("Knucklebones: rules"), draw_rules),
        **pdf_files(f"{stem}-card", t("Knucklebones: a card for the box"), draw_card),
    }


def _die(edge: float) -> tuple[Manifold, Manifold]:
    step = 0.25 * edge
    marks = {
        normal: merged(disc(0.09 * edge, x * step, y * step, 20) for x, y in pip_centres(value))
        for normal, value in _VALUES.items()
    }
    return marked_die(edge, marks)


def _lining(sizes: Sizes) -> Manifold:
    """The sheets of the template, standing as they do in the upturned lid."""
    floor, long_wall, _, short_wall, _ = sizes.lining
    foam = sizes.options.foam
    bottom = FLOOR + foam
    side = prism(rectangle(foam, long_wall.length), bottom, bottom + long_wall.width)
    end = prism(rectangle(short_wall.length, foam), bottom, bottom + short_wall.width)
    return fused(
        [
            prism(rectangle(floor.width, floor.length), FLOOR, bottom),
            *(side.translate((sign * (floor.width - foam) / 2, 0, 0)) for sign in (-1, 1)),
            *(end.translate((0, sign * (floor.length - foam) / 2, 0)) for sign in (-1, 1)),
        ]
    )
