"""Measure the solids of a printable set."""

from itertools import combinations

import numpy as np

TOUCHING = 0.01
"""Cubic millimetres that rounding may give two solids which only touch."""


def solid_of(placed):
    return placed.part.solid.transform(placed.matrix)


def overlap(one, other):
    return (one ^ other).volume() > TOUCHING


def collisions(scene):
    """The names of each two placed parts that share some space."""
    solids = [(placed.part.name, solid_of(placed)) for placed in scene]
    boxes = [np.reshape(solid.bounding_box(), (2, 3)) for _, solid in solids]
    return [
        (solids[i][0], solids[j][0])
        for i, j in combinations(range(len(solids)), 2)
        if (
            np.minimum(boxes[i][1], boxes[j][1]) > np.maximum(boxes[i][0], boxes[j][0]) + 1e-6
        ).all()
        and overlap(solids[i][1], solids[j][1])
    ]


def has_play(moving, fixed, direction, distance):
    """Whether one solid slides this far in another, and no farther."""
    near, far = (np.multiply(direction, distance + extra) for extra in (-0.005, 0.02))
    return not overlap(moving.translate(near), fixed) and overlap(moving.translate(far), fixed)


def same_shape(one, other, tolerance=0.01):
    """Whether two flat shapes differ by under this share of their area."""
    return (one - other).area() + (other - one).area() < tolerance * one.area()
