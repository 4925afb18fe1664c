"""Three pockets and three catches on one bar, and a clamp that stands in for the lid.

 [ ]   [ ]   [ ]     pockets
=0.2===0.3===0.4=--( clamp, to be cut off
 < >   < >   < >     pieces of the box's collar, with their catches
"""

from manifold3d import Manifold

from dicearena.kit.catches import catches, grooves
from dicearena.kit.knucklebones.sizes import COLLAR, LID_WALL
from dicearena.kit.labels import BAR, THIN, label_bar, sprue
from dicearena.kit.options import Options
from dicearena.kit.shapes import bevelled, fused, prism, rectangle

INSIDE = 9.0
"""Between the jaws of the clamp."""
POCKET_DEPTH = 2.4
_WALL = 1.5
_JAW = 7.0
_CATCH = 5.0
_SPRING = 9.0


def fit_test(options: Options) -> Manifold:
    clearances = options.trial_clearances
    pitch = options.die + 2 * max(clearances) + 2 * _WALL + 1
    pitch = max(pitch, INSIDE + 2 * LID_WALL + 4)
    pieces = [label_bar(clearances, pitch)]
    for place, clearance in enumerate(clearances):
        x = (place - 1) * pitch
        side = options.die + 2 * clearance
        pieces += [
            pocket(side).translate((x, BAR / 2 + side / 2 + _WALL - 0.2, 0)),
            plug(clearance).translate((x, -BAR / 2 - _JAW / 2 - 1.5, 0)),
            prism(rectangle(4, 3), 0, THIN).translate((x, -BAR / 2 - 0.8, 0)),
        ]
    end = pitch + 8 + 3
    loose = clamp(max(clearances)).rotate((0, 0, -90)).translate((end + _SPRING + _JAW / 2, 0, 0))
    link = sprue(4).rotate((0, 0, 90)).translate((end - 1.5, -2, 0))
    return fused([*pieces, loose.translate((0, -5, 0)), link])


def pocket(side: float) -> Manifold:
    """Its lower edge is cut back, since a first layer spreads."""
    ring = prism(rectangle(side + 2 * _WALL, side + 2 * _WALL), 0, POCKET_DEPTH)
    mouth = bevelled(rectangle(side + 0.6, side + 0.6), -0.1, 0.3, above=0.3)
    return ring - prism(rectangle(side, side), -1, POCKET_DEPTH + 1) - mouth


def plug(clearance: float) -> Manifold:
    width = INSIDE - 2 * clearance
    body = bevelled(rectangle(width, _JAW), 0, COLLAR, above=0.6)
    return body + catches(INSIDE, _CATCH, COLLAR / 2, clearance)


def clamp(clearance: float) -> Manifold:
    """Two pieces of the lid's wall around the origin, joined by a spring at -Y."""
    jaws = rectangle(INSIDE + 2 * LID_WALL, _JAW)
    length = _SPRING + _JAW
    bow = rectangle(INSIDE + 2 * THIN, length).translate((0, -_SPRING / 2))
    opening = rectangle(INSIDE, length + 1).translate((0, THIN + 0.5 - _SPRING / 2))
    cut = grooves(INSIDE, _CATCH, COLLAR / 2, clearance)
    # The grooves run out at the jaws' free ends, where a wall would be too thin to print.
    return prism(jaws + bow - opening, 0, COLLAR) - cut - cut.translate((0, _JAW / 2, 0))
