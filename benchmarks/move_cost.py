"""The processor time of a move beside a bare relay's, and the memory of a live game.

Both run at once, so that a machine whose speed varies treats them alike. The relay gets no hellos.
No game ends meanwhile: `benchmarks.load` counts new tables too.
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


async def measure(crowds: dict[int, Crowd], seconds: float) -> str:
    """`crowds` are by the id of their server's process, the relay's first."""
    gc.collect()
    await asyncio.sleep(1.5)
    before, own = {pid: cpu_seconds(pid) for pid in crowds}, time.process_time()
    for crowd in crowds.values():
        crowd.delays.clear()
    await asyncio.sleep(seconds)
    moves = {pid: len(crowd.delays["knucklebones"]) for pid, crowd in crowds.items()}
    floor, cost = (1000 * (cpu_seconds(pid) - before[pid]) / moves[pid] for pid in crowds)
    own = 1000 * (time.process_time() - own) / sum(moves.values())
    assert not (failures := [each for crowd in crowds.values() for each in crowd.failures]), (
        failures
    )
    return (
        f"{cost:.3f} ms, {cost / floor:.2f} times the relay's {floor:.3f} ms;"
        f" this program {own:.3f} ms; {min(moves.values()) / seconds:.0f} a second"
    )


async def compare(options: argparse.Namespace, relay: tuple[int, int], rate: int) -> None:
    games, quiet = rate * MOVE_SECONDS, Habits(hello_seconds=0, turnover=False)
    with serving(options.db, options.workers) as (server, _):
        pid, empty = server.process.pid, megabytes(server.process.pid)
        crowds = {
            relay[0]: Crowd(relay[1], replace(quiet, way="relay")),
            pid: Crowd(server.port, quiet),
        }
        for crowd in crowds.values():
            await crowd.add("knucklebones", games)
        for crowd in crowds.values():
            crowd.playing.set()
        print(f"{rate:,} moves a second, in {games:,} games")
        print("  a move:", await measure(crowds, options.seconds), flush=True)
        crowds[pid].habits = replace(quiet, hello_seconds=Habits().hello_seconds)
        print("  with its hellos:", await measure(crowds, options.seconds))
        print(f"  {1000 * (megabytes(pid) - empty) / games:.0f} kB a game")
        for crowd in crowds.values():
            await crowd.leave()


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
