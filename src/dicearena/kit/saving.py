"""Put a group of files in a folder: all of them or none."""

import shutil
import uuid
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from dicearena.kit.options import KitError
from dicearena.language import t


def save_together(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    """After a failure or Ctrl-C, the files that were there before are back in place."""
    targets = [folder / name for name in files]
    try:
        if folder.exists() and not folder.is_dir():
            raise KitError(t("{path} is a file, not a folder", path=folder), code="not_a_folder")
        if obstacle := next(filter(Path.is_dir, targets), None):
            message = t("{path} is a folder, and a file of the set needs its name", path=obstacle)
            raise KitError(message, code="folder_in_the_way")
        folder.mkdir(parents=True, exist_ok=True)
        # Not tempfile's folder: on Windows the files would keep its private permissions.
        staging = folder / f".dicearena-{uuid.uuid4().hex}"
        staging.mkdir()
        try:
            for name, content in files.items():
                (staging / name).write_bytes(content)
            _move_in(staging, targets)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        message = t(
            "cannot write the set to {folder}: {reason}",
            folder=folder,
            reason=error.strerror or error,
        )
        raise KitError(message, code="unwritable_folder") from error
    return targets


def _move_in(staging: Path, targets: list[Path]) -> None:
    with ExitStack() as undo:
        for target in targets:
            if target.exists():
                undo.callback(target.replace(staging / f"{target.name}.old").replace, target)
            undo.callback((staging / target.name).replace(target).unlink)
        undo.pop_all()
