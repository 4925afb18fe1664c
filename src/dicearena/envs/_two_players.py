"""What the two environments share: two agents, an action mask, and one reward at the end."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from dicearena.errors import DiceArenaError, IllegalMoveError

Observation = dict[str, NDArray[Any]]
AGENTS = ("player_0", "player_1")
RENDER_MODES = ["ansi", "human"]
_MOST_ACTIONS = 2000
"""Players who never end a game are cut off after this many."""


class TwoPlayerEnv(AECEnv):  # type: ignore[misc]
    """The winner gets 1 and the loser -1. An action outside the mask raises IllegalMoveError."""

    def __init__(self, features: spaces.Box, actions: int, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise DiceArenaError(
                f"the render modes are {' and '.join(RENDER_MODES)}", code="unknown_render_mode"
            )
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        mask = spaces.Box(0, 1, (actions,), np.int8)
        observations = spaces.Dict({"observation": features, "action_mask": mask})
        self.observation_spaces = dict.fromkeys(AGENTS, observations)
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(actions) for agent in AGENTS
        }
        self._chance = random.Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = random.Random(int(seed))
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self._actions = 0
        self.agent_selection = AGENTS[0]
        self._begin()

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(self.action_spaces[agent].n, np.int8)
        if agent == self.agent_selection:
            mask[self._legal()] = 1
        return {"observation": self._features(AGENTS.index(agent)), "action_mask": mask}

    def step(self, action: int | NDArray[Any] | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        # A policy often gives its one action in an array.
        given = np.asarray(action, object).ravel().tolist()
        if len(given) != 1:
            raise IllegalMoveError(f"a step takes one action, not {len(given)}", code="bad_step")
        if given[0] not in self._legal():
            raise IllegalMoveError(f"action {given[0]} is not in the action mask", code="bad_step")
        self._make(self._decode(int(given[0])))

    def _make(self, move: Any) -> None:
        """A move as a bot gives it, which need not be among the actions."""
        turn, over, winner = self._play(move)
        self._actions += 1
        self.agent_selection = AGENTS[turn]
        self.terminations = dict.fromkeys(AGENTS, over)
        self.truncations = dict.fromkeys(AGENTS, not over and self._actions >= _MOST_ACTIONS)
        if winner is not None:
            self.rewards = {AGENTS[winner]: 1.0, AGENTS[1 - winner]: -1.0}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self._describe())
        return self._describe() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self) -> None:
        raise NotImplementedError

    def _legal(self) -> list[int]:
        raise NotImplementedError

    def _decode(self, action: int) -> Any:
        raise NotImplementedError

    def _ask(self, bot: str | Callable[..., Any], mind: random.Random) -> Any:
        """The move of a level or a function, for the player on turn."""
        raise NotImplementedError

    def _play(self, move: Any) -> tuple[int, bool, int | None]:
        """Make the move, and say who is on turn, whether the game is over, and who has won."""
        raise NotImplementedError

    def _features(self, player: int) -> NDArray[Any]:
        raise NotImplementedError

    def _describe(self) -> str:
        raise NotImplementedError
