"""An estimate for every position, from a smaller game that is solved exactly.

In it a line remembers only its last entry, and a typical one lies under that. A position is then
the dice on the area, two kinds of hand and the lead: about a million in all.
"""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dicearena.highdice.odds import hands
from dicearena.highdice.odds.hands import Codes
from dicearena.highdice.odds.skill import Skill
from dicearena.highdice.odds.turns import Options, Values, final_values, solve
from dicearena.highdice.rules import DICE

_REACH = 40
"""A larger lead counts as this one. It takes half the dice to build, and no skill undoes it."""
_LEADS = np.arange(-_REACH, _REACH + 1)
_SHAPE = (len(hands.KINDS), len(hands.KINDS), len(_LEADS))


def estimate(first: Codes, second: Codes, dice: int, skill: Skill) -> Values:
    """By player, first hand and second hand: that player's equity when they are to flick."""
    if skill[0] < skill[1]:
        return estimate(second, first, dice, (skill[1], skill[0]))[::-1].swapaxes(1, 2)
    lead = hands.totals(first)[:, None] - hands.totals(second)
    if not dice:
        return final_values(lead)
    place = hands.kinds(first)[:, None], hands.kinds(second), lead.clip(-_REACH, _REACH) + _REACH
    values: Values = _table(skill)[dice][:, *place]
    return values


@lru_cache(maxsize=3)
def _table(skill: Skill) -> list[Values]:
    """By dice on the area, player, the kinds of both hands, and the lead of player 0."""
    layers = [final_values(np.broadcast_to(_LEADS, _SHAPE))]
    for _ in range(DICE):
        below = layers[-1]
        first = _options(below)
        second = [_other_side(array) for array in _options(_other_side(below[::-1]))]
        layers.append(solve(_flat(first), _flat(second), skill).reshape(2, *_SHAPE))
    return layers


def _other_side(array: Values) -> Values:
    return array.swapaxes(-3, -2)[..., ::-1]


def _options(below: Values) -> list[Values]:
    """The fields of `Options` for player 0."""
    margin = max(hands.ENTRIES)
    padded = np.pad(below, [(0, 0), (0, 0), (0, 0), (margin, margin)], mode="edge")
    # By player, first kind, points gained, second kind and lead.
    shifted = sliding_window_view(padded, len(_LEADS), axis=-1).swapaxes(2, 3)
    keep, others = shifted[:, hands.NEXT_KINDS, hands.GAINS + margin]
    keep[hands.RETURNS], others[hands.RETURNS] = 0, 1
    returns = hands.RETURNS.sum(axis=0, dtype=np.float32)[:, None, None]
    return [keep, (1 - others).sum(axis=0), np.broadcast_to(returns, _SHAPE)]


def _flat(fields: list[Values]) -> Options:
    return Options(*(array.reshape(*array.shape[:-3], -1) for array in fields))
