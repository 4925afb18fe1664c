from pathlib import Path
from typing import Annotated

import typer
from typer.models import OptionInfo

from dicearena.cli.language_option import LanguageOption, choose_language
from dicearena.cli.numbers import read_bed, read_length
from dicearena.cli.output import JsonFlag, print_json
from dicearena.kit import Options, write_set
from dicearena.kit.options import KINDS, LIMITS
from dicearena.language import speaking, t, tn
from dicearena.wording import sentences

_DEFAULT = Options()


def _size(name: str, meaning: str) -> OptionInfo:
    limit = LIMITS[KINDS[name]]
    option: OptionInfo = typer.Option(
        metavar="MM", parser=read_length, help=f"{meaning}, {limit.low:g} to {limit.high:g} mm."
    )
    return option


def command(
    game: Annotated[str, typer.Argument(metavar="GAME", help="knucklebones or highdice.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    die: Annotated[float, _size("die", "A die's edge")] = _DEFAULT.die,
    clearance: Annotated[
        float, _size("clearance", "The gap on each side of a fit")
    ] = _DEFAULT.clearance,
    pocket_clearance: Annotated[
        float | None, _size("pocket_clearance", "For the dice alone")
    ] = None,
    lid_clearance: Annotated[float | None, _size("lid_clearance", "For the lid alone")] = None,
    bed: Annotated[
        object,
        typer.Option(
            parser=str, metavar="MM", help="The printer's bed, as 220 or 250x210: 100 to 1000 mm."
        ),
    ] = _DEFAULT.bed,
    foam: Annotated[float, _size("foam", "The thickness of the lid's lining")] = _DEFAULT.foam,
    text: Annotated[str, typer.Option(metavar="WORDS", help="A line of your own on the lid.")] = "",
    magnets: Annotated[
        bool, typer.Option("--magnets", help="Knucklebones: 6 x 3 mm magnets, and no catches.")
    ] = False,
    lang: LanguageOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a set to print: parts for a 3D printer, templates, and paper boards and rules.

    Example: dicearena kit knucklebones --out my-set --die 18
    """
    with speaking(choose_language(lang, as_json)):
        width, depth = read_bed(str(bed))
        gaps = pocket_clearance, lid_clearance
        files = write_set(
            game, out, Options(die, clearance, width, foam, depth, *gaps, text, magnets)
        )
        if as_json:
            print_json({"game": game, "files": [str(file) for file in files]})
            return
        wrote = tn("Wrote {count} file.", "Wrote {count} files.", len(files))
        start = t("Start with {file}, or its twin for Letter paper.", file=files[0].name)
        print(*files, sentences(wrote, start), sep="\n")
