"""Follow a table: its events so far, and over a WebSocket each new one."""

import asyncio
import time
from collections import Counter
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Annotated, Literal
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from dicearena.errors import DiceArenaError
from dicearena.server.dependencies import TheHost
from dicearena.server.problems import status_of
from dicearena.tables.events import Event
from dicearena.tables.host import Host
from dicearena.tables.log import Live, Step
from dicearena.tables.views import View

router = APIRouter(prefix="/api/tables")

After = Annotated[int, Query(ge=0)]


@dataclass(frozen=True, slots=True)
class Update:
    """An event, and the view after it."""

    version: int
    at: float
    event: Annotated[Event, Field(discriminator="type")]
    view: View

    @classmethod
    def of(cls, step: Step) -> "Update":
        return cls(step.table.version, step.at, step.event, step.table.view())


@dataclass(frozen=True, slots=True)
class Presence:
    """Who is at the table. `now` is the server's time, against which a `deadline` is read."""

    seats: tuple[bool, bool]
    watchers: int
    now: float
    type: Literal["presence"] = "presence"


class Hello(BaseModel):
    type: Literal["hello"]
    token: str | None = None


@dataclass(eq=False)
class _Visitor:
    seat: int | None = None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


_UPDATE = TypeAdapter(Update)
_PRESENCE = TypeAdapter(Presence)
_visitors: WeakKeyDictionary[Live, set[_Visitor]] = WeakKeyDictionary()


@router.get("/{table_id}/events")
async def read_events(table_id: str, host: TheHost, after: After = 0) -> list[Update]:
    """Every event after that version.

    A WebSocket to this address gets the same, one a message, and then each new one. It is closed
    with 4000 plus the HTTP status if it is refused. A socket that sends `{"type": "hello"}`, with
    its `token` if it has a seat, counts as present, and gets the presence at each hello and
    whenever it changes.
    """
    return [Update.of(step) for step in await host.log.steps(table_id, after)]


@router.get("/{table_id}/presence")
async def read_presence(table_id: str, host: TheHost) -> Presence:
    return _presence(_visitors.get(await host.log.live(table_id), set()))


@router.websocket("/{table_id}/events")
async def follow_events(socket: WebSocket, table_id: str, host: TheHost, after: After = 0) -> None:
    await socket.accept()
    visitor = _Visitor()
    tasks: list[asyncio.Task[None]] = []
    room: set[_Visitor] = set()
    try:
        live = await host.log.live(table_id)
        room = _visitors.setdefault(live, set())
        tasks = [
            asyncio.create_task(_send_updates(socket, host, table_id, after)),
            asyncio.create_task(_send_presence(socket, visitor, room)),
            asyncio.create_task(_hear_hellos(socket, host, table_id, visitor, room)),
        ]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            with suppress(WebSocketDisconnect):
                task.result()
    except DiceArenaError as error:
        await socket.close(4000 + status_of(error), str(error))
    finally:
        for task in tasks:
            task.cancel()
        if visitor in room:
            room.remove(visitor)
            _announce(room)


async def _send_updates(socket: WebSocket, host: Host, table_id: str, after: int) -> None:
    async with aclosing(host.log.follow(table_id, after)) as steps:
        async for step in steps:
            await socket.send_text(_UPDATE.dump_json(Update.of(step)).decode())


async def _send_presence(socket: WebSocket, visitor: _Visitor, room: set[_Visitor]) -> None:
    while await visitor.changed.wait():
        visitor.changed.clear()
        await socket.send_text(_PRESENCE.dump_json(_presence(room)).decode())


async def _hear_hellos(
    socket: WebSocket, host: Host, table_id: str, visitor: _Visitor, room: set[_Visitor]
) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            hello = Hello.model_validate_json(message.get("text") or "")
        except ValidationError:
            continue
        seat = await host.seat_of(table_id, hello.token) if hello.token else None
        if visitor not in room or seat != visitor.seat:
            visitor.seat = seat
            room.add(visitor)
            _announce(room)
        visitor.changed.set()


def _announce(room: set[_Visitor]) -> None:
    for visitor in room:
        visitor.changed.set()


def _presence(room: set[_Visitor]) -> Presence:
    counts = Counter(visitor.seat for visitor in room)
    return Presence((counts[0] > 0, counts[1] > 0), counts[None], time.time())
