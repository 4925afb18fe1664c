"""The box and its lid. Both print with the open side up. `sizes` has a drawing of them."""

from manifold3d import CrossSection, Manifold

from dicearena.kit.art import pip_face
from dicearena.kit.knucklebones.sizes import BITE, BOX_WALL, COLLAR, FLOOR, FOOT, Sizes
from dicearena.kit.lettering import text
from dicearena.kit.shapes import (
    FILM,
    RELIEF,
    bevelled,
    disc,
    fused,
    grown,
    merged,
    prism,
    rectangle,
    ridge,
)

_CORNER = 4.0
_CATCH = 24.0
"""The length of the catch in the middle of each long side, where the lid's wall can flex."""
_PUSH_HOLE = 11.0
"""The radius of the hole through which a finger pushes the boards up."""


def box(sizes: Sizes) -> Manifold:
    clearance, top = sizes.options.clearance, sizes.box_height
    width, length = sizes.arena
    hold = rectangle(*sizes.hold, 2)
    collar = rectangle(width - 2 * clearance, length - 2 * clearance, 2)
    catch = ridge(BITE + clearance + 0.5, _CATCH).translate(
        (width / 2 + BITE, 0, FOOT + COLLAR / 2)
    )
    body = fused(
        [
            bevelled(rectangle(*sizes.outside, _CORNER), 0, FOOT, below=1, above=0.6),
            bevelled(collar, FLOOR, FOOT + COLLAR, above=0.6),
            bevelled(grown(hold, BOX_WALL), FLOOR, top, above=0.3),
            catch,
            catch.rotate((0, 0, 180)),
        ]
    )
    # A window in each long side, to take the upper board by its edges.
    span, sill = 0.4 * length, FOOT + COLLAR + 2
    window = rectangle(2 * (top - sill), span, 0.6 * (top - sill)).translate((-top, 0))
    windows = prism(window, -width, width).rotate((0, 90, 0))
    return body - prism(hold, FLOOR, top + 1) - windows - prism(disc(_PUSH_HOLE), -1, FLOOR + 1)


def lid(sizes: Sizes) -> tuple[Manifold, Manifold]:
    """The lid as the arena, and the paint in its emblem."""
    clearance, rim = sizes.options.clearance, FLOOR + sizes.arena_depth
    width, length = sizes.arena
    groove = ridge(BITE + clearance + 0.5, _CATCH + 2 * clearance).translate(
        (width / 2 + BITE + clearance, 0, rim - COLLAR / 2)
    )
    emblem = _emblem(*sizes.outside).mirror((1, 0))
    cuts = [
        prism(rectangle(width, length), FLOOR, rim + 1),
        prism(emblem, -1, RELIEF),
        groove,
        groove.rotate((0, 0, 180)),
    ]
    shell = bevelled(rectangle(*sizes.outside, _CORNER), 0, rim, below=1, above=0.4)
    return shell - fused(cuts), prism(emblem, RELIEF - FILM, RELIEF)


def _emblem(width: float, length: float) -> CrossSection:
    """The name over a column of 4, 1 and 4, in a frame. It reads along the lid."""
    frame = rectangle(length - 12, width - 12, 3)
    name = text("KNUCKLEBONES", 1, 0.12)
    left, _, right, _ = name.bounds()
    die = 0.2 * length
    dice = [
        pip_face(value, die).rotate(lean).translate((place * 1.25 * die, 0.1 * width))
        for place, value, lean in ((-1, 4, 9), (0, 1, -4), (1, 4, -12))
    ]
    name = name.scale((length - 24) / (right - left)).translate((0, -0.2 * width))
    return merged([frame - grown(frame, -1.4), name, *dice]).rotate(90)
