"""The marks on dice and pucks. Each is drawn to fill a square of side 1 around the origin."""

from collections.abc import Callable
from functools import cache

from manifold3d import CrossSection

from dicearena.highdice.rules import Face
from dicearena.kit.shapes import disc, grown, merged, polygon, rectangle, rounded

_DRAWN = 100
"""Marks are drawn this many units wide, and then scaled."""


def pip_centres(value: int) -> list[tuple[int, int]]:
    """Where a die's pips lie, on a grid from -1 to 1."""
    pairs = [(1, 1), (1, -1), (1, 0)][: value // 2]
    return [(0, 0)] * (value % 2) + pairs + [(-x, -y) for x, y in pairs]


def pip_face(value: int, size: float) -> CrossSection:
    """A die's face in outline, `size` wide."""
    outline = rectangle(size, size, 0.18 * size)
    step = 0.23 * size
    pips = [disc(0.088 * size, x * step, y * step, 16) for x, y in pip_centres(value)]
    return merged([outline - grown(outline, -0.09 * size), *pips])


@cache
def face_mark(face: Face) -> CrossSection:
    return _FACES[face]().scale(1 / _DRAWN)


def sun() -> CrossSection:
    ray = rounded(polygon((31, -10), (54, 0), (31, 10)), 2)
    return merged([disc(22), *(ray.rotate(45 * step) for step in range(8))]).scale(1 / _DRAWN)


def moon() -> CrossSection:
    crescent = disc(46, segments=64) - disc(38, 24, 10, segments=64)
    return rounded(crescent, 2).scale(1 / _DRAWN)


def _blocks() -> CrossSection:
    return merged(rectangle(42, 42, 2).translate(at) for at in ((0, 26), (-26, -26), (26, -26)))


def _letter_k() -> CrossSection:
    upper = [(-42, 48), (-16, 48), (-16, 13), (14, 48), (46, 48)]
    return rounded(polygon(*upper, (4, 0), *((x, -y) for x, y in reversed(upper))), 2)


def _diamond() -> CrossSection:
    crown = polygon((-50, 19), (50, 19), (28, 44), (-28, 44))
    pavilion = polygon((-49, 10), (0, -49), (49, 10))
    return rounded(crown + pavilion, 1.5)


def _plus() -> CrossSection:
    return rectangle(96, 30, 4) + rectangle(30, 96, 4)


def _heart() -> CrossSection:
    lobe = (disc(27, 23, 19) + disc(3, 0, -44)).hull()
    return lobe + lobe.mirror((1, 0))


def _skull() -> CrossSection:
    head = disc(45).scale((1, 0.86)).translate((0, 11)) + rectangle(54, 40, 5).translate((0, -29))
    eyes = [disc(12.5, x, 8) for x in (-19, 19)]
    nose = polygon((0, -5), (-7, -19), (7, -19))
    teeth = [rectangle(8, 22).translate((x, -43)) for x in (-10, 10)]
    return head - merged([*eyes, nose, *teeth])


_FACES: dict[Face, Callable[[], CrossSection]] = {
    Face.BUILD: _blocks,
    Face.KUGO: _letter_k,
    Face.DIAMOND: _diamond,
    Face.PLUS: _plus,
    Face.HEART: _heart,
    Face.SKULL: _skull,
}
