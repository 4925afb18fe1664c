"""What a player at another table feels while one client at the same address overloads the server.

Each scenario gets a new server. The exit status is 1 if a target is missed. The machine must be
otherwise idle, since the server's slow work runs at a low priority.
Run: python -m benchmarks.fair_shares [SCENARIO ...] [--rounds N]
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing

import psutil
from websockets.asyncio.client import ClientConnection

from tests.support.client import Client, Json, choose, new_table, run
from tests.support.server import Server
from tests.support.serving import megabytes, serving

MOST_MEGABYTES = 500
PROBES = {
    "move": ("knucklebones", "human"),
    "flick": ("highdice", "human"),
    "Knucklebones master": ("knucklebones", "bot:master"),
    "High Dice medium": ("highdice", "bot:medium"),
    "High Dice master": ("highdice", "bot:master"),
}


class Table:
    def __init__(self, client: Client, made: Json) -> None:
        self.client, self.id, self.tokens = client, made["id"], made["tokens"]
        self.path = f"/api/tables/{self.id}"

    @classmethod
    async def lay(cls, client: Client, game: str, *seats: str, mode: str = "normal") -> "Table":
        body = {**new_table(game, *seats), "mode": mode}
        return cls(client, await client.ok("POST", "/api/tables", body))

    async def view(self) -> Json:
        return await self.client.ok("GET", self.path)

    async def act(self, view: Json, action: Json) -> Json:
        body, token = {"version": view["version"], "action": action}, self.tokens[view["turn"]]
        return await self.client.ok("POST", f"{self.path}/actions", body, token or self.tokens[0])

    async def resign(self) -> None:
        while not (view := await self.view())["over"]:
            body = {"version": view["version"], "action": {"type": "resign"}}
            await self.client.send("POST", f"{self.path}/actions", body, self.tokens[0])


async def probe(client: Client, game: str, opponent: str, rng: random.Random) -> float:
    """The seconds for the first move of a new table: a person's, or else the bot's."""
    while True:
        start = time.perf_counter()
        table = await Table.lay(client, game, "human", opponent)
        view = await table.view()
        if opponent == "human":
            action, start = choose(view, rng), time.perf_counter()
            await table.act(view, action)
            return time.perf_counter() - start
        if bot_starts(view):
            version = view["version"]
            while view["turn"] == 1 and view["version"] == version:
                await asyncio.sleep(0.02)
                view = await table.view()
            seconds = time.perf_counter() - start
            await table.resign()
            return seconds


def bot_starts(view: Json) -> bool:
    return 1 in (view["turn"], view["first"])


async def measure(port: int, rounds: int) -> dict[str, list[float]]:
    rng, times = random.Random(0), defaultdict(list)
    with closing(Client(port)) as client:
        for _ in range(rounds):
            for name, (game, opponent) in PROBES.items():
                times[name].append(await probe(client, game, opponent, rng))
    return times


class Load:
    """The greedy client. All that it starts is ended with the scenario."""

    def __init__(self, port: int, stack: AsyncExitStack) -> None:
        self.port, self.stack = port, stack
        self.counts: Counter[str] = Counter()
        self.tasks: list[asyncio.Task[None]] = []

    def client(self) -> Client:
        return self.stack.enter_context(closing(Client(self.port)))

    def repeat(self, work: Callable[[], Awaitable[None]]) -> None:
        async def loop() -> None:
            while True:
                await work()

        self.tasks.append(asyncio.create_task(loop()))

    async def hang_up(self, method: str, path: str, body: bytes = b"") -> None:
        _, writer = await asyncio.open_connection("127.0.0.1", self.port)
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
        writer.write(head.encode() + body)
        await writer.drain()
        await asyncio.sleep(0.01)
        writer.close()
        self.counts["hung up"] += 1

    def hang_up_often(self, times: int, method: str, path: str, body: bytes = b"") -> None:
        async def all_of_them() -> None:
            for _ in range(times):
                await self.hang_up(method, path, body)

        self.tasks.append(asyncio.create_task(all_of_them()))


async def undo(load: Load) -> None:
    """Four loops of flick and undo at practice tables"""
    for seed in range(4):
        table = await Table.lay(load.client(), "highdice", "human", "human", mode="practice")

        async def again(table: Table = table, seed: int = seed) -> None:
            view = await table.view()
            view = await table.act(view, choose(view, random.Random(seed)))
            await table.act(view, {"type": "undo"})
            load.counts["flicks"] += 1

        load.repeat(again)


async def abandoned(load: Load) -> None:
    """300 tables at which the High Dice master starts, each looked at once and left"""
    client = load.client()
    while load.counts["tables"] < 300:
        table = await Table.lay(client, "highdice", "human", "bot:master")
        load.counts["tables"] += bot_starts(await table.view())


async def long_table(load: Load) -> tuple[Table, int]:
    table = await Table.lay(load.client(), "highdice", "human", "human", mode="entered")
    view = await table.view()
    while view["version"] < 5000:
        view = await table.act(view, {"type": "enter_flick", "faces": []})
    return table, view["version"]


async def history(load: Load) -> None:
    """A table of 5,000 events: 60 reads of the last and 60 of all, hung up, and 4 loops of all"""
    table, version = await long_table(load)
    for after in version - 1, 0:
        load.hang_up_often(60, "GET", f"{table.path}/events?after={after}")
    for _ in range(4):
        client = load.client()

        async def read(client: Client = client) -> None:
            await client.ok("GET", f"{table.path}/events")
            load.counts["whole reads"] += 1

        load.repeat(read)


async def records(load: Load) -> None:
    """A record of 1 MB posted for review 70 times, and hung up"""
    load.hang_up_often(70, "POST", "/api/reviews", b"game: highdice\n" + b"miss\n" * 199_000)


async def watchers(load: Load) -> None:
    """500 watchers join one table, one by one"""
    client = load.client()
    table = await Table.lay(client, "knucklebones", "human", "human")

    async def listen(socket: ClientConnection) -> None:
        async for _ in socket:
            load.counts["presence messages"] += 1

    async def join() -> None:
        for _ in range(500):
            socket = await load.stack.enter_async_context(client.socket(table.id, 99))
            await socket.send(json.dumps({"type": "hello"}))
            load.tasks.append(asyncio.create_task(listen(socket)))
            load.counts["watchers"] += 1

    load.tasks.append(asyncio.create_task(join()))


async def qr(load: Load) -> None:
    """20 loops that ask for a QR code of 400 emoji"""
    for _ in range(20):
        client = load.client()

        async def ask(client: Client = client) -> None:
            status, _ = await client.send("POST", "/api/qr", {"text": "🎲" * 400})
            load.counts[f"answers with {status}"] += 1

        load.repeat(ask)


Scenario = Callable[[Load], Awaitable[None]]
SCENARIOS: dict[str, Scenario] = {
    each.__name__: each for each in (undo, abandoned, history, records, watchers, qr)
}


@asynccontextmanager
async def loaded(port: int, scenario: Scenario) -> AsyncIterator[Load]:
    async with AsyncExitStack() as stack:
        load = Load(port, stack)
        try:
            await scenario(load)
            yield load
        finally:
            for task in load.tasks:
                task.cancel()
            ends = await asyncio.gather(*load.tasks, return_exceptions=True)
    if errors := [end for end in ends if isinstance(end, Exception)]:
        raise errors[0]


async def compare(server: Server, scenario: Scenario, rounds: int) -> bool:
    async def under_load() -> tuple[dict[str, list[float]], Counter[str]]:
        async with loaded(server.port, scenario) as load:
            return await measure(server.port, rounds), load.counts

    await measure(server.port, 1)  # This starts the processes and loads the engine.
    quiet = await measure(server.port, rounds)
    peak, work = 0.0, asyncio.create_task(under_load())
    while not work.done():
        await asyncio.wait([work], timeout=0.25)
        peak = max(peak, await asyncio.to_thread(megabytes, server.process.pid))
    busy, counts = work.result()
    print(f"{scenario.__doc__} ({', '.join(f'{n:,} {what}' for what, n in counts.items())})")
    print(f"  the machine's load average: {psutil.getloadavg()[0]:.1f}")
    met = [peak < MOST_MEGABYTES]
    print(f"  memory: {peak:.0f} MB at most{'' if met[-1] else ': MISSED'}")
    for name in PROBES:
        usual, worst = statistics.median(quiet[name]), max(busy[name])
        met.append(worst <= 3 * usual + 1)
        print(
            f"  {name}: quiet {usual:.3f} s; under load median {statistics.median(busy[name]):.3f}"
            f" s, worst {worst:.3f} s; allowed {3 * usual + 1:.2f} s"
            f"{'' if met[-1] else ': MISSED'}",
            flush=True,
        )
    return all(met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"there is no scenario {min(unknown)}")
    met = []
    for name in options.scenarios or SCENARIOS:
        with serving() as (server, _):
            met.append(run(compare(server, SCENARIOS[name], options.rounds)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
