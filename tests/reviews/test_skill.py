"""What decisions gave up, the habits behind it, and the skill page's arithmetic on bots' games."""

import json
from dataclasses import replace
from statistics import fmean

import pytest

from dicearena.judging import grade
from dicearena.knucklebones.notation import read_position
from dicearena.records import read_record
from dicearena.reviews import review_record
from dicearena.reviews.decisions import knucklebones_decision
from dicearena.reviews.verdict import find_moments
from dicearena.rivals import RIVALS
from tests.support import skill
from tests.support.reference import cases

SEED = 2


@pytest.fixture(scope="module")
def played(request):
    games = 2000 if request.config.getoption("--full") else 100
    return {level: skill.play(level, games, SEED) for level in skill.LEVELS}


@pytest.fixture(scope="module")
def tried(played):
    return skill.trials(played, 10)


def test_ten_games_put_the_levels_in_order(tried):
    assert skill.in_order(tried) >= 0.9


def test_the_margin_covers_the_true_level_nine_times_in_ten(tried, full):
    """The master gives up nothing, so its margin always covers."""
    share = fmean(skill.covered(*tried[level]) for level in ("easy", "medium", "hard"))
    assert 0.86 <= share <= 0.94 if full else share >= 0.8


@pytest.mark.parametrize(
    ("level", "habits"),
    [("easy", {"missing_hits"}), ("medium", {"stacking_eagerly", "destroying_eagerly"})],
)
def test_a_bots_costliest_habit_is_its_character(played, level, habits):
    costs = [each for game in played[level] for each in game.habits]
    worst = max(costs, key=lambda one: sum(each.lost for each in costs if each.habit == one.habit))
    assert worst.habit in habits


def test_the_page_has_each_rivals_present_figure(full):
    """If this fails, run `python -m benchmarks.skill --rivals`."""
    stored = json.loads(skill.RIVAL_LOSSES.read_text())
    assert list(stored) == list(RIVALS)
    games, within = (600, 0.2) if full else (24, 0.5)
    for rival, loss in stored.items():
        found = skill.loss(skill.play(rival, games, SEED))
        assert found == pytest.approx(loss, rel=within, abs=0.0005), rival


@pytest.mark.parametrize(
    ("position", "die", "chosen", "best", "habit"),
    [
        ("5/./.:././1", 5, 1, 0, "missing_combos"),
        ("1/./.:./66/.", 6, 0, 1, "missing_hits"),
        ("2/./.:./1/.", 1, 1, 2, "destroying_eagerly"),
        ("6/./.:./1/.", 6, 0, 1, "stacking_eagerly"),
        ("1/./.:././123", 6, 1, 2, "not_defending"),
        ("66/./.:./1/.", 2, 0, 2, "blocking_yourself"),
    ],
)
def test_a_fault_is_named_by_what_the_best_column_did(position, die, chosen, best, habit):
    move = read_position(position).place(die, chosen)
    assert knucklebones_decision(move, best, 0.05).habit == habit
    assert knucklebones_decision(move, best, 0.004).habit is None


@pytest.mark.parametrize("game", ["knucklebones", "highdice"])
def test_a_review_adds_up_each_players_decisions_and_shows_their_worst(game):
    for case in cases(f"{game}-games")[:3]:
        record = read_record(case["record"])
        review = review_record(record)
        for player, decisions in enumerate(review.decisions):
            own = [move for move in review.moves if move.player == player]
            assert decisions.count == sum(move.grade not in (None, "forced") for move in own)
            assert decisions.lost == pytest.approx(review.lost[player], abs=1e-6)
            assert sum(habit.lost for habit in decisions.habits) <= decisions.lost + 1e-9
            worst = max(own, key=lambda move: move.lost)
            shown = [review.moves[each.move] for each in review.moments if each.kind == "mistake"]
            assert (worst in shown) == (worst.lost >= 0.02)
            if game == "knucklebones":
                quick = skill.decisions_of(record.moves, player)
                assert quick.lost == pytest.approx(decisions.lost, abs=0.001)


def test_a_players_worst_move_is_a_moment_beside_the_others_three_worse_ones():
    review = review_record(read_record(cases("knucklebones-games")[0]["record"]))
    losses = [0.3, 0.03, 0.2, 0.04, 0.1, 0.0, 0.09]
    moves = [
        replace(move, lost=lost, grade=grade(lost), luck=0)
        for move, lost in zip(review.moves, losses, strict=False)
    ]
    assert [moment.move for moment in find_moments(review.players, moves)] == [0, 2, 3, 4]


@pytest.mark.parametrize(
    ("moves", "habit"),
    [
        ("out diamond\ngamble diamond kugo", "gambling_too_much"),
        ("out diamond\nkeep diamond\nout skull\nkeep skull", "gambling_too_little"),
    ],
)
def test_high_dice_habits(moves, habit):
    review = review_record(read_record(f"game: highdice\n{moves}"))
    assert [each.habit for each in review.decisions[0].habits] == [habit]
