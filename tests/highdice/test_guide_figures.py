"""The High Dice guide shows what the odds say today, and its prose fits its figures."""

import json

import pytest

from benchmarks.guide import highdice
from benchmarks.guide.__main__ import GUIDE, as_json

FIGURES = json.loads((GUIDE / "highdice.json").read_text("utf-8"))


def test_the_worth_of_a_heart_and_a_plus_is_current():
    worth = json.loads(as_json(highdice.worth()))
    for fresh, shown in zip(worth["heart"], FIGURES["worth"]["heart"], strict=True):
        for now, then in zip(
            worth["plus"] + fresh["by_dice"],
            FIGURES["worth"]["plus"] + shown["by_dice"],
            strict=True,
        ):
            assert now == pytest.approx(then, abs=0.0011)


def test_the_chart_is_current():
    for face, rows in highdice.chart()["edges"].items():
        for fresh, shown in zip(rows, FIGURES["chart"]["edges"][face], strict=True):
            assert fresh == pytest.approx(shown, abs=1)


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
