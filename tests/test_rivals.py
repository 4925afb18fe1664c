"""The rivals do what their descriptions say. How strong they are is in benchmarks/rivals.py."""

import random
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from dicearena.highdice import bots as highdice
from dicearena.highdice import selfplay, simulation
from dicearena.highdice.aiming import shots
from dicearena.highdice.events import FallenDie
from dicearena.highdice.game import Game, lay_dice, lay_tower
from dicearena.highdice.rules import Face, Hand
from dicearena.hosting.overview import describe_games
from dicearena.knucklebones import bots as knucklebones
from dicearena.knucklebones.notation import read_position
from dicearena.knucklebones.selfplay import play_game
from dicearena.matches import play_match
from dicearena.rivals import RIVALS
from dicearena.tables.planning import plan_table

TWO_DICE = Game.start(lay_dice([(0, -10, Face.KUGO), (9, 6, Face.KUGO)], {0: (0, -4)}), 0)


def columns(rival, position, die):
    state = read_position(position)
    return {knucklebones.choose(rival, state, die, random.Random(n)) for n in range(20)}


def gambles(rival, face, lines=((3,), (3,)), on_area=4):
    dice = [(3 * die - 6, 0, Face.BUILD) for die in range(on_area + 1)]
    game = Game.start(lay_dice(dice), 0, hands=tuple(map(Hand, lines)))
    game = replace(game, state=game.state.flick([face]).after, fallen=(FallenDie(0, face),))
    return highdice.choose(rival, game, 1).gamble


def test_six_rivals_sit_at_both_games_beside_the_five_levels():
    games = describe_games()
    assert [rival.id for rival in games.rivals] == list(RIVALS)
    assert len(RIVALS) == 6
    for game, levels in games.bots.items():
        assert [level.level for level in levels] == ["random", "easy", "medium", "hard", "master"]
        assert len({rival.styles[game].lesson for rival in games.rivals}) == 6
        for rival in games.rivals:
            assert plan_table(game, ["human", rival.seat]).names[1] == rival.name


@pytest.mark.parametrize(
    ("rival", "habit"),
    [
        ("pip", lambda move: -move.taken),
        ("bram", lambda move: (move.taken, -move.gained)),
        ("trinket", lambda move: move.gained),
        ("tally", lambda move: move.gained + move.taken),
    ],
)
def test_a_knucklebones_habit_holds_in_every_move(rival, habit):
    for seed in range(20):
        for move in play_game([rival, "random"], seed)[::2]:
            others = (move.before.place(move.die, column) for column in move.before.legal)
            assert habit(move) == max(map(habit, others))


def test_pip_dozes_through_some_pairs():
    assert columns("pip", "6/./.:././.", 6) > {0}


def test_bram_gives_up_three_1s_to_destroy_a_lone_one():
    assert columns("bram", "11/./.:./1/.", 1) == {1}


def test_trinket_makes_a_pair_rather_than_destroy_three_6s():
    assert columns("trinket", "6/./.:./666/.", 6) == {0}
    assert columns("tally", "6/./.:./666/.", 6) == {1}


def test_tally_fills_the_column_that_he_needs_to_hit_back():
    assert columns("tally", "36/./.:44/./.", 3) == {0}
    assert columns("vesper", "36/./.:44/./.", 3) == {1, 2}


def test_sorrel_shies_from_a_pair_of_6s_unless_it_is_safe():
    assert columns("vesper", "6/12/13:12/34/24", 6) == {0}
    assert columns("sorrel", "6/12/13:12/34/24", 6) <= {1, 2}
    assert columns("sorrel", "6/12/13:123/34/24", 6) == {0}


def test_vesper_plays_as_master():
    assert play_game(["vesper", "tally"], 3) == play_game(["master", "tally"], 3)
    assert highdice.choose("vesper", TWO_DICE, 3) == highdice.choose("master", TWO_DICE, 3)


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(RIVALS))[:3])
def test_the_lower_knucklebones_rungs_are_near_but_in_order(lower, upper):
    match = play_match("knucklebones", upper, lower, games=1000)
    assert match.low > 0.5
    assert match.score <= 0.7


def test_the_first_four_play_knucklebones_without_numpy():
    script = """
import sys
from dicearena.knucklebones.selfplay import play_game
play_game(["pip", "bram"], 1), play_game(["trinket", "tally"], 1)
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.parametrize(
    ("rival", "gambled"),
    [("pip", set()), ("trinket", set(Face) - {Face.DIAMOND}), ("sorrel", {Face.SKULL})],
)
def test_a_stubborn_rival_gambles_the_same_faces_whatever_the_score(rival, gambled):
    for lines, on_area in ((((3,), (3,)), 4), (((1,), (5,)), 0), (((5, 5), ()), 1)):
        assert {face for face in Face if gambles(rival, face, lines, on_area)} == gambled


def test_tally_gambles_the_last_die_when_keeping_it_would_lose():
    assert gambles("tally", Face.KUGO, ((1,), (5,)), on_area=0)
    assert not gambles("tally", Face.KUGO, ((3,), (5,)), on_area=0)


def test_bram_flicks_at_full_power_where_tally_takes_the_easy_shot():
    easiest = shots(TWO_DICE, [0])[0].aim
    for seed in range(10):
        assert highdice.choose("bram", TWO_DICE, seed).power == 1
        aim = highdice.choose("tally", TWO_DICE, seed)
        assert aim.power < 0.8
        assert aim.angle == pytest.approx(easiest.angle, abs=0.3)


@pytest.mark.parametrize("rival", list(RIVALS)[:-1])
def test_every_rival_can_break(rival):
    game = Game.start(lay_tower(), 1)
    aim = highdice.choose(rival, game, 1)
    assert game.check_flick(aim) == aim


@pytest.mark.parametrize("rival", RIVALS)
def test_other_rolls_to_come_change_no_knucklebones_move(rival, monkeypatch):
    """The table's dice are swapped from some roll on. Every move before that roll stays."""
    moves = play_game([rival, rival], 2)
    dice, real = [move.die for move in moves], random.Random

    class Loaded:
        def __init__(self, rolls):
            self.rolls, self.later = iter(rolls), real(0)

        def choice(self, faces):
            return next(self.rolls, None) or self.later.choice(faces)

    for same in (3, 8, 13):
        table = Loaded([*dice[:same], 7 - dice[same]])
        sources = {"table 2": table}
        monkeypatch.setattr(random, "Random", lambda seed, s=sources: s.get(seed) or real(seed))
        again = play_game([rival, rival], 2)
        assert again[:same] == moves[:same]
        assert again[same].die != dice[same]


@pytest.mark.parametrize("rival", RIVALS)
def test_a_high_dice_rival_aims_with_no_tremor_drawn_and_no_die_rolled(rival, monkeypatch):
    """Its aim follows from the table and its own seed, and it plays out nothing of the table's."""
    aim = highdice.choose(rival, TWO_DICE, 5)
    outcomes = {selfplay.step(TWO_DICE, aim, random.Random(seed)).pieces for seed in range(3)}
    assert len(outcomes) > 1
    for name in ("flick", "roll_back"):
        monkeypatch.setattr(simulation, name, lambda *_, **__: pytest.fail("it looked ahead"))
    assert highdice.choose(rival, TWO_DICE, 5) == aim
