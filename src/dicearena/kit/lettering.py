"""Text as outlines, in the bold typeface that ReportLab ships (Bitstream Vera)."""

import math
import unicodedata
from functools import cache
from pathlib import Path

import numpy as np
import reportlab
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection

from dicearena.errors import quoted
from dicearena.kit.options import KitError
from dicearena.kit.shapes import merged
from dicearena.language import t

FONTS = Path(reportlab.__file__).parent / "fonts"
_CAPITAL = 1493
"""The height of a capital in the typeface's units."""
SMALLEST = 3.0
"""The least height of a capital whose strokes a nozzle can leave open."""
_MOST_LETTERS = 200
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


def own_line(typed: str, width: float, height: float) -> CrossSection:
    """A maker's own text, shrunk to that width if need be. Raises KitError if it cannot be cut."""
    words = " ".join(unicodedata.normalize("NFC", typed).split())
    if lacking := next((each for each in words if not _can_draw(each)), None):
        message = t(
            "the lid’s typeface has no {character} ({number}): use Western European letters",
            character=quoted(lacking),
            number=f"U+{ord(lacking):04X}",
        )
        raise KitError(message, code="unknown_character")
    if not words:
        return CrossSection()
    # Far more letters than any lid takes are not worth drawing to find that out.
    line = text(words[:_MOST_LETTERS], height, 0.04 * height)
    left, _, right, _ = line.bounds()
    scale = min(width / (right - left), 1)
    if scale * height < SMALLEST:
        fitting = int(len(words[:_MOST_LETTERS]) * scale * height / SMALLEST)
        message = t(
            "that text would be too small to print: this lid takes about {count} characters",
            count=fitting,
        )
        raise KitError(message, code="text_too_long")
    return line.scale(scale)


def arched(words: str, height: float, radius: float, spacing: float) -> CrossSection:
    """Standing on the top of a circle around the origin."""
    scale = height / _CAPITAL
    widths = [_glyph(letter)[1] * scale + spacing for letter in words]
    letters, along = [], -sum(widths) / 2
    for letter, width in zip(words, widths, strict=True):
        upright = _glyph(letter)[0].scale(scale).translate(((spacing - width) / 2, radius))
        letters.append(upright.rotate(-math.degrees((along + width / 2) / radius)))
        along += width
    return merged(letters)


def _can_draw(letter: str) -> bool:
    known = ord(letter) in _font().getBestCmap() and letter.isprintable()
    return letter == " " or (known and not _glyph(letter)[0].is_empty())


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
                start, s = contours[-1][-1], _STEPS
                curve = (1 - s) ** 2 * start + 2 * s * (1 - s) * control + s**2 * end
                contours[-1].extend(map(tuple, curve))
    return CrossSection.non_zero(contours), glyph.width
