"""Random Knucklebones moves a second, on one core: in a batch, and through PettingZoo."""

import time

import numpy as np

from dicearena.envs import KnucklebonesBatch, knucklebones_v0

SECONDS = 2


def batched(games: int) -> float:
    batch, rng = KnucklebonesBatch(games, seed=0), np.random.default_rng(0)
    moves, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS:
        batch.step((rng.random((games, 3)) * batch.action_masks()).argmax(axis=1))
        moves += games
    return moves / elapsed


def one_by_one() -> float:
    env, rng = knucklebones_v0.env(), np.random.default_rng(0)
    env.reset(seed=0)
    moves, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < SECONDS:
        seen, _, ended, _, _ = env.last()
        if ended:
            env.reset()
        else:
            env.step((rng.random(3) * seen["action_mask"]).argmax())
            moves += 1
    return moves / elapsed


if __name__ == "__main__":
    slow, fast = one_by_one(), batched(4096)
    print(
        f"PettingZoo: {slow:,.0f}; a batch of 4,096: {fast:,.0f}, or {fast / slow:.0f} times that"
    )
