"""The High Dice rivals: their rungs, and their habits in those games.

A game of a rival who searches takes seconds, so few are played, and their luck is taken out.
The luck of a flick or a gamble is the equity after it, less the mean equity after the same action
played again. It averages zero however wrong the equities are, so the score less the luck has the
same mean as the score, and a smaller spread.
"""

import math
import random
from dataclasses import replace
from statistics import fmean, stdev

from benchmarks.support.rivals import RUNGS, Habits, interval, row, verdict
from dicearena.bots import Cost
from dicearena.highdice import aiming, simulation
from dicearena.highdice.bots import BOTS, Choice, choose
from dicearena.highdice.events import Aim
from dicearena.highdice.game import Game
from dicearena.highdice.odds import equity
from dicearena.highdice.rules import Face
from dicearena.highdice.selfplay import play_game
from dicearena.matches import MatchResult

_GAMES = {"bram": 80, "trinket": 80, "tally": 80, "sorrel": 12, "vesper": 8}
_REPLAYS = 5
_SKILL = (0.7, 0.7)

Step = tuple[Game, Aim | Choice, Game]
"""A position, what was done in it, and the position at the next decision."""


def searches(rival: str) -> bool:
    return BOTS[rival].cost in (Cost.SEARCH, Cost.LONG_SEARCH)


def steps_of(rivals: tuple[str, str], seed: int, turn: int) -> list[Step]:
    """A game, from the first scoring flick on."""
    games: list[Game] = []
    actions: list[Aim | Choice] = []

    def watched(game: Game, rng: random.Random) -> Aim | Choice:
        action = choose(rivals[game.turn], game, rng.getrandbits(64))
        if not game.breaking:
            games.append(game)
            actions.append(action)
        return action

    end = play_game([watched, watched], seed, turn=turn)
    return list(zip(games, actions, [*games[1:], end], strict=True))


def worth(game: Game) -> float:
    """The equity of seat 0."""
    if game.over:
        return 0.5 if game.winner is None else float(game.winner == 0)
    to_mover = equity(game.state, _SKILL, quick=True)
    return 1 - to_mover if game.turn else to_mover


def luck(rival: str, step: Step, rng: random.Random) -> float:
    """What chance gave seat 0 in this step of `rival`."""
    game, action, after = step
    if isinstance(action, Choice):
        if not action.gamble:
            return 0
        return worth(after) - fmean(worth(game.apply(game.settle(action.die, f))) for f in Face)
    worths = [worth(after)]
    for _ in range(_REPLAYS):
        # The rival's own error is luck too, where it is cheap to draw again.
        aim = action if searches(rival) else choose(rival, game, rng.getrandbits(64))
        assert isinstance(aim, Aim)
        flicked = simulation.flick(game, aim, rng.getrandbits(64), recorded=False)
        worths.append(worth(game.apply(flicked)))
    return worths[0] - fmean(worths)


def note(habits: Habits, rival: str, step: Step) -> None:
    game, action, after = step
    if isinstance(action, Choice):
        face = next(die.face for die in game.fallen if die.id == action.die)
        kind = "a skull" if face == Face.SKULL else "another face"
        habits.note(rival, f"Gambles {kind}", action.gamble)
        return
    habits.note(rival, "Flicks at full power", action.power == 1)
    habits.note(rival, "Flicks that score", bool(after.fallen))
    if not after.fallen:
        habits.note(rival, "Next shot's chance: yours, after a miss", aiming.best_chance(after))
    elif after.state.on_area:
        left = [piece for piece in after.pieces if piece.id not in [d.id for d in after.fallen]]
        chance = aiming.best_chance(replace(after, pieces=tuple(left)))
        habits.note(rival, "Next shot's chance: its own, after a hit", chance)


def student(values: list[float]) -> tuple[float, float, float]:
    """The mean and its 95% interval, with Student's t to within 1% from 8 values up."""
    mean, t = fmean(values), 1.96 + 2.4 / (len(values) - 2)
    margin = t * stdev(values) / math.sqrt(len(values))
    return mean, mean - margin, mean + margin


def play_rung(rivals: tuple[str, str], games: int, seed: int, habits: Habits) -> None:
    seeds, replays = random.Random(f"{rivals} {seed}"), random.Random(f"replays {seed}")
    scores, earned = [], []
    for number in range(games):
        steps = steps_of(rivals, seeds.getrandbits(64), number % 2)
        scores.append(worth(steps[-1][2]))
        for step in steps:
            note(habits, rivals[step[0].turn], step)
        if searches(rivals[0]):
            earned.append(scores[-1] - sum(luck(rivals[s[0].turn], s, replays) for s in steps))
    match = MatchResult(scores.count(1), scores.count(0.5), scores.count(0))
    plain = match.score, match.low, match.high
    best = student(earned) if earned else plain
    adjusted = interval(*best) if earned else ""
    row(" v. ".join(rivals), games, interval(*plain), adjusted, verdict(*best))


def report(scale: float, seed: int, parts: list[str]) -> None:
    habits = Habits()
    row("Rung", "Games", "Score", "Less luck", "Above 0.50, at most 0.70")
    for rung in RUNGS:
        if rung[0] in parts:
            play_rung(rung, max(3, round(scale * _GAMES[rung[0]])), seed, habits)
    print()
    habits.show()
