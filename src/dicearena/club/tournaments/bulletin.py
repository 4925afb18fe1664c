"""Every player polls their tournament, so its JSON is written once for them all."""

import asyncio
import gzip
import hashlib
import time
from collections import OrderedDict
from dataclasses import dataclass, field

from pydantic import TypeAdapter
from sqlalchemy import Connection

from dicearena.club.club import Club
from dicearena.club.tournaments import showing, stored
from dicearena.club.tournaments.shapes import Tournament

_KEPT = 64
_NAMES_SECONDS = 2
"""A new name does not change a tournament's version, and shows within this time."""

_JSON = TypeAdapter(Tournament)


@dataclass(frozen=True, slots=True)
class Edition:
    version: int
    written_at: float
    json: bytes
    gzipped: bytes
    etag: str


@dataclass(slots=True)
class _Slot:
    edition: Edition | None = None
    read_at: float = 0.0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Bulletin:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._slots = OrderedDict[str, _Slot]()

    async def latest(self, tournament: str) -> Edition:
        """Shows every change made before the call. Callers who wait together share one reading."""
        asked_at = time.perf_counter()
        slot = self._slots[tournament] = self._slots.pop(tournament, _Slot())
        if len(self._slots) > _KEPT:
            self._slots.popitem(last=False)
        async with slot.lock:
            if not slot.edition or slot.read_at <= asked_at:
                began = time.perf_counter()
                slot.edition = await self._club.read(_refresh, tournament, slot.edition)
                slot.read_at = began
            return slot.edition


def _refresh(connection: Connection, tournament: str, last: Edition | None) -> Edition:
    now = time.monotonic()
    fresh = last and now < last.written_at + _NAMES_SECONDS
    if last and fresh and stored.find(connection, tournament).version == last.version:
        return last
    shown = showing.show(connection, tournament)
    json = _JSON.dump_json(shown)
    etag = f'W/"{hashlib.sha256(json).hexdigest()[:20]}"'
    return Edition(shown.version, now, json, gzip.compress(json, 3), etag)
