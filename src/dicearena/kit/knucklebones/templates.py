"""Cutting templates for the foam, at true size: PDF for scissors, SVG and DXF for a cutter."""

import io
import math
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import NamedTuple

from dicearena.kit import layout
from dicearena.kit.knucklebones.sizes import Sheet, Sizes
from dicearena.kit.options import mm, number
from dicearena.kit.paper import Pages, pdf_files
from dicearena.language import t

_GAP = 3.0
_TOP = 17.0


class Cut(NamedTuple):
    sheet: Sheet
    page: int
    y: float


def template_files(sizes: Sizes, stem: str) -> dict[str, bytes]:
    def draw(pages: Pages) -> None:
        paged = _stack(sizes, layout.RULER_TOP - _TOP)
        for page, cuts in groupby(paged, lambda cut: cut.page):
            if page:
                pages.turn_page()
            made_for = t(
                "For {die} mm dice and {foam} mm foam",
                die=number(sizes.options.die),
                foam=number(sizes.options.foam),
            )
            layout.title(pages, t("Foam lining"), made_for)
            layout.ruler(pages)
            for (name, length, width), _, y in cuts:
                pages.box(0, _TOP + y, length, width)
                words = f"{name}, {mm(length, width)}"
                pages.label(words, length / 2, _TOP + y + width / 2, align="centre")

    cuts = list(_stack(sizes, math.inf))
    return {
        **pdf_files(stem, t("Knucklebones: foam lining"), draw),
        f"{stem}.svg": _svg(cuts).encode(),
        f"{stem}.dxf": _dxf(cuts).encode(),
    }


def foam_needed(sizes: Sizes) -> tuple[int, int]:
    """The size of a sheet that holds the whole template."""
    return _extent(list(_stack(sizes, math.inf)))


def _stack(sizes: Sizes, page_height: float) -> Iterator[Cut]:
    page, y = 0, 0.0
    for sheet in sizes.lining:
        if y + sheet.width > page_height:
            page, y = page + 1, 0.0
        yield Cut(sheet, page, y)
        y += sheet.width + _GAP


def _extent(cuts: list[Cut]) -> tuple[int, int]:
    length = max(cut.sheet.length for cut in cuts)
    return math.ceil(length + 2 * _GAP), math.ceil(cuts[-1].y + cuts[-1].sheet.width + 2 * _GAP)


def _svg(cuts: list[Cut]) -> str:
    """Outlines only: a cutter would cut lettering too."""
    width, height = _extent(cuts)
    outlines = "".join(
        f'  <rect x="{_GAP:g}" y="{_GAP + y:.2f}" width="{sheet.length:.2f}" '
        f'height="{sheet.width:.2f}"><title>{escape(sheet.name)}</title></rect>\n'
        for sheet, _, y in cuts
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" fill="none" stroke="black" stroke-width="0.1">\n'
        f"{outlines}</svg>\n"
    )


def _dxf(cuts: list[Cut]) -> str:
    from ezdxf import units
    from ezdxf.filemanagement import new

    drawing = new("R2010", units=units.MM)
    for (_, length, width), _, y in cuts:
        corners = [(0, y), (length, y), (length, y + width), (0, y + width)]
        drawing.modelspace().add_lwpolyline(corners, close=True)
    file = io.StringIO()
    drawing.write(file)
    return file.getvalue()
