"""Text as outlines, in the bold typeface that ReportLab ships (Bitstream Vera)."""

from functools import cache
from pathlib import Path

import numpy as np
import reportlab
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection

from dicearena.kit.shapes import merged

FONTS = Path(reportlab.__file__).parent / "fonts"
_CAPITAL = 1493
"""The height of a capital in the typeface's units."""
_STEPS = np.linspace(0, 1, 4)[1:, None]


def text(words: str, height: float, spacing: float = 0) -> CrossSection:
    """Centred on the origin, with capitals `height` high and `spacing` added between letters."""
    scale = height / _CAPITAL
    letters, x = [], 0.0
    for letter in words:
        outline, advance = _glyph(letter)
        letters.append(outline.scale(scale).translate((x, 0)))
        x += advance * scale + spacing
    line = merged(letters)
    left, _, right, _ = line.bounds()
    return line.translate((-(left + right) / 2, -height / 2))


@cache
def _font() -> TTFont:
    return TTFont(FONTS / "VeraBd.ttf", lazy=False)


@cache
def _glyph(letter: str) -> tuple[CrossSection, float]:
    glyphs = _font().getGlyphSet()
    glyph = glyphs[_font().getBestCmap()[ord(letter)]]
    pen = DecomposingRecordingPen(glyphs)
    glyph.draw(pen)
    contours: list[list[tuple[float, float]]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            contours.append([points[0]])
        elif verb == "lineTo":
            contours[-1].append(points[0])
        elif verb == "qCurveTo":
            for control, end in decomposeQuadraticSegment(points):
                start, t = contours[-1][-1], _STEPS
                curve = (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end
                contours[-1].extend(map(tuple, curve))
    return CrossSection.non_zero(contours), glyph.width
