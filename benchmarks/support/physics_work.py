"""The work that `highdice_builds` gives to each build of Rapier. It also runs under Pyodide."""

import sys
import time
from collections.abc import Sequence
from importlib import import_module
from itertools import islice

from dicearena.highdice import simulation
from dicearena.highdice.events import Aim, Flicked
from dicearena.highdice.game import Game
from tests.support.balance import Result, play
from tests.support.flicks import random_flicks

IN_PYODIDE = sys.platform == "emscripten"


def games(count: int) -> tuple[list[Result], dict[int, tuple[float, float]]]:
    """Games of medium against itself. Under Pyodide, also the memory after ten and after all."""
    results, memory = [], {}
    for played in range(1, count + 1):
        results.append(play(("medium", "medium"), played - 1))
        if IN_PYODIDE and played in (10, count):
            memory[played] = _megabytes()
    return results, memory


def shots(count: int) -> list[tuple[Game, Flicked]]:
    return list(islice(random_flicks(), count))


def costs(flicks: Sequence[tuple[Game, Aim]]) -> tuple[float, float]:
    """The mean ms of CPU for a flick with frames and sounds, and for a trial, once warm."""
    for _ in ("to warm up", "to measure"):
        start = cpu_seconds()
        for game, aim in flicks:
            simulation.flick(game, aim, 0)
        middle = cpu_seconds()
        for game, aim in flicks:
            simulation.try_flick(game, aim, 0)
        end = cpu_seconds()
    return 1000 * (middle - start) / len(flicks), 1000 * (end - middle) / len(flicks)


def cpu_seconds() -> float:
    if not IN_PYODIDE:
        return time.thread_time()
    usage = import_module("js").process.threadCpuUsage()
    return float(usage.user + usage.system) / 1e6


def _megabytes() -> tuple[float, float]:
    """The WebAssembly memories of Python and of Rapier, which never shrink."""
    python = import_module("pyodide_js")._module.HEAP8.length
    return python / 1e6, import_module("dicearena_rapier").memory_size() / 1e6
