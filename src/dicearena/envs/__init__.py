"""Both games as environments for reinforcement learning. They need the `rl` extra."""

from importlib.util import find_spec

if not (find_spec("pettingzoo") and find_spec("gymnasium")):
    raise ModuleNotFoundError(
        'dicearena.envs needs the rl extra: in the checkout, run pip install ".[rl]"',
        name="pettingzoo",
    )

from dicearena.envs import highdice_v0, knucklebones_v0
from dicearena.envs._batch import KnucklebonesBatch
from dicearena.envs._policies import as_bot
from dicearena.envs._single_agent import single_agent

__all__ = ["KnucklebonesBatch", "as_bot", "highdice_v0", "knucklebones_v0", "single_agent"]
