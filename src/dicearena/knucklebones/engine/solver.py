"""Build the solved table: layer by layer from the last, the blocks of a layer on all cores."""

import shutil
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil
from numpy.typing import NDArray

from dicearena.errors import DiceArenaError
from dicearena.knucklebones.engine.blocks import BLOCKS, ENTRIES, LAYERS
from dicearena.knucklebones.engine.layers import (
    DamagedLayerError,
    Layer,
    layer_bytes,
    layer_path,
    set_aside,
    write_layer,
)

Progress = Callable[[int], None]
"""Told how many more entries are done."""

_PROGRAM_BYTES = 300_000_000
_THREAD_BYTES = 20_000_000


class Needs(NamedTuple):
    """In bytes."""

    disk: int
    memory: int


def missing_layers(folder: Path, warn: Callable[[str], None], progress: Progress) -> list[int]:
    """The layers still to solve, last first. Those on disk are checked, and set aside if bad."""
    missing = []
    for layer in reversed(LAYERS):
        try:
            Layer(folder, layer).check()
        except FileNotFoundError:
            missing.append(layer)
        except DamagedLayerError as error:
            warn(set_aside(error))
            missing.append(layer)
        progress(ENTRIES[layer])
    return missing


def needs(layers: Sequence[int], threads: int) -> Needs:
    """The disk that these layers fill, and the memory to solve them: mostly one mapped layer."""
    above = max((layer_bytes(layer + 1) for layer in layers if layer + 1 in LAYERS), default=0)
    return Needs(sum(map(layer_bytes, layers)), above + _PROGRAM_BYTES + threads * _THREAD_BYTES)


def check_room(folder: Path, needed: Needs) -> None:
    """Refuse a solve that cannot finish. A damaged layer counts as free, since it is replaced."""
    free = shutil.disk_usage(folder).free
    free += sum(path.stat().st_size for path in folder.glob("layer-*.damaged"))
    if free < needed.disk:
        raise DiceArenaError(
            f"solving needs {gigabytes(needed.disk)} of disk, and {folder} has {gigabytes(free)} "
            "free; make room, or set DICEARENA_HOME to a folder on another disk",
            code="not_enough_disk",
        )
    if (available := psutil.virtual_memory().available) < needed.memory:
        raise DiceArenaError(
            f"solving needs {gigabytes(needed.memory)} of memory, "
            f"and {gigabytes(available)} is free",
            code="not_enough_memory",
        )


def gigabytes(size: int) -> str:
    return f"{size / 1e9:.1f} GB"


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Hold the folder for this process, and clear away what a killed solve left half written."""
    mine = folder / _claim(psutil.Process())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        mine.touch()
        try:
            for other in set(folder.glob("solving-*")) - {mine}:
                if _is_live(other.name):
                    raise DiceArenaError(
                        f"another `dicearena solve` is at work in {folder}", code="already_solving"
                    )
                other.unlink(missing_ok=True)
            for part in folder.glob("layer-*.part"):
                part.unlink()
            yield
        finally:
            mine.unlink(missing_ok=True)
    except OSError as error:
        raise DiceArenaError(
            f"cannot build the table in {folder} ({error.strerror}); finished layers are kept",
            code="cannot_solve",
        ) from error


def solve_layer(folder: Path, layer: int, threads: int, progress: Progress) -> None:
    """Solve a layer from the one above it. Its file gets its name only when it is whole."""
    path = layer_path(folder, layer)
    part = path.with_suffix(".part")
    path.with_suffix(".damaged").unlink(missing_ok=True)
    # Nothing leads out of the last layer, so what it is given is never read.
    above = Layer(folder, layer + 1).entries if layer + 1 in LAYERS else np.frombuffer(b"", "<u2")
    pool = ThreadPoolExecutor(threads)
    try:
        write_layer(part, layer, _solved_blocks(pool, 4 * threads, layer, above, progress))
        part.replace(path)
    finally:
        pool.shutdown(cancel_futures=True)
        part.unlink(missing_ok=True)


def _solved_blocks(
    pool: ThreadPoolExecutor, ahead: int, layer: int, above: NDArray[np.uint16], progress: Progress
) -> Iterator[NDArray[np.uint16]]:
    from dicearena.knucklebones.engine.sweeps import solve_block

    pending: deque[Future[NDArray[np.uint16]]] = deque()
    for number, groups in enumerate(BLOCKS[layer], 1):
        pending.append(pool.submit(solve_block, groups, above))
        while len(pending) > (ahead if number < len(BLOCKS[layer]) else 0):
            block = pending.popleft().result()
            progress(len(block))
            yield block


def _claim(process: psutil.Process) -> str:
    return f"solving-{process.pid}-{int(process.create_time())}"


def _is_live(claim: str) -> bool:
    try:
        process = psutil.Process(int(claim.split("-")[1]))
        return _claim(process) == claim and process.status() != psutil.STATUS_ZOMBIE
    except (psutil.Error, ValueError):
        return False
