"""Whole games of High Dice with no server and no frames: for matches, tuning and learning."""

import random
from collections.abc import Iterable, Sequence

from dicearena.errors import DiceArenaError
from dicearena.highdice import simulation
from dicearena.highdice.bots import Bot, Choice, choose
from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game, lay_tower
from dicearena.highdice.rules import Face, HouseRule
from dicearena.language import t
from dicearena.sides import SEATS

__all__ = ["Aim", "Choice", "Game", "choose", "lay_tower", "play_game", "step"]

_MAX_ACTIONS = 5000
"""Players who never hit anything would go on for ever."""


def step(game: Game, action: Aim | Choice, chance: random.Random) -> Game:
    """The game at the next decision after `action`. Tremor and rolls are drawn from `chance`."""
    if isinstance(action, Choice):
        rolled = chance.choice(tuple(Face)) if action.gamble else None
        game = game.apply(game.settle(action.die, rolled))
    else:
        game = game.apply(simulation.flick(game, action, chance.getrandbits(64), recorded=False))
    while game.to_roll_back:
        game = game.apply(simulation.roll_back(game, chance.getrandbits(64), recorded=False))
    return game


def play_game(
    bots: Sequence[str | Bot],
    seed: int,
    house_rules: Iterable[HouseRule] = (),
    *,
    turn: int = 0,
) -> Game:
    """A finished game between two bots, by seat, each a level or a function. `turn` breaks first.

    On one machine, the same seed gives the same game.
    """
    chance = random.Random(f"table {seed}")
    minds = [random.Random(f"seat {seat} {seed}") for seat in SEATS]
    game = Game.start(lay_tower(seed=chance.getrandbits(64)), turn, house_rules)
    for _ in range(_MAX_ACTIONS):
        bot, mind = bots[game.turn], minds[game.turn]
        action = (
            choose(bot, game, mind.getrandbits(64)) if isinstance(bot, str) else bot(game, mind)
        )
        game = step(game, action, chance)
        if game.over:
            return game
    raise DiceArenaError(
        t("the bots did not finish their game in {limit} actions", limit=_MAX_ACTIONS),
        code="game_too_long",
    )
