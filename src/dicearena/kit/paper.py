"""Pages to print. One layout, centred, serves both A4 and Letter at true size."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from manifold3d import CrossSection
from PIL import Image
from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from dicearena.kit.lettering import FONTS
from dicearena.kit.model import INK
from dicearena.language import current_language

PAPERS = {"a4": A4, "letter": LETTER}
WIDTH, HEIGHT = 186.0, 254.0
"""What every printer reaches on both papers. A page's origin is the top left corner of this."""
ACCENT = "#9a4a1c"
TINT = "#f5eee1"
RULE = "#b9ab98"

# ReportLab would turn each picture into text, in pure Python: a fifth of a set's time.
rl_config.useA85 = 0

_SMALLEST = 6
_PLAIN, _BOLD = "DiceArena", "DiceArena-Bold"
pdfmetrics.registerFont(TTFont(_PLAIN, FONTS / "Vera.ttf"))
pdfmetrics.registerFont(TTFont(_BOLD, FONTS / "VeraBd.ttf"))
pdfmetrics.registerFontFamily(_PLAIN, normal=_PLAIN, bold=_BOLD)


class Pages:
    """A PDF, drawn in millimetres with y running down the page. Type is sized in points."""

    def __init__(self, title: str, size: tuple[float, float]) -> None:
        self._file = io.BytesIO()
        self._size = size
        self._canvas = Canvas(self._file, size, invariant=True, lang=current_language())
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Dice Arena")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._set_origin()

    def turn_page(self) -> None:
        self._canvas.showPage()
        self._set_origin()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def origin(self, x: float, y: float, degrees: float = 0) -> Iterator[None]:
        """Draw from another origin, turned anticlockwise."""
        self._canvas.saveState()
        self._canvas.translate(x * mm, -y * mm)
        self._canvas.rotate(degrees)
        yield
        self._canvas.restoreState()

    def label(
        self,
        words: str,
        x: float,
        y: float,
        size: float = 9.5,
        *,
        bold: bool = False,
        colour: str = INK,
        align: Literal["left", "centre", "right"] = "left",
        room: float = WIDTH,
    ) -> None:
        """One line, whose capitals are centred on `y`. It shrinks to be no wider than `room`."""
        canvas = self._canvas
        size *= min(
            room * mm / max(canvas.stringWidth(words, _BOLD if bold else _PLAIN, size), 1), 1
        )
        canvas.setFont(_BOLD if bold else _PLAIN, size)
        canvas.setFillColor(colour)
        shift = canvas.stringWidth(words) * {"left": 0, "centre": 0.5, "right": 1}[align]
        canvas.drawString(x * mm - shift, -y * mm - 0.365 * size, words)

    def paragraph(
        self, markup: str, x: float, y: float, width: float, size: float = 9.5, room: float = HEIGHT
    ) -> float:
        """Wrapped text, in which <b> is bold, shrunk to fit `room`. Gives the y below it."""
        while True:
            style = ParagraphStyle(
                "text", fontName=_PLAIN, fontSize=size, leading=1.35 * size, textColor=HexColor(INK)
            )
            paragraph = Paragraph(markup, style)
            _, height = paragraph.wrap(width * mm, HEIGHT * mm)
            if height <= room * mm or size <= _SMALLEST:
                break
            size -= 0.25
        paragraph.drawOn(self._canvas, x * mm, -y * mm - height)
        return y + height / mm

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        radius: float = 0,
        line: str | None = INK,
        fill: str | None = None,
    ) -> None:
        canvas = self._canvas
        canvas.setLineWidth(0.2 * mm)
        canvas.setStrokeColor(line or INK)
        canvas.setFillColor(fill or INK)
        place = x * mm, -(y + height) * mm, width * mm, height * mm
        if radius:
            canvas.roundRect(*place, radius * mm, stroke=bool(line), fill=bool(fill))
        else:
            canvas.rect(*place, stroke=bool(line), fill=bool(fill))

    def line(self, x0: float, y0: float, x1: float, y1: float, colour: str = RULE) -> None:
        self._canvas.setLineWidth(0.2 * mm)
        self._canvas.setStrokeColor(colour)
        self._canvas.line(x0 * mm, -y0 * mm, x1 * mm, -y1 * mm)

    def shape(self, shape: CrossSection, x: float, y: float, colour: str = INK) -> None:
        """Fill a shape, upright, with its origin at this point."""
        path = self._canvas.beginPath()
        for contour in shape.translate((x, -y)).scale(mm).to_polygons():
            path.moveTo(*contour[0])
            for point in contour[1:]:
                path.lineTo(*point)
            path.close()
        self._canvas.setFillColor(colour)
        self._canvas.drawPath(path, stroke=0, fill=1)

    def image(self, image: Image.Image, x: float, y: float, width: float, height: float) -> None:
        """As large as fits this box, and centred in it."""
        place = x * mm, -(y + height) * mm, width * mm, height * mm
        self._canvas.drawImage(ImageReader(image), *place, mask="auto", preserveAspectRatio=True)

    def _set_origin(self) -> None:
        width, height = self._size
        self._canvas.translate((width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2)


def pdf_files(stem: str, title: str, draw: Callable[[Pages], None]) -> dict[str, bytes]:
    """The same pages on each size of paper."""
    files = {}
    for paper, size in PAPERS.items():
        pages = Pages(title, size)
        draw(pages)
        files[f"{stem}-{paper}.pdf"] = pages.finish()
    return files
