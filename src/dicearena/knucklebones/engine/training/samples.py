"""Positions from games of every strength, each with its exact equity."""

from pathlib import Path

import numpy as np

from dicearena.knucklebones.engine import pairs
from dicearena.knucklebones.engine.blocks import LAYERS, SCALE, locate
from dicearena.knucklebones.engine.layers import Layer
from dicearena.knucklebones.engine.pairs import Equities, Positions
from dicearena.knucklebones.rules import State


class WholeTable:
    """The solved table, mapped for millions of probes. It is checked by `dicearena solve`."""

    def __init__(self, folder: Path) -> None:
        self._layers = [Layer(folder, layer).entries for layer in LAYERS]

    def after_move(self, positions: Positions) -> Equities:
        layers, entries = locate(positions)
        equities = np.empty(len(positions))
        for layer in np.flatnonzero(np.bincount(layers)):
            chosen = np.flatnonzero(layers == layer)
            equities[chosen] = self._layers[layer][entries[chosen]]
        return equities / SCALE


def play_decisions(
    table: WholeTable, games: int, rng: np.random.Generator
) -> tuple[Positions, Positions, Equities]:
    """Every decision of some games: the position, the die, and the equity after each column.

    A full column is NaN. Each player has a noise, from none to enough to play at random, and a
    taste for points over chances, which is mostly none and may be negative.
    """
    noise = 10 ** rng.uniform(-3, 0.5, (games, 2))
    greed = rng.choice([0, 0, 0, 0, 0.003, 0.03, 0.03, -0.01], (games, 2))
    positions = np.tile(pairs.encode(State()), (games, 1))
    seen = []
    while len(positions):
        dice = rng.integers(1, 7, len(positions))
        after, legal = pairs.place(positions, dice)
        equities = np.full(legal.shape, np.nan)
        equities[legal] = table.after_move(after[legal])
        seen.append((positions, dice, equities))
        appeal = equities + greed[:, :1] * pairs.LEAD[after].sum(-1)
        appeal += noise[:, :1] * rng.standard_normal(legal.shape)
        chosen = after[np.arange(len(after)), np.where(legal, appeal, -np.inf).argmax(1)]
        going = ~pairs.filled(chosen)
        positions = pairs.MIRRORED[chosen[going]]
        noise, greed = noise[going, ::-1], greed[going, ::-1]
    positions, dice, equities = map(np.concatenate, zip(*seen, strict=True))
    return positions, dice, equities


def draw_samples(
    table: WholeTable, games: int, rng: np.random.Generator
) -> tuple[Positions, Equities]:
    """Unfinished positions that a column led to or could have, each with its equity.

    Most openings are dropped: they repeat, and their equities are smooth and soon learned.
    """
    positions, dice, equities = play_decisions(table, games, rng)
    after, legal = pairs.place(positions, dice)
    on_board = (pairs.MY_DICE + pairs.MY_DICE[pairs.MIRRORED])[after].sum(-1)
    kept = legal & ~pairs.filled(after) & (rng.random(legal.shape) < 0.03 + (on_board / 12) ** 2)
    return after[kept], equities[kept]
