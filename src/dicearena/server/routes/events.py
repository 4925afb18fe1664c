"""Follow a table: its events so far, and over a WebSocket each new one."""

import asyncio
from contextlib import aclosing, suppress
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter, ValidationError

from dicearena.errors import DiceArenaError
from dicearena.hosting.host import Host
from dicearena.hosting.steps import Update
from dicearena.server.answers import json_response
from dicearena.server.dependencies import IsCostly, TheHost, TheLimits, TheRooms
from dicearena.server.limits import SHORT_READ_EVENTS, Limits, Work
from dicearena.server.presence import Presence, Rooms, Visitor
from dicearena.server.seats import seat_if_any, seat_of_bearer

router = APIRouter(prefix="/api/tables")

After = Annotated[int, Query(ge=0)]

_PRESENCE = TypeAdapter(Presence)
_SECONDS_BETWEEN_MESSAGES = 0.05


class Hello(BaseModel):
    type: Literal["hello"]
    token: str | None = None


@router.get("/{table_id}/events", response_model=list[Update])
async def read_events(table_id: str, host: TheHost, costly: IsCostly, after: After = 0) -> Response:
    """Every event after that version.

    A WebSocket to this address gets the same, one a message, and then each new one. It is closed
    with 4000 plus the HTTP status if it is refused. A socket that sends `{"type": "hello"}`, with
    its `token` if it has a seat, counts as present, and gets the presence at each hello and
    whenever it changes. A player's key serves as a token, and with none the cookie counts.
    """
    async with costly.reading((await host.table(table_id)).version - after):
        updates = await _updates(host, table_id, after)
    return json_response(f"[{','.join(updates)}]")


async def _updates(host: Host, table_id: str, after: int) -> list[str]:
    updates = []
    for step in await host.log.steps(table_id, after):
        updates.append(step.update_json())
        await asyncio.sleep(0)  # A long history holds up nobody else.
    return updates


@router.get("/{table_id}/presence")
async def read_presence(table_id: str, host: TheHost, rooms: TheRooms) -> Presence:
    await host.log.live(table_id)
    return await rooms.presence(table_id)


@router.websocket("/{table_id}/events")
async def follow_events(
    socket: WebSocket,
    table_id: str,
    host: TheHost,
    rooms: TheRooms,
    limits: TheLimits,
    after: After = 0,
) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with limits.socket(socket), host.runner.attention.watching(table_id):
                await _converse(socket, table_id, after, host, rooms, limits)
        except DiceArenaError as error:
            with suppress(RuntimeError):  # The other side closed first.
                await socket.close(4000 + error.status, _reason(error))


def _reason(error: DiceArenaError) -> str:
    """A closing frame has room for 123 bytes."""
    return str(error).encode()[:123].decode(errors="ignore")


async def _catch_up(
    socket: WebSocket, table_id: str, after: int, host: Host, limits: Limits
) -> int:
    """Send a long history, within the limits of a long read. Gives the version that it reached."""
    if (await host.log.live(table_id)).table.version - after <= SHORT_READ_EVENTS:
        return after
    with limits.costly(socket, Work.LONG_READ):
        async with limits.long_reads.turn():
            updates = await _updates(host, table_id, after)
        # The turn is over by now, so a client that reads slowly holds up nobody else.
        for update in updates:
            await _send(socket, update)
            await asyncio.sleep(0)
    return after + len(updates)


async def _converse(
    socket: WebSocket, table_id: str, after: int, host: Host, rooms: Rooms, limits: Limits
) -> None:
    visitor = Visitor()

    async def send_updates() -> None:
        reached = await _catch_up(socket, table_id, after, host, limits)
        async with aclosing(host.log.follow(table_id, reached)) as steps:
            async for step in steps:
                await _send(socket, step.update_json())

    async def send_presence() -> None:
        while await visitor.changed.wait():
            visitor.changed.clear()
            await _send(socket, _PRESENCE.dump_json(await rooms.presence(table_id)).decode())

    async def hear_hellos() -> None:
        while (message := await socket.receive())["type"] == "websocket.receive":
            with suppress(ValidationError):
                token = Hello.model_validate_json(message.get("text") or "").token
                await host.log.live(table_id)
                seat = await (
                    seat_of_bearer(table_id, socket, token)
                    if token
                    else seat_if_any(table_id, socket)
                )
                rooms.enter(table_id, visitor, seat)
            await asyncio.sleep(_SECONDS_BETWEEN_MESSAGES)

    tasks = [asyncio.create_task(work()) for work in (send_updates, send_presence, hear_hellos)]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        rooms.leave(table_id, visitor)
    if errors := [error for task in done if (error := task.exception())]:
        raise errors[0]


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError as error:  # How Uvicorn tells of a socket that it has just closed itself.
        raise WebSocketDisconnect from error
