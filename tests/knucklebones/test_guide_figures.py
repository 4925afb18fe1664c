"""Each figure of the Knucklebones guide is computed again, and its prose fits its figures.

The measured figures take minutes, so by default a small sample of games must agree with them to
within its sampling error. With `--full`, all the games are played again.
"""

import json
from math import sqrt

import pytest

from dicearena.knucklebones.engine import analyse
from dicearena.knucklebones.notation import read_position
from dicearena.knucklebones.rules import combo_score
from tests.support.engine import no_table
from tests.support.guide import knucklebones
from tests.support.guide.files import GUIDE, as_json
from tests.support.guide.knucklebones_advice import THUMBS, TIPS

FIGURES = json.loads((GUIDE / "knucklebones.json").read_text("utf-8"))
EXAMPLES = {
    "rules": (THUMBS["hitSpreadMatch"], FIGURES["thumbFailure"]),
    "luck": (None, FIGURES["luck"]["failure"]),
} | {name: (TIPS[name]["whole"], tip["failure"]) for name, tip in FIGURES["tips"].items()}
SAMPLE_GAMES = 40
STANDARD_ERRORS = 3.5


def measured(games):
    return json.loads(as_json(knucklebones.figures(FIGURES["seed"], games)))


def numbers(figures, path=()):
    """Every number by its path, but for those of the diagrams, which have their own test."""
    if not isinstance(figures, dict):
        return {path: figures}
    return {
        place: value
        for key, inner in figures.items()
        if key not in ("failure", "thumbFailure")
        for place, value in numbers(inner, (*path, key)).items()
    }


def standard_error(path, shown, sample):
    """How far a sample is expected to stray from a figure. A constant does not stray at all."""
    cases = sample.get((*path[:-1], "cases"))
    match path:
        case (*_, "agrees" | "guess"):
            return sqrt(shown * (1 - shown) / cases)
        case ("tips", _, "parts", _, "cost"):
            return sqrt(0.15 * shown / cases)  # A wrong move loses about 0.15 at most.
        case (*_, "cases"):
            return sqrt(2 * shown)  # Doubled, because cases come in runs within a game.
        case ("tips", _, "cost"):
            return shown / sqrt(SAMPLE_GAMES / 2)
        case (*_, "cost" | "bigChoices"):
            return shown / sqrt(SAMPLE_GAMES)  # Their standard deviation is near their mean.
        case (*_, "score" | "upsets"):
            return sqrt(shown * (1 - shown) / SAMPLE_GAMES)
        case (*_, "smallShare"):
            return sqrt(shown * (1 - shown) / (10 * SAMPLE_GAMES))
    return 1e-4


def test_a_sample_of_games_agrees_with_every_figure():
    figures, sample = numbers(FIGURES), numbers(measured(SAMPLE_GAMES))
    assert sample.keys() == figures.keys()
    for path, figure in figures.items():
        if path == ("games",) or (path[0] == "thumbs" and path[-1] in ("low", "high")):
            continue  # These depend on the number of games: see the test of the margins.
        shown = figure * SAMPLE_GAMES / FIGURES["games"] if path[-1] == "cases" else figure
        allowed = STANDARD_ERRORS * standard_error(path, shown, sample)
        assert sample[path] == pytest.approx(shown, abs=allowed), path


@pytest.mark.full
def test_the_seed_repeats_every_figure():
    fresh = numbers(measured(FIGURES["games"]))
    assert fresh == pytest.approx(numbers(FIGURES), rel=0.005, abs=0.002)


def test_each_score_has_its_margin_and_fits_what_its_mistakes_cost():
    assert FIGURES["games"] == knucklebones.GAMES
    for way in [*FIGURES["thumbs"].values(), FIGURES["luck"]]:
        error = sqrt(way["score"] * (1 - way["score"]) / FIGURES["games"])
        assert way["score"] == pytest.approx(0.5 - way["cost"], abs=STANDARD_ERRORS * error)
        if "low" in way:
            interval = [way["score"] - 1.96 * error, way["score"] + 1.96 * error]
            assert [way["low"], way["high"]] == pytest.approx(interval, abs=0.001)
    assert FIGURES["luck"]["upsets"] == pytest.approx(FIGURES["luck"]["score"], abs=0.015)


@pytest.mark.parametrize(("advice", "example"), EXAMPLES.values(), ids=EXAMPLES)
def test_each_diagram_shows_its_advice_failing(advice, example):
    state, die = read_position(example["position"]), example["die"]
    with no_table():
        analysis = analyse(state, die)
        fresh = json.loads(as_json(knucklebones.example(state.place(die, example["advised"]))))
    assert fresh.pop("chances") == pytest.approx(example["chances"], abs=1e-4)
    assert analysis.lost(example["best"]) < knucklebones.SAME
    assert fresh == {key: example[key] for key in fresh} | {"best": fresh["best"]}
    if advice:
        obeying = [move.column for move in advice([state.place(die, c) for c in state.legal])]
        assert example["advised"] in obeying
        assert min(map(analysis.lost, obeying)) > 0.03
    else:
        assert analysis.lost(example["advised"]) > FIGURES["luck"]["big"]


def test_each_diagram_has_a_caption_written_for_it():
    captions = (GUIDE / "Failure.tsx").read_text("utf-8")
    for _, example in EXAMPLES.values():
        assert '"{position} {die} {advised} {best}":'.format(**example) in captions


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
    assert combo_score(2, 2) > combo_score(6, 1)
    assert 0.5 < FIGURES["luck"]["first"] < 0.52
