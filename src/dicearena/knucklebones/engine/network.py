"""The small network that stands in for the solved table.

Each column's pair selects a row of one embedding. The three rows are pooled, by maximum in the
first channels ("the best column for a 5") and by sum in the rest, so the order of the columns
cannot matter. A row for the lead is added, and dense layers follow. The output weights are picked
by the lead too, since near the end a single point can turn a loss into a win.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dicearena.knucklebones.engine.pairs import PAIRS, Equities, Positions, lead

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npz")
LEADS = np.arange(-60, 61)
"""The leads that the network tells apart."""
MAXIMUM_CHANNELS = 128
_LEAD_ROWS = np.arange(len(LEADS))
_BATCH = 96
"""Positions at a time: few enough to stay in the processor's cache."""
_BLOCK = 32
"""The page's matrix product works on this many columns at a time."""


@dataclass(frozen=True)
class Network:
    embedding: Floats
    """A row for each pair, then a row for each lead."""
    dense: tuple[Floats, ...]
    """The weights of each layer, with its biases as the last row."""
    output: Floats
    """A row for each lead."""

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> "Network":
        with np.load(path) as file:
            embedding, *dense, output = (file[name].astype(np.float32) for name in file.files)
        return cls(embedding, tuple(dense), output)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, self.embedding.astype(np.float16), *self.dense, self.output)

    def after_move(self, positions: Positions) -> Equities:
        """The equity of the player who has just moved, in a list of positions as they see them."""
        leads = lead_rows(positions)
        logits = np.empty(len(positions))
        for start in range(0, len(positions), _BATCH):
            batch = slice(start, start + _BATCH)
            logits[batch] = self._logits(positions[batch], leads[batch])
        return 0.5 + 0.5 * np.tanh(0.5 * logits)

    def _logits(self, positions: Positions, leads: NDArray[np.intp]) -> Floats:
        first, *others = positions.T
        signal = self.embedding.take(first, axis=0)
        highest = signal[:, :MAXIMUM_CHANNELS].copy()
        for column in others:
            rows = self.embedding.take(column, axis=0)
            signal += rows
            np.maximum(highest, rows[:, :MAXIMUM_CHANNELS], out=highest)
        signal[:, :MAXIMUM_CHANNELS] = highest
        signal += self.embedding.take(len(PAIRS) + leads, axis=0)
        for weights in self.dense:
            signal = _product(_activated(signal), weights[:-1])
            signal += weights[-1]
        return np.asarray(np.einsum("ij,ij->i", _activated(signal), self.output[leads]))


def lead_rows(positions: Positions) -> NDArray[np.intp]:
    """Each position's place in LEADS."""
    return np.asarray(_LEAD_ROWS.take(lead(positions) - LEADS[0], mode="clip"))


def _product(signal: Floats, weights: Floats) -> Floats:
    (rows, depth), width = signal.shape, weights.shape[1]
    if not (multiply := _page_multiply()) or width % _BLOCK:
        return signal @ weights
    result = np.empty((rows, width), np.float32)
    matrices = np.ascontiguousarray(signal), np.ascontiguousarray(weights), result
    multiply(*(matrix.__array_interface__["data"][0] for matrix in matrices), rows, depth, width)
    return result


@cache
def _page_multiply() -> Callable[..., None] | None:
    """In a browser numpy has no BLAS, and `web/src/python/matrices.ts` takes its place."""
    if sys.platform != "emscripten" or not find_spec("dicearena_matrices"):
        return None
    multiply: Callable[..., None] = import_module("dicearena_matrices").multiply
    return multiply


def _activated(x: Floats) -> Floats:
    """A smooth ramp: (x + x² / √(1 + x²)) / 2."""
    square = x * x
    root = square + 1
    square /= np.sqrt(root, out=root)
    square += x
    square *= 0.5
    return square
