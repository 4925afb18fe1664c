"""The High Dice levels and rivals. A bot sees the table, and never a tremor or a roll to come."""

import math
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from dicearena.bots import BuiltInBot, Cost, find_bot
from dicearena.errors import IllegalMoveError
from dicearena.highdice import aiming
from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game
from dicearena.highdice.rules import Face
from dicearena.language import mark, t
from dicearena.rivals import Style, as_bots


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
        return _shaken(_by_eye(game, rng), rng, 2, 0.05)
    return _shaken(_by_eye(game, rng), rng, 6.5, 0.12)


def _hard(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return _by_odds(game, skill=0.7)
    return _shaken(_searched(game, _HARD_TRIALS, rng), rng, 3.3, 0.04)


def _master(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return _by_odds(game, skill=0.7)
    return _searched(game, _MASTER_WORK // (_TRIAL_WORK + game.state.on_area), rng)


def _pip(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return Choice(game.fallen[0].id, gamble=False)
    return _shaken(_by_eye(game, rng), rng, 2 if game.breaking else 9, 0.15)


def _bram(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return _by_odds(game, skill=0.55)
    return replace(_by_eye(game, rng), power=1.0)


def _trinket(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        die = game.fallen[0]
        return Choice(die.id, die.face != Face.DIAMOND)
    return _shaken(_by_eye(game, rng), rng, 1, 0)


def _tally(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        return _by_odds(game, skill=0.65)
    return _shaken(_by_eye(game, rng), rng, 4.2, 0.04)


def _sorrel(game: Game, rng: random.Random) -> Aim | Choice:
    if game.fallen:
        die = min(game.fallen, key=lambda die: die.face == Face.SKULL)
        return Choice(die.id, die.face == Face.SKULL)
    return _shaken(_searched(game, _HARD_TRIALS, rng), rng, 1.2, 0)


def _by_eye(game: Game, rng: random.Random) -> Aim:
    """The likeliest straight shot."""
    if game.breaking:
        return aiming.at_tower(game, rng.uniform(-0.2, 0.2)).aim
    return aiming.shots(game, (-0.9, -0.45, 0, 0.45, 0.9))[0].aim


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


_LEVEL_BOTS: Mapping[str, BuiltInBot[Bot]] = {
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
    {level: bot.description for level, bot in _LEVEL_BOTS.items()}
)
"""Each level, in the order to offer them, with a line for players on how it plays."""

STYLES: Mapping[str, Style[Bot]] = {
    "pip": Style(
        _pip,
        Cost.INSTANT,
        mark("Flicks with a sleepy paw and never gambles, not even on a skull."),
        mark("When a skull would cost you points, gamble it: five faces in six are better."),
    ),
    "bram": Style(
        _bram,
        Cost.ODDS,
        mark("Flicks everything at full power, however near the die is."),
        mark("The harder you flick, the more your aim trembles, so use only the power you need."),
    ),
    "trinket": Style(
        _trinket,
        Cost.INSTANT,
        mark("Has a sharp eye, but always gambles: only a diamond is shiny enough to keep."),
        mark("A gamble ends your turn, so keep a good face and flick again."),
    ),
    "tally": Style(
        _tally,
        Cost.ODDS,
        mark("Counts the odds and takes the easiest shot, never minding what he leaves you."),
        mark("Think where your puck will stop: a good flick sets up the next one."),
    ),
    "sorrel": Style(
        _sorrel,
        Cost.SEARCH,
        mark("Plans her shots well, but gambles only a skull, however far behind she is."),
        mark("When you are behind and few dice are left, a gamble may be your only way to win."),
    ),
    "vesper": Style(
        _master,
        Cost.LONG_SEARCH,
        mark("Tries many shots in her head, never wavers, and leaves you little."),
        mark("Choose the shot that still scores when your hand trembles."),
    ),
}
BOTS: Mapping[str, BuiltInBot[Bot]] = {**_LEVEL_BOTS, **as_bots(STYLES)}
