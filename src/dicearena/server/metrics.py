"""Figures for Prometheus. Until `switch_on` is called, counting costs nothing and loads nothing.

Each worker writes its figures to files in one folder, and whichever is asked adds them all up.
"""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_MOVE_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class _Meters:
    def __init__(self) -> None:
        from prometheus_client import Counter, Gauge, Histogram

        self.sockets = Gauge("dicearena_sockets", "Open WebSockets.", multiprocess_mode="livesum")
        self.queues = Gauge(
            "dicearena_queue_length", "Jobs that wait.", ["queue"], multiprocess_mode="livesum"
        )
        self.refusals = Counter("dicearena_refusals", "Refusals, by their code.", ["code"])
        moves = Histogram(
            "dicearena_move_seconds",
            "From reading a move until it is committed.",
            ["way"],
            buckets=_MOVE_SECONDS,
        )
        self.moves = {way: moves.labels(way) for way in ("http", "socket")}


_meters: _Meters | None = None


@contextmanager
def shared_folder() -> Iterator[None]:
    """In the parent, around the lives of all workers."""
    with tempfile.TemporaryDirectory(prefix="dicearena-metrics-") as folder:
        os.environ[_FOLDER] = folder
        yield


def switch_on() -> None:
    global _meters
    _meters = _meters or _Meters()


def forget_worker(pid: int) -> None:
    """Its sockets and queues are gone. What it counted stays."""
    from prometheus_client import multiprocess

    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


def time_move(way: str, seconds: float) -> None:
    if _meters:
        _meters.moves[way].observe(seconds)


def count_refusal(code: str) -> None:
    if _meters:
        _meters.refusals.labels(code).inc()


def set_sockets(count: int) -> None:
    if _meters:
        _meters.sockets.set(count)


def set_queues(lengths: Mapping[str, int]) -> None:
    if _meters:
        for name, length in lengths.items():
            _meters.queues.labels(name).set(length)


def exposition(games: int | None) -> bytes:
    """The figures of all workers, as text. `games` is None if the database did not answer."""
    from prometheus_client import CollectorRegistry, generate_latest, multiprocess
    from prometheus_client.core import GaugeMetricFamily

    class Games:
        def collect(self) -> Iterator[GaugeMetricFamily]:
            if games is not None:
                about = "Unfinished games with an event in the last five minutes, on all servers."
                yield GaugeMetricFamily("dicearena_games", about, games)

    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    registry.register(Games())
    return generate_latest(registry)
