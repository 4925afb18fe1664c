"""One agent against a bot, as a Gymnasium environment."""

import random
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from dicearena.envs import highdice_v0, knucklebones_v0
from dicearena.envs._two_players import AGENTS, RENDER_MODES, TwoPlayerEnv
from dicearena.matches.playing import check_match

Array = NDArray[Any]


def single_agent(
    game: str, opponent: str | Callable[..., Any] = "hard", render_mode: str | None = None
) -> gymnasium.Env[Array, Any]:
    """`opponent` is a level, or a function shaped as the game's bots.

    Observations and actions are those of the game's PettingZoo environment. `action_masks()` gives
    the legal actions, and `position` the game. A win is rewarded with 1, and a loss with -1. An
    action outside the mask loses at once. `reset` draws who starts, unless `options` has `first`.
    """
    env = _SingleAgent(game, opponent, render_mode)
    arguments = {"game": game, "opponent": opponent, "render_mode": render_mode}
    env.spec = EnvSpec(
        "DiceArena-v0", "dicearena.envs:single_agent", kwargs=arguments, order_enforce=False
    )
    return env


class _SingleAgent(gymnasium.Env[Array, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, game: str, opponent: str | Callable[..., Any], render_mode: str | None = None
    ) -> None:
        name = check_match(game, opponent, opponent, games=1)
        module = knucklebones_v0 if name == "knucklebones" else highdice_v0
        self._table: TwoPlayerEnv = module.raw_env(render_mode)
        self._opponent = opponent
        self._agent = AGENTS[0]
        self._ended = True
        self.render_mode = render_mode
        self.observation_space = self._table.observation_space(self._agent)["observation"]
        self.action_space = self._table.action_space(self._agent)

    @property
    def position(self) -> Any:
        return self._table.position

    @property
    def die(self) -> int:
        """In Knucklebones, the roll that waits to be placed."""
        return int(self._table.die)

    def action_masks(self) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = self._table.observe(self._agent)["action_mask"].astype(bool)
        return mask

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        dice, mind, lot = self.np_random.integers(2**62, size=3).tolist()
        self._mind, self._ended = random.Random(mind), False
        self._agent = AGENTS[not (options or {}).get("first", lot % 2)]
        while True:  # In High Dice, a bot that starts may clear the table alone.
            self._table.reset(seed=dice)
            self._let_opponent_play()
            if not self._ended:
                return self._observe()
            dice += 1

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if self._ended:
            raise gymnasium.error.ResetNeeded("call reset before a game's first step")
        table, agent, chosen = self._table, self._agent, np.asarray(action).item()
        if chosen not in table._legal():
            self._ended = True
            seen, info = self._observe()
            return seen, -1.0, True, False, info | {"illegal": True}
        table.step(chosen)
        self._let_opponent_play()
        seen, info = self._observe()
        return seen, table.rewards[agent], table.terminations[agent], table.truncations[agent], info

    def render(self) -> Any:
        return self._table.render()

    def _let_opponent_play(self) -> None:
        table = self._table
        while True:
            self._ended = table.terminations[self._agent] or table.truncations[self._agent]
            if self._ended or table.agent_selection == self._agent:
                return
            table._make(table._ask(self._opponent, self._mind))

    def _observe(self) -> tuple[Array, dict[str, Any]]:
        seen = self._table.observe(self._agent)
        return seen["observation"], {"action_mask": seen["action_mask"]}
