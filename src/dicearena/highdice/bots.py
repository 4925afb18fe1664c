"""The ladder of High Dice bots. A bot sees the table, and never a tremor or a roll to come."""

import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from dicearena.bots import BuiltInBot, Cost, find_bot
from dicearena.errors import IllegalMoveError
from dicearena.highdice import aiming
from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game
from dicearena.highdice.rules import Face
from dicearena.language import mark, t


@dataclass(frozen=True, slots=True)
class Choice:
    """Keep a fallen die, or gamble it."""

    die: int
    gamble: bool


Bot = Callable[[Game, random.Random], Aim | Choice]
"""A bot gives a Choice while any die is fallen, and otherwise an Aim."""

_HARD_TRIALS = 30
_MASTER_WORK = 1250
_TRIAL_WORK = 9
"""A trial costs this and one for each die, so the master gets from 50 trials up to 125."""


def choose(level: str, game: Game, seed: int) -> Aim | Choice:
    """What the bot of that level does for the seat on turn. All its chance comes from `seed`."""
    bot = find_bot(BOTS, level).choose
    if game.over:
        raise IllegalMoveError(t("the game is already over"), code="game_over")
    if game.to_roll_back:
        raise IllegalMoveError(
            t("a die must be rolled back on before the next flick"), code="roll_back_first"
        )
    return bot(game, random.Random(seed))


def _random(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return Choice(rng.choice(game.fallen).id, rng.random() < 0.5)
    if game.breaking:
        return _shaken(aiming.at_tower(game, rng.uniform(-0.3, 0.3)).aim, rng, 6, 0.1)
    aim = rng.choice(aiming.shots(game, [rng.uniform(-1, 1)])).aim
    return _shaken(Aim(aim.angle, rng.uniform(0.2, 1), aim.edge), rng, 17, 0)


def _easy(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        die = game.fallen[0]
        return Choice(die.id, die.face in (Face.SKULL, Face.BUILD))
    if game.breaking:
        return _shaken(aiming.at_tower(game, rng.uniform(-0.2, 0.2)).aim, rng, 3, 0.1)
    nearest = min(aiming.shots(game, [rng.uniform(-0.6, 0.6)]), key=lambda shot: shot.distance)
    return _shaken(nearest.aim, rng, 10, 0.25)


def _medium(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return _by_odds(game, skill=0.55)
    if game.breaking:
        return _shaken(aiming.at_tower(game, rng.uniform(-0.2, 0.2)).aim, rng, 2, 0.05)
    return _shaken(aiming.shots(game, (-0.9, -0.45, 0, 0.45, 0.9))[0].aim, rng, 6.5, 0.12)


def _hard(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return _by_odds(game, skill=0.7)
    return _shaken(_searched(game, _HARD_TRIALS, rng), rng, 3.3, 0.04)


def _master(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return _by_odds(game, skill=0.7)
    return _searched(game, _MASTER_WORK // (_TRIAL_WORK + game.state.on_area), rng)


def _by_odds(game: Game, skill: float) -> Choice:
    """The best die and choice, were a share `skill` of both players' flicks to score."""
    from dicearena.highdice.odds import best_settlement

    advice = best_settlement(game.state, (skill, skill), quick=True)
    return Choice(next(die.id for die in game.fallen if die.face == advice.face), advice.gamble)


def _searched(game: Game, trials: int, rng: random.Random) -> Aim:
    from dicearena.highdice import search

    return search.best_flick(game, trials, rng)


def _shaken(aim: Aim, rng: random.Random, degrees: float, share: float) -> Aim:
    """The aim as an unsteady hand plays it, before the table's tremor: errors are normal."""
    angle = aim.angle + rng.gauss(0, math.radians(degrees))
    return Aim(angle, min(1.0, max(0.05, aim.power * rng.gauss(1, share))), aim.edge)


BOTS: Mapping[str, BuiltInBot[Bot]] = {
    "random": BuiltInBot(
        mark("Random bot"),
        mark("Flicks roughly at any die, and gambles on a whim."),
        _random,
        Cost.INSTANT,
    ),
    "easy": BuiltInBot(
        mark("Easy bot"), mark("Goes for the nearest die with a shaky hand."), _easy, Cost.INSTANT
    ),
    "medium": BuiltInBot(
        mark("Medium bot"),
        mark("Picks the likeliest straight shot, and knows when a gamble pays."),
        _medium,
        Cost.ODDS,
    ),
    "hard": BuiltInBot(
        mark("Hard bot"),
        mark("Tries a few shots in its head, and minds where its puck stops."),
        _hard,
        Cost.SEARCH,
    ),
    "master": BuiltInBot(
        mark("Master bot"),
        mark("Tries many shots with a steady hand, and leaves you little."),
        _master,
        Cost.LONG_SEARCH,
    ),
}
LEVELS: Mapping[str, str] = MappingProxyType(
    {level: bot.description for level, bot in BOTS.items()}
)
"""Each level, in the order to offer them, with a line for players on how it plays."""
