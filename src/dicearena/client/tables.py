"""A table on a server, followed through any drop of the connection."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Any

from websockets.exceptions import WebSocketException

from dicearena.client.connection import Connection, RefusedError
from dicearena.errors import DiceArenaError
from dicearena.hosting.steps import Step
from dicearena.sides import SEATS, Seat
from dicearena.tables.actions import Action
from dicearena.tables.chance import SECRET_BYTES
from dicearena.tables.events import EVENT_JSON, Opened
from dicearena.tables.table import Table

_RETRY_SECONDS = 0.5


class RemoteTable:
    """Its events are folded into a `Table` here, whose secret is blank: the server rolls."""

    def __init__(self, connection: Connection, table_id: str, secret: str | None = None) -> None:
        """`secret` is a seat's token, or the key of its player."""
        self.connection = connection
        self.path = f"/tables/{table_id}"
        self.secret = secret
        self.present: tuple[bool, ...] | None = None
        """Which seats are connected, if that is known."""
        self._id = table_id
        self._last: Table | None = None
        self._clock_ahead = 0.0

    def now(self) -> float:
        """The server's time."""
        return time.time() + self._clock_ahead

    async def catch_up(self, insist: bool = True) -> list[Step]:
        """The steps that have not been given yet."""
        ask = self.connection.insist if insist else self.connection.ask
        updates = await ask("GET", f"{self.path}/events?after={self._version}")
        if not isinstance(updates, list) or not (updates or self._last):
            raise self.connection.not_understood()
        return [step for update in updates if (step := self._take(update))]

    async def follow(self) -> AsyncGenerator[Step, None]:
        """Each further step, for ever. While no socket opens, requests stand in."""
        while True:
            with suppress(OSError, WebSocketException):
                async with self.connection.socket(
                    f"{self.path}/events?after={self._version}"
                ) as socket:
                    await socket.send(json.dumps({"type": "hello", "token": self.secret}))
                    async for text in socket:
                        self.connection.note(connected=True)
                        if step := self._take(self.connection.read_json(text)):
                            yield step
            self.present = None
            for step in await self.catch_up():
                yield step
            await asyncio.sleep(_RETRY_SECONDS)

    async def join(self, name: str | None, key: str, entropy: str) -> Seat:
        """Take the free seat. The same `key` gets the same seat again."""
        body = {"name": name, "key": key, "entropy": entropy}
        self.secret = (await self.connection.insist("POST", f"{self.path}/join", body))["token"]
        return await self.seat()

    async def seat(self) -> Seat:
        return SEATS[await self.connection.insist("GET", f"{self.path}/seat", None, self.secret)]

    async def act(self, version: int, action: Action) -> None:
        """It acts once, however often it has to be sent. If it is stale, the next steps say why."""
        body = {"version": version, "action": action.model_dump()}
        try:
            await self.connection.insist("POST", f"{self.path}/actions", body, self.secret)
        except RefusedError as error:
            if error.status != 409:
                raise

    async def offer_rematch(self) -> None:
        await self.connection.insist("POST", f"{self.path}/rematch", None, self.secret)

    async def record(self) -> str:
        return str(await self.connection.ask("GET", f"{self.path}/record"))

    @property
    def _version(self) -> int:
        return self._last.version if self._last else 0

    def _take(self, message: Any) -> Step | None:
        try:
            if message.get("type") == "presence":
                self.present = tuple(map(bool, message["seats"]))
                self._clock_ahead = message["now"] - time.time()
                return None
            if message["version"] <= self._version:
                return None
            event, at = EVENT_JSON.validate_json(json.dumps(message["event"])), float(message["at"])
            if self._last:
                self._last = self._last.apply(event, at)
            elif isinstance(event, Opened):
                self._last = Table.open(self._id, bytes(SECRET_BYTES), event, at)
            if self._last and self._last.version == message["version"]:
                return Step(at, event, self._last)
        except (DiceArenaError, ValueError, LookupError, TypeError, AttributeError):
            pass
        raise self.connection.not_understood()
