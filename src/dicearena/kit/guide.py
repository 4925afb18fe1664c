"""The sheets that come with a set: the fit test, its parts and plates, and the assembly."""

from collections import Counter
from collections.abc import Sequence

from PIL.Image import Image

from dicearena.kit import layout
from dicearena.kit.estimate import Estimate, estimate
from dicearena.kit.model import Model, Part, Placed
from dicearena.kit.options import Options, mm, number
from dicearena.kit.paper import WIDTH, Pages, pdf_files
from dicearena.kit.picture import picture
from dicearena.language import t, tc
from dicearena.wording import sentences

_PICTURES = 100.0
"""The height of the pictures at the top."""
_ROW = 11.5
_SIZE = 8.5


def guide_files(
    model: Model, plates: Sequence[Sequence[Placed]], options: Options, stem: str
) -> dict[str, bytes]:
    in_play, apart = picture(model.in_play, 1000), picture(model.apart, 800, 35, 27)
    trial = picture([model.fit_test.alone], 420)
    rows = [(part, picture([part.alone], 160), estimate(part)) for part in model.parts]
    trial_cost = estimate(model.fit_test)

    def draw(pages: Pages) -> None:
        made_for = t(
            "For {die} mm dice, with a clearance of {clearance} mm",
            die=number(options.die),
            clearance=" / ".join(map(number, dict.fromkeys([options.pocket_gap, options.lid_gap]))),
        )
        y = layout.title(pages, model.title, made_for)
        beside = min(_PICTURES * apart.width / apart.height, 0.4 * WIDTH)
        pages.image(in_play, 0, y, WIDTH - beside - 8, _PICTURES)
        pages.image(apart, WIDTH - beside, y, beside, _PICTURES)
        y = pages.paragraph(_about_colours(model), 0, y + _PICTURES + 2, WIDTH, 7.5)
        y = _fit_test(pages, model, trial, trial_cost, stem, y + 3)
        y = layout.heading(pages, tc("heading of a set's guide", "Buy"), y + 3)
        layout.bulleted(pages, model.buy, y, _SIZE)
        _warn(pages)

        pages.turn_page()
        y = _parts(pages, rows, stem, layout.title(pages, model.title, made_for))
        y = _plates(pages, plates, options, stem, y + 2)
        layout.numbered(pages, model.steps, layout.heading(pages, t("Put together"), y + 2), _SIZE)
        _warn(pages)

    return pdf_files(f"{stem}-guide", t("{game}: parts and assembly", game=model.title), draw)


def _about_colours(model: Model) -> str:
    said = [
        t("The pictures show the plates as a multi-colour printer makes them."),
        t("With one nozzle, the marks that are cut into a part stay hollow, ready for paint."),
    ]
    if any(part.changes_filament for part in model.parts):
        said.append(t("The boards look the same with one change of filament."))
    return sentences(*said)


def _fit_test(
    pages: Pages, model: Model, image: Image, cost: Estimate, stem: str, y: float
) -> float:
    y = top = layout.heading(pages, t("Print the fit test first"), y)
    pages.image(image, WIDTH - 58, y, 58, 42)
    first = t(
        "Print {file} with the filament and settings of the set. It takes about {grams} g and "
        "{minutes} minutes. Each number on it is a clearance in millimetres.",
        file=f"{stem}-{model.fit_test.name}.stl",
        grams=round(cost.grams),
        minutes=5 * round(12 * cost.hours),
    )
    last = t("If your numbers are not this set’s, make the set again with them.")
    y = layout.numbered(pages, [first, *model.fit_advice, last], y, _SIZE, WIDTH - 62)
    return max(y, top + 42)


def _parts(
    pages: Pages, rows: Sequence[tuple[Part, Image, Estimate]], stem: str, y: float
) -> float:
    y = layout.heading(pages, tc("heading of a set's guide", "Print"), y - 2)
    printing = t(
        "PLA or PETG, 0.2 mm layers, two perimeters, 15% infill, no supports. Each file lies as it "
        "should print. Grams and hours are estimates, at PrusaSlicer’s default speeds."
    )
    y = pages.paragraph(printing, 0, y - 0.5, WIDTH, _SIZE) + 1.5
    for part, thumbnail, cost in rows:
        pages.line(0, y, WIDTH, y)
        pages.image(thumbnail, 0, y + 0.7, 15, _ROW - 1.4)
        pages.label(f"{part.count} × {part.title}", 18, y + 3.7, 9, bold=True, room=60)
        pages.label(t("{file}.stl or .3mf", file=f"{stem}-{part.name}"), 18, y + 8, 7.5, room=60)
        pages.label(mm(*part.size), 80, y + 3.7, _SIZE)
        pages.label(_cost(cost), WIDTH, y + 3.7, _SIZE, align="right")
        pages.label(part.note, 80, y + 8, _SIZE, room=WIDTH - 80)
        y += _ROW
    pages.line(0, y, WIDTH, y)
    total = Estimate(*map(sum, zip(*(cost for *_, cost in rows), strict=True)))
    pages.label(t("In all: {cost}", cost=_cost(total)), WIDTH, y + 4, 9, bold=True, align="right")
    return y + 4


def _cost(cost: Estimate) -> str:
    return t("{grams} g, {hours} h", grams=round(cost.grams), hours=number(round(cost.hours, 1)))


def _plates(
    pages: Pages, plates: Sequence[Sequence[Placed]], options: Options, stem: str, y: float
) -> float:
    """Plates that are alike share a line."""
    y = layout.heading(pages, t("Or slice the plates"), y)
    about = t(
        "{files} hold every part, arranged for a bed of {bed}. "
        "Parts of one plate share a filament.",
        files=f"{stem}-plate-1.3mf … {stem}-plate-{len(plates)}.3mf",
        bed=mm(*options.bed_size),
    )
    y = pages.paragraph(about, 0, y - 0.5, WIDTH, _SIZE) + 1.5
    alike: dict[str, list[int]] = {}
    for place, plate in enumerate(plates, 1):
        counts = Counter(placed.part.title for placed in plate)
        alike.setdefault(", ".join(f"{n} × {title}" for title, n in counts.items()), []).append(
            place
        )
    lines = (f"<b>{_numbers(places)}:</b> {contents}" for contents, places in alike.items())
    return pages.paragraph("<br/>".join(lines), 0, y, WIDTH, _SIZE, room=36)


def _numbers(places: Sequence[int]) -> str:
    in_a_row = len(places) > 2 and places[-1] - places[0] == len(places) - 1
    return f"{places[0]}–{places[-1]}" if in_a_row else ", ".join(map(str, places))


def _warn(pages: Pages) -> None:
    layout.footnote(
        pages,
        t(
            "This design was checked in software and has not been printed. "
            "Small parts: not for children under three."
        ),
    )
