"""Every way that the next dice can go, valued from the last of them backwards.

Each player's hand depends only on the dice that they took. So the positions after player 0 has
taken i dice and player 1 has taken j form a block, every hand of the one against every hand of the
other, and a die leads from it to a row of block (i + 1, j) or a column of block (i, j + 1).
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dicearena.highdice.odds import hands
from dicearena.highdice.odds.estimate import estimate
from dicearena.highdice.odds.hands import Codes, Indices
from dicearena.highdice.odds.skill import Skill
from dicearena.highdice.odds.turns import CHUNK, Options, Values, solve
from dicearena.highdice.rules import Hand


class Block(NamedTuple):
    first: Codes
    second: Codes
    values: Values
    """By player, first hand and second hand: that player's equity when they are to flick."""


class _Hands(NamedTuple):
    """One player's side of a block, and where each hand is in the blocks that follow."""

    codes: Codes
    after_own: Indices
    """By face and hand, after a die of their own; -1 where it goes back."""
    after_other: Indices
    """After a die of the other player's."""


def search(start: tuple[Hand, Hand], dice: int, depth: int, skill: Skill) -> Iterator[list[Block]]:
    """The blocks with `depth` dice taken, then with one fewer, and so on down to `start` alone.

    Each list is ordered by the dice that player 0 took. The values are exact if `depth` is `dice`,
    and otherwise rest on estimates.
    """
    (first, first_ends), (second, second_ends) = (
        _reachable_hands(hand, dice, depth) for hand in start
    )
    blocks = [
        Block(rows, columns, estimate(rows, columns, dice - depth, skill))
        for rows, columns in zip(first_ends, reversed(second_ends), strict=True)
    ]
    yield blocks
    while first:
        sides = zip(first.pop(), reversed(second.pop()), strict=True)
        blocks = [
            _solve_block(rows, columns, blocks[taken + 1].values, blocks[taken].values, skill)
            for taken, (rows, columns) in enumerate(sides)
        ]
        yield blocks


def _reachable_hands(hand: Hand, dice: int, depth: int) -> tuple[list[list[_Hands]], list[Codes]]:
    """A player's hands by the dice taken in all and by those that they took, and the last ones."""
    layers = []
    current = [hands.forget(hands.encode(hand, dice), dice)]
    for left in range(dice - 1, dice - depth - 1, -1):
        # The hand of one who took nothing only forgets. All others come from a die of their own.
        grown = [hands.successors(codes, left) for codes in current]
        following = [hands.forget(current[0], left), *(codes for codes, _ in grown)]
        layers.append(
            [
                _Hands(codes, after_own, np.searchsorted(same, hands.forget(codes, left)))
                for codes, (_, after_own), same in zip(current, grown, following, strict=False)
            ]
        )
        current = following
    return layers, current


def _solve_block(
    rows: _Hands, columns: _Hands, after_first: Values, after_second: Values, skill: Skill
) -> Block:
    height, width = len(rows.codes), len(columns.codes)
    below = _outcomes(after_first.take(columns.after_other, axis=2), axis=0)
    values = np.empty((2, height, width), np.float32)
    step = max(1, CHUNK // width)
    for part in (np.s_[start : start + step] for start in range(0, height, step)):
        beside = _outcomes(after_second.take(rows.after_other[part], axis=1)[::-1], axis=1)
        first = _options(below, rows.after_own[:, part], axis=0)
        second = _options(beside, columns.after_own, axis=1)
        values[:, part] = solve(first, second, skill).reshape(2, -1, width)
    return Block(rows.codes, columns.codes, values)


def _outcomes(values: Values, axis: int) -> Values:
    """A player's equity with the turn kept, and with it passed. Their values come first.

    Their hands lie along `axis`. One more hand, worth 0, is added for the index -1.
    """
    own, others = values
    height, width = own.shape
    outcomes = np.zeros((2, height + (axis == 0), width + (axis == 1)), np.float32)
    outcomes[0, :height, :width] = own
    outcomes[1, :height, :width] = 1 - others
    return outcomes


def _options(outcomes: Values, after: Indices, axis: int) -> Options:
    keep, passed = (np.moveaxis(each.take(after, axis, mode="wrap"), axis, 0) for each in outcomes)
    total = passed.sum(axis=0)
    returns = np.empty_like(total)
    returns.swapaxes(axis, 1)[:] = (after < 0).sum(axis=0)
    return Options(keep.reshape(len(after), -1), total.ravel(), returns.ravel())
