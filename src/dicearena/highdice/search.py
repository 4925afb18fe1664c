"""Aiming by trial: promising flicks are tried in the physics across the cone of the tremor.

The search is sequential halving (Karnin, Koren and Somekh, 2013): every round tries each flick
that is left under the same few tremors, and keeps the better half. Worth is counted in dice.
"""

import math
import random
from collections.abc import Callable
from dataclasses import replace
from itertools import count, islice, product

from dicearena.highdice import aiming, simulation
from dicearena.highdice.events import PUCKS, Aim, Piece
from dicearena.highdice.game import Game
from dicearena.highdice.geometry import tower_is_down
from dicearena.highdice.rules import HouseRule
from dicearena.sides import other

_TURN = 1.0
"""What the turn is worth to a player who scores with two flicks in three."""
_TOWER_COST = 6
"""A trial that moves the whole tower takes as long as this many others."""
_FULL_TOWER_COST = 12
"""The same, in the full simulation."""
_TRIALS_EACH = 8
"""The search starts with one flick for this many trials."""
_SOFTER = 0.1
"""Half of the varied shots lose this much power: near an edge, the puck may then stay on."""
_GENTLE = (0.4, 0.7)
"""Shares of a straight shot's power."""
_TIE_BREAK = 0.01
_GOLDEN = (math.sqrt(5) - 1) / 2
_EDGES = tuple(step / 4 for step in range(-4, 5))


def best_flick(game: Game, trials: int, rng: random.Random) -> Aim:
    """The best flick that at most `trials` trials find for the seat on turn."""
    return _search(game, trials, rng, _worth)


def surest_flick(game: Game, trials: int, rng: random.Random) -> Aim:
    """As `best_flick`, but the likeliest to score. The position after it only breaks ties."""
    if not game.breaking:
        return _search(game, trials, rng, _sureness)
    # Cheap trials misjudge the tower, and a shot from the middle of the edge topples it most.
    hard = aiming.at_tower(game, 0).aim
    aims = (replace(hard, power=hard.power - _SOFTER / 2), hard)
    each = max(1, trials // (_FULL_TOWER_COST * len(aims)))
    tremors = [(2 * step + 1) / each - 1 for step in range(each)]
    return max(aims, key=lambda aim: sum(simulation.succeeds(game, aim, at) for at in tremors))


def _search(
    game: Game, trials: int, rng: random.Random, worth: Callable[[Game, tuple[Piece, ...]], float]
) -> Aim:
    if game.breaking:
        trials = max(4, trials // _TOWER_COST)
    totals = dict.fromkeys(_candidates(game, max(2, trials // _TRIALS_EACH), rng), 0.0)
    rounds = math.ceil(math.log2(len(totals)))
    # Steps of the golden ratio cover the cone evenly, however many are taken.
    tremors = ((0.5 + step * _GOLDEN) % 1 for step in count())
    while len(totals) > 1:
        pairs = max(1, trials // (2 * rounds * len(totals)))
        trials -= 2 * pairs * len(totals)
        rounds -= 1
        for tremor, side, aim in product(islice(tremors, pairs), (1, -1), list(totals)):
            totals[aim] += worth(game, simulation.try_flick(game, aim, side * tremor))
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {aim: totals[aim] for aim in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))


def _candidates(game: Game, number: int, rng: random.Random) -> list[Aim]:
    """The likeliest straight shots, and the same shots cut to one side, softer or harder."""
    if game.breaking:
        shots = [aiming.at_tower(game, rng.uniform(-0.5, 0.5)) for _ in range(number)]
    else:
        shots = aiming.shots(game, _EDGES)[: max(2, number // 2)]
    aims = [shot.aim for shot in shots[: max(1, number // 3)]]
    if HouseRule.STRICT_PUCK in game.state.house_rules and not game.breaking:
        # Losing the puck costs the turn, so finding a gentle shot is not left to chance.
        gentle = [replace(aim, power=aim.power * share) for aim in aims for share in _GENTLE]
        aims += gentle[: number - len(aims)]
    weights = [shot.chance**2 + 1e-9 for shot in shots]
    for shot in rng.choices(shots, weights, k=number - len(aims)):
        cut = rng.gauss(0, game.geometry.die * 0.4) / max(shot.distance, game.geometry.die)
        power = shot.aim.power * rng.uniform(0.85, 1.3) - rng.choice((0, _SOFTER))
        power = min(1.0, max(0.02, power))
        aims.append(Aim(shot.aim.angle + cut, power, shot.aim.edge))
    return aims


def _sureness(game: Game, left: tuple[Piece, ...]) -> float:
    dice = sum(piece.id not in PUCKS for piece in left)
    return (dice < game.state.on_area) + _TIE_BREAK * _worth(game, left)


def _worth(game: Game, left: tuple[Piece, ...]) -> float:
    """The dice that a flick wins, and what the position after it is worth to the same player."""
    dice = sum(piece.id not in PUCKS for piece in left)
    if game.breaking:
        return 1.0 if tower_is_down(game.geometry, left) else 0.0
    won = game.state.on_area - dice
    if not dice:
        return won
    strict = HouseRule.STRICT_PUCK in game.state.house_rules
    again = won > 0 and not (strict and all(piece.id != PUCKS[game.turn] for piece in left))
    chance = aiming.best_chance(
        replace(game, pieces=left, turn=game.turn if again else other(game.turn))
    )
    after_hit = 1 + (_TURN if dice > 1 else 0)
    to_mover = chance * after_hit - (1 - chance) * min(_TURN, dice / 2)
    return won + (to_mover if again else -to_mover)
