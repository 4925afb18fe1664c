"""How many live games a server holds, with 99% of moves seen by the opponent in 100 ms.

Games are added until that is missed. Each game that ends is replaced, so new tables and sockets
count too. With --released, that commit is measured first, with the habits of its own web app.
"""

import argparse
import asyncio
import gc
import io
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil

from benchmarks.support.crowd import MOVE_SECONDS, Crowd, Habits
from dicearena.server.limits import raise_file_limit
from tests.support.client import run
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

TARGET_SECONDS = 0.1


async def measure(
    crowd: Crowd, games: int, seconds: float, server: Server, postgres: Postgres | None
) -> bool:
    """Print one stage, and say whether it met the target."""
    gc.collect()
    crowd.playing.set()
    await asyncio.sleep(MOVE_SECONDS)
    meters: dict[str, Callable[[], float]] = {
        "server": lambda: cpu_seconds(server.process.pid),
        "players": time.process_time,
    }
    if postgres:
        meters["PostgreSQL"] = lambda: cpu_seconds(postgres.process.pid)
    before = {name: meter() for name, meter in meters.items()}
    crowd.delays.clear()
    psutil.cpu_percent()
    await asyncio.sleep(seconds)
    moves, flicks = crowd.delays["knucklebones"][:], crowd.delays["highdice"][:]
    crowd.playing.clear()
    shares = (f"{name} {(meters[name]() - before[name]) / seconds:.0%}" for name in meters)
    memory = megabytes(server.process.pid)
    print(f"{games:,} games, {len(moves) / seconds:.0f} moves a second, {memory:.0f} MB")
    print(f"  Knucklebones: {spread(moves)}\n  High Dice: {spread(flicks)}")
    print(f"  of one core: {', '.join(shares)}; the whole machine {psutil.cpu_percent():.0f}% busy")
    print(f"  failures: {len(crowd.failures)}", *crowd.failures[:1], flush=True)
    return bool(moves) and percentile(moves, 99) <= TARGET_SECONDS and not crowd.failures


async def capacity(
    options: argparse.Namespace, habits: Habits, stages: range, source: Path | None = None
) -> int:
    """The most games that met the target."""
    env = {"PYTHONPATH": str(source)} if source else {}
    with serving(options.db, options.workers, env=env) as (server, postgres):
        crowd, held = Crowd(server.port, habits), 0
        await crowd.add("highdice", options.high_dice)
        for games in stages:
            await crowd.add("knucklebones", games - held)
            if not await measure(crowd, games, options.seconds, server, postgres):
                break
            held = games
        await crowd.leave()
    return held


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_server_options(parser)
    stages = {"type": int, "nargs": 3, "metavar": ("FIRST", "MOST", "STEP")}
    parser.add_argument("--games", default=[2000, 9000, 500], **stages)  # type: ignore[arg-type]
    parser.add_argument("--released", metavar="COMMIT", help="such as 6551792")
    parser.add_argument("--released-games", default=[400, 3000, 200], **stages)  # type: ignore[arg-type]
    parser.add_argument("--high-dice", type=int, default=20, help="games beside them")
    parser.add_argument("--seconds", type=float, default=20, help="of each stage")
    options = parser.parse_args()
    raise_file_limit()
    gc.disable()  # A pause here would be blamed on the server.
    print(f"{options.db}, {options.workers} worker(s), {options.high_dice} High Dice games")
    held = {}
    if options.released:
        archive = subprocess.check_output(["git", "archive", options.released, "src"])
        with (
            tempfile.TemporaryDirectory() as folder,
            tarfile.open(fileobj=io.BytesIO(archive)) as tar,
        ):
            tar.extractall(folder, filter="data")
            habits, source = Habits("http", hello_seconds=5), Path(folder) / "src"
            held[options.released] = run(
                capacity(options, habits, _range(*options.released_games), source)
            )
    held["this checkout"] = run(capacity(options, Habits(), _range(*options.games)))
    for name, games in held.items():
        print(f"{name} holds {games:,} games")


def _range(first: int, most: int, step: int) -> range:
    return range(first, most + 1, step)


if __name__ == "__main__":
    main()
