"""The sheet that comes with a set: its parts, what to buy, and the assembly."""

from dicearena.kit import layout
from dicearena.kit.model import Model
from dicearena.kit.options import Options, mm, number
from dicearena.kit.paper import WIDTH, Pages, pdf_files
from dicearena.kit.picture import picture
from dicearena.language import mark, t, tc

_PICTURES = 94.0
"""The height of the pictures at the top."""
_ROW = 11.5
_PRINTING = mark(
    "PLA or PETG, 0.2 mm layers, 15% infill, no supports. Each file lies as it should print."
)


def guide_files(model: Model, options: Options, stem: str) -> dict[str, bytes]:
    in_play, apart = picture(model.in_play, 1000), picture(model.apart, 800, 35, 27)
    thumbnails = [picture([part.alone], 160) for part in model.parts]

    def draw(pages: Pages) -> None:
        made_for = t(
            "For {die} mm dice, with a clearance of {clearance} mm",
            die=number(options.die),
            clearance=number(options.clearance),
        )
        y = layout.title(pages, model.title, made_for)
        beside = min(_PICTURES * apart.width / apart.height, 0.4 * WIDTH)
        pages.image(in_play, 0, y, WIDTH - beside - 8, _PICTURES)
        pages.image(apart, WIDTH - beside, y, beside, _PICTURES)

        y = layout.heading(pages, tc("heading of a set's guide", "Print"), y + _PICTURES)
        y = pages.paragraph(t(_PRINTING), 0, y - 0.5, WIDTH, 8.5) + 1.5
        for part, thumbnail in zip(model.parts, thumbnails, strict=True):
            pages.line(0, y, WIDTH, y)
            pages.image(thumbnail, 0, y + 0.7, 15, _ROW - 1.4)
            pages.label(f"{part.count} × {part.title}", 18, y + 3.7, 9, bold=True)
            pages.label(t("{file}.stl or .3mf", file=f"{stem}-{part.name}"), 18, y + 8, 7.5)
            pages.label(mm(*part.size), 80, y + 3.7, 8.5)
            pages.label(part.note, 80, y + 8, 8.5)
            y += _ROW
        y = layout.bulleted(
            pages, model.buy, layout.heading(pages, tc("heading of a set's guide", "Buy"), y), 8.5
        )
        layout.numbered(pages, model.steps, layout.heading(pages, t("Put together"), y), 8.5)
        layout.footnote(
            pages,
            t(
                "This design was checked in software and has not been printed. "
                "Small parts: not for children under three."
            ),
        )

    return pdf_files(f"{stem}-guide", t("{game}: parts and assembly", game=model.title), draw)
