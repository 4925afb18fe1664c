"""Difficulty: how often a model player, who counts points and knows no odds, goes wrong."""

from bisect import bisect
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dicearena.knucklebones.engine import pairs
from dicearena.knucklebones.engine.pairs import Positions
from dicearena.knucklebones.rules import FACES

_STEPS = (0.2, 0.4, 0.6, 0.75)
"""The shares of wrong answers at which difficulties 2 to 5 begin."""
_REPLIES = (0, 1, 2)
"""How many moves the model looks beyond its own, each as often as the next."""
_BLUR = 3.0
"""An answer that looks this many points better is chosen e times as often."""
_WIN = 30
"""What the model would pay for a win, in points."""
_DICE = np.array(FACES)


def of_columns(after: Positions, best: int) -> int:
    """The difficulty of choosing `after[best]` among the positions that a die can lead to."""
    return of_looks([_points_ahead(after, replies).tolist() for replies in _REPLIES], best)


def of_looks(looks: Sequence[Sequence[float]], best: int) -> int:
    """The difficulty, given what each answer seems worth in points, in each way of looking."""
    appeal = np.exp(np.array(looks) / _BLUR)
    wrong = 1 - float((appeal[:, best] / appeal.sum(1)).mean())
    return 1 + bisect(_STEPS, round(wrong, 6))


def _points_ahead(positions: Positions, replies: int) -> NDArray[np.float64]:
    """The lead that whoever has just moved can expect, if both grab what they can."""
    lead, over = pairs.lead(positions), pairs.filled(positions)
    points: NDArray[np.float64] = (lead + _WIN * np.sign(lead) * over).astype(np.float64)
    if replies and not over.all():
        after, legal = pairs.place(pairs.MIRRORED[positions[~over]][:, None], _DICE)
        theirs = np.full(legal.shape, -np.inf)
        theirs[legal] = _points_ahead(after[legal], replies - 1)
        points[~over] = -theirs.max(2).mean(1)
    return points
