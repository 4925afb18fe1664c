"""Knucklebones. An action is a column, 0 to 2, and `player_0` starts.

An observation is 42 small integers:

    0-17    how many dice of each value (1 to 6) lie in each of the observer's columns, a to c
    18-35   the same for the opponent
    36-41   1 at the value of the die that waits to be placed
"""

import operator
import random
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils import OrderEnforcingWrapper

from dicearena.envs._two_players import RENDER_MODES, TwoPlayerEnv
from dicearena.knucklebones import bots
from dicearena.knucklebones.notation import write_position
from dicearena.knucklebones.rules import COLUMNS, FACES, ROWS, State
from dicearena.sides import Player

__all__ = ["env", "observation", "raw_env"]

_FEATURES = (2 * len(COLUMNS) + 1) * len(FACES)


def env(render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(raw_env(render_mode))


def observation(state: State, die: int) -> NDArray[np.int8]:
    """What the player on turn observes. With it, a learned policy can play as a bot."""
    features = np.zeros(_FEATURES, np.int8)
    groups = (*state.boards[state.turn], *state.boards[1 - state.turn], (die,))
    for group, dice in enumerate(groups):
        for value in dice:
            features[group * len(FACES) + value - 1] += 1
    return features


class raw_env(TwoPlayerEnv):
    metadata: ClassVar[dict[str, Any]] = {
        "name": "knucklebones_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None) -> None:
        super().__init__(spaces.Box(0, ROWS, (_FEATURES,), np.int8), len(COLUMNS), render_mode)

    @property
    def position(self) -> State:
        return self._state

    @property
    def die(self) -> int:
        """The roll that waits to be placed."""
        return self._die

    def _begin(self) -> None:
        self._state, self._die = State(), self._chance.choice(FACES)

    def _legal(self) -> list[int]:
        return list(self._state.legal)

    def _decode(self, action: int) -> int:
        return action

    def _ask(self, bot: str | Callable[..., Any], mind: random.Random) -> int:
        if isinstance(bot, str):
            return bots.choose(bot, self._state, self._die, mind)
        return operator.index(bot(self._state, self._die, mind))

    def _play(self, move: int) -> tuple[int, bool, int | None]:
        state = self._state = self._state.place(self._die, move).after
        self._die = self._chance.choice(FACES)
        return state.turn, state.over, state.winner

    def _features(self, player: int) -> NDArray[np.int8]:
        return observation(State(self._state.boards, Player(player)), self._die)

    def _describe(self) -> str:
        return f"player_{self._state.turn}: {write_position(self._state)} {self._die}"
