"""The parts of the High Dice set, and how they go together."""

from functools import partial
from itertools import product

from manifold3d import Manifold

from dicearena.highdice.events import SIDE_FACES
from dicearena.highdice.rules import DICE
from dicearena.kit.art import face_mark, moon, sun
from dicearena.kit.dice import marked_die
from dicearena.kit.highdice.area import CLIP_WIDTH, clip, clip_places, tile
from dicearena.kit.highdice.box import Box
from dicearena.kit.highdice.cards import draw_rules, draw_stickers
from dicearena.kit.highdice.fit_test import fit_test
from dicearena.kit.highdice.sizes import Sizes
from dicearena.kit.knucklebones.sizes import FLOOR
from dicearena.kit.model import BONE, FELT, INK, PLAYER_COLOURS, WOOD, Body, Model, Part, Placed
from dicearena.kit.options import Options, mm, number
from dicearena.kit.paper import pdf_files
from dicearena.kit.shapes import INLAY, RELIEF, bevelled, disc, prism
from dicearena.language import t, tc
from dicearena.physics.motion import SIDES
from dicearena.wording import sentences

_WOODEN = ((WOOD, BONE),)
_TURNS = ((0, 0), (90, 0), (0, 90), (180, 0), (-90, 0), (0, -90), (90, 90))


class Pieces:
    def __init__(self, options: Options) -> None:
        self.sizes = sizes = Sizes.simulated(options)
        solid = t("At 100% infill, for weight.")
        die, faces = _die(options.die)
        title = tc("printed part", "Die")
        self.die = Part("die", title, DICE, solid, die, (Body("faces", faces),), infill=1)
        puck, marks = _puck(sizes)
        self.puck = Part(
            "puck",
            tc("printed part", "Puck"),
            2,
            sentences(t("One in each colour."), solid),
            puck,
            (Body("marks", marks),),
            tuple((colour, INK) for colour in PLAYER_COLOURS),
            infill=1,
        )
        note = t("Face down on a smooth bed.")
        self.tile = Part(
            "tile", t("Area tile"), sizes.across**2, note, tile(sizes), (), ((FELT, INK),)
        )
        self.case = case = Box.fitting(sizes)
        note = t("Holds the dice, with the pucks on top.")
        self.box = Part("box", tc("printed part", "Box"), 1, note, case.body(), (), _WOODEN)
        cap, inlay = case.cap()
        note, lettering = t("Clicks on to the box."), (Body("lettering", inlay),)
        self.lid = Part("lid", tc("printed part", "Lid"), 1, note, cap, lettering, _WOODEN)
        seams = 2 * sizes.across * (sizes.across - 1)
        count = seams * len(clip_places(sizes))
        self.clip = Part(
            "clip",
            tc("printed part", "Clip"),
            count,
            t("Joins two tiles from below."),
            clip(sizes),
            (),
            _WOODEN,
        )

    def area(self, spread: float = 0) -> list[Placed]:
        """The area face up on the table, or with its tiles and clips `spread` apart."""
        sizes = self.sizes
        pitch = sizes.tile + spread
        centres = [(i - (sizes.across - 1) / 2) * pitch for i in range(sizes.across)]
        tiles = [
            Placed(self.tile, (x, y, sizes.height), (180, 0, 0))
            for x, y in product(centres, repeat=2)
        ]
        upright = Placed(self.clip, (0, CLIP_WIDTH / 2, -spread), (90, 0, 0))
        clips = [
            upright.moved(x + pitch / 2, y + along).moved(spin=spin)
            for x, y, along, spin in product(centres[:-1], centres, clip_places(sizes), (0, 90))
        ]
        return tiles + clips

    def tower(self) -> list[Placed]:
        """The dice and pucks as a game starts."""
        sizes, edge = self.sizes, self.sizes.options.die
        pair = (-edge / 2 - 0.1, edge / 2 + 0.1)
        places = product(range(DICE // 4), pair, pair)
        dice = [
            Placed(self.die, turn=(*_TURNS[i % len(_TURNS)], 90 * (i // 3)))
            .standing_at(x, y, sizes.height + layer * edge)
            .moved(spin=45 * layer)
            for i, (layer, x, y) in enumerate(places)
        ]
        pucks = [
            Placed(self.puck, turn=(180 * seat, 0, 0), copy=seat).standing_at(
                0, (2 * seat - 1) * sizes.edge_depth, sizes.height
            )
            for seat in (0, 1)
        ]
        return dice + pucks

    def packed(self, lift: float = 0) -> list[Placed]:
        """The box with the dice and pucks in it, and its lid shut or lifted."""
        case, options = self.case, self.sizes.options
        pitch, top = options.die + options.pocket_gap, FLOOR + case.layers * options.die
        dice = [
            Placed(
                self.die,
                ((x - 0.5) * pitch, (y - (case.rows - 1) / 2) * pitch, FLOOR + z * options.die),
            )
            for x, y, z in product(range(2), range(case.rows), range(case.layers))
        ]
        beside = [(0, -pitch, top), (0, pitch, top)]
        stacked = [(0, 0, top), (0, 0, top + self.sizes.puck_height)]
        pucks = [
            Placed(self.puck, at, copy=seat)
            for seat, at in enumerate(beside if case.rows == 4 else stacked)
        ]
        lid = Placed(self.lid, (0, 0, case.height + FLOOR + lift), (0, 180, 0))
        return [Placed(self.box), *dice, *pucks, lid]


def model(options: Options) -> Model:
    pieces = Pieces(options)
    sizes = pieces.sizes
    parts = pieces.die, pieces.puck, pieces.tile, pieces.clip, pieces.box, pieces.lid
    packed = pieces.packed(lift=2.5 * options.die)
    joining = (
        t(
            "Lay the tiles face down, {across} by {across}. Press a clip over the two walls "
            "at each inner notch until it clicks, and turn the area over. If you can feel a "
            "seam, sand it flat.",
            across=sizes.across,
        ),
    )
    return Model(
        title=t("High Dice"),
        parts=tuple(part for part in parts if part.count),
        fit_test=Part("fit-test", t("Fit test"), 1, t("Print this first."), fit_test(sizes)),
        fit_advice=(
            t(
                "Cut the three clips off the bar, one at a time, and press each into the notch of "
                "the upright wall. Take the smallest number at which it clicks home under a thumb "
                "without turning white, and set it as the clearance ({option}).",
                option="--clearance",
            ),
        ),
        in_play=(*pieces.area(), *pieces.tower()),
        apart=(
            *(piece.upside_down() for piece in pieces.area(spread=0.2 * sizes.tile)),
            *(piece.moved(spin=-90).moved(0, -0.9 * sizes.area, -sizes.height) for piece in packed),
        ),
        buy=(
            t(
                "Nothing is needed. A paint pen makes the faces easier to read, and a cloth under "
                "the area stops the dice that fall."
            ),
            t(
                "With no printer: {dice} blank dice of {die} mm and label paper for the stickers,"
                " two discs of about {disc}, and a smooth board of {board} whose top stands "
                "{height} above the table.",
                dice=DICE,
                die=number(options.die),
                disc=mm(2 * sizes.puck_radius, sizes.puck_height),
                board=mm(sizes.area, sizes.area),
                height=mm(sizes.height),
            ),
        ),
        steps=(
            *(joining if pieces.clip.count else ()),
            t("If the marks were printed in one colour, fill them with paint and wipe them clean."),
            t(
                "Build the tower in the middle, in four layers of four, and put the pucks at "
                "opposite edges. For the toss, one player takes the sun and the other the moon."
            ),
        ),
        paper_files=partial(_paper_files, options),
    )


def _paper_files(options: Options, stem: str) -> dict[str, bytes]:
    stickers = partial(draw_stickers, die=options.die)
    return {
        **pdf_files(f"{stem}-stickers", t("High Dice: face stickers"), stickers),
        **pdf_files(f"{stem}-rules", t("High Dice: rules"), draw_rules),
    }


def _die(edge: float) -> tuple[Manifold, Manifold]:
    # Half a turn about X from the simulated die puts the plus on the bed: its arms bridge best.
    marks = {
        (x, -y, -z): face_mark(face).scale(0.7 * edge)
        for (x, y, z), face in zip(SIDES, SIDE_FACES, strict=True)
    }
    return marked_die(edge, marks)


def _puck(sizes: Sizes) -> tuple[Manifold, Manifold]:
    """The marks are cut in, so that it slides on either side."""
    radius, height = sizes.puck_radius, sizes.puck_height
    bevel = 0.1 * height
    body = bevelled(disc(radius, segments=96), 0, height, below=bevel, above=bevel)
    upper, lower = sun().scale(1.45 * radius), moon().scale(1.35 * radius)
    floor = height - RELIEF
    solid = body - prism(upper, floor, height + 1) - prism(lower, -1, RELIEF)
    return solid, prism(upper, floor - INLAY, floor) + prism(lower, RELIEF, RELIEF + INLAY)
