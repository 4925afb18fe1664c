"""The value of fallen dice, settled one at a time in the best order."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement
from math import factorial, prod

import numpy as np

from dicearena.highdice.odds import hands
from dicearena.highdice.odds.hands import FACES, Codes, Indices
from dicearena.highdice.odds.turns import Values
from dicearena.highdice.rules import Face, Hand

Fallen = tuple[Face, ...]
Appraisal = Callable[[Codes, int], tuple[Values, Values]]
"""For hands that took this many dice: their equity with the turn kept, and with it passed."""


class Settling:
    """The equity of a player who has `count` dice to settle, whatever their faces.

    `dice` includes those. Hands remember what `memory` dice could reach, at most.
    """

    def __init__(self, hand: Hand, dice: int, count: int, memory: int, appraise: Appraisal) -> None:
        self._count = count
        # All hands stand in one row, those that took fewer dice first; `_ends` marks the groups.
        codes = hands.forget(hands.encode(hand, dice), dice)
        self._ends = [1]
        values = [appraise(codes, 0)]
        after: list[Indices] = []
        for taken in range(1, count + 1):
            end = self._ends[-1]
            unchanged = np.arange(end - len(codes), end)
            codes, found = hands.successors(codes, min(dice - taken, memory))
            after.append(np.where(found < 0, unchanged, end + found))
            values.append(appraise(codes, taken))
            self._ends.append(end + len(codes))
        self._after = np.concatenate(after, axis=1)
        self._known: dict[tuple[Fallen, bool], Values] = {
            ((), passing): np.concatenate([pair[passing] for pair in values])
            for passing in (False, True)
        }
        self._gambles: dict[Fallen, Values] = {}

    def choice(self, fallen: Fallen, face: Face, passing: bool) -> tuple[float, float]:
        """The equity of keeping this die first, and of gambling it first."""
        rest = _without(tuple(sorted(fallen)), face)
        return float(self._keep(rest, face, passing)[0]), float(self._gamble(rest)[0])

    def rolls(self, fallen: Fallen, face: Face) -> list[float]:
        """The equity after gambling this die first, by the face that it is rolled to."""
        rest = _without(tuple(sorted(fallen)), face)
        return [float(value) for value in self._best(rest, True)[self._after[:, 0]]]

    def mean(self, passing: bool) -> float:
        """The equity before the faces are seen."""
        total = 0.0
        for fallen in combinations_with_replacement(sorted(FACES), self._count):
            orders = factorial(self._count) // prod(map(factorial, Counter(fallen).values()))
            total += orders * float(self._best(fallen, passing)[0])
        return total / float(len(FACES) ** self._count)

    def _best(self, fallen: Fallen, passing: bool) -> Values:
        """For every hand that can have these dice still to settle."""
        if (fallen, passing) not in self._known:
            options = []
            for face in set(fallen):
                rest = _without(fallen, face)
                options += [self._keep(rest, face, passing), self._gamble(rest)]
            self._known[fallen, passing] = np.maximum.reduce(options)
        return self._known[fallen, passing]

    def _keep(self, rest: Fallen, face: Face, passing: bool) -> Values:
        after: Indices = self._moves(rest)[FACES.index(face)]
        return self._best(rest, passing)[after]

    def _gamble(self, rest: Fallen) -> Values:
        if rest not in self._gambles:
            self._gambles[rest] = self._best(rest, True).take(self._moves(rest)).mean(axis=0)
        return self._gambles[rest]

    def _moves(self, rest: Fallen) -> Indices:
        return self._after[:, : self._ends[self._count - len(rest) - 1]]


def _without(fallen: Fallen, face: Face) -> Fallen:
    index = fallen.index(face)
    return fallen[:index] + fallen[index + 1 :]
