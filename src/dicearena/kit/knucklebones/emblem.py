"""The art on the lid: the name in an arch, over a die and crossed bones."""

import math

from manifold3d import CrossSection

from dicearena.kit.art import pip_centres, pip_face
from dicearena.kit.lettering import arched, own_line
from dicearena.kit.shapes import disc, grown, merged, polygon, rectangle, rounded

_DRAWN = (112.0, 88.0)
"""The emblem is drawn for a lid of this size, and then scaled."""


def emblem(width: float, height: float, words: str) -> CrossSection:
    """Upright on a lid that lies with its long side across."""
    scale = min(width / _DRAWN[0], height / _DRAWN[1])
    line = own_line(words, width - 34, 5 * scale)
    foot = _flourish().scale(scale) if line.is_empty() else line
    name = arched("KNUCKLEBONES", 7.2, 82, 0.25).translate((0, -57))
    return merged(
        [_frame(width, height), (name + _crest()).scale(scale), foot.translate((0, -30.5 * scale))]
    )


def _frame(width: float, height: float) -> CrossSection:
    """A line with its corners scooped out, and a stud in each."""
    x, y = width / 2 - 4.5, height / 2 - 4.5
    corners = [(i, j) for i in (-1, 1) for j in (-1, 1)]
    panel = rectangle(2 * x, 2 * y) - merged(disc(6.5, i * x, j * y) for i, j in corners)
    studs = (disc(1.7, i * (x - 1.6), j * (y - 1.6)) for i, j in corners)
    return merged([panel - grown(panel, -1.2), *studs])


def _crest() -> CrossSection:
    cube, outline = _cube(15.5)
    lower, upper = _bone().rotate(27), _bone().rotate(-27)
    bones = (lower + upper) - grown(outline, 1.5)
    dice = [pip_face(4, 10.5).rotate(-14 * side).translate((40 * side, 0)) for side in (-1, 1)]
    return merged([cube, bones, *dice]).translate((0, -2.5))


def _bone() -> CrossSection:
    knuckles = (disc(3.7, x * 30.5, y * 3.1) for x in (-1, 1) for y in (-1, 1))
    return grown(grown(merged([rectangle(60, 5), *knuckles]), 2), -2)


def _cube(edge: float) -> tuple[CrossSection, CrossSection]:
    """A die seen from a corner, and its outline. Each face is a square, sheared into place."""
    across, up = edge * math.sqrt(3) / 2, edge / 2
    shear = [[across, -across, 0], [up, up, up]]
    faces = []
    for turn, value in enumerate((1, 3, 5)):
        pips = merged(
            disc(0.15 if value == 1 else 0.095, 0.25 * x, 0.25 * y) for x, y in pip_centres(value)
        )
        faces.append((rectangle(0.93, 0.93, 0.1) - pips).transform(shear).rotate(120 * turn))
    cube = merged(faces)
    return cube, cube.hull()


def _flourish() -> CrossSection:
    diamond = rounded(polygon((-3, 0), (0, -3), (3, 0), (0, 3)), 0.4)
    rule = (disc(1, 7) + disc(0.5, 25)).hull()
    return merged([diamond, rule, rule.mirror((1, 0))])
