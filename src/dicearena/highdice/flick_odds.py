"""How often an aim scores under the tremor, beside the best shot that a search finds."""

import math
import random
from dataclasses import dataclass

from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game

SEARCH_TRIALS = 64
TRIALS = 30
TOWER_TRIALS = 10
"""For each of the two aims. A flick at the tower takes six times as long to simulate."""

_SEED = 0
_CLEAR = 1.96
"""A lead is clear at this many standard errors."""


@dataclass(frozen=True, slots=True)
class TriedAim:
    aim: Aim
    hits: int
    """The trials that knocked a die off, or in the break, that toppled the tower."""


@dataclass(frozen=True, slots=True)
class FlickOdds:
    """An estimate. Each aim had `trials` trials, under the same tremors."""

    trials: int
    played: TriedAim
    best: TriedAim
    """The search's choice. These trials had no part in choosing it, so it may do worse."""
    clearly_better: bool
    """Whether `best` leads by more than so few trials would leave to chance."""


def flick_odds(game: Game, aim: Aim) -> FlickOdds:
    """Judge an aim for the seat on turn. The same position and aim give the same answer."""
    from dicearena.highdice import search, simulation

    rng = random.Random(_SEED)
    played = game.check_flick(aim)
    best = game.check_flick(search.surest_flick(game, SEARCH_TRIALS, rng))
    trials = TOWER_TRIALS if game.breaking else TRIALS
    # One tremor from each equal slice of the cone.
    tremors = [2 * (step + rng.random()) / trials - 1 for step in range(trials)]

    def tried(aim: Aim) -> TriedAim:
        return TriedAim(aim, sum(simulation.succeeds(game, aim, tremor) for tremor in tremors))

    own, found = tried(played), tried(best)
    return FlickOdds(trials, own, found, leads_clearly(found.hits, own.hits, trials))


def leads_clearly(hits: int, others: int, trials: int) -> bool:
    """The usual test of two proportions.

    >>> leads_clearly(36, 28, 40), leads_clearly(36, 32, 40), leads_clearly(40, 40, 40)
    (True, False, False)
    """
    pooled = (hits + others) / (2 * trials)
    return hits - others > _CLEAR * math.sqrt(2 * trials * pooled * (1 - pooled))
