"""What happens with nobody asking: bots move, and clocks are extended or run out."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress

from dicearena.hosting import bot_work
from dicearena.hosting.background import Background
from dicearena.hosting.drafts import LEASE_SECONDS
from dicearena.hosting.log import Log
from dicearena.hosting.runner import Runner
from dicearena.hosting.steps import Step
from dicearena.hosting.store import Store
from dicearena.language import t
from dicearena.sides import Seat
from dicearena.tables import referee
from dicearena.tables.actions import Move
from dicearena.tables.clock import SHORTEST_OUTAGE_SECONDS, Outage
from dicearena.tables.events import Event
from dicearena.tables.games import is_simulated
from dicearena.tables.occupants import Bot
from dicearena.tables.refusals import (
    ConflictError,
    DamagedError,
    UnavailableError,
    UnknownTableError,
)
from dicearena.tables.table import Table

MAX_BOT_GAMES = 200
"""Games between two bots that one host plays at a time."""

_SWEEP_SECONDS = 0.5
_REST_AFTER_FAULT_SECONDS = 30
_PATIENCE_FOR_A_BEAT_SECONDS = 1

_logger = logging.getLogger(__name__)

Act = Callable[[str, Seat, int, Move], Awaitable[object]]


class Scheduler:
    def __init__(
        self, store: Store, runner: Runner, log: Log, background: Background, act: Act
    ) -> None:
        """Bots make their moves through `act`, as people do."""
        self._store = store
        self._runner = runner
        self._log = log
        self._background = background
        self._act = act
        self._attended: set[str] = set()
        self._bot_games: set[str] = set()
        self._bot_game_turns = asyncio.Semaphore(2)
        self._sweeping = False
        self._beating = asyncio.Lock()
        self._beat_at = 0.0
        self._outage: Outage | None = None

    def start_sweeping(self) -> None:
        """From now on, act on every expired clock and every bot that was left waiting."""
        self._sweeping = True
        self._background.start(self._sweep())

    def check_room_for_bots(self) -> None:
        if len(self._bot_games) >= MAX_BOT_GAMES:
            raise UnavailableError(
                t(
                    "bots are already playing each other at {limit} tables: try again shortly",
                    limit=MAX_BOT_GAMES,
                ),
                code="too_many_bot_games",
            )

    def wake_bot(self, table: Table) -> None:
        """If a bot is on turn, let it move until it no longer is."""
        if table.bot_on_turn:
            if not table.setup.people:
                self._bot_games.add(table.id)
            self._attend(table.id)

    async def look_after(self, step: Step) -> Step:
        """Do what cannot wait for the sweep at a table that is being shown. Gives its last step."""
        table = step.table
        if not self._sweeping:
            self.wake_bot(table)
        elif table.deadline:
            # Just after an outage, the deadline may not have been pushed back yet.
            with suppress(UnavailableError, TimeoutError):
                async with asyncio.timeout(_PATIENCE_FOR_A_BEAT_SECONDS):
                    await self._beat(unless_within=SHORTEST_OUTAGE_SECONDS)
                if self._keep_time(table):
                    return await self._log.add(table.id, self._keep_time)
        return step

    def _attend(self, table_id: str, catch_up: bool = False) -> None:
        if table_id not in self._attended:
            self._attended.add(table_id)
            self._background.start(self._do_what_is_due(table_id, catch_up))

    async def _do_what_is_due(self, table_id: str, catch_up: bool) -> None:
        try:
            while True:
                try:
                    if catch_up:
                        await self._log.add(table_id, self._keep_time)
                        catch_up = False
                    table = (await self._log.live(table_id)).table
                    if not (bot := table.bot_on_turn):
                        return
                    await self._move_bot(table, bot)
                except (UnknownTableError, DamagedError):
                    return
                except UnavailableError:
                    await asyncio.sleep(_SWEEP_SECONDS)
                except Exception:
                    _logger.exception("a bot failed to move")
                    await asyncio.sleep(_REST_AFTER_FAULT_SECONDS)
        finally:
            self._attended.discard(table_id)
            self._bot_games.discard(table_id)

    async def _move_bot(self, table: Table, bot: Bot) -> None:
        setup = table.setup
        # Limit bot-only games, so that they cannot crowd people off the event loop. Simulated
        # ones wait in the runner's queues instead.
        async with nullcontext() if setup.people or is_simulated(setup) else self._bot_game_turns:
            move = await bot_work.think(table, bot, self._runner, bot_work.rank_of_bot(setup))
            with suppress(ConflictError):
                await self._act(table.id, table.play.turn, table.version, move)

    def _keep_time(self, table: Table) -> list[Event]:
        return referee.keep_time(table, self._beat_at, self._outage)

    async def _beat(self, unless_within: float = 0.0) -> None:
        async with self._beating:
            if not 0 <= time.time() - self._beat_at < unless_within:
                self._beat_at, self._outage = await self._store.beat()

    async def _sweep(self) -> None:
        while True:
            with suppress(UnavailableError):
                if await self._store.any_due():
                    await self._beat()
                    held = frozenset(self._attended)
                    for table_id in await self._store.claim_due(self._beat_at, LEASE_SECONDS, held):
                        self._attend(table_id, catch_up=True)
            await asyncio.sleep(_SWEEP_SECONDS)
