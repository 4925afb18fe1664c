"""A move, whether it came by a request or over a socket."""

import time
from typing import Literal

from dicearena.hosting.host import Host
from dicearena.hosting.requests import Turn
from dicearena.hosting.steps import Step
from dicearena.server.metrics import time_move
from dicearena.server.presence import Rooms
from dicearena.sides import Seat, other
from dicearena.tables.actions import CallOff


async def make(
    host: Host, rooms: Rooms, table_id: str, seat: Seat, turn: Turn, way: Literal["http", "socket"]
) -> Step:
    began, calls_off = time.perf_counter(), type(turn.action) is CallOff
    seen_at = await rooms.seen_at(table_id, other(seat)) if calls_off else 0.0
    step = await host.act(table_id, seat, turn.version, turn.action, seen_at)
    time_move(way, time.perf_counter() - began)
    return step
