from pathlib import Path
from typing import Annotated

import typer
from typer.models import OptionInfo

from dicearena.cli.numbers import read_length
from dicearena.cli.output import JsonFlag, print_json
from dicearena.kit import Options, write_set
from dicearena.kit.options import LIMITS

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
    as_json: JsonFlag = False,
) -> None:
    """Write a set to print: parts for a 3D printer, templates, and paper boards and rules.

    Example: dicearena kit knucklebones --out my-set --die 18
    """
    files = write_set(game, out, Options(die, clearance, bed, foam))
    if as_json:
        print_json({"game": game, "files": [str(file) for file in files]})
        return
    print(*files, sep="\n")
    print(f"Wrote {len(files)} files. Start with {files[0].name}, or its twin for Letter paper.")
