from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicearena.errors import IllegalMoveError
from dicearena.highdice.notation import read_moves
from dicearena.highdice.rules import DICE, Hand, HouseRule, State
from tests.support.games import random_highdice


def after(moves, **start):
    *_, last = read_moves(State(**start), moves.replace(",", " ").split())
    return last.after


def holding(**hand):
    return (Hand(**hand), Hand())


def test_a_miss_passes_the_turn():
    assert after("miss").turn == 1


def test_after_keeping_the_player_flicks_again():
    state = after("out build kugo diamond, keep diamond, keep build, keep kugo")
    assert (state.hands[0].line, state.turn) == ((5, 1, 3), 0)


def test_one_gamble_passes_the_turn_once_all_dice_are_settled():
    assert after("out skull kugo, gamble skull build").turn == 0
    assert after("out skull kugo, gamble skull build, keep kugo").turn == 1


def test_a_plus_doubles_the_next_points_and_is_spent():
    state = after("out plus diamond kugo, keep plus, keep diamond, keep kugo")
    assert state.hands[0] == Hand((10, 3))


def test_a_skull_takes_a_doubled_entry_whole_and_leaves_a_held_plus():
    state = after("out skull, keep skull", hands=holding(line=(3, 10), plus=True))
    assert state.hands[0] == Hand((3,), plus=True)


def test_a_heart_cancels_a_skull_and_is_spent():
    state = after("out skull, keep skull", hands=holding(line=(5,), heart=True))
    assert state.hands[0] == Hand((5,))


@pytest.mark.parametrize(
    ("face", "hand"),
    [("skull", {"heart": True}), ("plus", {"plus": True}), ("heart", {"heart": True})],
)
def test_a_face_with_nothing_to_do_goes_back_even_as_the_last_die(face, hand):
    state = after(f"out {face}, keep {face}", hands=holding(**hand), on_area=1)
    assert (state.hands[0], state.on_area, state.turn, state.over) == (Hand(**hand), 1, 0, False)


def test_what_is_held_is_worth_nothing_at_the_end():
    state = after("out plus, keep plus", on_area=1)
    assert (state.over, state.scores, state.winner) == (True, (0, 0), None)


def test_under_strict_puck_a_lost_puck_ends_the_turn_after_settling():
    strict = frozenset({HouseRule.STRICT_PUCK})
    assert after("out kugo puck", house_rules=strict).turn == 0
    assert after("out kugo puck, keep kugo", house_rules=strict).turn == 1


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("out kugo, miss", "keep or gamble before the next flick"),
        ("out kugo, keep plus", "no plus to settle"),
        ("out kugo kugo kugo", "holds only 2"),
        ("out kugo kugo, keep kugo, keep kugo, miss", "already over"),
    ],
)
def test_an_illegal_move_names_its_cause(moves, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(moves, on_area=2)


@given(st.integers(), st.frozensets(st.sampled_from(HouseRule)))
def test_random_play_ends_with_all_sixteen_dice_accounted_for(seed, house_rules):
    for move in islice(random_highdice(seed, house_rules), 2000):
        state = move.after
        in_hands = sum(len(hand.line) + hand.plus + hand.heart for hand in state.hands)
        assert state.on_area + len(state.fallen) + in_hands + state.discarded == DICE
    assert state.over
