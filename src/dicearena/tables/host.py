"""The one way in which a table changes: decide, store, tell the followers, let a bot answer."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Self

from dicearena.errors import DiceArenaError
from dicearena.physics.availability import require_rapier
from dicearena.tables import bot_work, referee, tokens
from dicearena.tables.actions import Action, CallOff, Flick, Gamble, Keep, Move, Resign
from dicearena.tables.background import Background
from dicearena.tables.chance import SECRET_BYTES
from dicearena.tables.clock import SHORTEST_OUTAGE_SECONDS, Outage
from dicearena.tables.events import Event, Opened, Rematched
from dicearena.tables.fair_queue import Rank
from dicearena.tables.history import History
from dicearena.tables.log import LEASE_SECONDS, Draft, Live, Log, Step
from dicearena.tables.pools import Pools
from dicearena.tables.refusals import (
    ConflictError,
    DamagedError,
    NotAllowedError,
    UnavailableError,
    UnknownTableError,
    WrongTokenError,
)
from dicearena.tables.setup import HUMAN, SEATS, Setup, check_setup
from dicearena.tables.storage.database import open_database
from dicearena.tables.storage.store import OvertakenError, Store
from dicearena.tables.table import Table

MAX_EVENTS = 5000
MAX_BOT_GAMES = 200
"""Games between two bots that one host plays at a time."""

_SWEEP_SECONDS = 0.5
_REST_AFTER_FAULT_SECONDS = 30

_logger = logging.getLogger(__name__)


class Host:
    """All tables of one database, which other hosts may share. Use it with `async with`."""

    def __init__(self, database: str | None = None, pools: Pools | None = None) -> None:
        self.log = Log(Store(open_database(database)))
        self.pools = pools or Pools()
        self.background = Background()
        self._attended: set[str] = set()
        self._bot_games: set[str] = set()
        self._bot_game_turns = asyncio.Semaphore(2)
        self._sweeping = False
        self._beating = asyncio.Lock()
        self._beat_at = 0.0
        self._outage: Outage | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.background.close()
        self.pools.close()
        await self.log.close()

    async def create(self, setup: Setup, key: str | None = None) -> tuple[Table, list[str | None]]:
        """Lay a table, and give a token for each human seat. The same `key` lays it once."""
        check_setup(setup)
        if setup.simulated:
            require_rapier()
        if not setup.people and len(self._bot_games) >= MAX_BOT_GAMES:
            raise UnavailableError(
                f"bots are already playing each other at {MAX_BOT_GAMES} tables: try again shortly"
            )
        key = key or tokens.new_key()
        table_id = tokens.table_id_from(key)
        given = [
            tokens.token_from(key, table_id, str(seat)) if setup.seats[seat] == HUMAN else None
            for seat in SEATS
        ]
        hashes = {seat: tokens.hash_token(token) for seat, token in enumerate(given) if token}
        try:
            await self.log.append(_opening(table_id, setup, hashes))
        except OvertakenError:
            if (await self.log.opening(table_id)).setup != setup:
                raise ConflictError("this key was used for a table with other settings") from None
        self.background.start(bot_work.warm_up(setup, self.pools))
        table = (await self.log.live(table_id)).table
        self._wake_bot(table)
        return table, given

    async def table(self, table_id: str) -> Table:
        """The table as it is now. If a bot was left waiting, it gets going."""
        table = (await self.log.current(table_id)).table
        self.pools.attention.note(table_id)
        if not self._sweeping:
            self._wake_bot(table)
        elif table.deadline:
            # Just after an outage, the deadline may not have been pushed back yet.
            with suppress(UnavailableError, TimeoutError):
                await asyncio.wait_for(self._beat(unless_within=SHORTEST_OUTAGE_SECONDS), 1)
                if self._keep_time(table):
                    return await self._append(table_id, self._keep_time)
        return table

    async def seat_of(self, table_id: str, token: str) -> int:
        seat = await self._find_seat(await self.log.live(table_id), token)
        self.pools.attention.note(table_id)
        if seat is None:
            raise WrongTokenError("this token belongs to no seat at this table")
        return seat

    async def join(
        self, table_id: str, name: str | None, entropy: str | None = None, key: str | None = None
    ) -> tuple[int, str]:
        """Take the first free seat. The same `key` gets the same seat and token again."""
        token = tokens.token_from(key or tokens.new_key(), table_id, "guest")
        live = await self.log.live(table_id)

        async def decide(table: Table) -> list[Draft]:
            if await self._find_seat(live, token) is not None:
                return []
            events = referee.join(table, name, entropy)
            return [Draft.following(table, events, {table.free_seats[0]: tokens.hash_token(token)})]

        await self._change(table_id, decide)
        return await self.seat_of(table_id, token), token

    async def act(
        self, table_id: str, seat: int, version: int, action: Action, opponent_seen_at: float = 0.0
    ) -> Table:
        """`opponent_seen_at` is when the other seat was last connected, for calling off."""

        async def decide(table: Table) -> list[Draft]:
            referee.check_action(table, seat, version, action)
            by_bot = table.setup.level(seat) is not None
            if not (by_bot or isinstance(action, Resign | CallOff)):
                _check_room(table)
            if isinstance(action, CallOff):
                events = referee.call_off(table, seat, time.time(), opponent_seen_at)
            elif isinstance(action, Flick | Keep | Gamble) and table.setup.simulated:
                rank = bot_work.rank_of_bot(table.setup) if by_bot else Rank.REQUEST
                light = replace(table, undoable=History())
                events = await self.pools.physics.run(
                    referee.act, light, seat, action, rank=rank, table=table.id if by_bot else None
                )
            else:
                events = referee.act(table, seat, action)
            return [Draft.following(table, events)]

        return await self._change(table_id, decide)

    async def add_entropy(self, table_id: str, seat: int, entropy: str) -> Table:
        return await self._append(table_id, lambda table: referee.add_entropy(table, seat, entropy))

    async def help(self, table_id: str) -> Table:
        """The table, marked as helped. Call this before giving advice on it."""
        return await self._append(table_id, referee.help_player)

    async def offer_rematch(self, table_id: str, seat: int) -> Table:
        async def decide(table: Table) -> list[Draft]:
            events, agreed = referee.offer_rematch(table, seat)
            if not agreed:
                _check_room(table)
                return [Draft.following(table, events)]
            hashes = await self.log.threads.call(self.log.store.token_hashes, table_id)
            setup, next_id = referee.rematch_setup(table), tokens.table_id_from(tokens.new_key())
            return [
                Draft.following(table, [*events, Rematched(next_id)]),
                _opening(next_id, setup, hashes, *referee.seat_again(setup)),
            ]

        return await self._change(table_id, decide)

    async def withdraw_rematch(self, table_id: str, seat: int) -> Table:
        return await self._append(table_id, lambda table: referee.withdraw_rematch(table, seat))

    async def think(self, table: Table, level: str) -> Move:
        """The move that a bot of this level would make."""
        return await bot_work.think(table, level, self.pools, Rank.REQUEST)

    def start_sweeping(self) -> None:
        """From now on, act on every expired clock and every bot that was left waiting."""
        self._sweeping = True
        self.background.start(self._sweep())

    async def _find_seat(self, live: Live, token: str) -> int | None:
        wanted, known = tokens.hash_token(token), live.token_hashes
        if wanted not in known.values() and len(known) < len(live.table.setup.people):
            known |= await self.log.threads.call(self.log.store.token_hashes, live.table.id)
        return next((seat for seat in known if known[seat] == wanted), None)

    async def _append(self, table_id: str, events_for: Callable[[Table], list[Event]]) -> Table:
        async def decide(table: Table) -> list[Draft]:
            return [Draft.following(table, events_for(table))]

        return await self._change(table_id, decide)

    async def _change(
        self, table_id: str, decide: Callable[[Table], Awaitable[list[Draft]]]
    ) -> Table:
        """Decide on the table in memory, which saves a read: the store refuses a stale write.

        A decision that writes nothing stands only once the store shows that it was not stale.
        """
        live = await self.log.live(table_id)
        async with live.writing:
            table = live.table
            while True:
                refusal, drafts = None, []
                try:
                    drafts = [draft for draft in await decide(table) if draft.steps]
                    if drafts:
                        await self.log.append(*drafts)
                        break
                except OvertakenError:
                    pass
                except UnavailableError:
                    raise
                except DiceArenaError as error:
                    refusal = error
                decided_on, table = table, (await self.log.current(table_id)).table
                if table.version != decided_on.version:
                    continue
                if drafts:
                    raise UnavailableError("this game could not be stored: try again shortly")
                if refusal:
                    raise refusal
                return table
        for draft in drafts:
            self._wake_bot(draft.steps[-1].table)
        return drafts[0].steps[-1].table

    def _wake_bot(self, table: Table) -> None:
        if table.bot_on_turn:
            if not table.setup.people:
                self._bot_games.add(table.id)
            self._attend(table.id)

    def _attend(self, table_id: str, catch_up: bool = False) -> None:
        if table_id not in self._attended:
            self._attended.add(table_id)
            self.background.start(self._do_what_is_due(table_id, catch_up))

    async def _do_what_is_due(self, table_id: str, catch_up: bool) -> None:
        try:
            while True:
                try:
                    if catch_up:
                        await self._append(table_id, self._keep_time)
                        catch_up = False
                    table = (await self.log.live(table_id)).table
                    if not (level := table.bot_on_turn):
                        return
                    await self._move_bot(table, level)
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

    async def _move_bot(self, table: Table, level: str) -> None:
        setup = table.setup
        # The pools serve people first. The event loop cannot, so bots alone get little of it.
        async with nullcontext() if setup.people or setup.simulated else self._bot_game_turns:
            move = await bot_work.think(table, level, self.pools, bot_work.rank_of_bot(setup))
            with suppress(ConflictError):
                await self.act(table.id, table.play.turn, table.version, move)

    def _keep_time(self, table: Table) -> list[Event]:
        return referee.keep_time(table, self._beat_at, self._outage)

    async def _beat(self, unless_within: float = 0.0) -> None:
        async with self._beating:
            if time.time() >= self._beat_at + unless_within:
                self._beat_at, self._outage = await self.log.threads.call(self.log.store.beat)

    async def _sweep(self) -> None:
        call, store = self.log.threads.call, self.log.store
        while True:
            due, held = [], frozenset(self._attended)
            with suppress(UnavailableError):
                if await call(store.any_due):
                    await self._beat()
                    due = await call(store.claim_due, self._beat_at, LEASE_SECONDS, held)
            for table_id in due:
                self._attend(table_id, catch_up=True)
            await asyncio.sleep(_SWEEP_SECONDS)


def _check_room(table: Table) -> None:
    if table.version >= MAX_EVENTS:
        raise NotAllowedError(f"a table holds {MAX_EVENTS} events: start a new game")


def _opening(table_id: str, setup: Setup, hashes: Mapping[int, str], *then: Event) -> Draft:
    now, opened = time.time(), Opened(setup)
    table = Table.open(table_id, secrets.token_bytes(SECRET_BYTES), opened, now)
    rest = Draft.following(table, referee.carry_on(table, *then))
    return Draft([Step(now, opened, table), *rest.steps], hashes)
