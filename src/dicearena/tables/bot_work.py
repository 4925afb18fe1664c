"""Where each bot does its thinking, and loading that ahead of its first turn."""

from importlib import import_module

from dicearena.tables.actions import Move
from dicearena.tables.fair_queue import Rank
from dicearena.tables.pools import Pools
from dicearena.tables.setup import SEATS, Setup
from dicearena.tables.table import Table

# These answer sooner than another thread could be woken.
_INSTANT = frozenset({"random", "easy"})
# In High Dice these try shots on the physics.
_SEARCHING = frozenset({"hard", "master"})


def rank_of_bot(setup: Setup) -> Rank:
    return Rank.OPPONENT if setup.people else Rank.NOBODY


async def think(table: Table, level: str, pools: Pools, rank: Rank) -> Move:
    """The move that a bot of this level would make. It gets a seed, never the secret."""
    choose, seed = table.play.bot_move, table.chance.seed("bot", table.moved)
    if level in _INSTANT:
        return choose(level, seed)
    # Whoever asks for advice is waiting for it, however long ago they looked at the table.
    at = None if rank is Rank.REQUEST else table.id
    if not table.setup.simulated:
        return await pools.engine.run(choose, level, seed, rank=rank, table=at)
    if level == "master" and rank is Rank.OPPONENT:
        rank = Rank.SLOW_OPPONENT
    pool = pools.searching if level in _SEARCHING else pools.physics
    return await pool.run(choose, level, seed, rank=rank, table=at)


async def warm_up(setup: Setup, pools: Pools) -> None:
    """Load what a new table will need while its players are still sitting down."""
    levels = {level for seat in SEATS if (level := setup.level(seat))}
    if setup.simulated:
        if pools.physics.cold:
            await pools.physics.run(_load_physics, rank=Rank.NOBODY)
        if levels & _SEARCHING and pools.searching.cold:
            await pools.searching.run(_load_search, rank=Rank.NOBODY)
    elif levels - _INSTANT:
        await pools.engine.run(_load_engine, rank=Rank.NOBODY)


def _load_physics() -> None:
    import_module("dicearena.tables.referee")
    import_module("dicearena.highdice.simulation")


def _load_search() -> None:
    _load_physics()
    import_module("dicearena.highdice.search")
    import_module("dicearena.highdice.odds.table")


def _load_engine() -> None:
    from dicearena.knucklebones import engine

    engine.warm_up()
