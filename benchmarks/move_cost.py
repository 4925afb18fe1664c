"""The processor time of a move beside a bare relay's, and the memory of a live game.

The two take turns in one run. No game ends meanwhile: `benchmarks.load` counts new tables too.
"""

import argparse
import asyncio
import gc
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from socket import create_connection

from benchmarks.support.crowd import MOVE_SECONDS, Crowd, Habits
from dicearena.server.limits import raise_file_limit
from tests.support.client import run
from tests.support.postgres import free_port
from tests.support.server import eventually
from tests.support.serving import add_server_options, cpu_seconds, megabytes, serving

RELAY = Path(__file__).parent / "support" / "relay.py"


@contextmanager
def relaying(script: Path) -> Iterator[tuple[int, int]]:
    """Its process id and its port."""

    def listening() -> bool:
        with suppress(OSError), create_connection(("127.0.0.1", port)):
            return True
        return False

    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        process = subprocess.Popen([sys.executable, script, str(port), Path(folder) / "moves"])
        try:
            eventually(listening)
            yield process.pid, port
        finally:
            process.kill()
            process.wait()


async def cost(crowd: Crowd, pid: int, seconds: float) -> float:
    """Milliseconds of processor time a move."""
    gc.collect()
    crowd.playing.set()
    await asyncio.sleep(1)
    crowd.delays.clear()
    before, own = cpu_seconds(pid), time.process_time()
    await asyncio.sleep(seconds)
    used, own = cpu_seconds(pid) - before, time.process_time() - own
    moves = len(crowd.delays["knucklebones"])
    crowd.playing.clear()
    assert not crowd.failures, crowd.failures[0]
    print(
        f"  {crowd.habits.way}, hellos {'on' if crowd.habits.hello_seconds else 'off'}:"
        f" {moves / seconds:.0f} moves a second at {1000 * used / moves:.3f} ms;"
        f" this program {1000 * own / moves:.3f} ms",
        flush=True,
    )
    return 1000 * used / moves


async def compare(options: argparse.Namespace, relay: tuple[int, int], rate: int) -> None:
    print(f"{rate:,} moves a second, in {rate * MOVE_SECONDS:,} games")
    quiet = Habits(hello_seconds=0, turnover=False)
    crowd = Crowd(relay[1], replace(quiet, way="relay"))
    await crowd.add("knucklebones", rate * MOVE_SECONDS)
    floor = await cost(crowd, relay[0], options.seconds)
    await crowd.leave()
    with serving(options.db, options.workers) as (server, _):
        pid = server.process.pid
        empty, crowd = megabytes(pid), Crowd(server.port, quiet)
        await crowd.add("knucklebones", rate * MOVE_SECONDS)
        alone = await cost(crowd, pid, options.seconds)
        crowd.habits = replace(quiet, hello_seconds=Habits().hello_seconds)
        whole = await cost(crowd, pid, options.seconds)
        each = 1000 * (megabytes(pid) - empty) / (rate * MOVE_SECONDS)
        await crowd.leave()
    print(f"  {alone / floor:.2f} times the relay, and {whole / floor:.2f} with hellos")
    print(f"  {each:.0f} kB a game")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_server_options(parser)
    parser.add_argument("--rates", type=int, nargs="+", default=[300, 1000])
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--relay", type=Path, default=RELAY, help="another program of its kind")
    options = parser.parse_args()
    raise_file_limit()
    gc.disable()
    for rate in options.rates:
        with relaying(options.relay) as relay:
            run(compare(options, relay, rate))


if __name__ == "__main__":
    main()
