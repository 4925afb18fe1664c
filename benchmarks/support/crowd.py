"""Pairs of players who do what the web app does, at a move every 3 s.

A move is timed from when it was due to be sent until the opponent's socket has all its events, so
any delay in this program counts against the server.
"""

import asyncio
import json
import random
import secrets
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from typing import Literal

from benchmarks.support.wire import Wire
from tests.support.client import PATIENCE, Client, Json, choose, new_table

MOVE_SECONDS = 3
MOVES_A_GAME = 24
_TICKS_A_SECOND = 20


@dataclass(frozen=True)
class Habits:
    way: Literal["socket", "http", "relay"] = "socket"
    hello_seconds: int = 2
    """Of silence, after which a page says hello. With 0 it does so only once."""
    turnover: bool = True
    """Whether games end, and are replaced, from the start on."""
    clock: int | None = None


class Pair:
    """One game, with its two sockets."""

    def __init__(self, crowd: "Crowd", game: str, number: int) -> None:
        self.crowd, self.game, self.way = crowd, game, crowd.habits.way
        self.rng, self.address = random.Random(number), f"10.0.{number // 256}.{number % 256}"
        self.clients = [Client(crowd.port, self.address) for _ in range(2)]
        self.wires = [Wire(partial(self._hear, seat)) for seat in range(2)]
        self.tokens, self.path = ["", ""], f"/{number}"
        self.version, self.turn, self.over = 0, 0, False
        self._view: Json = None
        self._newest = b""
        self._waiting: tuple[int, asyncio.Future[float]] | None = None

    async def sit_down(self, stack: ExitStack) -> None:
        for client in self.clients:
            stack.enter_context(closing(client))
        if self.way != "relay":
            await self._create()
        query = f"/events?after={self.version}" + "&batch=1" * (self.way == "socket")
        for wire, token in zip(self.wires, self.tokens, strict=True):
            await wire.open(self.crowd.port, self.path + query, self.address)
            stack.callback(wire.close)
            if token:
                hello = json.dumps({"type": "hello", "token": token}).encode()
                wire.send(hello)
                (bucket := self.rng.choice(self.crowd.hellos))[wire] = hello
                stack.callback(bucket.pop, wire)

    async def _create(self) -> None:
        host, guest = self.clients
        order = new_table(self.game, "human", "invite") | {"clock": self.crowd.habits.clock}
        made = await host.ok("POST", "/api/tables", order)
        path = self.path = f"/api/tables/{made['id']}"
        await host.ok("GET", f"{path}/events")
        await host.ok(
            "POST", f"{path}/entropy", {"entropy": secrets.token_hex(16)}, made["tokens"][0]
        )
        await guest.ok("GET", path)
        joined = await guest.ok("POST", f"{path}/join", {"entropy": secrets.token_hex(16)})
        self.tokens = [made["tokens"][0], joined["token"]]
        self._take(await guest.ok("GET", path))
        if self.way == "socket":  # A browser's idle connection would soon be closed too.
            host.close()
            guest.close()

    async def move(self) -> float:
        """Gives the time at which the opponent had it."""
        seat, heard = self.turn, asyncio.Future[float]()
        self._waiting = 1 - seat, heard
        body = {"version": self.version, "action": self._choose()}
        async with asyncio.timeout(PATIENCE):
            if self.way == "http":
                await self.clients[seat].ok("POST", f"{self.path}/actions", body, self.tokens[seat])
            else:
                self.wires[seat].send(json.dumps({"type": "act", "id": 1, **body}).encode())
            return await heard

    def _choose(self) -> Json:
        if self._view:
            return choose(self._view, self.rng)
        legal = self._newest.rpartition(b'"legal":[')[2].partition(b"]")[0]
        column = self.rng.choice([digit - 48 for digit in legal if 48 <= digit <= 50] or [0])
        return {"type": "place", "column": column}

    def _take(self, view: Json) -> None:
        self._view, self.version, self.turn, self.over = (
            view,
            view["version"],
            view["turn"],
            view["over"],
        )

    def _hear(self, seat: int, message: bytes) -> None:
        if message.startswith(b'{"type":"refused"'):
            self.crowd.failures.append(message.decode())
        if message.startswith((b'{"type"', b'{"seats"')):  # Presence, or an answer alone.
            return
        if self.game == "highdice":
            update = json.loads(message)
            view = update.get("updates", [update])[-1]["view"]
            if view["version"] >= self.version:
                self._take(view)
        if not self._waiting or self._waiting[0] != seat:
            return
        if self.way == "relay":
            self.version, self.turn = self.version + 1, seat
        elif self.game == "knucklebones":
            # Reading a whole view would cost as much as writing it does.
            self.over = b'"over":true' in message
            if b'"type":"rolled"' not in message and not self.over:
                return
            self._view, self._newest, self.version, self.turn = (
                None,
                message,
                self.version + 2,
                seat,
            )
        (_, heard), self._waiting = self._waiting, None
        if not heard.done():
            heard.set_result(time.perf_counter())


class Crowd:
    def __init__(self, port: int, habits: Habits) -> None:
        self.port, self.habits = port, habits
        self.delays: dict[str, list[float]] = defaultdict(list)
        self.failures: list[str] = []
        self.hellos: list[dict[Wire, bytes]] = [{} for _ in range(_TICKS_A_SECOND)]
        self.playing = asyncio.Event()
        """Moves are made only while this is set."""
        self._tasks = [asyncio.create_task(self._say_hello())]
        self._door = asyncio.Semaphore(16)

    async def add(self, game: str, count: int) -> None:
        """Seat that many more games."""
        seated = [asyncio.Event() for _ in range(count)]
        for event in seated:
            self._tasks.append(
                asyncio.create_task(self._keep_playing(game, len(self._tasks), event))
            )
        async with asyncio.timeout(2 * PATIENCE):
            for event in seated:
                await event.wait()

    async def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    async def _say_hello(self) -> None:
        due = time.perf_counter()
        while True:
            for bucket in self.hellos:
                due += 1 / _TICKS_A_SECOND
                await asyncio.sleep(due - time.perf_counter())
                for wire, hello in bucket.items() if self.habits.hello_seconds else ():
                    wire.silence += 1
                    if wire.silence == self.habits.hello_seconds:
                        wire.send(hello)

    async def _keep_playing(self, game: str, number: int, seated: asyncio.Event) -> None:
        rng = random.Random(number)
        # A first game is left early, as if it had begun before, so that games end at a steady rate.
        most = rng.randint(1, MOVES_A_GAME) if self.habits.turnover else None
        while True:
            try:
                with ExitStack() as stack:
                    pair = Pair(self, game, number)
                    async with self._door, asyncio.timeout(PATIENCE):
                        await pair.sit_down(stack)
                    seated.set()
                    await self._play(pair, rng, most)
            except Exception as error:
                self.failures.append(repr(error))
                seated.set()
                await asyncio.sleep(MOVE_SECONDS)
            most = None

    async def _play(self, pair: Pair, rng: random.Random, most: int | None) -> None:
        due, moves = 0.0, 0
        while not pair.over and moves != most:
            await asyncio.sleep(due - time.perf_counter())
            if not (due and self.playing.is_set()):
                await self.playing.wait()
                due = time.perf_counter() + rng.uniform(0, MOVE_SECONDS)
                continue
            sent = min(due, time.perf_counter())
            delay = await pair.move() - sent
            self.delays[pair.game].append(delay)
            due, moves = max(due + MOVE_SECONDS, time.perf_counter()), moves + 1
        await asyncio.sleep(rng.uniform(0, MOVE_SECONDS))
