from pathlib import Path
from typing import Annotated

import typer
from typer.models import OptionInfo

from dicearena.cli.language_option import LanguageOption, choose_language
from dicearena.cli.numbers import read_length
from dicearena.cli.output import JsonFlag, print_json
from dicearena.kit import Options, write_set
from dicearena.kit.options import LIMITS
from dicearena.language import speaking, t, tn
from dicearena.wording import sentences

_DEFAULT = Options()


def _size(name: str, meaning: str) -> OptionInfo:
    limit = LIMITS[name]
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
    bed: Annotated[float, _size("bed", "The shorter side of the printer's bed")] = _DEFAULT.bed,
    foam: Annotated[float, _size("foam", "The thickness of the lid's lining")] = _DEFAULT.foam,
    lang: LanguageOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a set to print: parts for a 3D printer, templates, and paper boards and rules.

    Example: dicearena kit knucklebones --out my-set --die 18
    """
    with speaking(choose_language(lang, as_json)):
        files = write_set(game, out, Options(die, clearance, bed, foam))
        if as_json:
            print_json({"game": game, "files": [str(file) for file in files]})
            return
        wrote = tn("Wrote {count} file.", "Wrote {count} files.", len(files))
        start = t("Start with {file}, or its twin for Letter paper.", file=files[0].name)
        print(*files, sentences(wrote, start), sep="\n")
