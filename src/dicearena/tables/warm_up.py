"""Load what a new table will need while its players are still sitting down."""

import asyncio
from contextlib import suppress
from importlib import import_module

from dicearena.tables.pools import Pools
from dicearena.tables.refusals import UnavailableError
from dicearena.tables.setup import SEATS, Setup


async def warm_up(setup: Setup, pools: Pools) -> None:
    if not setup.simulated:
        return
    needed = [pools.physics]
    if any(map(setup.level, SEATS)):
        needed.append(pools.thinking)
    with suppress(UnavailableError):
        await asyncio.gather(*(pool.run(_load_physics) for pool in needed))


def _load_physics() -> None:
    import_module("dicearena.tables.referee")
    import_module("dicearena.highdice.simulation")
