"""A world of dice and pucks, on the build of Rapier that runs here. See `BaseWorld` for its use."""

import sys

from dicearena.physics.settings import FPS

if sys.platform == "emscripten":
    from dicearena.physics.browser_world import BrowserWorld as World
else:
    from dicearena.physics.native_world import NativeWorld as World

__all__ = ["FPS", "World"]
