"""A real server on a database of its own, and what its processes cost."""

import argparse
import math
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tests.support.postgres import Postgres
from tests.support.server import Server


def add_server_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--db", choices=("sqlite", "postgresql"), default="sqlite")
    parser.add_argument("--workers", type=int, default=1)


@contextmanager
def serving(
    database: str = "sqlite", workers: int = 1, env: dict[str, str] | None = None
) -> Iterator[tuple[Server, Postgres | None]]:
    """The server, and its PostgreSQL or None."""
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        postgres = stack.enter_context(Postgres()) if database == "postgresql" else None
        arguments = ["--db", postgres.new_database()] if postgres else []
        server = stack.enter_context(Server(home, "--workers", workers, *arguments, env=env))
        yield server, postgres
        assert "Traceback" not in server.errors, server.errors


def seconds_to_start(home: str, *arguments: str) -> float:
    """From starting the command until /healthz answers."""
    start = time.perf_counter()
    with Server(home, *arguments):
        return time.perf_counter() - start


def megabytes(pid: int) -> float:
    """The resident memory of a process and all below it. Shared pages count once for each."""
    return _total(pid, lambda process: process.memory_info().rss) / 1e6


def cpu_seconds(pid: int) -> float:
    return _total(pid, lambda process: sum(process.cpu_times()[:4]))


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[max(math.ceil(len(values) * percent / 100) - 1, 0)]


def spread(seconds: Sequence[float]) -> str:
    marks = (("median", 50), ("99%", 99), ("worst", 100))
    figures = (f"{name} {1000 * percentile(seconds, mark):.1f} ms" for name, mark in marks)
    return f"{', '.join(figures)} (n = {len(seconds):,})" if seconds else "none"


def _total(pid: int, measure: Callable[[psutil.Process], float]) -> float:
    total, top = 0.0, psutil.Process(pid)
    for process in (top, *top.children(recursive=True)):
        with suppress(psutil.Error):
            total += measure(process)
    return total
