"""A store on the browser's IndexedDB. Its transactions are in `web/src/device/logs.ts`."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict
from typing import Any

from dicearena.hosting.store import Logged, Notice, OvertakenError, Write, read_log
from dicearena.language import t
from dicearena.sides import Seat
from dicearena.tables.clock import Heartbeat, Outage
from dicearena.tables.events import EVENT_JSON
from dicearena.tables.refusals import UnavailableError

Logs = Callable[[str, str], Awaitable[str]]
"""Takes a transaction's name and its arguments as JSON. Gives JSON with a `value` or a `fault`."""


class IndexedStore:
    """A `Store`. Each tab has a host of its own, and all of them share the one database."""

    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        self._listeners: list[Callable[[Notice], object]] = []
        self._failing_since: float | None = None

    async def write(self, writes: Sequence[Write], stored: Callable[[], object]) -> None:
        async def commit() -> None:
            try:
                taken = await self._ask("append", [_plain(write) for write in writes])
            except UnavailableError:
                self._failing_since = self._failing_since or time.time()
                raise
            self._failing_since = None
            if not taken:
                raise OvertakenError
            stored()

        await asyncio.shield(commit())

    async def secret(self, table_id: str) -> bytes | None:
        (table,) = await self._ask("tables", [table_id])
        return bytes.fromhex(table["secret"]) if table else None

    async def events(self, table_id: str, after: int = 0) -> list[Logged] | None:
        last, rows = await self._ask("events", table_id, after)
        return read_log(rows, after, last) if last and after <= last else None

    async def token_hashes(self, table_id: str) -> dict[Seat, str]:
        (table,) = await self._ask("tables", [table_id])
        hashes = table["tokenHashes"] if table else {}
        return {Seat(int(seat)): hashed for seat, hashed in hashes.items()}

    async def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        tables = await self._ask("tables", list(table_ids))
        return {table["id"]: table["version"] for table in tables if table}

    async def any_due(self) -> bool:
        return bool(await self._ask("anyDue"))

    async def beat(self) -> tuple[float, Outage | None]:
        # Another tab may beat in between. It then finds the same outage.
        last = json.loads(await self._ask("heartbeat") or "{}")
        outage = Outage(**last["outage"]) if last.get("outage") else None
        beat = Heartbeat(last.get("beat_at", 0.0), outage).next(time.time(), self._failing_since)
        await self._ask("setHeartbeat", json.dumps(asdict(beat)))
        return beat.beat_at, beat.outage

    async def claim_due(self, now: float, lease: float, held: Collection[str] = ()) -> list[str]:
        return list(await self._ask("claimDue", now, lease, list(held)))

    def listen(self, hear: Callable[[Notice], object]) -> None:
        self._listeners.append(hear)

    def following(self, table_id: str) -> AbstractContextManager[None]:
        return nullcontext()

    def hear(self, notice: Notice) -> None:
        """Pass on what another tab has announced."""
        for hear in self._listeners:
            hear(notice)

    async def close(self) -> None:
        self._listeners.clear()

    async def _ask(self, transaction: str, *arguments: object) -> Any:
        answer = json.loads(await self._logs(transaction, json.dumps(arguments)))
        if answer.get("fault") == "full":
            message = t("this device's storage is full: free some space, and try again")
            raise UnavailableError(message, code="storage_full")
        if "fault" in answer:
            raise UnavailableError(t("this browser's storage does not answer: try again shortly"))
        return answer.get("value")


def _plain(write: Write) -> dict[str, object]:
    return {
        "id": write.table_id,
        "secret": write.secret.hex() if write.secret else None,
        "over": write.over,
        "dueAt": write.due_at,
        "tokenHashes": dict(write.token_hashes),
        "events": [
            (entry.version, entry.at, EVENT_JSON.dump_json(entry.event).decode())
            for entry in write.events
        ],
    }
