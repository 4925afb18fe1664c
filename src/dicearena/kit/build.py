"""Make a set's files. The libraries of the `kit` extra load only when one is asked for."""

from __future__ import annotations

import io
import os
import zipfile
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from dicearena.errors import quoted
from dicearena.kit.knucklebones.sizes import check_fit
from dicearena.kit.options import KitError, Options
from dicearena.kit.saving import save_together
from dicearena.language import t
from dicearena.records.record import TITLES

if TYPE_CHECKING:
    from dicearena.kit.model import Model

INSTALL = 'pip install ".[kit]"'
_LIBRARIES = "ezdxf", "fontTools", "lxml", "manifold3d", "networkx", "PIL", "reportlab", "trimesh"


def write_set(
    game: str, folder: str | os.PathLike[str], options: Options | None = None
) -> list[Path]:
    """Write the set of `knucklebones` or `highdice` into a folder, and return its files.

    Every name starts with the game's. Files of those names are replaced, all or none, and no
    other is touched. Raises KitError for sizes that cannot work or a folder that cannot be used.
    """
    return save_together(set_files(game, options or Options()), Path(folder))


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
    model = set_model(game, options)
    from dicearena.kit.guide import guide_files
    from dicearena.kit.meshes import mesh_files

    files = guide_files(model, options, game)
    for part in model.parts:
        files |= mesh_files(part, f"{game}-{part.name}")
    return files | model.paper_files(game)


def set_zip(game: str, options: Options) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in set_files(game, options).items():
            zipped.writestr(name, content)
    return archive.getvalue()
