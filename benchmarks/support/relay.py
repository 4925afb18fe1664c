"""The least that a game server on Uvicorn can do: no rules, seats or checks.

It reads a message, commits it to SQLite with the others of the next 10 ms, and sends 1 kB to both
players. Run: python relay.py PORT FILE
"""

import asyncio
import json
import sqlite3
import sys

import uvicorn
from starlette.types import Receive, Scope, Send


class Relay:
    def __init__(self, file: str) -> None:
        self._database = sqlite3.connect(file, check_same_thread=False)
        self._database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE moves (game, number, text, PRIMARY KEY (game, number))"
        )
        self._players: dict[str, list[Send]] = {}
        self._pending: dict[asyncio.Future[None], tuple[str, int, str]] = {}
        self._committing: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        players = self._players.setdefault(scope["path"], [])
        players.append(send)
        while text := (await receive()).get("text"):
            number, committed = json.loads(text)["version"] + 1, asyncio.Future[None]()
            self._pending[committed] = scope["path"], number, text
            self._committing = self._committing or asyncio.create_task(self._commit())
            await committed
            answer = json.dumps({"version": number, "view": "x" * 1000})
            for player in players:
                await player({"type": "websocket.send", "text": answer})

    async def _commit(self) -> None:
        while self._pending:
            await asyncio.sleep(0.01)
            batch, self._pending = self._pending, {}
            await asyncio.to_thread(self._store, list(batch.values()))
            for committed in batch:
                committed.set_result(None)
        self._committing = None

    def _store(self, rows: list[tuple[str, int, str]]) -> None:
        with self._database:
            self._database.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)


if __name__ == "__main__":
    uvicorn.run(
        Relay(sys.argv[2]),
        port=int(sys.argv[1]),
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        lifespan="off",
        log_level="critical",
    )
