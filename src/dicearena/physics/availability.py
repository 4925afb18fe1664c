"""Whether flicks can be simulated here. Rapier is not built for every system."""

from functools import cache
from importlib.util import find_spec

from dicearena.errors import NotInstalledError


@cache
def has_rapier() -> bool:
    """Answers without loading it."""
    return find_spec("rapier3d") is not None


def require_rapier() -> None:
    if not has_rapier():
        raise NotInstalledError(
            "High Dice cannot be simulated here: its physics engine, rapier3d, is not installed, "
            "and has no build for Intel Macs or Windows on Arm. "
            "Knucklebones works, and so does High Dice with real dice"
        )
