"""What a WebSocket route does."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect
from starlette.requests import HTTPConnection
from starlette.types import Send

from dicearena.errors import DiceArenaError
from dicearena.server.messages import refused


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    """Accept the socket. A refusal within the block closes it."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            yield
        except DiceArenaError as error:
            await close_refused(socket, socket.send, error)


async def close_refused(connection: HTTPConnection, send: Send, error: DiceArenaError) -> None:
    """Close with 4000 plus the HTTP status. With `codes=1`, a `refused` message comes first.

    That message has to be asked for, since older clients take every message for an update.
    """
    refusal = refused(None, error.status, error.code, str(error))
    reason = str(error).encode()[:123].decode(errors="ignore")  # All that the frame has room for.
    with suppress(RuntimeError):  # The other side closed first.
        if connection.query_params.get("codes") in ("1", "true"):
            await send({"type": "websocket.send", "text": refusal.decode()})
        await send({"type": "websocket.close", "code": 4000 + error.status, "reason": reason})


async def run_together(*works: Coroutine[None, None, None]) -> None:
    """Until the first of them ends or fails."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    if errors := [error for task in done if (error := task.exception())]:
        raise errors[0]


async def send_text(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError as error:  # How Uvicorn tells of a socket that it has just closed itself.
        raise WebSocketDisconnect from error
