"""The players who listen to one worker. Their agendas are read together, and only while any do."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from dicearena.club.club import Club
from dicearena.club.lobby import agendas, seeks
from dicearena.club.lobby.agendas import Agenda
from dicearena.tables.refusals import UnavailableError

_ROUND_SECONDS = 0.4
_PLAYERS_A_QUERY = 5000


async def keep_alive(club: Club, owners: Collection[str]) -> None:
    """These players are still here, so their seeks live on."""
    due = bool(owners) and await club.read(seeks.need_renewal, owners)
    if due:
        await club.change(seeks.renew, owners)


class Listener:
    def __init__(self, player: str) -> None:
        self.player = player
        self.agenda: Agenda | None = None
        self.changed = asyncio.Event()


class Listeners:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._listeners: set[Listener] = set()
        self._reading = False

    @contextmanager
    def listen(self, player: str) -> Iterator[Listener]:
        listener = Listener(player)
        self._listeners.add(listener)
        if not self._reading:
            self._reading = True
            self._club.host.background.start(self._keep_reading())
        try:
            yield listener
        finally:
            self._listeners.discard(listener)

    async def _keep_reading(self) -> None:
        try:
            while listeners := list(self._listeners):
                for start in range(0, len(listeners), _PLAYERS_A_QUERY):
                    with suppress(UnavailableError):
                        await self._tell(listeners[start : start + _PLAYERS_A_QUERY])
                await asyncio.sleep(_ROUND_SECONDS)
        finally:
            self._reading = False

    async def _tell(self, listeners: list[Listener]) -> None:
        found = await self._club.read(agendas.read, {listener.player for listener in listeners})
        for listener in listeners:
            before, listener.agenda = listener.agenda, found[listener.player]
            if listener.agenda != before:
                listener.changed.set()
        await keep_alive(self._club, [player for player, agenda in found.items() if agenda.seeks])
