"""What printing a part takes, worked out from its shape as a slicer would fill it.

The settings are the guide's. `benchmarks/kit.py` fits the rates to PrusaSlicer, and checks them.
"""

import math
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, JoinType

from dicearena.kit.model import Part

_WALLS = 0.86
"""Two perimeters."""
_SKIN = 0.8
"""Four solid layers."""
_NARROW = 0.9
_STEP = 0.4

GRAMS = (-0.000356, 0.00125, 0.00392, 0.00125, 0.000219, -0.000167)
HOURS = (-0.00119, 0.0001, 0.00083, 0.00101, 0.000132, 0.00296)
"""For each unit of `amounts`."""


class Estimate(NamedTuple):
    grams: float
    hours: float


def estimate(part: Part) -> Estimate:
    """For all its copies."""
    grams, hours = part.count * np.array([GRAMS, HOURS]) @ amounts(part)
    return Estimate(float(grams), float(hours))


def amounts(part: Part) -> tuple[float, ...]:
    """The volumes of walls, solid fill and sparse fill; the area of its sides, and of the narrow
    gaps between its walls, which are filled slowly; and its height.
    """
    height = part.size[2]
    count = math.ceil(height / _STEP - 1e-6)
    step, reach = height / count, round(_SKIN / _STEP)
    layers = [part.solid.slice((number + 0.5) * step).simplify(0.05) for number in range(count)]
    walls = solid = sparse = sides = gaps = 0.0
    for number, layer in enumerate(layers):
        inner = layer.offset(-_WALLS, JoinType.Miter)
        covered = 0.0
        if part.infill < 1 and reach <= number < count - reach:
            covered = (inner ^ layers[number - reach] ^ layers[number + reach]).area()
        walls += (layer.area() - inner.area()) * step
        solid += (inner.area() - covered) * step
        sparse += covered * step * part.infill
        sides += _length(layer) * step
        gaps += max(_length(inner) - _length(_without_narrows(inner)), 0) * step
    return walls, solid, sparse, sides, gaps, height


def _without_narrows(shape: CrossSection) -> CrossSection:
    return shape.offset(-_NARROW / 2, JoinType.Miter).offset(_NARROW / 2, JoinType.Miter)


def _length(shape: CrossSection) -> float:
    edges = (np.roll(points, 1, axis=0) - points for points in shape.to_polygons())
    return float(sum(np.hypot(*each.T).sum() for each in edges))
