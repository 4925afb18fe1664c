"""Make a set's files. The libraries of the `kit` extra load only when one is asked for."""

from __future__ import annotations

import io
import os
import re
import zipfile
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from dicearena.errors import quoted
from dicearena.kit.knucklebones.sizes import check_fit
from dicearena.kit.options import KitError, Options
from dicearena.kit.saving import save_together
from dicearena.language import ENGLISH, PSEUDO, current_language, speaking, t
from dicearena.records.record import TITLES

if TYPE_CHECKING:
    from dicearena.kit.model import Model

INSTALL = 'pip install ".[kit]"'
PRINTED_LANGUAGES = "de", "es", "fr", "pt-BR", PSEUDO
"""Those whose letters the sheets' typeface has. Speakers of any other get them in English."""
_LIBRARIES = "ezdxf", "fontTools", "lxml", "manifold3d", "networkx", "PIL", "reportlab", "trimesh"


def write_set(
    game: str, folder: str | os.PathLike[str], options: Options | None = None
) -> list[Path]:
    """Write the set of `knucklebones` or `highdice` into a folder, and return its files.

    Every name starts with the game's. Files of those names are replaced, all or none, and of others
    only an earlier set's further plates are removed.
    Raises KitError for sizes that cannot work or a folder that cannot be used.
    """
    files = set_files(game, options or Options())
    # A set for another bed may have had more plates, and they would pass for this one's.
    numbered = re.compile(rf"{game}-plate-\d+\.3mf")
    written = save_together(files, Path(folder))
    for file in Path(folder).iterdir():
        if numbered.fullmatch(file.name) and file.name not in files and file.is_file():
            file.unlink()
    return written


def extra_installed() -> bool:
    return all(map(find_spec, _LIBRARIES))


def check(game: str, options: Options) -> None:
    """Raise KitError unless this set can be made here. It loads nothing heavy."""
    if game not in TITLES:
        # Translators: 'knucklebones' and 'highdice' are typed, and stay in English.
        message = t("there is no game {text}: use knucklebones or highdice", text=quoted(game))
        raise KitError(message, code="unknown_game")
    if game == "knucklebones":
        check_fit(options)
    elif options.magnets:
        raise KitError(t("magnets are for the Knucklebones box alone"), code="bad_kit")
    if not extra_installed():
        # Translators: 'kit' is the name of an optional part of the package.
        message = t(
            "printable sets need the kit extra: in the checkout, run {command}", command=INSTALL
        )
        raise KitError(message, code="not_installed")


def set_model(game: str, options: Options) -> Model:
    check(game, options)
    from dicearena.kit.highdice import model as highdice
    from dicearena.kit.knucklebones import model as knucklebones

    return knucklebones.model(options) if game == "knucklebones" else highdice.model(options)


def set_files(game: str, options: Options) -> dict[str, bytes]:
    """The name and content of each file."""
    check(game, options)
    with speaking(current_language() if current_language() in PRINTED_LANGUAGES else ENGLISH):
        return _files(game, options)


def _files(game: str, options: Options) -> dict[str, bytes]:
    model = set_model(game, options)
    from dicearena.kit.guide import guide_files
    from dicearena.kit.meshes import mesh_files
    from dicearena.kit.plates import arrange
    from dicearena.kit.three_mf import plate_file

    plates = arrange(model.parts, options)
    files = guide_files(model, plates, options, game)
    for part in (model.fit_test, *model.parts):
        files |= mesh_files(part, f"{game}-{part.name}")
    for number, plate in enumerate(plates, 1):
        title = t("{game}: plate {number}", game=model.title, number=number)
        files[f"{game}-plate-{number}.3mf"] = plate_file(plate, game, title)
    return files | model.paper_files(game) | {f"{game}-licence.txt": _licence()}


def _licence() -> bytes:
    from importlib import metadata  # It would take a tenth of the time of `--help`.

    file = next(each for each in metadata.files("dicearena") or () if each.name == "LICENSE")
    credit = (
        "These files were made by Dice Arena, and may be used under the licence below.\n"
        "Knucklebones is from Cult of the Lamb, by Massive Monster, and High Dice is by KUGO.\n"
        "This edition is unofficial. The lettering is Bitstream Vera, (c) 2003 Bitstream, Inc.\n\n"
    )
    return credit.encode() + file.read_binary()


def set_zip(game: str, options: Options) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in set_files(game, options).items():
            zipped.writestr(name, content)
    return archive.getvalue()
