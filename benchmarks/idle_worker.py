"""What a worker on PostgreSQL spends on tables that it does not follow.

Two servers share a database. One serves every game, each with a clock. The other has one game of
its own, in which nobody moves, so that it listens for notices and shares its visitors.
"""

import argparse
import asyncio

from benchmarks.support.crowd import MOVE_SECONDS, Crowd, Habits
from dicearena.server.limits import raise_file_limit
from tests.support.client import run
from tests.support.server import Server
from tests.support.serving import cpu_seconds, serving


async def measure(busy: Server, idle: Server, games: int, seconds: float) -> None:
    crowd, bystanders = Crowd(busy.port, Habits(clock=600)), Crowd(idle.port, Habits())
    await bystanders.add("knucklebones", 1)
    await crowd.add("knucklebones", games)
    crowd.playing.set()
    await asyncio.sleep(MOVE_SECONDS)
    before = [cpu_seconds(server.process.pid) for server in (busy, idle)]
    await asyncio.sleep(seconds)
    served, spent = (
        (cpu_seconds(server.process.pid) - then) / seconds
        for server, then in zip((busy, idle), before, strict=True)
    )
    assert not crowd.failures, crowd.failures[0]
    print(f"{games:,} games: {served:.1%} of a core for their worker, {spent:.2%} for the other")
    print(f"That is {spent / served:.1%} as much.")
    await crowd.leave()
    await bystanders.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=900)
    parser.add_argument("--seconds", type=float, default=20)
    options = parser.parse_args()
    raise_file_limit()
    with serving("postgresql") as (busy, _), Server(busy.home, "--db", busy.database) as idle:
        run(measure(busy, idle, options.games, options.seconds))


if __name__ == "__main__":
    main()
