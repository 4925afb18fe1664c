"""What printing a part takes, worked out from its shape as a slicer would fill it.

The settings are the guide's. `benchmarks/kit.py` fits the rates to PrusaSlicer, and checks them.
"""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, JoinType

from dicearena.kit.model import Part

_WALLS = 0.86
"""Two perimeters."""
_SKIN = 0.8
"""Four solid layers."""
_SMALL_LOOP = 2 * math.pi * 6.5
"""A slicer slows down for an outline that is shorter than this."""
_STEP = 0.4

GRAMS = (0.00129, 0.00123, 0.00311, 0.000121, 0.000385, -0.00442)
HOURS = (7.48e-05, 6.12e-05, 7.95e-05, 0.000209, 0.000129, 0.00334)
"""For each unit of `amounts`."""


class Estimate(NamedTuple):
    grams: float
    hours: float


def estimate(part: Part) -> Estimate:
    """For all its copies."""
    grams, hours = part.count * np.array([GRAMS, HOURS]) @ amounts(part)
    return Estimate(float(grams), float(hours))


def amounts(part: Part) -> tuple[float, ...]:
    """The volumes of walls, solid fill and sparse fill; the areas that are printed slowly, which
    are its tops and the sides of its small outlines; and its height.
    """
    height = part.size[2]
    count = math.ceil(height / _STEP - 1e-6)
    step, reach = height / count, round(_SKIN / _STEP)
    layers = [part.solid.slice((number + 0.5) * step).simplify(0.05) for number in range(count)]
    walls = solid = sparse = small = 0.0
    for number, layer in enumerate(layers):
        inner = layer.offset(-_WALLS, JoinType.Miter)
        covered = 0.0
        if part.infill < 1 and reach <= number < count - reach:
            covered = (inner ^ layers[number - reach] ^ layers[number + reach]).area()
        walls += (layer.area() - inner.area()) * step
        solid += (inner.area() - covered) * step
        sparse += covered * step * part.infill
        small += sum(each for each in _outline_lengths(layer) if each < _SMALL_LOOP) * step
    tops = sum((lower - upper).area() for lower, upper in pairwise([*layers, CrossSection()]))
    return walls, solid, sparse, tops, small, height


def _outline_lengths(shape: CrossSection) -> list[float]:
    edges = (np.roll(points, 1, axis=0) - points for points in shape.to_polygons())
    return [float(np.hypot(*each.T).sum()) for each in edges]
