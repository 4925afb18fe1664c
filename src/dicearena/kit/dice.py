"""A die with a mark cut into each side."""

from collections.abc import Mapping
from itertools import product

from manifold3d import CrossSection, Manifold

from dicearena.kit.shapes import INLAY, fused, prism

Normal = tuple[int, int, int]

_TURNS: dict[Normal, tuple[float, float, float]] = {
    (0, 0, 1): (0, 0, 0),
    (0, 0, -1): (180, 0, 0),
    (0, -1, 0): (90, 0, 0),
    (1, 0, 0): (90, 0, 90),
    (0, 1, 0): (90, 0, 180),
    (-1, 0, 0): (90, 0, 270),
}
"""What takes the top side to each of the others, with its mark upright."""
_DEPTH = 0.04
"""The mean depth of the marks, as a share of the edge."""


def marked_die(edge: float, marks: Mapping[Normal, CrossSection]) -> tuple[Manifold, Manifold]:
    """A die standing on the bed, and the inlays under its marks.

    A small mark is cut deeper than a large one, so that every side loses about the same weight.
    """
    half = edge / 2
    mean_area = sum(mark.area() for mark in marks.values()) / len(marks)
    cuts, inlays = [], []
    for normal, mark in marks.items():
        floor = half - edge * _DEPTH * min(mean_area / mark.area(), 1.5)
        cuts.append(prism(mark, floor, half + 1).rotate(_TURNS[normal]))
        inlays.append(prism(mark, floor - INLAY, floor).rotate(_TURNS[normal]))
    die = _blank(edge) - fused(cuts)
    return die.translate((0, 0, half)), (fused(inlays) ^ die).translate((0, 0, half))


def _blank(edge: float) -> Manifold:
    """A cube whose edges and corners are cut back, so that it tumbles."""
    half, flat, corner = edge / 2, 0.45 * edge, 0.37 * edge
    outline = [(flat, corner), (corner, flat)]
    points = [
        (sx * x, sy * y, sz * z)
        for a, b in outline
        for x, y, z in ((half, a, b), (a, half, b), (a, b, half))
        for sx, sy, sz in product((-1, 1), repeat=3)
    ]
    return Manifold.hull_points(points)
