"""What routes ask for: the parts of the server, and the seat of the caller."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection

from dicearena.hosting.database_host import DatabaseHost
from dicearena.server import seats
from dicearena.server.costly import Costly
from dicearena.server.limits import Limits
from dicearena.server.presence import Rooms
from dicearena.server.settings import Settings
from dicearena.sides import Seat


async def _host(connection: HTTPConnection) -> DatabaseHost:
    host: DatabaseHost = connection.app.state.host
    return host


async def _settings(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.app.state.settings
    return settings


async def _rooms(connection: HTTPConnection) -> Rooms:
    rooms: Rooms = connection.app.state.rooms
    return rooms


async def _limits(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


async def _count_table(connection: HTTPConnection) -> None:
    (await _limits(connection)).count_table(connection)


async def _costly(request: Request) -> Costly:
    return Costly(request, await _limits(request))


IsCostly = Annotated[Costly, Depends(_costly)]
CREATES_A_TABLE = Depends(_count_table)
TheRooms = Annotated[Rooms, Depends(_rooms)]
TheLimits = Annotated[Limits, Depends(_limits)]
TheHost = Annotated[DatabaseHost, Depends(_host)]
TheSettings = Annotated[Settings, Depends(_settings)]
CallersSeat = Annotated[Seat, Depends(seats.SeatOfBearer(scheme_name="HTTPBearer"))]
CallersSeatIfAny = Annotated[Seat | None, Depends(seats.seat_if_any)]
