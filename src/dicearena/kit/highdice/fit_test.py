"""Three narrow clips on one bar, and a piece of two tiles' walls to try them on."""

from dataclasses import replace

from manifold3d import Manifold

from dicearena.kit.highdice.area import WALL, clip, clip_height, notch
from dicearena.kit.highdice.sizes import Sizes
from dicearena.kit.labels import BAR, THIN, label_bar, sprue
from dicearena.kit.shapes import fused, prism, rectangle

WIDTH = 5.0
_PITCH = 17.0
_LINK = 3.0


def fit_test(sizes: Sizes) -> Manifold:
    clearances = sizes.options.trial_clearances
    pieces = [label_bar(clearances, _PITCH)]
    for place, clearance in enumerate(clearances):
        x = (place - 1) * _PITCH
        pieces += [
            clip(with_clearance(sizes, clearance), WIDTH).translate((x, BAR / 2 + _LINK, 0)),
            sprue(_LINK + 1).translate((x, (BAR + _LINK) / 2, 0)),
        ]
    stub = walls(with_clearance(sizes, max(clearances))).translate((0, -BAR / 2 - _LINK - 6, 0))
    return fused([*pieces, stub, sprue(_LINK + 1).translate((0, -(BAR + _LINK) / 2, 0))])


def with_clearance(sizes: Sizes, clearance: float) -> Sizes:
    return replace(sizes, options=replace(sizes.options, clearance=clearance))


def walls(sizes: Sizes) -> Manifold:
    """Upright as on a tile, and only as high as a clip reaches."""
    low = replace(sizes, height=clip_height(sizes) + 2.2)
    cut = notch(low, WIDTH)
    block = prism(rectangle(2 * WALL, 12), 0, low.height) + prism(rectangle(10, 12), 0, THIN)
    return block - cut - cut.mirror((1, 0, 0))
