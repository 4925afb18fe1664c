"""Turn what was learned in an environment into a bot."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicearena.envs import highdice_v0, knucklebones_v0
from dicearena.errors import IllegalMoveError
from dicearena.highdice.game import Game
from dicearena.knucklebones.rules import COLUMNS, State
from dicearena.records.record import read_game_name

Policy = Callable[[NDArray[Any], NDArray[np.bool_]], Any]


def as_bot(game: str, policy: Policy) -> Callable[..., Any]:
    """A bot that asks `policy(observation, mask)` for its action.

    It can play wherever a bot can, and in several processes if the policy pickles.

    >>> from dicearena.matches import play_match
    >>> leftmost = as_bot("knucklebones", lambda observation, mask: mask.argmax())
    >>> play_match("knucklebones", leftmost, "random", games=2).games
    2
    """
    return (_Knucklebones if read_game_name(game) == "knucklebones" else _HighDice)(policy)


@dataclass(frozen=True)
class _Player:
    policy: Policy

    @property
    def __name__(self) -> str:
        return getattr(self.policy, "__name__", "policy")

    def _action(self, observation: NDArray[Any], legal: list[int], actions: int) -> int:
        mask = np.zeros(actions, bool)
        mask[legal] = True
        given = np.asarray(self.policy(observation, mask), object).ravel().tolist()
        if len(given) != 1 or given[0] not in legal:
            message = f"a policy must give one action in the mask, not {given}"
            raise IllegalMoveError(message, code="bad_step")
        return int(given[0])


class _Knucklebones(_Player):
    def __call__(self, state: State, die: int, _: random.Random) -> int:
        return self._action(knucklebones_v0.observation(state, die), [*state.legal], len(COLUMNS))


class _HighDice(_Player):
    def __call__(self, game: Game, _: random.Random) -> Any:
        seen, legal = highdice_v0.observation(game, game.turn), highdice_v0.legal_actions(game)
        return highdice_v0.decode(game, self._action(seen, legal, highdice_v0.ACTIONS))
