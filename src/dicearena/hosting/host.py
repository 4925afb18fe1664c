"""What can be asked of a table. Each request is decided, stored, and then told to its followers."""

import time
from dataclasses import replace
from typing import Self

from dicearena.hosting import bot_work, tokens
from dicearena.hosting.background import Background
from dicearena.hosting.drafts import Draft
from dicearena.hosting.fair_queue import Rank
from dicearena.hosting.live import Live
from dicearena.hosting.log import Log
from dicearena.hosting.runner import Lane, Runner
from dicearena.hosting.scheduler import Scheduler
from dicearena.hosting.steps import Step
from dicearena.hosting.store import OvertakenError, Store
from dicearena.language import t
from dicearena.sides import SEATS, Seat
from dicearena.tables import referee
from dicearena.tables.actions import Action, Flick, Gamble, Keep
from dicearena.tables.events import Event, Rematched
from dicearena.tables.games import is_simulated
from dicearena.tables.history import History
from dicearena.tables.occupants import Person
from dicearena.tables.refusals import ConflictError, NotAllowedError, WrongTokenError
from dicearena.tables.setup import Setup
from dicearena.tables.table import Table

MAX_EVENTS = 5000


class Host:
    """All tables of one store, which other hosts may share. `async with` closes both its parts."""

    def __init__(self, store: Store, runner: Runner, id_prefix: str = "") -> None:
        self._id_prefix = id_prefix
        self.store = store
        self.runner = runner
        self.background = Background()
        self.log = Log(store, lambda table: self.scheduler.wake_bot(table))
        self.scheduler: Scheduler = Scheduler(store, runner, self.log, self.background, self.act)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.background.close()
        self.runner.close()
        await self.log.close()
        await self.store.close()

    async def create(self, setup: Setup, key: str | None = None) -> tuple[Table, list[str | None]]:
        """Create a table, and give a token for each human seat. The same `key` creates it once."""
        if is_simulated(setup):
            self.runner.check(Lane.PHYSICS)
        if not setup.people:
            self.scheduler.check_room_for_bots()
        key = key or tokens.new_key()
        table_id = self._id_prefix + tokens.table_id_from(key)
        given = {
            seat: tokens.token_from(key, table_id, str(seat))
            for seat in SEATS
            if setup.seats[seat] == Person.HUMAN
        }
        hashes = {seat: tokens.hash_token(token) for seat, token in given.items()}
        self.background.start(bot_work.warm_up(setup, self.runner))
        try:
            await self.log.append(Draft.opening(table_id, setup, hashes))
        except OvertakenError:
            if (await self.log.steps(table_id, 0))[0].table.setup != setup:
                message = t("this key was used for a table with other settings")
                raise ConflictError(message, code="key_reused") from None
        return (await self.log.live(table_id)).table, [given.get(seat) for seat in SEATS]

    async def latest(self, table_id: str) -> Step:
        """The table's last step. A bot that was left waiting gets going."""
        step = (await self.log.current(table_id)).step
        self.runner.attention.note(table_id)
        return await self.scheduler.look_after(step)

    async def table(self, table_id: str) -> Table:
        return (await self.latest(table_id)).table

    async def seat_of(self, table_id: str, token: str) -> Seat:
        seat = await self._find_seat(await self.log.live(table_id), token)
        self.runner.attention.note(table_id)
        if seat is None:
            raise WrongTokenError(t("this token belongs to no seat at this table"))
        return seat

    async def join(
        self,
        table_id: str,
        name: str | None,
        entropy: str | None = None,
        key: str | None = None,
        profile: str | None = None,
    ) -> tuple[Seat, str]:
        """Take the first free seat. The same `key` gets the same seat and token again."""
        token = tokens.token_from(key or tokens.new_key(), table_id, "guest")
        live = await self.log.live(table_id)

        async def decide(table: Table) -> list[Draft]:
            # While a seat is free, nobody has joined. If that is stale, the write is refused.
            first = table.free_seats and Person.HUMAN in table.setup.seats
            if not first and await self._find_seat(live, token) is not None:
                return []
            events = referee.join(table, name, entropy, profile)
            return [Draft.following(table, events, {table.free_seats[0]: tokens.hash_token(token)})]

        await self.log.change(table_id, decide)
        return await self.seat_of(table_id, token), token

    async def act(
        self, table_id: str, seat: Seat, version: int, action: Action, opponent_seen_at: float = 0.0
    ) -> Step:
        """`opponent_seen_at` is when the other seat was last connected, for calling off."""

        async def decide(table: Table) -> list[Draft]:
            referee.check_action(table, seat, version, action)
            # `isinstance` is slow for pydantic's models, so the type's name decides.
            if not (table.setup.bot(seat) or action.type in ("resign", "call_off")):
                _check_room(table)
            if action.type == "call_off":
                events = referee.call_off(table, seat, time.time(), opponent_seen_at)
            elif action.type == "resign" or action.type == "undo":
                events = referee.act(table, seat, action)
            elif is_simulated(table.setup) and isinstance(action, Flick | Keep | Gamble):
                events = await self._simulate(table, seat, action)
            else:
                return [Draft.carried_on(table, referee.answer(table, action))]
            return [Draft.following(table, events)]

        return await self.log.change(table_id, decide)

    async def add_entropy(self, table_id: str, seat: Seat, entropy: str) -> Step:
        return await self.log.add(table_id, lambda table: referee.add_entropy(table, seat, entropy))

    async def offer_rematch(self, table_id: str, seat: Seat) -> Step:
        """Offer a rematch or accept one. Once all agree, the table's `rematch` names the next."""

        async def decide(table: Table) -> list[Draft]:
            events, agreed = referee.offer_rematch(table, seat)
            if not agreed:
                if events:
                    _check_room(table)
                return [Draft.following(table, events)]
            hashes = await self.store.token_hashes(table_id)
            setup = referee.rematch_setup(table)
            next_id = self._id_prefix + tokens.new_table_id()
            return [
                Draft.following(table, [*events, Rematched(next_id)]),
                Draft.opening(next_id, setup, hashes, *referee.seat_again(setup)),
            ]

        return await self.log.change(table_id, decide)

    async def withdraw_rematch(self, table_id: str, seat: Seat) -> Step:
        return await self.log.add(table_id, lambda table: referee.withdraw_rematch(table, seat))

    async def _simulate(self, table: Table, seat: Seat, move: Flick | Keep | Gamble) -> list[Event]:
        by_bot = table.setup.bot(seat)
        return await self.runner.run(
            Lane.PHYSICS,
            referee.act,
            replace(table, undoable=History()),  # The job needs no earlier positions.
            seat,
            move,
            rank=bot_work.rank_of_bot(table.setup) if by_bot else Rank.REQUEST,
            table=table.id if by_bot else None,
        )

    async def _find_seat(self, live: Live, token: str) -> Seat | None:
        wanted, known = tokens.hash_token(token), live.token_hashes
        if wanted not in known.values() and len(known) < len(live.table.setup.people):
            known |= await self.store.token_hashes(live.table.id)
        return next((seat for seat in known if known[seat] == wanted), None)


def _check_room(table: Table) -> None:
    if table.version >= MAX_EVENTS:
        message = t("a table holds {limit} events: start a new game", limit=MAX_EVENTS)
        raise NotAllowedError(message, code="table_full")
