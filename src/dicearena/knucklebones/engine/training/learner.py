"""The network while it learns."""

from itertools import pairwise

import numpy as np

from dicearena.knucklebones.engine.network import LEADS, Floats, Network
from dicearena.knucklebones.engine.pairs import LEAD, MY_POINTS, PAIRS, Positions
from dicearena.knucklebones.engine.training.gradients import gradient
from dicearena.knucklebones.engine.training.soap import Soap
from dicearena.knucklebones.rules import FACES, ROWS

WIDTHS = (384, 128, 64)
_OWN_RATE = 0.4
"""How fast a row's own weights move, beside those that rows share."""


class Learner:
    """Each row of the embedding is its own weights plus a shared function of what its pair holds.

    So a rare pair starts from what its neighbours have learned. The output is split the same way.
    """

    def __init__(self, rng: np.random.Generator) -> None:
        def noise(rows: int, columns: int, size: float) -> Floats:
            return size * rng.standard_normal((rows, columns), np.float32)

        self._features = _features()
        self._own_rows = np.zeros((len(self._features), WIDTHS[0]), np.float32)
        self._shared_rows = noise(self._features.shape[1], WIDTHS[0], 0.1)
        self._dense = tuple(noise(a + 1, b, (1.5 / a) ** 0.5) for a, b in pairwise(WIDTHS))
        self._own_output = np.zeros((len(LEADS), WIDTHS[-1]), np.float32)
        self._shared_output = noise(1, WIDTHS[-1], 0.05)
        self._own = [Soap(own, rotate=False) for own in (self._own_rows, self._own_output)]
        self._shared = list(map(Soap, (self._shared_rows, self._shared_output, *self._dense)))

    @property
    def network(self) -> Network:
        embedding = self._features @ self._shared_rows
        embedding += self._own_rows
        return Network(embedding, self._dense, self._own_output + self._shared_output)

    def step(self, positions: Positions, equities: Floats, rate: float) -> float:
        """Learn from one batch, and return its mean squared error."""
        slope, error = gradient(self.network, positions, equities)
        shared = (self._features.T @ slope.embedding, slope.output.sum(0)[None], *slope.dense)
        for soap, part in zip(self._shared, shared, strict=True):
            soap.step(part, rate)
        for soap, part in zip(self._own, (slope.embedding, slope.output), strict=True):
            soap.step(part, rate * _OWN_RATE)
        return error / len(positions)


def _features() -> Floats:
    """For each row of the embedding: the dice and points of its pair, or the size of its lead."""
    counts = range(1, ROWS + 1)
    combos = [
        [c.count(face) == n for c in pair for face in FACES for n in counts] for pair in PAIRS
    ]
    heights = [[2 * (len(c) == n) for c in pair for n in (0, *counts)] for pair in PAIRS]
    of_pairs = np.column_stack([np.array(combos), np.array(heights), LEAD / 6, MY_POINTS / 10])
    of_leads = np.column_stack([np.tanh(LEADS[:, None] / 2 ** np.arange(6)), np.ones(len(LEADS))])
    width = of_pairs.shape[1]
    features = np.zeros((len(PAIRS) + len(LEADS), width + of_leads.shape[1]), np.float32)
    features[: len(PAIRS), :width] = of_pairs - of_pairs.mean(0)
    features[len(PAIRS) :, width:] = of_leads
    return features
