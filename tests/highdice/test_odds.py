import random
from dataclasses import replace
from itertools import product

import pytest

from dicearena.errors import DiceArenaError
from dicearena.highdice.odds import best_settlement, choice_odds, equity
from dicearena.highdice.odds.choices import equity_before_faces
from dicearena.highdice.rules import Face, Hand, State
from dicearena.records import read_record
from tests.support.command import dicearena, json_lines, refusal
from tests.support.plain_odds import PlainOdds
from tests.support.reference import cases

CHOICES = cases("highdice-choices")
FACES = list(Face)


def position(rng, dice, fallen=1):
    """A random position with `dice` in play, of which some have just fallen."""
    state = State()
    while state.on_area > dice:
        face = rng.choice(FACES)
        state = replace(state, turn=rng.randrange(2)).flick([face]).after.keep(face).after
    return state.flick(rng.choices(FACES, k=fallen)).after


def close_position(rng, dice, fallen=1):
    while True:
        state = position(rng, dice, fallen)
        if abs(state.scores[0] - state.scores[1]) <= 4:
            return state


def test_every_reference_choice():
    for case in CHOICES:
        state = read_record(case["record"]).state
        for quick in (False, True):
            odds = choice_odds(state, state.fallen[0], case["skill"], quick=quick)
            assert odds.exact
            assert odds[:2] == pytest.approx((case["keep"], case["gamble"]), abs=1e-5)


@pytest.mark.parametrize("skill", [(0.5, 0.5), (1, 1), (0, 1), (1, 0), (0.3, 0), (0.2, 0.9)])
def test_several_dice_and_extreme_skills_agree_with_the_plain_model(skill):
    rng, plain = random.Random(str(skill)), PlainOdds(skill)
    for fallen in (1, 2, 3):
        state = replace(close_position(rng, 3, fallen), passing=fallen == 2)
        for face in set(state.fallen):
            expected = [plain.own(state, value) for value in plain.choice(state, face)]
            assert choice_odds(state, face, skill)[:2] == pytest.approx(expected, abs=1e-5)
        assert equity(state, skill) == pytest.approx(plain.own(state, plain.value(state)), abs=1e-5)


def test_with_no_skill_the_odds_are_those_of_two_equal_small_ones():
    state = close_position(random.Random(1), 5)
    nearly = choice_odds(state, state.fallen[0], (1e-4, 1e-4))
    for skill in ((0, 0), (1e-300, 1e-300), (5e-324, 5e-324)):
        assert choice_odds(state, state.fallen[0], skill) == pytest.approx(nearly, abs=1e-3)


@pytest.mark.parametrize("skill", [(0.5, 0.5), (0.3, 0.8), (1, 0)])
def test_an_estimate_is_close_to_the_exact_answer(skill, full):
    rng = random.Random(2)
    for fallen in (1, 1, 2, 3, 5, 7, 9) * (10 if full else 1):
        state = position(rng, 9, fallen)
        estimate = choice_odds(state, state.fallen[0], skill, quick=True)
        exact = choice_odds(state, state.fallen[0], skill)
        assert (estimate.exact, exact.exact) == (False, True)
        assert estimate[:2] == pytest.approx(exact[:2], abs=2e-3 if fallen == 1 else 5e-3)


def test_exact_up_to_ten_dice_on_the_area():
    rng = random.Random(3)
    for left, exact in ((10, True), (11, False), (15, False)):
        state = position(rng, left + 1)
        odds = choice_odds(state, state.fallen[0])
        assert odds.exact == exact
        quick = choice_odds(state, state.fallen[0], quick=True)
        assert odds[:2] == pytest.approx(quick[:2], abs=2e-3)


def test_swapping_the_players_changes_nothing():
    rng = random.Random(4)
    for dice in (2, 6, 14):
        state = position(rng, dice, 2)
        swapped = replace(state, hands=state.hands[::-1], turn=1 - state.turn)
        assert equity(swapped, (0.7, 0.2)) == pytest.approx(equity(state, (0.2, 0.7)), abs=1e-5)


def test_a_flick_is_worth_the_mean_of_what_it_can_bring():
    state = close_position(random.Random(5), 5, fallen=0)
    hit, miss = equity_before_faces(state.flick([Face.KUGO]).after), 1 - equity(state.flick().after)
    assert equity(state) == pytest.approx((hit + miss) / 2, abs=1e-5)
    pairs = [equity(state.flick(faces).after) for faces in product(Face, repeat=2)]
    two = state.flick([Face.PLUS, Face.SKULL]).after
    assert equity_before_faces(two) == pytest.approx(sum(pairs) / 36, abs=1e-5)


def test_a_plus_is_settled_before_the_diamond_that_it_doubles():
    state = State((Hand(), Hand((5, 3))), on_area=0, fallen=(Face.DIAMOND, Face.PLUS))
    face, gamble, odds = best_settlement(state)
    assert (face, gamble, odds.keep) == (Face.PLUS, False, 1)


def test_a_decided_game_is_settled_sensibly():
    state = State((Hand((10, 10, 10)), Hand()), on_area=1, fallen=(Face.SKULL, Face.KUGO))
    assert best_settlement(state)[:2] == (Face.KUGO, False)
    assert best_settlement(replace(state, fallen=(Face.KUGO,), turn=1))[:2] == (Face.KUGO, False)


def test_the_whole_tower_at_once():
    assert 0.99 < equity(State().flick((FACES * 3)[:16]).after, quick=True) <= 1


def test_only_a_waiting_die_has_odds():
    with pytest.raises(DiceArenaError, match="no heart to settle"):
        choice_odds(State().flick([Face.KUGO]).after, Face.HEART)
    with pytest.raises(DiceArenaError, match="no die is waiting"):
        best_settlement(State())


def test_the_command_answers_each_file(tmp_path):
    chosen = [case for case in CHOICES if case["skill"] == [0.7, 0.3]][:3]
    files = [tmp_path / f"{number}.txt" for number in range(3)]
    for file, case in zip(files, chosen, strict=True):
        file.write_text(case["record"], "utf-8")
    answers = json_lines(dicearena("odds", "--json", *files, "--skill", 0.7, 0.3))
    for answer, case in zip(answers, chosen, strict=True):
        assert answer["exact"] is True
        for key in ("keep", "gamble", "left"):
            assert answer[key] == pytest.approx(case[key], abs=1e-5)


def test_the_command_says_when_it_estimates():
    result = dicearena("odds", "-", stdin="game: highdice\nplayers: Ada, Ben\nmiss\nout diamond")
    assert "Ben should keep the diamond" in result.stdout
    assert "an estimate" in result.stdout


@pytest.mark.parametrize(
    ("record", "skill", "cause"),
    [
        ("game: highdice\nout kugo\nkeep kugo", (0.5, 0.5), "no die is waiting"),
        ("game: highdice\nout kugo\nresign 0", (0.5, 0.5), "the game is over"),
        ("game: knucklebones\n4a", (0.5, 0.5), "odds are for High Dice"),
        ("game: highdice\nout kugo", (0.5, 1.5), "from 0 to 1, not 1.5"),
        ("game: highdice\nout kugo", (-0.1, 0.5), "from 0 to 1, not -0.1"),
        ("game: highdice\nout kugo", ("nan", 0.5), "from 0 to 1, not nan"),
    ],
)
def test_the_command_refuses(record, skill, cause):
    assert cause in refusal(dicearena("odds", "-", "--skill", *skill, stdin=record))
