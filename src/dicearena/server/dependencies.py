"""What routes ask for: the parts of the server, and the seat of the caller."""

from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from dicearena.server.limits import Limits
from dicearena.server.presence import Rooms
from dicearena.server.settings import Settings
from dicearena.tables.host import Host
from dicearena.tables.refusals import WrongTokenError


async def _host(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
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


LAYS_A_TABLE = Depends(_count_table)
TheRooms = Annotated[Rooms, Depends(_rooms)]
TheLimits = Annotated[Limits, Depends(_limits)]
TheHost = Annotated[Host, Depends(_host)]
TheSettings = Annotated[Settings, Depends(_settings)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _seat(table_id: str, connection: HTTPConnection, bearer: _Bearer) -> int:
    if bearer is None:
        raise WrongTokenError("send the seat's token, as 'Authorization: Bearer TOKEN'")
    return await (await _host(connection)).seat_of(table_id, bearer.credentials)


CallersSeat = Annotated[int, Depends(_seat)]
