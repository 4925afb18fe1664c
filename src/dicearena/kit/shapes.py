"""The plain shapes that the parts are made of. Each is centred on the origin of X and Y."""

from collections.abc import Iterable

from manifold3d import CrossSection, JoinType, Manifold, OpType

SEGMENTS = 32
"""Of a whole circle."""
RELIEF = 0.6
"""How deep a mark is cut, or how high it stands: three layers."""
INLAY = 0.8
"""How far a mark's colour reaches below its floor.

The mark itself stays hollow, so that it shows on a printer with one colour too.
"""


def polygon(*points: tuple[float, float]) -> CrossSection:
    return CrossSection.non_zero([list(points)])


def disc(radius: float, x: float = 0, y: float = 0, segments: int = SEGMENTS) -> CrossSection:
    return CrossSection.circle(radius, segments).translate((x, y))


def rectangle(width: float, length: float, radius: float = 0) -> CrossSection:
    core = CrossSection.square((width - 2 * radius, length - 2 * radius), center=True)
    return grown(core, radius) if radius else core


def grown(shape: CrossSection, by: float) -> CrossSection:
    return shape.offset(by, JoinType.Round, quality=SEGMENTS)


def rounded(shape: CrossSection, radius: float) -> CrossSection:
    """The shape with its outer corners rounded."""
    return grown(grown(shape, -radius), radius)


def merged(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add)


def fused(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def prism(shape: CrossSection, bottom: float, top: float) -> Manifold:
    return shape.extrude(top - bottom).translate((0, 0, bottom))


def bevelled(
    shape: CrossSection, bottom: float, top: float, below: float = 0, above: float = 0
) -> Manifold:
    """The prism of a convex shape, its lower and upper edges cut back at 45°."""
    rings = [(below, bottom), (0, bottom + below), (0, top - above), (above, top)]
    return Manifold.hull_points(
        [
            (x, y, z)
            for inset, z in rings
            for x, y in (grown(shape, -inset) if inset else shape).to_polygons()[0]
        ]
    )


def ridge(reach: float, length: float) -> Manifold:
    """Half of a catch: a wedge along Y whose tip is at the origin and points along +X.

    Its faces lean 40° from upright, so it prints on a wall, and so does the groove that it cuts.
    """
    spread = 1.2 * reach
    tip = [(0.0, side * length / 2, 0.0) for side in (-1, 1)]
    root = [(-reach, side * length / 2, up * spread) for side in (-1, 1) for up in (-1, 1)]
    return Manifold.hull_points(tip + root)
