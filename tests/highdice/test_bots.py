import math
import random
import statistics
from dataclasses import replace

import pytest

from dicearena.errors import DiceArenaError, IllegalMoveError
from dicearena.highdice import search, selfplay, simulation
from dicearena.highdice.bots import LEVELS, Choice, choose
from dicearena.highdice.events import Aim, FallenDie
from dicearena.highdice.game import Game, lay_dice, lay_tower
from dicearena.highdice.rules import DICE, Face, Hand, HouseRule
from dicearena.highdice.selfplay import play_game
from tests.support.balance import play

EMPTY = (Hand(), Hand())
STRONG = ["medium", "hard", "master"]


def waiting(*faces, hands=EMPTY, on_area=6):
    dice = [(2 * die - 10, 0, Face.BUILD) for die in range(on_area + len(faces))]
    game = Game.start(lay_dice(dice), 1, hands=hands)
    fallen = tuple(FallenDie(die, face) for die, face in enumerate(faces))
    return replace(game, state=game.state.flick(faces).after, fallen=fallen)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_has_a_legal_move_everywhere(level):
    crowded = [(x, 13.4, Face.PLUS) for x in (-9, -3, 3, 9)]
    for game in (
        Game.start(lay_tower(), 1),
        Game.start(lay_dice(crowded), 0),
        Game.start(lay_dice([*crowded, *((x, 13.4, Face.KUGO) for x in (-12, -6, 0, 6, 12))]), 0),
        Game.start(lay_dice([(15, 15, Face.KUGO)], {0: (-15, -15)}), 0, [HouseRule.STRICT_PUCK]),
        Game.start(replace(lay_dice([(0, 0, Face.KUGO)]), breaking=True), 0),
    ):
        aim = choose(level, game, 1)
        assert game.check_flick(aim) == aim
    assert choose(level, waiting(Face.SKULL, Face.PLUS), 1).die in (0, 1)


def test_an_unknown_level_and_a_finished_game_are_refused():
    with pytest.raises(DiceArenaError, match="choose random, easy, medium, hard, master"):
        choose("grandmaster", Game.start(lay_tower(), 0), 1)
    last = waiting(Face.KUGO, on_area=0)
    with pytest.raises(IllegalMoveError, match="already over"):
        choose("easy", last.apply(last.settle(0)), 1)


@pytest.mark.parametrize("level", STRONG)
def test_the_strong_bots_settle_for_the_best_chance_to_win(level):
    assert choose(level, waiting(Face.DIAMOND, Face.PLUS), 1) == Choice(1, gamble=False)
    assert choose(level, waiting(Face.SKULL, hands=(Hand((10,)), Hand((5, 5)))), 1).gamble
    behind = waiting(Face.KUGO, hands=(Hand((1,)), Hand((5,))), on_area=0)
    assert choose(level, behind, 1).gamble


@pytest.mark.parametrize("trials", [30, 170])
def test_a_search_keeps_to_its_count_of_trials(trials, monkeypatch):
    tried = []
    real = simulation.try_flick
    monkeypatch.setattr(simulation, "try_flick", lambda *shot: tried.append(shot) or real(*shot))
    game = Game.start(lay_dice([(0, 0, Face.KUGO), (6, 3, Face.KUGO)]), 0)
    search.best_flick(game, trials, random.Random(1))
    assert trials * 0.8 <= len(tried) <= trials


@pytest.mark.parametrize("mind", range(4))
def test_master_takes_a_sure_die_gently_enough_to_keep_its_puck_under_strict_puck(mind):
    laid = lay_dice([(0, -13, Face.KUGO), (9, 0, Face.KUGO)], {0: (0, -8)})
    game = Game.start(laid, 0, [HouseRule.STRICT_PUCK])
    aim = choose("master", game, mind)
    events = [simulation.flick(game, aim, seed, recorded=False) for seed in range(10)]
    assert sum(bool(event.fallen) and not event.puck_out for event in events) >= 8


@pytest.mark.parametrize("rules", [(), tuple(HouseRule)])
def test_a_seed_repeats_a_game_and_all_dice_are_accounted_for(rules):
    game = play_game(["medium", "random"], 5, rules)
    assert game == play_game(["medium", "random"], 5, rules)
    assert game.moves != play_game(["medium", "random"], 6, rules).moves
    held = sum(len(hand.line) + hand.plus + hand.heart for hand in game.hands)
    assert (game.over, held + game.state.discarded) == (True, DICE)
    assert game.state.house_rules == set(rules)


def test_bots_that_never_hit_anything_get_an_error(monkeypatch):
    monkeypatch.setattr(selfplay, "_MAX_ACTIONS", 4)
    with pytest.raises(DiceArenaError, match="did not finish"):
        play_game([lambda game, rng: Aim(math.pi, 0)] * 2, 1)


def hit_rate(games, seat):
    return sum(game.hits[seat] for game in games) / sum(game.flicks[seat] for game in games)


def test_turns_alternate_between_medium_bots(full):
    games = [play(("medium", "medium"), seed) for seed in range(200 if full else 16)]
    assert 0.35 < (hit_rate(games, 0) + hit_rate(games, 1)) / 2 < 0.65
    assert statistics.mean(game.one_turn for game in games) < 0.05
    assert statistics.median(sum(game.flicks) + game.break_flicks for game in games) <= 60
    assert statistics.mean(game.break_flicks <= 4 for game in games) > 0.85


@pytest.mark.parametrize(
    "names",
    [
        ("medium", "easy"),
        pytest.param(("medium", "blaster"), marks=pytest.mark.full),
        pytest.param(("easy", "random"), marks=pytest.mark.full),
    ],
    ids=" ".join,
)
def test_the_better_aim_scores_more_often(names, full):
    games = [play(names, seed) for seed in range(200 if full else 16)]
    assert hit_rate(games, 0) > hit_rate(games, 1)


@pytest.mark.full
@pytest.mark.parametrize("names", [("hard", "medium"), ("master", "hard")], ids=" ".join)
def test_the_longer_search_scores_more_often(names):
    games = [play(names, seed) for seed in range(20)]
    assert hit_rate(games, 0) > hit_rate(games, 1)
