"""Where Dice Arena keeps a user's data."""

import os
import tempfile
from pathlib import Path

from dicearena.errors import DiceArenaError


def data_folder() -> Path:
    """`DICEARENA_HOME`, or else the system's folder for user data. It may not exist yet."""
    if chosen := os.environ.get("DICEARENA_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("dicearena", appauthor=False)


def writable_data_folder() -> Path:
    """The data folder, made if it is missing and proven to take a file."""
    folder = data_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise DiceArenaError(
            f"cannot write to the data folder {folder} ({error.strerror}); "
            "set DICEARENA_HOME to a folder that you can write to"
        ) from error
    return folder
