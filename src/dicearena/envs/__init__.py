"""Both games as PettingZoo environments. They need the `rl` extra."""

from importlib.util import find_spec

if not (find_spec("pettingzoo") and find_spec("gymnasium")):
    raise ModuleNotFoundError(
        'dicearena.envs needs the rl extra: in the checkout, run pip install ".[rl]"',
        name="pettingzoo",
    )

from dicearena.envs import highdice_v0, knucklebones_v0

__all__ = ["highdice_v0", "knucklebones_v0"]
