"""The solved table: exact equities, where the user has run `dicearena solve`."""

import logging
from contextlib import suppress
from pathlib import Path

import numpy as np

from dicearena.home import data_folder
from dicearena.knucklebones.engine.blocks import LAYERS, SCALE, locate
from dicearena.knucklebones.engine.layers import DamagedLayerError, Layer, layer_path, set_aside
from dicearena.knucklebones.engine.pairs import Equities, Positions

_log = logging.getLogger(__name__)

_PROBES_PER_MAP = 64
"""A probe can map megabytes around its entry. Mapping afresh keeps the process small."""


def table_folder() -> Path:
    return data_folder() / "knucklebones-table"


class Tablebase:
    """The layers in a folder. A probe checks what it reads, or raises DamagedLayerError."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: dict[int, Layer] = {}
        self._probes = 0

    def after_move(self, positions: Positions) -> Equities:
        """The equity of the player who has just moved, in a list of positions as they see them."""
        layers, entries = locate(positions)
        stored = map(self._probe, layers.tolist(), entries.tolist())
        return np.fromiter(stored, np.float64, len(positions)) / SCALE

    def _probe(self, number: int, entry: int) -> int:
        self._probes += 1
        if self._probes % _PROBES_PER_MAP == 0:
            self._open = {}
        if (layer := self._open.get(number)) is None:
            layer = self._open[number] = Layer(self.folder, number)
            layer.expect_probes()
        return layer.probe(entry)


_opened: dict[tuple[Path, int], Tablebase | None] = {}
"""What the folder held when it last changed, so that a running server notices a new table."""


def look_up(positions: Positions) -> Equities | None:
    """`Tablebase.after_move` in the user's table, or None unless it is whole and sound.

    A partial or damaged table is named in a warning, once.
    """
    folder = table_folder()
    try:
        key = folder, folder.stat().st_mtime_ns
    except OSError:
        return None
    try:
        if key not in _opened:
            _opened.clear()
            _opened[key] = _open_whole(folder)
        table = _opened.get(key)
        return None if table is None else table.after_move(positions)
    except DamagedLayerError as error:
        _warn(set_aside(error))
    except OSError as error:
        _warn(f"the solved table's file {error.filename} cannot be read ({error.strerror})")
    with suppress(OSError):  # Setting a file aside changes the folder.
        _opened[folder, folder.stat().st_mtime_ns] = None
    return None


def _open_whole(folder: Path) -> Tablebase | None:
    present = [layer for layer in LAYERS if layer_path(folder, layer).exists()]
    for layer in present:
        Layer(folder, layer)
    if len(present) == len(LAYERS):
        return Tablebase(folder)
    if present:
        _warn(f"the solved table in {folder} has {len(present)} of its {len(LAYERS)} layers")
    return None


def _warn(cause: str) -> None:
    _log.warning("%s; chances are estimates until `dicearena solve` has completed it", cause)
