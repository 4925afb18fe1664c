"""The view alone is enough to draw and animate Knucklebones."""

import random

from dicearena.knucklebones import read_position
from dicearena.knucklebones.display import ColumnView, Preview, preview, view_board
from dicearena.tables.actions import Place
from dicearena.tables.events import Rolled, Started
from dicearena.tables.plays.knucklebones import Knucklebones


def test_a_column_tells_its_combos_and_its_room():
    assert view_board(((4, 1, 4), (), (6, 6))) == (
        ColumnView((4, 1, 4), score=17, combos=(2, 1, 2), room=0),
        ColumnView((), score=0, combos=(), room=3),
        ColumnView((6, 6), score=24, combos=(2, 2), room=1),
    )


def test_a_preview_tells_where_dice_land_break_and_slide():
    state = read_position("1/33/.:425/./.")
    assert preview(state.place(4, 0)) == Preview(
        0, 4, 1, 4, False, row=1, combo=1, destroyed_rows=(0,), slides=((1, 0), (2, 1))
    )
    assert preview(state.place(3, 1)) == Preview(
        1, 15, 0, 0, False, row=2, combo=3, destroyed_rows=(), slides=()
    )


def test_following_the_last_move_turns_each_view_into_the_next():
    rng = random.Random(12)
    for first in (0, 1) * 10:
        play = Knucklebones().apply(Started(first, by_lot=True))
        assert play.view().knucklebones.last_move is None
        while not play.state.over:
            seat, die = play.turn, rng.randint(1, 6)
            play = play.apply(Rolled(seat, die))
            before = play.view().knucklebones
            move = rng.choice(before.previews)
            play = play.apply(play.answer(Place(column=move.column), None, 0))
            after = play.view().knucklebones
            assert after.last_move == move

            own, facing = (dict(enumerate(dice(before, s, move))) for s in (seat, 1 - seat))
            own[move.row] = die
            assert all(facing.pop(row) == die for row in move.destroyed_rows)
            for old, new in move.slides:
                facing[new] = facing.pop(old)
            assert own == dict(enumerate(dice(after, seat, move)))
            assert facing == dict(enumerate(dice(after, 1 - seat, move)))


def dice(view, seat, move):
    return view.boards[seat][move.column].dice
