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
_SMALL_AREA = 150
"""A slicer slows down for a layer so small that it would have no time to cool."""
_STEP = 0.4

GRAMS = (0.00124, 0.0012, 0.00393, 0.000181, 0.0188, -0.0277)
HOURS = (8.1e-05, 6.76e-05, 0.00102, 5.49e-05, 0.0113, -0.00963)
"""For each unit of `amounts`."""


class Estimate(NamedTuple):
    grams: float
    hours: float


def estimate(part: Part) -> Estimate:
    """For all its copies."""
    grams, hours = part.count * np.array([GRAMS, HOURS]) @ amounts(part)
    return Estimate(float(grams), float(hours))


def amounts(part: Part) -> tuple[float, ...]:
    """The volumes of walls, solid fill and sparse fill; the area of the narrow gaps between
    its walls, which are filled slowly; its height; and the height over which its layers are small.
    """
    height = part.size[2]
    count = math.ceil(height / _STEP - 1e-6)
    step, reach = height / count, round(_SKIN / _STEP)
    layers = [part.solid.slice((number + 0.5) * step).simplify(0.05) for number in range(count)]
    walls = solid = sparse = gaps = small = 0.0
    for number, layer in enumerate(layers):
        inner = layer.offset(-_WALLS, JoinType.Miter)
        covered = 0.0
        if part.infill < 1 and reach <= number < count - reach:
            covered = (inner ^ layers[number - reach] ^ layers[number + reach]).area()
        walls += (layer.area() - inner.area()) * step
        solid += (inner.area() - covered) * step
        sparse += covered * step * part.infill
        small += max(1 - layer.area() / _SMALL_AREA, 0) * step
        gaps += max(_length(inner) - _length(_without_narrows(inner)), 0) * step
    return walls, solid, sparse, gaps, height, small


def _without_narrows(shape: CrossSection) -> CrossSection:
    return shape.offset(-_NARROW / 2, JoinType.Miter).offset(_NARROW / 2, JoinType.Miter)


def _length(shape: CrossSection) -> float:
    edges = (np.roll(points, 1, axis=0) - points for points in shape.to_polygons())
    return float(sum(np.hypot(*each.T).sum() for each in edges))
