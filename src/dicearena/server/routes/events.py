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
from dicearena.server.presence import Presence, Rooms, Visitor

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
    whenever it changes.
    """
    updates = []
    async with costly.reading((await host.table(table_id)).version - after):
        for step in await host.log.steps(table_id, after):
            updates.append(step.update_json())
            await asyncio.sleep(0)  # A long history holds up nobody else.
    return json_response(f"[{','.join(updates)}]")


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
                await _converse(socket, table_id, after, host, rooms)
        except DiceArenaError as error:
            with suppress(RuntimeError):  # The other side closed first.
                await socket.close(4000 + error.status, _reason(error))


def _reason(error: DiceArenaError) -> str:
    """A closing frame has room for 123 bytes."""
    return str(error).encode()[:123].decode(errors="ignore")


async def _converse(socket: WebSocket, table_id: str, after: int, host: Host, rooms: Rooms) -> None:
    visitor = Visitor()

    async def send_updates() -> None:
        async with aclosing(host.log.follow(table_id, after)) as steps:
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
                rooms.enter(
                    table_id, visitor, await host.seat_of(table_id, token) if token else None
                )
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
