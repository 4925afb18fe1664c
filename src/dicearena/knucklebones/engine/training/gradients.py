"""The gradient of the network's squared error, by backpropagation written out."""

import numpy as np
from numpy.typing import NDArray

from dicearena.knucklebones.engine.compiling import compiled
from dicearena.knucklebones.engine.network import MAXIMUM_CHANNELS, Floats, Network, lead_rows
from dicearena.knucklebones.engine.pairs import PAIRS, Positions

_BATCH = 512


def gradient(network: Network, positions: Positions, equities: Floats) -> tuple[Network, float]:
    """The gradient of the summed squared error, shaped as the network, and that sum."""
    total = Network(
        np.zeros_like(network.embedding),
        tuple(map(np.zeros_like, network.dense)),
        np.zeros_like(network.output),
    )
    rows = np.column_stack([positions, len(PAIRS) + lead_rows(positions)])
    error = sum(
        _add_batch(network, rows[start : start + _BATCH], equities[start : start + _BATCH], total)
        for start in range(0, len(rows), _BATCH)
    )
    return total, error


def _add_batch(network: Network, rows: NDArray[np.intp], equities: Floats, total: Network) -> float:
    leads = rows[:, 3] - len(PAIRS)
    signals = [_pool(network.embedding, rows)]
    slopes = [_activate(signals[0])]
    for weights in network.dense:
        signals.append(signals[-1] @ weights[:-1])
        signals[-1] += weights[-1]
        slopes.append(_activate(signals[-1]))
    output = network.output[leads]
    guess = 0.5 + 0.5 * np.tanh(0.5 * np.einsum("ij,ij->i", signals[-1], output))
    miss = guess - equities
    blame = (2 * miss * guess * (1 - guess))[:, None]
    _add_rows(total.output, leads, signals[-1] * blame)
    blame = blame * output * slopes[-1]
    for layer in reversed(range(len(network.dense))):
        total.dense[layer][:-1] += signals[layer].T @ blame
        total.dense[layer][-1] += blame.sum(0)
        blame = blame @ network.dense[layer][:-1].T
        blame *= slopes[layer]
    _unpool(network.embedding, rows, blame, total.embedding)
    return float(miss @ miss)


@compiled
def _pool(embedding: Floats, rows: NDArray[np.intp]) -> Floats:
    pooled = np.empty((len(rows), embedding.shape[1]), np.float32)
    for n in range(len(rows)):
        a, b, c = embedding[rows[n, 0]], embedding[rows[n, 1]], embedding[rows[n, 2]]
        lead, out = embedding[rows[n, 3]], pooled[n]
        for h in range(MAXIMUM_CHANNELS):
            out[h] = max(a[h], max(b[h], c[h])) + lead[h]
        for h in range(np.uint64(MAXIMUM_CHANNELS), np.uint64(len(out))):
            out[h] = a[h] + b[h] + c[h] + lead[h]
    return pooled


@compiled
def _unpool(embedding: Floats, rows: NDArray[np.intp], blame: Floats, total: Floats) -> None:
    for n in range(len(rows)):
        a, b, c = embedding[rows[n, 0]], embedding[rows[n, 1]], embedding[rows[n, 2]]
        share = blame[n]
        for source in range(4):
            row, out = embedding[rows[n, source]], total[rows[n, source]]
            contested = MAXIMUM_CHANNELS if source < 3 else 0
            for h in range(contested):
                out[h] += share[h] * np.float32(row[h] >= max(a[h], max(b[h], c[h])))
            for h in range(np.uint64(contested), np.uint64(len(out))):
                out[h] += share[h]


@compiled
def _activate(signal: Floats) -> Floats:
    """Apply the network's ramp in place, and return its slope."""
    flat = signal.ravel()
    slopes = np.empty_like(flat)
    one, half = np.float32(1), np.float32(0.5)
    for i in range(len(flat)):
        x = flat[i]
        inverse = one / np.sqrt(one + x * x)
        gate = half + half * x * inverse
        flat[i], slopes[i] = x * gate, gate + half * x * inverse * inverse * inverse
    return slopes.reshape(signal.shape)


@compiled
def _add_rows(total: Floats, rows: NDArray[np.intp], values: Floats) -> None:
    for n in range(len(rows)):
        out, row = total[rows[n]], values[n]
        for h in range(len(out)):
            out[h] += row[h]
