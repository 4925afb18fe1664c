"""The bar that joins the pieces of a fit test, and says which clearance each has."""

from collections.abc import Sequence

from manifold3d import Manifold

from dicearena.kit.lettering import text
from dicearena.kit.shapes import RELIEF, merged, prism, rectangle

BAR = 6.4
"""Its width, along Y."""
THIN = 1.2


def label_bar(clearances: Sequence[float], pitch: float) -> Manifold:
    """Centred on the origin, with a label every `pitch` along X."""
    labels = merged(
        text(f"{clearance:g}", 4, 0.15).translate(((place - 1) * pitch, 0))
        for place, clearance in enumerate(clearances)
    )
    bar = rectangle(2 * pitch + 16, BAR, 1)
    return prism(bar, 0, THIN) + prism(labels, THIN / 2, THIN + RELIEF)


def sprue(length: float) -> Manifold:
    """Along Y. It is thin enough to be cut with scissors."""
    return prism(rectangle(THIN, length), 0, THIN)
