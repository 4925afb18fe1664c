"""The High Dice half of the guide, under the odds model with both skills at one half."""

import random
from collections.abc import Callable
from statistics import fmean, stdev

import numpy as np

from dicearena.highdice.odds import best_settlement, choice_odds, equity
from dicearena.highdice.odds.skill import EVEN_SKILL
from dicearena.highdice.rules import POINTS, Face, Hand, State
from dicearena.sides import PLAYERS

LEADS = range(-10, 11)
CHART_DICE = (0, 1, 2, 3, 5, 8, 12)
WORTH_DICE = (12, 8, 4, 2)
LAST_ENTRY = 3
GUARDED = (1, 3, 5, 10)
GAMES = 1000

Habit = Callable[[State], bool]
"""Whether to gamble the one fallen die."""


def _skulls(state: State) -> bool:
    return state.fallen[0] == Face.SKULL


def _skulls_and_lost_ends(state: State) -> bool:
    kept = state.keep(state.fallen[0]).after
    return kept.winner != state.turn if kept.over else _skulls(state)


HABITS: dict[str, Habit] = {
    "always": lambda _: True,
    "never": lambda _: False,
    "skulls": _skulls,
    "rule": _skulls_and_lost_ends,
}


def figures(seed: int, games: int = GAMES) -> dict[str, object]:
    return {
        "seed": seed,
        "skill": EVEN_SKILL[0],
        "points": {face.value: points for face, points in POINTS.items()},
        "games": games,
        "habits": {name: _try_habit(habit, seed, games) for name, habit in HABITS.items()},
        "chart": chart(),
        "worth": worth(),
    }


def chart() -> dict[str, object]:
    """By face, dice left and lead: how much better a gamble is than keeping, in thousandths."""
    cases = {face.value: (face, False) for face in Face} | {"guarded": (Face.SKULL, True)}
    edges: dict[str, list[list[int]]] = {name: [] for name in cases}
    for dice in CHART_DICE:
        for rows in edges.values():
            rows.append([])
        for lead in LEADS:
            for name, (face, heart) in cases.items():
                state = State(_hands(lead, heart=heart), on_area=dice, fallen=(face,))
                keep, gamble, _ = choice_odds(state, face, quick=True)
                edges[name][-1].append(round(1000 * (gamble - keep)))
    return {"leads": list(LEADS), "dice": CHART_DICE, "last": LAST_ENTRY, "edges": edges}


def worth() -> dict[str, object]:
    """By dice left: the lead that is as good as a plus, or a heart over each last entry."""
    return {
        "dice": WORTH_DICE,
        "plus": [_worth(dice, LAST_ENTRY, plus=True) for dice in WORTH_DICE],
        "heart": [
            {"last": last, "by_dice": [_worth(dice, last, heart=True) for dice in WORTH_DICE]}
            for last in GUARDED
        ],
    }


def _hands(
    lead: int, last: int = LAST_ENTRY, plus: bool = False, heart: bool = False
) -> tuple[Hand, Hand]:
    """Two lines that end alike. The lead lies at the bottom, where a skull hardly ever reaches."""
    top = (LAST_ENTRY, LAST_ENTRY, last)
    return Hand((1,) * max(lead, 0) + top, plus, heart), Hand((1,) * max(-lead, 0) + top)


def _worth(dice: int, last: int, plus: bool = False, heart: bool = False) -> dict[str, float]:
    def chance(hands: tuple[Hand, Hand]) -> float:
        """With either player as likely to be on turn."""
        first, second = (equity(State(hands, turn, dice), quick=True) for turn in PLAYERS)
        return (first + 1 - second) / 2

    held = chance(_hands(0, last, plus, heart))
    points = np.interp(held, [chance(_hands(lead, last)) for lead in LEADS], LEADS)
    return {"points": round(float(points), 1), "chance": round(held, 3)}


def _try_habit(habit: Habit, seed: int, games: int) -> dict[str, float]:
    """A habit's score against best play, and the half-width of its 95% interval.

    It is one half less what the habit's choices give up: the score with the luck taken out.
    """
    rng = random.Random(seed)
    played = [_play(habit, game % 2, rng) for game in range(games)]
    totals = [sum(losses) for losses in played]
    return {
        "score": round(0.5 - fmean(totals), 3),
        "margin": round(1.96 * stdev(totals) / games**0.5, 3),
        "agrees": round(fmean(loss < 1e-4 for losses in played for loss in losses), 3),
    }


def _play(habit: Habit, player: int, rng: random.Random) -> list[float]:
    """What each choice of the player with the habit gave up."""
    state, losses, faces = State(), [], list(Face)
    while not state.over:
        hit = rng.random() < EVEN_SKILL[state.turn]
        state = state.flick([rng.choice(faces)] if hit else []).after
        if hit:
            face, gamble, odds = best_settlement(state, quick=True)
            if state.turn == player:
                gamble = habit(state)
                losses.append(max(odds.keep, odds.gamble) - (odds.gamble if gamble else odds.keep))
            state = (state.gamble(face, rng.choice(faces)) if gamble else state.keep(face)).after
    return losses
