"""The box and its lid. Both print with the open side up. `sizes` has a drawing of them."""

from manifold3d import Manifold

from dicearena.kit.catches import catches, grooves
from dicearena.kit.knucklebones.emblem import emblem
from dicearena.kit.knucklebones.sizes import BOX_WALL, COLLAR, FLOOR, FOOT, MAGNET, Sizes
from dicearena.kit.shapes import (
    INLAY,
    RELIEF,
    bevelled,
    disc,
    fused,
    grown,
    merged,
    prism,
    rectangle,
)

_CORNER = 4.0
_CATCH = 24.0
"""The length of the catch in the middle of each long side, where the lid's wall can flex."""
_PUSH_HOLE = 11.0
"""The radius of the hole through which a finger pushes the boards up."""


def box(sizes: Sizes) -> Manifold:
    clearance, top = sizes.options.lid_gap, sizes.box_height
    width, length = sizes.arena
    hold = rectangle(*sizes.hold, 2)
    collar = rectangle(width - 2 * clearance, length - 2 * clearance, 2)
    body = fused(
        [
            bevelled(rectangle(*sizes.outside, _CORNER), 0, FOOT, below=1, above=0.6),
            bevelled(collar, FLOOR, FOOT + COLLAR, above=0.6),
            bevelled(grown(hold, BOX_WALL), FLOOR, top, above=0.3),
        ]
    )
    if sizes.options.magnets:
        body -= _magnet_holes(sizes, FOOT)
    else:
        body += catches(width, _CATCH, FOOT + COLLAR / 2, clearance)
    # A window in each long side, to take the upper board by its edges.
    span, sill = 0.4 * length, FOOT + COLLAR + 2
    window = rectangle(2 * (top - sill), span, 0.6 * (top - sill)).translate((-top, 0))
    windows = prism(window, -width, width).rotate((0, 90, 0))
    return body - prism(hold, FLOOR, top + 1) - windows - prism(disc(_PUSH_HOLE), -1, FLOOR + 1)


def lid(sizes: Sizes) -> tuple[Manifold, Manifold]:
    """The lid as the arena, and the inlay behind its emblem."""
    options, rim = sizes.options, FLOOR + sizes.arena_depth
    width, length = sizes.arena
    art = emblem(*sizes.outside[::-1], options.text).rotate(90).mirror((1, 0))
    cuts = [
        prism(rectangle(width, length), FLOOR, rim + 1),
        prism(art, -1, RELIEF),
        _magnet_holes(sizes, rim)
        if options.magnets
        else grooves(width, _CATCH, rim - COLLAR / 2, options.lid_gap),
    ]
    shell = bevelled(rectangle(*sizes.outside, _CORNER), 0, rim, below=1, above=0.4)
    return shell - fused(cuts), prism(art, RELIEF, RELIEF + INLAY)


def _magnet_holes(sizes: Sizes, top: float) -> Manifold:
    """With room for glue, so that no magnet stands proud."""
    diameter, height = MAGNET
    holes = merged(disc(diameter / 2 + 0.15, x, y) for x, y in sizes.magnet_centres)
    return prism(holes, top - height - 0.2, top + 1)
