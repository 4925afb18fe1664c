"""An agent that learns Knucklebones from wins and losses alone, against a random opponent.

It needs the rl extra: python examples/learn.py [GAMES]
"""

import random
import sys

import numpy as np
from numpy.typing import NDArray

from dicearena.envs import knucklebones_v0
from dicearena.knucklebones import State
from dicearena.matches import grade_bot

GAMES = int(sys.argv[1]) if sys.argv[1:] else 5000
LEARNING_RATE = 0.1


def features(observation: NDArray[np.int8]) -> NDArray[np.float64]:
    """For each column: the like dice on both sides, times the roll, and how full both sides are."""
    boards, die = observation[:36].reshape(2, 3, 6), observation[36:].argmax()
    alike, filled = boards[:, :, die], boards.sum(axis=2)
    return np.vstack([alike, alike * (die - 2.5) / 2.5, filled / 2]).T


rng, env, weights = np.random.default_rng(0), knucklebones_v0.env(), np.zeros(6)
for game in range(GAMES):
    env.reset(seed=game)
    learner, gradient = env.agents[game % 2], np.zeros_like(weights)
    for agent in env.agent_iter():
        seen, reward, ended, cut_off, _ = env.last()
        columns = np.flatnonzero(seen["action_mask"])
        if ended or cut_off:
            if agent == learner:  # REINFORCE: do more of what won, and less of what lost.
                weights += LEARNING_RATE * (1 - game / GAMES) * reward * gradient
            env.step(None)
        elif agent == learner:
            choices = features(seen["observation"])[columns]
            liking = np.exp(choices @ weights)
            chosen = np.argmax(choices @ weights + rng.gumbel(size=len(columns)))
            gradient += choices[chosen] - liking @ choices / liking.sum()
            env.step(columns[chosen])
        else:
            env.step(columns[rng.integers(len(columns))])


def learned(state: State, die: int, _: random.Random) -> int:
    liking = features(knucklebones_v0.observation(state, die)) @ weights
    return max(state.legal, key=lambda column: liking[column])


grade = grade_bot(learned, opponent="random", games=500)
print(f"Score against random: {grade.result.score:.2f}, at least {grade.result.low:.2f}")
print(f"Equity given up in a game: {grade.per_game:.3f}")
