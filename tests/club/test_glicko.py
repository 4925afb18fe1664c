import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicearena.club.results.counting import RatedGame, Rating, after_game
from dicearena.club.results.glicko import Glicko, after_idling, after_period
from tests.support.ratings import recount

DAY = 86_400

any_rating = st.builds(
    Rating,
    rating=st.floats(-1000, 5000),
    deviation=st.floats(20, 350),
    volatility=st.floats(0.01, 0.1),
    rated_at=st.floats(0, 1000 * DAY),
)


def game(score, at=0.0):
    return RatedGame("knucklebones", ("ada", "ben"), score, at)


def test_the_worked_example_in_glickmans_paper():
    results = [(Glicko(1400, 30), 1), (Glicko(1550, 100), 0), (Glicko(1700, 300), 0)]
    after = after_period(Glicko(1500, 200, 0.06), results)
    # The paper rounds between its steps.
    assert after.rating == pytest.approx(1464.06, abs=0.01)
    assert after.deviation == pytest.approx(151.52, abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_period_without_games_adds_the_volatility_to_the_deviation():
    after = after_idling(Glicko(1700, 200, 0.06), 1)
    assert (after.rating, after.deviation) == (1700, pytest.approx(200.2714, abs=0.0001))


def test_an_upset_raises_the_volatility():
    assert after_period(Glicko(1200, 50), [(Glicko(2000, 50), 1)] * 5).volatility > 0.0601


@given(any_rating, any_rating, st.floats(0, 1000 * DAY))
def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_one(first, second, at):
    winner, loser = after_game(first, second, game(1, at))
    assert winner.rating >= first.rating
    assert loser.rating <= second.rating
    assert 0 < winner.deviation <= 350
    assert after_game(second, first, game(0, at)) == (loser, winner)


def test_a_draw_moves_ratings_towards_each_other():
    high, low = after_game(Rating(1700, 80), Rating(1400, 80), game(0.5))
    assert 1400 < low.rating < high.rating < 1700


def test_a_rating_is_provisional_at_first_and_again_after_a_long_absence():
    def after(games):
        return recount(game(number % 2) for number in range(games))["ada", "knucklebones"]

    assert Rating().provisional
    assert after(5).provisional
    regular = after(40)
    assert not regular.at(7 * DAY).provisional
    assert regular.at(120 * DAY).provisional
    assert regular.at(10_000 * DAY).deviation == 350
    assert regular.at(-DAY) == regular


def test_a_game_moves_a_rating_further_after_an_absence():
    known = Rating(1500, 60)
    assert after_game(known, known, game(1, 300 * DAY))[0].rating > (
        after_game(known, known, game(1))[0].rating + 20
    )


def test_throwing_games_in_long_runs_does_not_make_ratings_run_away():
    found = recount(game(number // 40 % 2) for number in range(4000))
    assert all(0 < each.rating < 3000 for each in found.values())
