"""The raised area: identical square tiles, held edge to edge by clips from below.

A tile prints face down, so that the bed gives it a smooth top. Two tiles and a clip, as printed::

         _______
        | |   | |    the clip, sunk in a notch so that the area stands on its walls
        |>|   |<|    a nub on each leg clicks into a groove
          | | |
    ______|_|_|______  the playing face
"""

import math

from manifold3d import Manifold

from dicearena.kit.highdice.sizes import Sizes
from dicearena.kit.shapes import fused, prism, rectangle, ridge

SKIN = 1.6
WALL = 2.0
CLIP_WIDTH = 12.0
_RIB = 1.2
_SPAN = 55.0
"""The widest that the skin goes without a rib."""
_CLIP_WALL = 1.6
_BITE = 0.3
"""How far a nub reaches into its groove."""
_NUB = 1.2
"""From a leg's end to its nub."""


def tile(sizes: Sizes) -> Manifold:
    side, height = sizes.tile, sizes.height
    hollow = prism(rectangle(side - 2 * WALL, side - 2 * WALL), SKIN, height + 1)
    cells = _cells(sizes)
    rib = prism(rectangle(_RIB, side), 0, SKIN + min(6, height - SKIN - 1))
    ribs = [rib.translate((side * (i / cells - 0.5), 0, 0)) for i in range(1, cells)]
    hollow -= fused(ribs + [each.rotate((0, 0, 90)) for each in ribs])
    body = prism(rectangle(side, side), 0, height) - hollow
    if sizes.across == 1:
        return body
    return body - fused(
        notch(sizes).translate((side / 2, along, 0)).rotate((0, 0, 90 * edge))
        for edge in range(4)
        for along in clip_places(sizes)
    )


def notch(sizes: Sizes, clip_width: float = CLIP_WIDTH) -> Manifold:
    """What a clip needs cut from the wall that ends at x = 0."""
    height, clearance = sizes.height, sizes.options.clearance
    width = clip_width + 2 * clearance
    groove = ridge(_BITE + clearance / 2 + 0.1, width).translate(
        (_BITE + clearance / 2 - WALL, 0, height - clip_height(sizes) + _NUB)
    )
    return prism(rectangle(4 * WALL, width), height - _CLIP_WALL - clearance, height + 1) + groove


def clip(sizes: Sizes, width: float = CLIP_WIDTH) -> Manifold:
    """Lying on its side, so that its legs bend along the layers. Its back is at y = 0."""
    height, clearance = clip_height(sizes), sizes.options.clearance
    half_gap = WALL + clearance / 2
    outline = rectangle(2 * (half_gap + _CLIP_WALL), height, 0.3).translate((0, height / 2))
    outline -= rectangle(2 * half_gap, height).translate((0, height / 2 + _CLIP_WALL))
    nub = ridge(_BITE + clearance / 2 + 0.1, width).rotate((90, 0, 0))
    nub = nub.translate((_BITE - WALL, height - _NUB, width / 2))
    return fused([prism(outline, 0, width), nub, nub.mirror((1, 0, 0))])


def clip_places(sizes: Sizes) -> tuple[float, float]:
    """Along a tile's side from its middle: near each corner, clear of the ribs."""
    place = sizes.tile * (1 - 1 / _cells(sizes)) / 2
    return -place, place


def _cells(sizes: Sizes) -> int:
    return max(2, math.ceil(sizes.tile / _SPAN))


def clip_height(sizes: Sizes) -> float:
    return min(12, sizes.height - SKIN - 0.6)
