"""Each figure of the High Dice guide is computed again, and its prose fits its figures.

The habits take minutes, so by default a small sample of games must agree with them to within its
sampling error. With `--full`, all the games are played again.
"""

import json
from math import sqrt

import pytest

from tests.support.guide import highdice
from tests.support.guide.files import GUIDE, as_json

FIGURES = json.loads((GUIDE / "highdice.json").read_text("utf-8"))
SAMPLE_GAMES = 20


@pytest.fixture(scope="module")
def sample():
    return json.loads(as_json(highdice.figures(FIGURES["seed"], SAMPLE_GAMES)))


def test_the_assumptions_are_current(sample):
    assert sample.keys() == FIGURES.keys()
    assert FIGURES["games"] == highdice.GAMES
    assert (sample["skill"], sample["points"]) == (FIGURES["skill"], FIGURES["points"])


def test_the_worth_of_a_heart_and_a_plus_is_current(sample):
    def rows(worth):
        return {"plus": worth["plus"]} | {row["last"]: row["by_dice"] for row in worth["heart"]}

    fresh, shown = rows(sample["worth"]), rows(FIGURES["worth"])
    assert sample["worth"]["dice"] == FIGURES["worth"]["dice"]
    assert fresh.keys() == shown.keys()
    for name, row in shown.items():
        assert fresh[name] == [pytest.approx(cell, abs=0.0011) for cell in row], name


def test_the_chart_is_current(sample):
    fresh, shown = sample["chart"], FIGURES["chart"]
    assert fresh | {"edges": list(fresh["edges"])} == shown | {"edges": list(shown["edges"])}
    for face, rows in shown["edges"].items():
        assert fresh["edges"][face] == [pytest.approx(row, abs=1) for row in rows], face


def test_a_sample_of_games_agrees_with_each_habit(sample):
    assert sample["habits"].keys() == FIGURES["habits"].keys()
    for name, shown in FIGURES["habits"].items():
        fresh = sample["habits"][name]
        margin = shown["margin"] * sqrt(FIGURES["games"] / SAMPLE_GAMES)
        assert fresh["score"] == pytest.approx(shown["score"], abs=1.5 * margin), name
        assert margin / 3 < fresh["margin"] < 3 * margin, name
        assert fresh["agrees"] == pytest.approx(shown["agrees"], abs=0.1), name


@pytest.mark.full
def test_the_seed_repeats_the_habits():
    fresh = highdice.figures(FIGURES["seed"])["habits"]
    for name, shown in FIGURES["habits"].items():
        assert fresh[name] == pytest.approx(shown, abs=0.002)


def test_the_advice_follows_from_the_figures():
    chart, habits, worth = FIGURES["chart"], FIGURES["habits"], FIGURES["worth"]
    assert all(edge >= 0 for row in chart["edges"]["skull"] for edge in row)
    exceptions = [
        (dice, lead)
        for face in ("build", "kugo", "diamond", "plus", "heart")
        for dice, row in zip(chart["dice"], chart["edges"][face], strict=True)
        for lead, edge in zip(chart["leads"], row, strict=True)
        if edge >= 5
    ]
    assert exceptions
    assert all(dice <= 2 and lead <= 0 for dice, lead in exceptions)
    scores = [habits[name]["score"] for name in ("always", "never", "skulls", "rule")]
    assert scores == sorted(scores)
    assert scores[-1] > 0.48
    for row in worth["heart"]:
        for heart, plus in zip(row["by_dice"], worth["plus"], strict=True):
            assert heart["points"] < min(plus["points"], 1)
        assert row["by_dice"][-1]["points"] < row["by_dice"][0]["points"]
