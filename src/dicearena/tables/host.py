"""The one way in which a table changes: decide, store, tell the followers, let a bot answer."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Self

from dicearena.errors import DiceArenaError
from dicearena.tables import referee, tokens
from dicearena.tables.actions import Action, Flick, Gamble, Keep, Move
from dicearena.tables.chance import SECRET_BYTES
from dicearena.tables.events import Event, Forfeited, Opened, Rematched
from dicearena.tables.log import Draft, Live, Log, Step
from dicearena.tables.pools import Pools
from dicearena.tables.refusals import ConflictError, UnavailableError, WrongTokenError
from dicearena.tables.setup import HUMAN, SEATS, Setup, check_setup
from dicearena.tables.storage.database import open_database
from dicearena.tables.storage.store import OvertakenError, Store
from dicearena.tables.table import Table
from dicearena.tables.warm_up import warm_up

_SWEEP_SECONDS = 0.5
# Nobody could move while the server was away, so no clock runs out this soon after it is back.
_GRACE_SECONDS = 30

_logger = logging.getLogger(__name__)


class Host:
    """All tables of one database. Use it as an async context manager."""

    def __init__(self, database: str | None = None) -> None:
        self.log = Log(Store(open_database(database)))
        self.pools = Pools()
        self._tasks: set[asyncio.Task[None]] = set()
        self._attended: set[str] = set()
        self._back_at = time.time()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.pools.close()
        self.log.store.close()

    async def create(self, setup: Setup, key: str | None = None) -> tuple[Table, list[str | None]]:
        """Lay a table, and give a token for each human seat. The same `key` lays it once."""
        check_setup(setup)
        key = key or tokens.new_key()
        table_id = tokens.table_id_from(key)
        given = [
            tokens.token_from(key, table_id, str(seat)) if setup.seats[seat] == HUMAN else None
            for seat in SEATS
        ]
        hashes = {seat: tokens.hash_token(token) for seat, token in enumerate(given) if token}
        with suppress(OvertakenError):
            await self.log.append(_opening(table_id, setup, hashes))
        self._spawn(warm_up(setup, self.pools))
        return await self.table(table_id), given

    async def table(self, table_id: str) -> Table:
        """The table as it is now. If a bot is on turn, it gets going."""
        table = await self.log.catch_up(await self.log.live(table_id))
        self._wake_bot(table)
        return table

    async def seat_of(self, table_id: str, token: str) -> int:
        seat = await self._find_seat(await self.log.live(table_id), token)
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

    async def act(self, table_id: str, seat: int, version: int, action: Action) -> Table:
        async def decide(table: Table) -> list[Draft]:
            referee.check_action(table, seat, version, action)
            if isinstance(action, Flick | Keep | Gamble) and table.setup.simulated:
                events = await self.pools.physics.run(referee.act, table, seat, action)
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
                return [Draft.following(table, events)]
            hashes = await asyncio.to_thread(self.log.store.token_hashes, table_id)
            setup, next_id = referee.rematch_setup(table), tokens.table_id_from(tokens.new_key())
            return [
                Draft.following(table, [*events, Rematched(next_id)]),
                _opening(next_id, setup, hashes, *referee.seat_again(setup)),
            ]

        return await self._change(table_id, decide)

    async def think(self, table: Table, level: str) -> Move:
        """The move that a bot of this level would make. It gets a seed, never the secret."""
        seed = table.chance.seed("bot", table.moved)
        if table.setup.simulated:
            return await self.pools.thinking.run(table.play.bot_move, level, seed)
        return await asyncio.to_thread(table.play.bot_move, level, seed)

    def start_sweeping(self) -> None:
        """From now on, act on every expired clock and every bot that was left waiting."""
        self._spawn(self._sweep())

    async def _find_seat(self, live: Live, token: str) -> int | None:
        wanted = tokens.hash_token(token)
        if wanted not in live.token_hashes.values():
            live.token_hashes |= await asyncio.to_thread(self.log.store.token_hashes, live.table.id)
        return next((seat for seat, known in live.token_hashes.items() if known == wanted), None)

    async def _append(self, table_id: str, events_for: Callable[[Table], list[Event]]) -> Table:
        async def decide(table: Table) -> list[Draft]:
            return [Draft.following(table, events_for(table))]

        return await self._change(table_id, decide)

    async def _change(
        self, table_id: str, decide: Callable[[Table], Awaitable[list[Draft]]]
    ) -> Table:
        live = await self.log.live(table_id)
        async with live.writing:
            while True:
                table = await self.log.catch_up(live)
                drafts = [draft for draft in await decide(table) if draft.steps]
                if not drafts:
                    return table
                try:
                    await self.log.append(*drafts)
                except OvertakenError:
                    continue
                for draft in drafts:
                    self._wake_bot(draft.steps[-1].table)
                return drafts[0].steps[-1].table

    def _wake_bot(self, table: Table) -> None:
        if table.bot_on_turn:
            self._attend(table.id)

    def _attend(self, table_id: str) -> None:
        if table_id not in self._attended:
            self._attended.add(table_id)
            self._spawn(self._do_what_is_due(table_id))

    async def _do_what_is_due(self, table_id: str) -> None:
        try:
            live = await self.log.live(table_id)
            await self._append(table_id, self._expired_clock)
            while level := (table := live.table).bot_on_turn:
                move = await self.think(table, level)
                with suppress(ConflictError):
                    await self.act(table_id, table.play.turn, table.version, move)
        except UnavailableError:
            pass  # The table stays due, and the sweep comes back to it.
        finally:
            self._attended.discard(table_id)

    def _expired_clock(self, table: Table) -> list[Event]:
        if table.deadline is None or table.setup.clock is None:
            return []
        grace = self._back_at + min(table.setup.clock, _GRACE_SECONDS)
        expired = time.time() >= max(table.deadline, grace)
        return [Forfeited(table.play.turn, "timeout")] if expired else []

    async def _sweep(self) -> None:
        while True:
            try:
                for table_id in await asyncio.to_thread(self.log.store.due, time.time()):
                    self._attend(table_id)
            except DiceArenaError:
                self._back_at = time.time()
            await asyncio.sleep(_SWEEP_SECONDS)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            _logger.error("a background task failed", exc_info=task.exception())


def _opening(table_id: str, setup: Setup, hashes: Mapping[int, str], *then: Event) -> Draft:
    now, opened = time.time(), Opened(setup)
    table = Table.open(table_id, secrets.token_bytes(SECRET_BYTES), opened, now)
    rest = Draft.following(table, referee.carry_on(table, *then))
    return Draft([Step(now, opened, table), *rest.steps], hashes)
