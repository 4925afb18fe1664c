"""The engine as it ships, with no table."""

import itertools
import random
import subprocess
import sys

import numpy as np
import pytest

from dicearena.errors import IllegalMoveError
from dicearena.knucklebones.engine import analyse, analyse_rolls, equity, pairs
from dicearena.knucklebones.engine.network import WEIGHTS
from dicearena.knucklebones.notation import read_position
from dicearena.knucklebones.rules import FACES, State
from dicearena.knucklebones.selfplay import play_game
from tests.support.equities import reference_decisions, reference_review_errors

MOVES = [move for seed in range(8) for move in play_game(["random", "medium"], seed)]


def test_numbered_pairs_play_by_the_rules():
    for move in MOVES:
        after, legal = pairs.place(pairs.encode(move.before), np.array(move.die))
        chosen = after[move.column]
        assert tuple(np.flatnonzero(legal)) == move.before.legal
        assert (pairs.MIRRORED[chosen] == pairs.encode(move.after)).all()
        assert pairs.filled(chosen) == move.after.over


def test_decisions_are_nearly_perfect():
    decisions = reference_decisions()
    found = [analyse(state, die) for state, die, _ in decisions]
    truth = np.array([columns for *_, columns in decisions], float)
    columns = np.array([analysis.columns for analysis in found], float)
    lost = np.nanmax(truth, 1) - truth[np.arange(len(truth)), [a.best for a in found]]
    assert (np.isnan(columns) == np.isnan(truth)).all()
    assert np.nanmean(abs(columns - truth)) <= 0.002
    assert lost.mean() <= 0.00005
    assert lost.max() <= 0.02
    assert not any(analysis.exact for analysis in found)


def test_errors_do_not_pile_up_over_a_game(full):
    for errors in reference_review_errors(None if full else 40).values():
        assert np.mean(errors) <= 0.01
        assert max(errors) <= 0.05


def test_the_first_player_has_a_small_edge():
    assert equity(State()) == pytest.approx(0.50903, abs=0.001)


@pytest.mark.parametrize(("die", "result"), [(6, 1), (5, 0.5), (4, 0)])
def test_a_move_that_ends_the_game_is_worth_its_result(die, result):
    state = read_position("123/123/12:44/4/.")
    assert state.scores == (15, 20)
    assert analyse(state, die).columns == (None, None, result)
    assert equity(state.place(die, 2).after) == 1 - result


def test_columns_that_are_alike_tie_exactly_and_the_first_is_best():
    assert all(len(set(roll.columns)) == 1 and roll.best == 0 for roll in analyse_rolls(State()))
    a, _, c = analyse(read_position("14/6/41:2/5/2"), 2).columns
    assert a == c


def test_the_order_of_columns_and_the_seat_do_not_matter():
    for move in random.Random(0).sample(MOVES, 20):
        expected = analyse(move.before, move.die).columns
        for order in itertools.permutations(range(3)):
            boards = [tuple(board[column] for column in order) for board in move.before.boards]
            state = State((boards[1], boards[0]), 1 - move.before.turn)
            assert analyse(state, move.die).columns == tuple(expected[column] for column in order)


def test_one_roll_and_all_six_agree():
    """But for the rounding of float32, which differs with the size of a batch."""
    for move in MOVES[:40]:
        rolls = analyse_rolls(move.before)
        for die, roll in zip(FACES, rolls, strict=True):
            assert analyse(move.before, die).columns == pytest.approx(roll.columns, abs=2e-5)
        assert equity(move.before) == pytest.approx(np.mean([roll.equity for roll in rolls]))


def test_what_cannot_be_analysed_is_refused():
    with pytest.raises(IllegalMoveError, match="1 to 6, not 7"):
        analyse(State(), 7)
    with pytest.raises(IllegalMoveError, match="already over"):
        analyse(read_position("123/123/123:././."), 1)
    for column in (0, 3, -1):
        with pytest.raises(IllegalMoveError, match="not one with room"):
            analyse(read_position("123/./.:././."), 1).lost(column)


def test_the_engine_is_small_and_needs_no_compiler():
    assert WEIGHTS.stat().st_size <= 4_000_000
    script = (
        "import sys; from dicearena.knucklebones import bots, selfplay;"
        "assert 'numpy' not in sys.modules;"
        "selfplay.play_game(['master', 'hard'], 0);"
        "assert 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        (State((((4,), (), ()), ((4,), (), ()))), "column a has a 4 on both sides"),
        (State((((), (1, 2, 3, 4), ()), ((), (), ()))), "column b has 4 dice"),
        (State((((7,), (), ()), ((), (), ())), 1), "opponent's column a must be dice from 1 to 6"),
        (State((((12,), (), ()), ((), (), ()))), "dice from 1 to 6"),
        (State((((), ()), ((), ()))), "three columns"),
        (State(((1, 2, 3), (4, 5, 6))), "three columns"),
        (State(turn=2), "the turn is 0 or 1"),
    ],
)
def test_an_impossible_state_is_refused_with_its_cause(state, cause):
    for judge in (lambda state: analyse(state, 1), analyse_rolls, equity):
        with pytest.raises(IllegalMoveError, match=cause):
            judge(state)
