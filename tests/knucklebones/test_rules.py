import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicearena.errors import IllegalMoveError, NotationError
from dicearena.knucklebones.notation import read_move, read_position, write_position
from dicearena.knucklebones.rules import FACES, State, column_score, combo_score


def play(position, move):
    return read_position(position).place(*read_move(move))


def test_the_combo_table():
    assert [[combo_score(value, count) for value in FACES] for count in (1, 2, 3)] == [
        [1, 2, 3, 4, 5, 6],
        [4, 8, 12, 16, 20, 24],
        [9, 18, 27, 36, 45, 54],
    ]


def test_a_pair_counts_though_another_die_lies_between():
    assert column_score((4, 1, 4)) == 17


def test_a_die_destroys_its_like_in_the_facing_column_only():
    move = play("././.:414/4/.", "4a")
    assert write_position(move.after) == "1/4/.:4/./."
    assert (move.destroyed, move.gained, move.taken) == (2, 4, 16)


def test_survivors_close_the_gap_in_their_order():
    assert play("././.:532/./.", "3a").after.boards[1][0] == (5, 2)


def test_the_last_die_destroys_before_the_totals_are_compared():
    after = play("123/123/12:././666", "6c").after
    assert (after.over, after.scores, after.winner) == (True, (21, 0), 0)


def test_whoever_fills_the_board_can_still_lose():
    assert play("123/123/12:././666", "3c").after.winner == 1


def test_equal_totals_are_a_draw():
    after = play("123/123/12:6/6/6", "3c").after
    assert (after.over, after.scores, after.winner) == (True, (18, 18), None)


@pytest.mark.parametrize(
    ("position", "die", "column", "cause"),
    [
        ("123/./.:././.", 4, 0, "column a is full"),
        ("././.:././.", 7, 0, "1 to 6"),
        ("././.:././.", 1, -1, "the columns are"),
        ("././.:123/123/123", 1, 0, "already over"),
    ],
)
def test_an_illegal_move_names_its_cause(position, die, column, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        read_position(position).place(die, column)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("1234/./.:././.", "column a has 4 dice"),
        ("./5/.:./15/.", "column b has a 5 on both sides"),
        ("7/./.:././.", "1 to 6"),
        ("1/2:././.", "three columns"),
        ("1/2/3", "two boards"),
        ("111/111/111:222/222/222", "over once one board is full"),
    ],
)
def test_an_impossible_position_names_its_cause(position, cause):
    with pytest.raises(NotationError, match=cause):
        read_position(position)


@given(st.integers())
def test_random_play_ends_and_every_position_on_the_way_reads_back(seed):
    rng, state = random.Random(seed), State()
    for _ in range(1000):
        seen = read_position(write_position(state))
        assert seen.boards == (state.boards[state.turn], state.boards[1 - state.turn])
        if state.over:
            break
        state = state.place(rng.choice(FACES), rng.choice(state.legal)).after
    assert state.over
