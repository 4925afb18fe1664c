"""Whether flicks can be simulated here. Rapier is not built for every system."""

import sys
from functools import cache
from importlib.util import find_spec

from dicearena.errors import NotInstalledError
from dicearena.language import t


@cache
def has_rapier() -> bool:
    """Whether Rapier is installed, or in a browser can be loaded. This does not import it."""
    return sys.platform == "emscripten" or find_spec("rapier3d") is not None


def require_rapier() -> None:
    if not has_rapier():
        raise NotInstalledError(
            t(
                "High Dice cannot be simulated here: its physics engine, rapier3d, is not "
                "installed, and has no build for Intel Macs or Windows on Arm. "
                "Knucklebones works, and so does High Dice with real dice"
            ),
            code="physics_not_installed",
        )
