"""What routes ask for: the parts of the server, and the seat of the caller."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from dicearena.club.players import profiles
from dicearena.hosting.database_host import DatabaseHost
from dicearena.language import t
from dicearena.server.costly import Costly
from dicearena.server.limits import Limits
from dicearena.server.presence import Rooms
from dicearena.server.settings import Settings
from dicearena.sides import Seat
from dicearena.tables.refusals import WrongTokenError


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


async def _seat(table_id: str, connection: HTTPConnection) -> Seat:
    scheme, token = get_authorization_scheme_param(connection.headers.get("Authorization"))
    if scheme.lower() != "bearer" or not token:
        reason = t("send the seat's token, as {header}", header="'Authorization: Bearer TOKEN'")
        raise WrongTokenError(reason, code="missing_token")
    host = await _host(connection)
    try:
        return await host.seat_of(table_id, token)
    except WrongTokenError:
        player = await connection.app.state.club.read(profiles.find_by_key, token)
        seat = (await host.table(table_id)).setup.seat_of(player.id) if player else None
        if seat is None:
            raise
        return seat


class _SeatOfBearer(HTTPBearer):
    """As `_seat`, and the OpenAPI document says that a token is required."""

    async def __call__(self, table_id: str, request: Request) -> Seat:  # type: ignore[override]
        return await _seat(table_id, request)


async def _seat_if_any(table_id: str, connection: HTTPConnection) -> Seat | None:
    try:
        return await _seat(table_id, connection)
    except WrongTokenError:
        return None


CallersSeat = Annotated[Seat, Depends(_SeatOfBearer(scheme_name="HTTPBearer"))]
CallersSeatIfAny = Annotated[Seat | None, Depends(_seat_if_any)]
