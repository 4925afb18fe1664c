"""A table on a server. Its seat is noted in the data folder, so that the game can go on later."""

import math
import secrets
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace

from dicearena.cli.terminal.sitting import Sitting
from dicearena.client.connection import Connection, RefusedError
from dicearena.client.links import Link
from dicearena.client.notes import Note
from dicearena.client.tables import RemoteTable
from dicearena.errors import DiceArenaError
from dicearena.hosting.background import Background
from dicearena.hosting.steps import Step
from dicearena.language import t
from dicearena.records import write_record
from dicearena.sides import other
from dicearena.tables.actions import Action
from dicearena.tables.events import Rematched
from dicearena.tables.names import shown_names
from dicearena.tables.refusals import NotAllowedError
from dicearena.tables.showing import record_of

NOTES = "online"


class OnlineSitting(Sitting):
    remote = True

    def __init__(self, origin: str, background: Background) -> None:
        self.seats = ()
        self._connection, self._background = Connection(origin), background
        self._unshown: deque[Step] = deque()
        self._fault: DiceArenaError | None = None
        self._told = ""
        self._answered = 0

    @classmethod
    async def open(
        cls, link: Link, name: str | None, watch: bool, background: Background
    ) -> "OnlineSitting":
        """With a seat that is free, noted or in the link; and otherwise to watch."""
        if not link.table:
            raise DiceArenaError(t("that is not the link of a table"), code="bad_link")
        sitting = cls(link.origin, background)
        await sitting._move_to(link.table, None if watch else link.token, watch, first=True)
        while sitting.table.rematch and not watch:
            await sitting._move_to(sitting.table.rematch, sitting._remote.secret, watch)
        if sitting.table.setup.mode != "normal":
            raise DiceArenaError(
                t("that table can be played only in the browser"), code="browser_only"
            )
        if not watch:
            await sitting._sit_down(name)
        background.start(sitting._listen())
        return sitting

    @property
    def on_turn(self) -> bool:
        return super().on_turn and self.table.moved > self._answered

    def status(self) -> str:
        table, present = self.table, self._remote.present
        if not self._connection.connected:
            return t("The connection is lost. Trying again…")
        if table.free_seats:
            return t("Waiting for somebody to take the free seat.")
        if not self.seats:
            return t("You are watching.")
        name, across = shown_names(table.setup)[other(self.near)], other(self.near)
        if across in table.rematch_offers:
            return t("{name} wants to play again.", name=name)
        if table.rematch_offers:
            return t("You have offered a rematch.")
        away = present and not present[across] and not table.setup.bot(across) and not table.over
        return t("{name} is away.", name=name) if away else ""

    def seconds_left(self) -> int | None:
        deadline, clock = self.table.deadline, self.table.setup.clock or 0
        return (
            None
            if deadline is None
            else min(max(math.ceil(deadline - self._remote.now()), 0), clock)
        )

    async def news(self) -> AsyncIterator[Step]:
        while self._unshown:
            step = self._unshown.popleft()
            self.table = step.table
            if isinstance(step.event, Rematched):
                await self._background.close()
                await self._move_to(step.event.table, self._remote.secret, watch=not self.seats)
                self._background.start(self._listen())
            if not self._unshown or step.table.over:
                self._note()
            yield step
        self._told = self.status()
        if self._fault:
            raise self._fault

    def has_changed(self) -> bool:
        return bool(self._unshown or self._fault) or self.status() != self._told

    async def act(self, action: Action) -> None:
        if not self.seats:
            raise NotAllowedError(t("you are only watching"))
        await self._remote.act(self.table.version, action)
        self._answered = self.table.moved

    async def rematch(self) -> None:
        await self._remote.offer_rematch()

    async def advice(self) -> str:
        path, secret = f"{self._remote.path}/coach", self._remote.secret
        return str((await self._connection.ask("POST", path, None, secret))["advice"]["sentence"])

    async def record(self) -> str:
        """Only the server's has the proof of the dice."""
        with suppress(RefusedError):
            return await self._remote.record()
        return self._own_record()

    def way_back(self) -> str:
        return f"dicearena play {self._link}" + ("" if self.seats else " --watch")

    @property
    def _link(self) -> str:
        return f"{self._connection.origin}/table/{self.table.id}"

    @property
    def _kept(self) -> Note:
        return Note(NOTES, self._link)

    async def _move_to(
        self, table_id: str, token: str | None, watch: bool, first: bool = False
    ) -> None:
        self._remote = RemoteTable(self._connection, table_id)
        self.table, self._answered = (await self._remote.catch_up(insist=not first))[-1].table, 0
        self._remote.secret = None if watch else token or self._kept.read().get("token")
        self._unshown.clear()

    async def _sit_down(self, name: str | None) -> None:
        key = self._kept.read().get("key")
        if self._remote.secret:
            self.seats = (await self._remote.seat(),)
        elif key or self.table.free_seats:
            # Noted first, so that a seat whose answer is lost can be had again.
            self._kept.update(key=(key := key or secrets.token_hex(16)))
            try:
                self.seats = (await self._remote.join(name, key, secrets.token_hex(16)),)
            except RefusedError as error:
                if error.code != "seat_taken":
                    raise
        self._unshown += await self._remote.catch_up()
        self._note()

    async def _listen(self) -> None:
        try:
            async for step in self._remote.follow():
                self._unshown.append(step)
        except DiceArenaError as error:
            self._fault = error

    def _note(self) -> None:
        if self.seats:
            about = {"link": self._link, "at": time.time(), "over": self.table.over}
            self._kept.update(**about, token=self._remote.secret, record=self._own_record())

    def _own_record(self) -> str:
        record = record_of(self.table)
        return write_record(replace(record, headers={"date": record.headers["date"]}))
