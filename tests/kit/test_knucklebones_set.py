from dataclasses import replace

import numpy as np
import pytest
from manifold3d import CrossSection, Manifold

from dicearena.kit.knucklebones.board import numeral
from dicearena.kit.knucklebones.fit_test import clamp, fit_test, plug
from dicearena.kit.knucklebones.model import Pieces
from dicearena.kit.knucklebones.sizes import BASE, CARD, FLOOR, FOOT, MAGNET, TABLE
from dicearena.kit.lettering import own_line, text
from dicearena.kit.shapes import fused
from tests.support.solids import collisions, has_play, overlap, same_shape, solid_of

SIDEWAYS = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]


@pytest.fixture(scope="module")
def pieces(options):
    return Pieces(options)


@pytest.fixture(scope="module")
def shut(pieces):
    return {placed.part.name: solid_of(placed) for placed in pieces.shut()}


def sharp_die(pieces, column, row):
    """A bought die may have no rounding at all."""
    edge = pieces.sizes.options.die
    x, y = pieces.sizes.pocket_centre(column, row)
    return Manifold.cube((edge, edge, edge), center=True).translate((x, y, BASE + edge / 2))


def test_the_shut_box_holds_two_boards_eighteen_dice_and_the_foam(pieces):
    packed = pieces.shut()
    assert [placed.part.name for placed in packed].count("die") == 18
    assert collisions(packed) == []


def test_nothing_intersects_in_play(pieces):
    assert collisions(pieces.in_play()) == []


def test_every_pocket_gives_a_die_the_stated_clearance(pieces, options):
    board = pieces.boards[0].solid.trim_by_plane((0, 0, 1), BASE + 0.7)
    for column in range(3):
        for row in range(3):
            die = sharp_die(pieces, column, row)
            assert die.min_gap(board, 2) == pytest.approx(options.pocket_gap, abs=1e-3)


def test_fingers_reach_both_sides_of_a_die_on_a_full_board(pieces, options):
    dice = [sharp_die(pieces, column, row) for column in range(3) for row in range(3)]
    full = fused([pieces.boards[0].solid, *dice])
    x, y = pieces.sizes.pocket_centre(1, 1)
    for side in (-1, 1):
        # A fingertip 11 mm thick, which comes down over 60% of the die's height.
        finger = Manifold.cube((11, 14, 40), center=True)
        at = (x + side * (options.die / 2 + 5.5), y, BASE + 0.4 * options.die + 20)
        assert not overlap(finger.translate(at), full)


def test_boards_and_lid_have_the_stated_clearance_in_the_box(shut, options):
    for direction in SIDEWAYS:
        assert has_play(shut["board-1"], shut["box"], direction, options.clearance)
        assert has_play(shut["lid"], shut["box"], direction, options.lid_gap)
        assert has_play(shut["foam"], shut["box"], direction, options.lid_gap)


def test_the_lid_rests_on_the_box_and_catches_when_lifted(shut, options):
    assert overlap(shut["lid"].translate((0, 0, -0.05)), shut["box"])
    for shift in (-options.lid_gap + 0.01, 0, options.lid_gap - 0.01):
        assert overlap(shut["lid"].translate((shift, 0, 1.5)), shut["box"])
    assert not overlap(shut["lid"].translate((0, 0, 5)), shut["box"])


def test_the_arena_has_room_and_walls_of_two_dice_over_the_foam(pieces, options):
    assert pieces.lid.size[2] - FLOOR - options.foam >= 2 * options.die
    assert min(pieces.sizes.arena) - 2 * options.foam >= 4.5 * options.die
    assert pieces.lid.solid.genus() == 0, "no hole for a die to leave by"


def test_the_foam_covers_the_lids_floor_and_meets_every_wall(pieces, options):
    for height in (FLOOR + options.foam / 2, FLOOR + options.foam + 5):
        wall = pieces.lid.solid.slice(height)
        assert same_shape(wall.hull() - wall, pieces.foam.solid.slice(height).hull(), 1e-6)
    assert pieces.foam.solid.slice(FLOOR + options.foam + 5).num_contour() == 2


def test_the_base_bears_the_combo_table_in_strokes_that_a_nozzle_can_draw(pieces):
    scale, length = pieces.sizes.table_scale, pieces.sizes.board[1]
    relief = pieces.boards[0].solid.slice(BASE + 0.3)
    table = relief.translate((0, (length - TABLE[1] * scale) / 2)).scale(1 / scale)
    rows = [(1, 2, 3, 4, 5, 6), (4, 8, 12, 16, 20, 24), (9, 18, 27, 36, 45, 54)]
    for row, scores in enumerate(rows):
        for column, score in enumerate(scores):
            cell = table.translate((22.4 - 11.3 * column, 7 * row - 1.8))
            cell ^= CrossSection.square((11, 6.6), center=True)
            assert same_shape(cell, numeral(score))
            assert cell.offset(-0.35).offset(0.35).area() > 0.9 * cell.area()


def test_one_change_of_filament_colours_the_letters_that_face_each_other(pieces):
    for player, board in enumerate(pieces.boards):
        (base, _), *raised = board.coats(0)
        assert base.solid.bounding_box()[5] == pytest.approx(BASE)
        assert [body.solid.bounding_box()[2] for body, _ in raised] == pytest.approx([BASE] * 2)
        for column, name in enumerate("ABC"):
            x, y = pieces.sizes.pocket_centre(2 - column if player else column, 2)
            around = board.solid.slice(BASE + 0.3)
            around = around.translate((-x, pieces.sizes.pocket / 2 + 6.1 - y))
            assert same_shape(CrossSection.square((9, 6.6), center=True) ^ around, text(name, 5))


def test_the_folded_card_lies_on_the_dice_in_the_shut_box(pieces):
    card = Manifold.cube((*CARD, 0.8), center=True).translate((0, 0, pieces.sizes.box_height + 0.4))
    assert not any(overlap(card, solid_of(placed)) for placed in pieces.shut())
    assert np.less(CARD, pieces.sizes.hold).all()


def test_magnets_meet_in_pairs_and_nothing_else_holds_the_lid(options):
    pieces = Pieces(replace(options, magnets=True))
    assert collisions(pieces.shut()) == []
    box, *_, lid = map(solid_of, pieces.shut())
    assert not overlap(lid.translate((0, 0, 1.5)), box)
    diameter, height = MAGNET
    assert len(pieces.sizes.magnet_centres) == 4
    for x, y in pieces.sizes.magnet_centres:
        pair = Manifold.cylinder(2 * height, diameter / 2, center=True).translate((x, y, FOOT))
        for half, way in ((box, -1), (lid, 1)):
            assert has_play(pair, half, (0, 0, way), 0.2)
        # At least 1.2 mm of plastic stands around each.
        collar = Manifold.cylinder(2, diameter / 2 + 1.35) - Manifold.cylinder(
            2, diameter / 2 + 0.2
        )
        for half, z in ((box, FOOT - 2.8), (lid, FOOT + 0.8)):
            assert (collar.translate((x, y, z)) - half).volume() < 0.01


def test_the_fit_test_has_the_real_pocket_and_catch_at_each_label(options):
    clearances = options.trial_clearances
    assert options.clearance in clearances
    ring = fit_test(options).slice(2)
    holes = [np.ptp(each, axis=0) for each in (ring.hull() - ring).to_polygons()]
    for clearance in clearances:
        side = options.die + 2 * clearance
        assert any(np.allclose(hole, side, atol=1e-3) for hole in holes)
        block, jaws = plug(clearance), clamp(max(clearances))
        assert has_play(block, jaws, (1, 0, 0), clearance)
        assert overlap(jaws.translate((0, 0, 1.5)), block)


def test_a_line_of_text_is_shrunk_to_fit_and_every_letter_can_be_cut():
    short, long = (own_line(words, 80, 5).bounds() for words in ("HH", "H" * 22))
    assert short[3] - short[1] == pytest.approx(5)
    assert long[2] - long[0] == pytest.approx(80)
    assert same_shape(own_line(" Zoe\u0308 ", 80, 5), own_line("Zoë", 80, 5))
    for letter in filter(str.isalpha, map(chr, range(0x100))):
        assert own_line(letter, 80, 5).area() > 0


def test_each_die_in_the_picture_shows_its_value_and_opposite_sides_make_seven(pieces, options):
    def pips(die, share):
        _, _, low, _, _, high = die.bounding_box()
        return die.slice(low + share * (high - low)).num_contour() - 1

    dice = [solid_of(placed) for placed in pieces.in_play() if placed.part.name == "die"]
    assert [pips(die, 0.99) for die in dice[:12]] == [4, 1, 4, 2, 6, 6, 3, 5, 5, 1, 2, 3]
    assert {pips(die, 0.99) + pips(die, 0.01) for die in dice} == {7}
    assert np.allclose(pieces.die.size, options.die)
