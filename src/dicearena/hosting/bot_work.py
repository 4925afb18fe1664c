"""Run each bot in the lane that suits its cost, and load that lane ahead of its first turn."""

from collections.abc import Callable
from importlib import import_module

from dicearena.bots import Cost
from dicearena.hosting.fair_queue import Rank
from dicearena.hosting.runner import Lane, Runner
from dicearena.sides import SEATS
from dicearena.tables.actions import Move
from dicearena.tables.games import GAMES, is_simulated
from dicearena.tables.occupants import Bot
from dicearena.tables.setup import Setup
from dicearena.tables.table import Table

_LANES = {
    Cost.ENGINE: Lane.ENGINE,
    Cost.ODDS: Lane.PHYSICS,
    Cost.SEARCH: Lane.SEARCH,
    Cost.LONG_SEARCH: Lane.SEARCH,
}


def rank_of_bot(setup: Setup) -> Rank:
    return Rank.OPPONENT if setup.people else Rank.NOBODY


async def think(table: Table, bot: Bot, runner: Runner, rank: Rank) -> Move:
    """The move that this bot would make. It gets a seed, never the secret."""
    choose, seed = table.play.bot_move, table.chance.seed("bot", table.moved)
    cost = _cost(table.setup, bot)
    if cost is Cost.INSTANT:
        return choose(bot.level, seed)
    # Whoever asks for advice is waiting for it, however long ago they looked at the table.
    at = None if rank is Rank.REQUEST else table.id
    if cost is Cost.LONG_SEARCH and rank is Rank.OPPONENT:
        rank = Rank.SLOW_OPPONENT
    return await runner.run(_LANES[cost], choose, bot.level, seed, rank=rank, table=at)


async def warm_up(setup: Setup, runner: Runner) -> None:
    """Load what a new table will need while its players are still sitting down."""
    needed = {_LANES.get(_cost(setup, bot)) for seat in SEATS if (bot := setup.bot(seat))}
    if is_simulated(setup):
        needed.add(Lane.PHYSICS)
    for lane, load in _LOADERS.items():
        if lane in needed:
            await runner.warm_up(lane, load)


def _cost(setup: Setup, bot: Bot) -> Cost:
    return GAMES[setup.game].bots[bot.level].cost


def _load_physics() -> None:
    for module in ("tables.referee", "highdice.simulation"):
        import_module(f"dicearena.{module}")


def _load_search() -> None:
    _load_physics()
    import_module("dicearena.highdice.search")
    import_module("dicearena.highdice.odds.estimate")


def _load_engine() -> None:
    from dicearena.knucklebones import engine

    engine.warm_up()


_LOADERS: dict[Lane, Callable[[], None]] = {
    Lane.PHYSICS: _load_physics,
    Lane.SEARCH: _load_search,
    Lane.ENGINE: _load_engine,
}
