"""The value of positions between flicks, given the values with one die fewer.

A miss, and a die that goes back, lead to the same hands again, so each position is a pair of
equations. From the side of one player, with skill p:

    own      their equity when they are to flick
    waiting  their equity when the other is to flick
    own = waiting + p * gain(waiting)

where `gain` is what a hit adds, settled as well as can be. Being on turn is worth the same to both
players, so p0 * gain0 = p1 * gain1. That is piecewise linear and falling in one unknown, and
Newton's method solves it in a few rounds, however small the skills.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicearena.highdice.odds.skill import Skill

Values = NDArray[np.float32]

_SIDES = 6
CHUNK = 16384
"""Positions solved together: few enough to stay in the processor's cache."""
_TOLERANCE = 5e-6
_NEWTON_ROUNDS = 8
_ROUNDS = 100


class Options(NamedTuple):
    """What one more die offers a player, as their own equity. The last axis is the positions."""

    keep: Values
    """By face: after it, with the turn kept. 0 where the die goes back."""
    passed: Values
    """After it, with the turn passed: the sum over the faces that do not go back."""
    returns: Values
    """How many faces go back."""


def final_values(lead: NDArray[np.int64]) -> Values:
    """As `solve`, for finished games with this lead for player 0."""
    first = (np.sign(lead).astype(np.float32) + 1) / 2
    return np.stack([first, 1 - first])


def solve(first: Options, second: Options, skill: Skill) -> Values:
    """By player and position: that player's equity when they are to flick."""
    values = np.empty((2, first.passed.size), np.float32)
    for start in range(0, first.passed.size, CHUNK):
        part = np.s_[..., start : start + CHUNK]
        values[part] = _solve_chunk(
            Options(*(array[part] for array in first)),
            Options(*(array[part] for array in second)),
            skill,
        )
    return values.clip(0, 1, out=values)


def _solve_chunk(first: Options, second: Options, skill: Skill) -> tuple[Values, Values]:
    # Player 0's share of the hits. With no skill at all it is the limit of two equal small ones.
    share = skill[0] / sum(skill) if any(skill) else 0.5
    waiting = first.passed / (_SIDES - first.returns)
    waiting += (1 - share) * (1 - second.passed / (_SIDES - second.returns) - waiting)
    for round_number in range(_ROUNDS):
        gain, slope = _gain(first, skill[0], waiting)
        own, own_slope = waiting + skill[0] * gain, 1 + skill[0] * slope
        other_gain, other_slope = _gain(second, skill[1], 1 - own)
        step = share * gain - (1 - share) * other_gain
        # Newton's method may circle a kink. The bare step is slower, but always closes in.
        if round_number < _NEWTON_ROUNDS:
            step /= -share * slope - (1 - share) * other_slope * own_slope
        waiting += step
        if np.abs(step).max() < _TOLERANCE:
            break
    return own + own_slope * step, 1 - waiting


def _gain(options: Options, skill: float, waiting: Values) -> tuple[Values, Values]:
    """What a hit adds to `waiting`, and the slope of that against `waiting`."""
    keep, passed, returns = options
    gamble_slope = returns / _SIDES
    gamble = passed / _SIDES + gamble_slope * waiting
    # First as if every die that would go back were gambled: its 0 in `keep` loses to any gamble.
    gain = np.maximum(keep, gamble).sum(axis=0) / _SIDES - waiting
    gambled = (keep <= gamble).view(np.uint8).sum(axis=0, dtype=np.uint8)
    slope = gambled * gamble_slope / _SIDES - 1
    # Keeping such a die instead is worth `own` again, which makes a geometric series.
    repeats = gamble_slope / (1 - skill * gamble_slope)
    better = waiting + skill * gain - gamble
    repeats *= better > 0
    return gain + repeats * better, slope + repeats * (1 + skill * slope - gamble_slope)
