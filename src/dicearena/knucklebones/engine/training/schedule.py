"""The course of a training: which batch comes when, and how far each moves the weights."""

import numpy as np

from dicearena.knucklebones.engine.training.learner import Learner
from dicearena.knucklebones.engine.training.samples import WholeTable, draw_samples

BATCH = 16_384
_GAMES_AT_ONCE = 20_000
_PEAK_RATE = 0.008
_WARMING_STEPS = 100


class Training:
    """A learner and its samples. The seed decides both."""

    def __init__(self, table: WholeTable, games: int, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self.learner = Learner(self._rng)
        positions, equities = [], []
        for played in range(0, games, _GAMES_AT_ONCE):
            drawn = draw_samples(table, min(_GAMES_AT_ONCE, games - played), self._rng)
            positions.append(drawn[0].astype(np.int16))
            equities.append(drawn[1].astype(np.float32))
        self._positions, self._equities = np.concatenate(positions), np.concatenate(equities)
        self._unseen = np.empty(0, np.int32)

    def step(self, number: int, steps: int) -> float:
        """Take step `number` of `steps`, and return its batch's mean squared error.

        The rate rises, holds until a third of the way, and then falls evenly to nothing.
        """
        if len(self._unseen) < BATCH:
            self._unseen = self._rng.permutation(np.arange(len(self._positions), dtype=np.int32))
        batch, self._unseen = self._unseen[:BATCH], self._unseen[BATCH:]
        rate = _PEAK_RATE * min((number + 1) / _WARMING_STEPS, 1, 1.5 * (1 - number / steps))
        positions = self._positions.take(batch, axis=0).astype(np.intp)
        return self.learner.step(positions, self._equities[batch], rate)
