"""Which seat is asking. Its token acts for it, and so do the key and the cookie of its player."""

from fastapi import Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from dicearena.club.players.profiles import KEY_LENGTH
from dicearena.hosting.host import Host
from dicearena.language import t
from dicearena.server import cookies
from dicearena.server.callers import bearer_of, caller_of
from dicearena.sides import Seat
from dicearena.tables.refusals import WrongTokenError


async def seat_of_bearer(table_id: str, connection: HTTPConnection, secret: str) -> Seat:
    """The seat of a token or of a key, or WrongTokenError."""
    host: Host = connection.app.state.host
    if len(secret) == KEY_LENGTH:
        seat = await _seat_of_player(table_id, connection, secret)
        if seat is not None:
            return seat
    return await host.seat_of(table_id, secret)


async def seat_if_any(table_id: str, connection: HTTPConnection) -> Seat | None:
    try:
        return await seat_of(table_id, connection)
    except WrongTokenError:
        return None


class SeatOfBearer(HTTPBearer):
    """The caller's seat, and the OpenAPI document says that a token is required."""

    async def __call__(self, table_id: str, request: Request) -> Seat:  # type: ignore[override]
        return await seat_of(table_id, request)


async def seat_of(table_id: str, connection: HTTPConnection, secret: str | None = None) -> Seat:
    """By that token or key, or else by the connection's header or cookie. Or WrongTokenError."""
    if secret := secret or bearer_of(connection):
        return await seat_of_bearer(table_id, connection, secret)
    seat = await _seat_of_player(table_id, connection) if cookies.read(connection) else None
    if seat is None:
        reason = t("send the seat's token, as {header}", header="'Authorization: Bearer TOKEN'")
        raise WrongTokenError(reason, code="missing_token")
    return seat


async def _seat_of_player(
    table_id: str, connection: HTTPConnection, key: str | None = None
) -> Seat | None:
    host: Host = connection.app.state.host
    table = (await host.log.live(table_id)).table
    if not (table.setup.policy.online and (player := await caller_of(connection, key))):
        return None
    if table.free_seats and player.id not in table.setup.profiles:
        table = (await host.log.current(table_id)).table  # They may have joined on another worker.
    host.runner.attention.note(table_id)
    return table.setup.seat_of(player.id)
