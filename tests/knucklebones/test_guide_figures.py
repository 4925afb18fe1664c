"""The Knucklebones guide shows what the engine says today, and its prose fits its figures."""

import json

import pytest

from benchmarks.guide import knucklebones
from benchmarks.guide.__main__ import GUIDE
from benchmarks.guide.knucklebones_advice import THUMBS, TIPS
from dicearena.knucklebones.engine import analyse
from dicearena.knucklebones.notation import read_position

FIGURES = json.loads((GUIDE / "knucklebones.json").read_text("utf-8"))
EXAMPLES = [(THUMBS["hitSpreadMatch"], FIGURES["thumbFailure"])] + [
    (TIPS[name]["whole"], tip["failure"]) for name, tip in FIGURES["tips"].items()
]


@pytest.mark.parametrize(("advice", "example"), EXAMPLES)
def test_each_diagram_shows_its_advice_failing(advice, example):
    state, die = read_position(example["position"]), example["die"]
    analysis = analyse(state, die)
    obeying = [move.column for move in advice([state.place(die, c) for c in state.legal])]
    assert list(analysis.columns) == pytest.approx(example["chances"], abs=1e-4)
    assert example["advised"] in obeying
    assert min(map(analysis.lost, obeying)) > 0.03


def test_the_rulings_follow_from_the_figures():
    def edge(tip, part):
        found = FIGURES["tips"][tip]["parts"][part]
        return found["agrees"] - found["guess"]

    assert edge("combos", "second") > edge("combos", "last") > 0 > edge("combos", "notDestroying")
    assert edge("destroying", "combos") > 0.4
    assert edge("destroying", "highSingles") < edge("destroying", "lowSingles") < 0
    assert edge("shelter", "high") > 0.1 > abs(edge("shelter", "low"))
    assert edge("reopening", "build") > 0
    assert all(FIGURES["tips"]["reopening"]["parts"][p]["agrees"] < 0.5 for p in ("high", "low"))
    assert edge("timing", "behind") > 0.3 > edge("timing", "ahead") > edge("timing", "early")
    assert (
        max(FIGURES["thumbs"], key=lambda way: FIGURES["thumbs"][way]["score"]) == "hitSpreadMatch"
    )


def test_a_seed_repeats_the_figures():
    few = knucklebones.figures(2, games=6)
    assert few == knucklebones.figures(2, games=6)
    assert few.keys() == FIGURES.keys()
