"""The catch that holds a lid: a ridge on the box, and a groove in the lid's wall."""

from manifold3d import Manifold

from dicearena.kit.knucklebones.sizes import BITE
from dicearena.kit.shapes import ridge


def catches(inside: float, length: float, height: float, gap: float) -> Manifold:
    """One on each side of a box, whose lid is `inside` wide within."""
    return _both_sides(ridge(BITE + gap + 0.5, length).translate((inside / 2 + BITE, 0, height)))


def grooves(inside: float, length: float, height: float, gap: float) -> Manifold:
    """What to cut from that lid."""
    groove = ridge(BITE + gap + 0.5, length + 2 * gap)
    return _both_sides(groove.translate((inside / 2 + BITE + gap, 0, height)))


def _both_sides(solid: Manifold) -> Manifold:
    return solid + solid.rotate((0, 0, 180))
