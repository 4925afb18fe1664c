"""The work of `benchmarks.flick_odds`, which also runs under Pyodide."""

from benchmarks.support.physics_work import cpu_seconds
from dicearena.highdice import bots, simulation
from dicearena.highdice.events import Aim
from dicearena.highdice.flick_odds import FlickOdds, flick_odds
from dicearena.highdice.game import Game, lay_tower


def flicks_of_game(seed: int) -> list[tuple[Game, Aim]]:
    """Every flick of a game between two `medium` bots who keep each die."""
    game, flicks = Game.start(lay_tower(seed=seed), 0), []
    while not game.over:
        seed += 1000
        if game.fallen:
            game = game.apply(game.settle(game.fallen[0].id))
        elif game.to_roll_back:
            game = game.apply(simulation.roll_back(game, seed, recorded=False))
        else:
            aim = bots.choose("medium", game, seed)
            assert isinstance(aim, Aim)
            flicks.append((game, aim))
            game = game.apply(simulation.flick(game, aim, seed, recorded=False))
    return flicks


def judge(flicks: list[tuple[Game, Aim]]) -> list[tuple[float, FlickOdds]]:
    """Each judgement, with its seconds of CPU. The first one pays for warming up."""
    judged = []
    for game, aim in flicks:
        began = cpu_seconds()
        odds = flick_odds(game, aim)
        judged.append((cpu_seconds() - began, odds))
    return judged
