"""The questions that can be asked of a position, and how deep a search answers them.

The search and numpy are loaded by the first question, so that a server starts without them.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from dicearena.errors import DiceArenaError
from dicearena.highdice.odds.skill import EVEN_SKILL, Skill, check_skill
from dicearena.highdice.rules import Face, Hand, State
from dicearena.language import t

if TYPE_CHECKING:
    from dicearena.highdice.odds.hands import Codes
    from dicearena.highdice.odds.settling import Settling
    from dicearena.highdice.odds.turns import Values

_DECIMALS = 6


class _Effort(NamedTuple):
    exact_dice: int
    """With this many dice in play, fallen ones included, the search reaches the end of the game."""
    depth: int
    """With more, it looks this many dice ahead."""


_THOROUGH = _Effort(exact_dice=11, depth=7)
_QUICK = _Effort(exact_dice=7, depth=2)


class Odds(NamedTuple):
    """The equity of the player who settles a die, after each choice."""

    keep: float
    gamble: float
    exact: bool


class Advice(NamedTuple):
    """The die to settle first, whether to gamble it, and the odds of that die."""

    face: Face
    gamble: bool
    odds: Odds


def is_exact(state: State, *, quick: bool = False) -> bool:
    """Whether the answers for this position are exact under the model."""
    return _dice(state) <= (_QUICK if quick else _THOROUGH).exact_dice


def choice_odds(
    state: State, face: Face, skill: Skill = EVEN_SKILL, *, quick: bool = False
) -> Odds:
    """The odds of settling this fallen die now, and any others afterwards as well as can be.

    >>> last_die = State(hands=(Hand((3,)), Hand((5,))), on_area=0, fallen=(Face.KUGO,))
    >>> choice_odds(last_die, Face.KUGO).keep
    1.0
    """
    state.keep(face)  # Raises unless that die is waiting.
    keep, gamble = _settling(state, skill, quick).choice(state.fallen, face, state.passing)
    return Odds(round(keep, _DECIMALS), round(gamble, _DECIMALS), is_exact(state, quick=quick))


def roll_odds(
    state: State, face: Face, skill: Skill = EVEN_SKILL, *, quick: bool = False
) -> dict[Face, float]:
    """The player's equity after gambling this fallen die, by the face that it is rolled to."""
    state.keep(face)
    values = _settling(state, skill, quick).rolls(state.fallen, face)
    return {rolled: round(value, _DECIMALS) for rolled, value in zip(Face, values, strict=True)}


def best_settlement(state: State, skill: Skill = EVEN_SKILL, *, quick: bool = False) -> Advice:
    """The best next step with the fallen dice. Between equals, it keeps the die worth most now."""
    if not state.fallen:
        raise DiceArenaError(t("no die is waiting to be kept or gambled"), code="no_die_waiting")
    odds = {
        face: choice_odds(state, face, skill, quick=quick) for face in Face if face in state.fallen
    }
    options = [Advice(face, gamble, odds[face]) for face in odds for gamble in (False, True)]

    def merit(advice: Advice) -> tuple[float, int, bool]:
        if advice.gamble:
            return advice.odds.gamble, 0, False
        return advice.odds.keep, state.keep(advice.face).points, True

    return max(options, key=merit)


def equity(state: State, skill: Skill = EVEN_SKILL, *, quick: bool = False) -> float:
    """The equity of the player on turn, `state.turn`: before a flick, with dice to settle, or last.

    >>> equity(State(hands=(Hand((1,)), Hand((3, 5))), on_area=1))
    0.0
    """
    if state.fallen:
        odds = best_settlement(state, skill, quick=quick).odds
        return max(odds.keep, odds.gamble)
    check_skill(skill)
    values = _edges(state.hands, state.on_area, _depth(state, quick), (skill[0], skill[1]))
    return round(float(values[state.turn][0][0, 0]), _DECIMALS)


def equity_before_faces(state: State, skill: Skill = EVEN_SKILL, *, quick: bool = False) -> float:
    """The mean of `equity` over all the faces that the fallen dice could have shown.

    The work grows fast with their number: eight take some tenths of a second.
    """
    if not state.fallen:
        return equity(state, skill, quick=quick)
    return round(_settling(state, skill, quick).mean(state.passing), _DECIMALS)


def _dice(state: State) -> int:
    return state.on_area + len(state.fallen)


def _depth(state: State, quick: bool) -> int:
    return _dice(state) if is_exact(state, quick=quick) else (_QUICK if quick else _THOROUGH).depth


@lru_cache(maxsize=32)
def _edges(start: tuple[Hand, Hand], dice: int, depth: int, skill: Skill) -> list[list[Values]]:
    """By player and the dice that they alone took: two rows over that player's hands.

    The rows are the equity of whoever is to flick: that player, and then the other.
    """
    from dicearena.highdice.odds.search import search

    edges: list[list[Values]] = [[], []]
    for blocks in search(start, dice, depth, skill):
        edges[0].insert(0, blocks[-1].values[:, :, 0].copy())
        edges[1].insert(0, blocks[0].values[::-1, 0, :].copy())
    return edges


def _settling(state: State, skill: Skill, quick: bool) -> Settling:
    check_skill(skill)
    depth = _depth(state, quick)
    return _prepare(
        state.hands, state.turn, _dice(state), len(state.fallen), depth, (skill[0], skill[1])
    )


@lru_cache(maxsize=2)
def _prepare(
    start: tuple[Hand, Hand], player: int, dice: int, count: int, depth: int, skill: Skill
) -> Settling:
    from dicearena.highdice.odds import hands
    from dicearena.highdice.odds.estimate import estimate
    from dicearena.highdice.odds.settling import Settling

    def searched(_: Codes, taken: int) -> tuple[Values, Values]:
        own, others = _edges(start, dice, depth, skill)[player][taken]
        return own, 1 - others

    def estimated(codes: Codes, taken: int) -> tuple[Values, Values]:
        other, skills = hands.encode(start[1 - player], dice), (skill[player], skill[1 - player])
        own, others = estimate(codes, other, dice - taken, skills)[:, :, 0]
        return own, 1 - others

    if count <= depth:
        return Settling(start[player], dice, count, dice, searched)
    # More dice fell than the search looks ahead. Short memories keep their many orders affordable.
    memory = 3 if count <= 6 else 2 if count <= 10 else 1
    return Settling(start[player], dice, count, memory, estimated)
