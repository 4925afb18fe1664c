"""A store that keeps its games in memory, for programs that need none to outlast them."""

import time
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field

from dicearena.hosting.store import Logged, Notice, OvertakenError, Write
from dicearena.sides import Seat
from dicearena.tables.clock import Heartbeat, Outage


@dataclass(slots=True)
class _Kept:
    secret: bytes
    events: list[Logged] = field(default_factory=list)
    token_hashes: dict[Seat, str] = field(default_factory=dict)
    due_at: float | None = None


class MemoryStore:
    """A `Store`. Hosts on one event loop may share it."""

    def __init__(self) -> None:
        self._tables: dict[str, _Kept] = {}
        self._listeners: list[Callable[[Notice], object]] = []
        self._heartbeat = Heartbeat()

    async def write(self, writes: Sequence[Write], stored: Callable[[], object]) -> None:
        for write in writes:
            kept = self._tables.get(write.table_id)
            if write.events[0].version != (len(kept.events) if kept else 0) + 1:
                raise OvertakenError
        for write in writes:
            if write.secret:
                self._tables[write.table_id] = _Kept(write.secret)
            kept = self._tables[write.table_id]
            kept.events += write.events
            kept.token_hashes |= write.token_hashes
            kept.due_at = write.due_at
        stored()
        for hear in self._listeners:
            hear({write.table_id: write.events[-1].version for write in writes})

    async def secret(self, table_id: str) -> bytes | None:
        kept = self._tables.get(table_id)
        return kept.secret if kept else None

    async def events(self, table_id: str, after: int = 0) -> list[Logged] | None:
        kept = self._tables.get(table_id)
        return kept.events[after:] if kept and after <= len(kept.events) else None

    async def token_hashes(self, table_id: str) -> dict[Seat, str]:
        kept = self._tables.get(table_id)
        return dict(kept.token_hashes) if kept else {}

    async def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        return {id_: len(self._tables[id_].events) for id_ in table_ids if id_ in self._tables}

    async def any_due(self) -> bool:
        return any(kept.due_at is not None for kept in self._tables.values())

    async def beat(self) -> tuple[float, Outage | None]:
        now = time.time()
        self._heartbeat = self._heartbeat.next(now)
        return now, self._heartbeat.outage

    async def claim_due(self, now: float, lease: float, held: Collection[str] = ()) -> list[str]:
        claimed = []
        for table_id, kept in self._tables.items():
            if kept.due_at is not None and kept.due_at <= now + (table_id in held) * lease / 2:
                kept.due_at = now + lease
                claimed.append(table_id)
        return claimed

    def listen(self, hear: Callable[[Notice], object]) -> None:
        self._listeners.append(hear)

    def following(self, table_id: str) -> AbstractContextManager[None]:
        return nullcontext()

    async def close(self) -> None:
        pass
