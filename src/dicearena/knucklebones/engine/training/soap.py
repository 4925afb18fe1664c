"""SOAP (Vyas and others, 2024): Adam, run in the eigenbasis of the gradient's covariance."""

import numpy as np

from dicearena.knucklebones.engine.compiling import compiled
from dicearena.knucklebones.engine.network import Floats

_MOMENTUM, _VARIANCE, _COVARIANCE = 0.95, 0.99, 0.97
_STEPS_PER_BASIS = 20


class Soap:
    """Moves one matrix of weights in place. One too tall to rotate gets plain Adam."""

    def __init__(self, weights: Floats, *, rotate: bool = True) -> None:
        self._weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        sizes = weights.shape if rotate else ()
        self._covariances = [np.zeros((size, size), np.float32) for size in sizes]
        self._bases = [np.eye(size, dtype=np.float32) for size in sizes]
        self._steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        """Move against `gradient`, which is used up."""
        for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=False):
            covariance += (1 - _COVARIANCE) * (side @ side.T - covariance)
        if self._bases and self._steps % _STEPS_PER_BASIS == 0:
            self._renew_bases()
        self._steps += 1
        rate *= (1 - _VARIANCE**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        change = self._rotated(gradient)
        _adam(change.ravel(), self._mean.ravel(), self._square.ravel(), np.float32(rate))
        self._weights -= self._restored(change)

    def _renew_bases(self) -> None:
        mean = self._restored(self._mean)
        for basis, covariance in zip(self._bases, self._covariances, strict=True):
            if self._steps:  # One step of power iteration keeps the vectors in their places.
                basis[:] = np.linalg.qr(covariance @ basis).Q
            else:
                basis[:] = np.linalg.eigh(covariance).eigenvectors[:, ::-1]
        self._mean = self._rotated(mean)

    def _rotated(self, matrix: Floats) -> Floats:
        return self._bases[0].T @ matrix @ self._bases[1] if self._bases else matrix

    def _restored(self, matrix: Floats) -> Floats:
        return self._bases[0] @ matrix @ self._bases[1].T if self._bases else matrix


@compiled
def _adam(gradient: Floats, mean: Floats, square: Floats, rate: np.float32) -> None:
    """Update the running moments, and replace the gradient with the step to take."""
    for i in range(len(gradient)):
        mean[i] += np.float32(1 - _MOMENTUM) * (gradient[i] - mean[i])
        square[i] += np.float32(1 - _VARIANCE) * (gradient[i] * gradient[i] - square[i])
        gradient[i] = rate * mean[i] / (np.sqrt(square[i]) + np.float32(1e-10))
