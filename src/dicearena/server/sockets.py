"""What a WebSocket route does."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect
from starlette.types import Message

from dicearena.errors import DiceArenaError
from dicearena.server.metrics import count_refusal


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    """Accept the socket. A refusal closes it with 4000 plus the HTTP status."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            yield
        except DiceArenaError as error:
            with suppress(RuntimeError):  # The other side closed first.
                await socket.send(closing_message(error))


def closing_message(error: DiceArenaError) -> Message:
    count_refusal(error.code)
    reason = str(error).encode()[:123].decode(errors="ignore")  # All that the frame has room for.
    return {"type": "websocket.close", "code": 4000 + error.status, "reason": reason}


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
