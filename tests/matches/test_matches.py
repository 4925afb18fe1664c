import numpy as np
import pytest

from dicearena.errors import DiceArenaError, IllegalMoveError
from dicearena.knucklebones.engine import analyse
from dicearena.matches import MatchResult, grade_bot, play_match


def leftmost(state, die, rng):
    return np.int64(state.legal[0])


def games_of(*bots, **options):
    played = []
    play_match("knucklebones", *bots, on_game=played.append, **options)
    return played


def test_the_interval_is_wilsons():
    result = MatchResult(wins=80, draws=2, losses=181)
    assert (result.games, result.score) == (263, 81 / 263)
    assert (result.low, result.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert MatchResult(0, 0, 20).low == pytest.approx(0)
    assert MatchResult(0, 0, 20).high == pytest.approx(0.1611, abs=1e-4)
    assert MatchResult(20, 0, 0).high == 1


def test_the_bots_start_in_turn_under_their_names():
    first, second = games_of(leftmost, "easy", games=2)
    assert (first.player, first.record.players) == (0, ("leftmost", "easy"))
    assert (second.player, second.record.players) == (1, ("easy", "leftmost"))
    assert all(move.column == move.before.legal[0] for move in second.record.moves[1::2])
    assert games_of("easy", "easy", games=2)[1].record.players == ("easy 2", "easy 1")


def test_each_game_and_each_seed_has_its_own_dice():
    played = [game for seed in (0, 1, -1) for game in games_of("easy", "easy", games=5, seed=seed)]
    assert len({tuple(move.die for move in game.record.moves[:15]) for game in played}) == 15


def test_a_bot_that_cannot_be_sent_to_a_process_is_refused():
    with pytest.raises(DiceArenaError, match="top level of a module"):
        play_match("knucklebones", lambda *_: 0, "easy", games=200, processes=2)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(0, "column a is full"), (3, "not 3"), (None, "not None"), (1.0, "not 1.0")],
)
def test_a_bad_answer_from_a_bot_is_named(answer, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        play_match("knucklebones", lambda *_: answer, "easy", games=5)


def test_a_grade_sums_the_losses_of_the_graded_bot_alone():
    losses = []

    def watched(state, die, rng):
        losses.append(analyse(state, die).lost(state.legal[0]))
        return state.legal[0]

    grade = grade_bot(watched, games=6, opponent="random")
    assert grade.per_game == pytest.approx(sum(losses) / 6)
    assert grade.per_decision == pytest.approx(np.mean(losses))
    assert grade.worst == max(losses) > 0
    assert (grade.exact, grade.result.games) == (False, 6)
