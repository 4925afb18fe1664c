"""A table's events so far, and who is there. Its WebSocket is in `table_sockets.py`."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response

from dicearena.hosting.host import Host
from dicearena.hosting.steps import Update
from dicearena.server.answers import json_response
from dicearena.server.dependencies import IsCostly, TheHost, TheRooms
from dicearena.server.presence import Presence

router = APIRouter(prefix="/api/tables")

After = Annotated[int, Query(ge=0)]


@router.get("/{table_id}/events", response_model=list[Update])
async def read_events(table_id: str, host: TheHost, costly: IsCostly, after: After = 0) -> Response:
    """Every event after that version.

    A WebSocket to this address gets the same, one a message, and then each new one. It is closed
    with 4000 plus the HTTP status if it is refused. A socket that sends `{"type": "hello"}`, with
    its `token` if it has a seat, counts as present, and gets the presence at each hello and
    whenever it changes. A player's key serves as a token, and with none the cookie counts.
    It may then send moves as `act` messages, which docs/http.md describes.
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
