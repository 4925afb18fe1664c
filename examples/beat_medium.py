"""Learn Knucklebones by playing against itself, with numpy alone, until it beats `medium`.

One small network values each column. It is taught that a move is worth the result if it ends the
game, and otherwise the opposite of the opponent's best reply (Q-learning).
It needs the rl extra: python examples/beat_medium.py [STEPS]
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicearena.envs import KnucklebonesBatch, as_bot
from dicearena.matches import grade_bot

Array = NDArray[Any]
STEPS = int(sys.argv[1]) if sys.argv[1:] else 8000
GAMES, HIDDEN, EXPLORATION = 512, 64, 0.1
FACES = np.arange(1, 7, dtype=np.float32)


def features(observations: Array) -> Array:
    """For each game and column: both sides' dice there, the roll, and how the whole game stands."""
    counts = observations[:, :36].reshape(-1, 2, 3, 6).transpose(0, 2, 1, 3).astype(np.float32)
    die = observations[:, None, 36:].astype(np.float32)
    points, filled, value = counts**2 @ FACES / 20, counts @ FACES**0, die @ FACES[:, None] / 4
    alike = np.einsum("gcsf,gf->gcs", counts, die[:, 0])
    here = [counts.reshape(-1, 3, 12), alike, alike * value, points, filled / 2]
    whole = [die, value, points.sum(1, keepdims=True) - 1.5, filled.sum(1, keepdims=True) / 3 - 1.5]
    return np.concatenate([*here, *(each.repeat(3, axis=1) for each in whole)], axis=2)


def hidden(inputs: Array) -> Array:
    active: Array = np.maximum(inputs @ weights[0] + weights[1], 0)
    return active


def values(inputs: Array, masks: Array) -> Array:
    flat = hidden(inputs.reshape(-1, inputs.shape[2])) @ weights[2]
    return np.where(masks, np.tanh(flat).reshape(-1, 3), -2)


def learned(observation: Array, mask: Array) -> int:
    return int(values(features(observation[None]), mask).argmax())


rng, batch, rows = np.random.default_rng(0), KnucklebonesBatch(GAMES, seed=0), np.arange(GAMES)
seen, masks = features(batch.reset()), batch.action_masks()
shapes = (seen.shape[2], HIDDEN), (HIDDEN,), (HIDDEN,)
weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
worth = values(seen, masks)
for step in range(STEPS):
    exploring = rng.random((GAMES, 1)) < EXPLORATION
    actions = np.where(exploring, rng.random((GAMES, 3)) * masks, worth).argmax(axis=1)
    chosen, guess = seen[rows, actions], worth[rows, actions]
    observations, rewards, ended = batch.step(actions)
    seen, masks = features(observations), batch.action_masks()
    worth = values(seen, masks)
    error, active = guess - np.where(ended, rewards, -worth.max(axis=1)), hidden(chosen)
    back = error[:, None] * weights[2] * (active > 0)
    gradients = chosen.T @ back, back.sum(axis=0), active.T @ error
    for weight, gradient, mean, square in zip(weights, gradients, means, squares, strict=True):
        mean += 0.1 * (gradient - mean)  # Adam
        square += 0.01 * (gradient**2 - square)
        weight -= 0.003 * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-6)

games = min(STEPS // 5, 2000)
grade = grade_bot(as_bot("knucklebones", learned), opponent="medium", games=games)
usual = grade_bot("medium", opponent="medium", games=games // 4)
print(f"Score against medium: {grade.result.score:.3f}, at least {grade.result.low:.3f}")
print(f"Equity given up in a game: {grade.per_game:.3f}; by medium: {usual.per_game:.3f}")
