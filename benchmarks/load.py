"""Many live games at once: how soon a move reaches the opponent, and in how much memory.

Run: python -m benchmarks.load [--db postgresql] [--workers N] [--games N] [--step N]

Each game has two sockets and a move every 3 s, and one that ends is replaced. A move is timed
from when it was due to be sent until the opponent's socket has all its events, so any delay in
this program counts against the server.
"""

import argparse
import asyncio
import gc
import json
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing, suppress

import psutil
from websockets.asyncio.client import ClientConnection

from dicearena.server.limits import raise_file_limit
from tests.support.client import PATIENCE, Client, Json, choose, new_table, run, version_of
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.serving import (
    add_server_options,
    cpu_seconds,
    megabytes,
    percentile,
    serving,
    spread,
)

MOVE_SECONDS = 3
HIGH_DICE_GAMES = 20
TARGET_SECONDS = 0.1
SEATING_SECONDS = 90
# Games begin up to this many moves in, so that some end and some begin throughout.
HEAD_START = 16


class Ear:
    """One player's socket."""

    def __init__(self, socket: ClientConnection) -> None:
        self._version, self._at = 0, 0.0
        self._news = asyncio.Event()
        self.task = asyncio.create_task(self._listen(socket))

    async def _listen(self, socket: ClientConnection) -> None:
        async for message in socket:
            if version := version_of(str(message)):
                self._version, self._at = version, time.perf_counter()
                self._news.set()

    async def heard(self, version: int) -> float:
        async with asyncio.timeout(PATIENCE):
            while self._version < version:
                self._news.clear()
                await self._news.wait()
        return self._at


class Crowd:
    def __init__(self, port: int) -> None:
        self.port = port
        self.pairs: list[asyncio.Task[None]] = []
        self.delays: dict[str, list[float]] = defaultdict(list)
        self.failures: list[str] = []
        self._door = asyncio.Semaphore(16)

    async def add(self, game: str, count: int) -> None:
        """Seat that many games, or as many as the server takes in a bounded time."""
        seated = [asyncio.Event() for _ in range(count)]
        for event in seated:
            self.pairs.append(asyncio.create_task(self._pair(game, len(self.pairs), event)))
        with suppress(TimeoutError):
            async with asyncio.timeout(SEATING_SECONDS):
                for event in seated:
                    await event.wait()
        if standing := sum(not event.is_set() for event in seated):
            self.failures.append(f"{standing} games were not seated in {SEATING_SECONDS} s")

    async def _pair(self, game: str, number: int, seated: asyncio.Event) -> None:
        rng, address = random.Random(number), f"10.0.{number // 256}.{number % 256}"
        clients = [Client(self.port, address) for _ in range(2)]
        while True:
            try:
                async with AsyncExitStack() as stack:
                    head_start = 0 if seated.is_set() else rng.randrange(HEAD_START)
                    async with self._door:
                        table = await self._sit_down(game, clients, rng, head_start, stack)
                    seated.set()
                    await self._play(game, clients, rng, *table)
            except Exception as error:
                self.failures.append(repr(error))
                seated.set()
                await asyncio.sleep(MOVE_SECONDS)

    async def _sit_down(
        self,
        game: str,
        clients: list[Client],
        rng: random.Random,
        head_start: int,
        stack: AsyncExitStack,
    ) -> tuple[Sequence[str], Json, list[Ear]]:
        for client in clients:
            stack.enter_context(closing(client))
        made = await clients[0].ok("POST", "/api/tables", new_table(game, "human", "invite"))
        path = f"/api/tables/{made['id']}"
        tokens = made["tokens"][0], (await clients[1].ok("POST", f"{path}/join", {}))["token"]
        view = await clients[0].ok("GET", path)
        for _ in range(head_start if game == "knucklebones" else 0):
            view = await _move(clients, tokens, view, rng)
        ears = []
        for client, token in zip(clients, tokens, strict=True):
            socket = await stack.enter_async_context(client.socket(view["id"], view["version"]))
            await socket.send(json.dumps({"type": "hello", "token": token}))
            ears.append(Ear(socket))
            stack.callback(ears[-1].task.cancel)
        return tokens, view, ears

    async def _play(
        self,
        game: str,
        clients: list[Client],
        rng: random.Random,
        tokens: Sequence[str],
        view: Json,
        ears: list[Ear],
    ) -> None:
        due = time.perf_counter() + rng.uniform(0, MOVE_SECONDS)
        while not view["over"]:
            await asyncio.sleep(due - time.perf_counter())
            opponent, sent = ears[1 - view["turn"]], min(due, time.perf_counter())
            view = await _move(clients, tokens, view, rng)
            heard = await opponent.heard(view["version"])
            self.delays[game].append(heard - sent)
            due = max(due + MOVE_SECONDS, time.perf_counter())
        await asyncio.sleep(rng.uniform(0, MOVE_SECONDS))


async def _move(
    clients: list[Client], tokens: Sequence[str], view: Json, rng: random.Random
) -> Json:
    seat, body = view["turn"], {"version": view["version"], "action": choose(view, rng)}
    return await clients[seat].ok("POST", f"/api/tables/{view['id']}/actions", body, tokens[seat])


async def measure(
    crowd: Crowd, games: int, seconds: float, server: Server, postgres: Postgres | None
) -> bool:
    """Print one stage, and say whether it met the target."""
    gc.collect()
    await asyncio.sleep(MOVE_SECONDS)
    meters = {"server": lambda: cpu_seconds(server.process.pid), "players": time.process_time}
    if postgres:
        meters["PostgreSQL"] = lambda: cpu_seconds(postgres.process.pid)
    before, peak = {name: meter() for name, meter in meters.items()}, 0.0
    crowd.delays.clear()
    psutil.cpu_percent()
    start = time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        await asyncio.sleep(min(3, seconds))
        peak = max(peak, await asyncio.to_thread(megabytes, server.process.pid))
    moves, flicks = crowd.delays["knucklebones"][:], crowd.delays["highdice"][:]
    shares = (f"{name} {(meters[name]() - before[name]) / elapsed:.0%}" for name in meters)
    print(f"{games:,} games, {len(moves) / elapsed:.0f} moves a second, {peak:.0f} MB")
    print(f"  Knucklebones: {spread(moves)}\n  High Dice: {spread(flicks)}")
    print(f"  of one core: {', '.join(shares)}; the whole machine {psutil.cpu_percent():.0f}% busy")
    print(f"  failures: {len(crowd.failures)}", *crowd.failures[:1], flush=True)
    return bool(moves) and percentile(moves, 99) <= TARGET_SECONDS and not crowd.failures


async def load(options: argparse.Namespace, server: Server, postgres: Postgres | None) -> None:
    crowd, games = Crowd(server.port), options.games
    await crowd.add("highdice", options.high_dice)
    await crowd.add("knucklebones", games)
    while await measure(crowd, games, options.seconds, server, postgres) and options.step:
        if (games := games + options.step) > options.most:
            break
        await crowd.add("knucklebones", options.step)
    for pair in crowd.pairs:
        pair.cancel()
    await asyncio.wait(crowd.pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_server_options(parser)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--high-dice", type=int, default=HIGH_DICE_GAMES)
    parser.add_argument("--seconds", type=float, default=45, help="of each stage")
    parser.add_argument("--step", type=int, help="add so many games until the target is missed")
    parser.add_argument("--most", type=int, default=4500, help="but never more than this")
    options = parser.parse_args()
    raise_file_limit()
    gc.disable()  # A pause here would be blamed on the server.
    print(f"{options.db}, {options.workers} worker(s), {options.high_dice} High Dice games")
    with serving(options.db, options.workers) as (server, postgres):
        run(load(options, server, postgres))


if __name__ == "__main__":
    main()
