"""One player's server: how soon it is ready, its memory, and how fast it answers.

Run: python -m benchmarks.server [--moves N] [--flicks N]
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import closing

from benchmarks.support.timing import play, time_moves
from dicearena.hosting.database_host import DatabaseHost
from dicearena.tables.actions import Flick
from tests.support.client import Client, choose, new_table, run
from tests.support.server import Server
from tests.support.serving import (
    cpu_seconds,
    megabytes,
    seconds_to_start,
    serving,
    spread,
)

STARTS = 5


def start_up() -> None:
    with tempfile.TemporaryDirectory() as home:
        first, *later = (seconds_to_start(home) for _ in range(1 + STARTS))
    print(f"Ready: {statistics.median(later):.2f} s; with a new database {first:.2f} s")


async def knucklebones(server: Server, moves: int) -> None:
    before = cpu_seconds(server.process.pid)
    times = await time_moves(server.port, moves)
    cost = 1000 * (cpu_seconds(server.process.pid) - before) / len(times)
    print(f"Knucklebones move: {spread(times)}; {cost:.2f} ms of the server's CPU each")


async def flicks(server: Server, count: int) -> None:
    """Each flick is simulated again here, from the same position with the same seed."""
    rng = random.Random(0)
    timed: list[tuple[str, int, Flick, float]] = []
    with closing(Client(server.port)) as client:
        await client.ok("GET", "/api/throws/toss")  # As the page does before the first flick.
        while len(timed) < count:
            async for view, action, seconds in play(client, "highdice", rng):
                if action["type"] == "flick":
                    timed.append((view["id"], view["version"], Flick(**action), seconds))
                if len(timed) == count:
                    break
    import dicearena.highdice.simulation  # noqa: F401

    bare, beyond = [], []
    async with DatabaseHost(f"sqlite:///{server.home / 'games.sqlite'}") as host:
        logs = {id_: await host.log.steps(id_, 0) for id_ in {entry[0] for entry in timed}}
    for table_id, version, flick, seconds in timed:
        table, start = logs[table_id][version - 1].table, time.perf_counter()
        table.play.answer(flick, table.chance, table.moved)
        bare.append(time.perf_counter() - start)
        beyond.append(seconds - 2 * bare[-1])
    print(f"Flick: {spread([entry[3] for entry in timed])}\n  bare simulation: {spread(bare)}")
    print(f"  beyond twice its own simulation: {spread(beyond)}")
    print(f"  within that plus 20 ms: {sum(late <= 0.02 for late in beyond)} of {len(beyond)}")


async def memory_in_play(server: Server) -> None:
    """Both games against the strongest bot, each reviewed, with all of it at once."""
    pid, peak = server.process.pid, 0.0

    async def against_master(game: str) -> None:
        rng = random.Random(0)
        with closing(Client(server.port)) as client:
            made = await client.ok("POST", "/api/tables", new_table(game, "human", "bot:master"))
            path, token = f"/api/tables/{made['id']}", made["tokens"][0]
            while not (view := await client.ok("GET", path))["over"] and view["version"] < 30:
                if view["turn"] == 0:
                    body = {"version": view["version"], "action": choose(view, rng)}
                    await client.ok("POST", f"{path}/actions", body, token)
                await asyncio.sleep(0.05)
            await client.ok("GET", f"{path}/review")

    playing = asyncio.gather(*map(against_master, ("knucklebones", "highdice")))
    while not playing.done():
        await asyncio.wait([playing], timeout=0.2)
        peak = max(peak, megabytes(pid))
    playing.result()
    print(f"Memory in play, with both master bots and reviews: {peak:.0f} MB at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=3000)
    parser.add_argument("--flicks", type=int, default=200)
    options = parser.parse_args()
    start_up()
    with serving() as (server, _):
        server.http.get("/")
        print(f"Memory before the first game: {megabytes(server.process.pid):.0f} MB")
        run(knucklebones(server, options.moves))
        run(flicks(server, options.flicks))
        run(memory_in_play(server))


if __name__ == "__main__":
    main()
