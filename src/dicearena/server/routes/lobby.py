"""The lobby, and each player's agenda: by request, or over a WebSocket."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket
from pydantic import TypeAdapter

from dicearena.club.lobby import agendas, overview
from dicearena.club.lobby.agendas import Agenda
from dicearena.club.lobby.listening import Listener, Listeners, keep_alive
from dicearena.club.lobby.overview import Lobby
from dicearena.server.callers import Caller, CallerIfAny, TheClub, require_caller
from dicearena.server.club_limits import Use, limited
from dicearena.server.dependencies import TheLimits
from dicearena.server.sockets import accepted, run_together, send_text

router = APIRouter(prefix="/api")

_AGENDA = TypeAdapter(Agenda)
_REPEAT_SECONDS = 5
_TRUST_SECONDS = 60
"""A socket's key is checked this often, as it may have been replaced or its player banned."""
_SECONDS_BETWEEN_MESSAGES = 0.05


@router.get("/lobby", dependencies=[limited(Use.READ)])
async def read_lobby(caller: CallerIfAny, club: TheClub) -> Lobby:
    """Other players' open challenges, and live games. A game by private link is never here."""
    return await club.read(overview.read, caller.id if caller else None)


@router.get("/agenda", dependencies=[limited(Use.READ)])
async def read_agenda(caller: Caller, club: TheClub) -> Agenda:
    """Your seeks, the challenges to you, and your unfinished public games. It keeps seeks alive.

    A WebSocket to this address gets the same whenever it changes, and every 5 s. It is closed with
    4000 plus the HTTP status if it is refused.
    """
    await keep_alive(club, [caller.id])
    return (await club.read(agendas.read, [caller.id]))[caller.id]


@router.websocket("/agenda")
async def follow_agenda(socket: WebSocket, limits: TheLimits) -> None:
    listeners: Listeners = socket.app.state.listeners
    async with accepted(socket):
        with limits.socket(socket), listeners.listen((await require_caller(socket)).id) as listener:
            await run_together(_send_agendas(socket, listener), _until_closed(socket))


async def _send_agendas(socket: WebSocket, listener: Listener) -> None:
    checked_at = time.monotonic()
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(listener.changed.wait(), _REPEAT_SECONDS)
        listener.changed.clear()
        if time.monotonic() > checked_at + _TRUST_SECONDS:
            await require_caller(socket)
            checked_at = time.monotonic()
        if listener.agenda:
            await send_text(socket, _AGENDA.dump_json(listener.agenda).decode())


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] == "websocket.receive":  # noqa: ASYNC110
        await asyncio.sleep(_SECONDS_BETWEEN_MESSAGES)
