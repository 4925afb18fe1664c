"""Where Dice Arena keeps a user's data."""

import os
import tempfile
from pathlib import Path

from dicearena.errors import DiceArenaError
from dicearena.language import t


def data_folder() -> Path:
    """`DICEARENA_HOME`, or else the system's folder for user data. It may not exist yet."""
    if chosen := os.environ.get("DICEARENA_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("dicearena", appauthor=False)


def writable_data_folder() -> Path:
    """The data folder, created if it is missing. Raises DiceArenaError if it is not writable."""
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        message = t(
            "cannot write to the data folder {folder} ({reason}); set DICEARENA_HOME to a "
            "folder that you can write to",
            folder=folder,
            reason=error.strerror,
        )
        raise DiceArenaError(message, code="data_folder_unwritable") from error
    return folder
