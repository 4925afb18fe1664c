"""Remembers whose key or cookie a secret is, so that a move needs no query to tell."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from dicearena.club.club import Club
from dicearena.club.players import profiles
from dicearena.club.players.profiles import Profile

CHECK_SECONDS = 2.0
"""A ban or a new key from another process holds this much later. One query checks for everyone."""
_REMEMBERED = 50_000


class Credential(NamedTuple):
    find: Callable[[Connection, str], Profile | None]
    secret: str

    def owner(self, connection: Connection) -> Profile | None:
        return self.find(connection, self.secret)


class Recognition:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._known: dict[Credential, Profile] = {}
        self._changes = 0
        self._checked_at = -math.inf
        self._checking = asyncio.Lock()

    async def find(self, credential: Credential) -> Profile | None:
        async with self._checking:
            if (now := time.monotonic()) > self._checked_at + CHECK_SECONDS:
                changes = await self._club.read(profiles.changes)
                if changes != self._changes or len(self._known) > _REMEMBERED:
                    self.forget()
                self._changes, self._checked_at = changes, now
        # If all is forgotten during the read, its answer goes into the dictionary that was dropped.
        known = self._known
        if credential not in known and (player := await self._club.read(credential.owner)):
            known[credential] = player
        return known.get(credential)

    def forget(self) -> None:
        """After a change by this process, which then holds at once."""
        self._known = {}
