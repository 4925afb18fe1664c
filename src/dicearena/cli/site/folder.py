"""Put the static app into a folder that may be live, and may hold other people's files.

A list in the folder says what earlier runs wrote. Nothing else is replaced or removed.
"""

import hashlib
import json
import shutil
import uuid
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from dicearena.cli.site.contents import PAGE, SETTINGS_TAG
from dicearena.errors import DiceArenaError
from dicearena.server.built import STATIC

LIST = ".dicearena-site.json"


def check_folder(folder: Path) -> None:
    """Refuse what can be seen to be wrong before any work is done."""
    nearest = next(p for p in (folder, *folder.parents) if p.exists() or p.is_symlink())
    if not nearest.is_dir():
        kind = "a file" if nearest.exists() else "a broken link"
        raise DiceArenaError(f"{nearest} is {kind}, not a folder")
    if folder.resolve().is_relative_to(STATIC.resolve()):
        raise DiceArenaError(f"{folder} is part of the installed app: choose another folder")


def publish(files: Mapping[str, bytes], folder: Path) -> list[Path]:
    """Write the files in their order, and then remove those of earlier runs. Returns their paths.

    All are on the disk before the first takes its place, and each does so in one step. So a
    visitor gets the old page with all its files, or the new page with all of its own.
    """
    try:
        earlier = _read_list(folder)
        changed = {name: data for name, data in files.items() if _differs(folder, name, data)}
        _check_replaceable(folder, changed, earlier)
        folder.mkdir(parents=True, exist_ok=True)
        # Not tempfile's folder: on Windows the files would keep its private permissions.
        staging = folder / f".dicearena-{uuid.uuid4().hex}"
        staging.mkdir()
        try:
            listed = {name: _digest(data) for name, data in files.items()}
            stale = {name: digest for name, digest in earlier.items() if name not in files}
            # Both versions are listed meanwhile, so the next run can finish an interrupted one.
            steps = [(LIST, _list_of(stale | listed)), *changed.items(), (LIST, _list_of(listed))]
            for number, (_, data) in enumerate(steps):
                (staging / str(number)).write_bytes(data)
            for number, (name, _) in enumerate(steps):
                if number == len(steps) - 1:
                    _remove(folder, stale)
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / str(number)).replace(folder / name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        reason = error.strerror or error
        raise DiceArenaError(f"cannot write the app to {folder}: {reason}") from error
    return [folder / name for name in (*files, LIST)]


def _differs(folder: Path, name: str, data: bytes) -> bool:
    if obstacle := _obstacle(folder, name):
        raise _in_the_way(obstacle)
    return not (folder / name).exists() or (folder / name).read_bytes() != data


def _obstacle(folder: Path, name: str) -> Path | None:
    """What keeps this from being a plain file inside the folder. A link may lead anywhere."""
    target = folder / name
    for parent in _folders_of(folder, name):
        if parent.is_symlink() or (parent.exists() and not parent.is_dir()):
            return parent
    return target if target.is_symlink() or (target.exists() and not target.is_file()) else None


def _folders_of(folder: Path, name: str) -> list[Path]:
    """Those between the folder and the file, the innermost first."""
    return [folder / parent for parent in PurePosixPath(name).parents[:-1]]


def _check_replaceable(
    folder: Path, changed: Mapping[str, bytes], earlier: Mapping[str, str]
) -> None:
    page = folder / PAGE
    # A copy of the folder often lacks the list, which is a hidden file. Its page still tells.
    if not earlier and page.exists() and SETTINGS_TAG.encode() in page.read_bytes():
        return
    for name in sorted(changed, key=lambda name: name != PAGE):
        if name not in earlier and (folder / name).exists():
            raise _in_the_way(folder / name)
    if PAGE in changed and page.exists() and SETTINGS_TAG.encode() not in page.read_bytes():
        raise _in_the_way(page)


def _in_the_way(path: Path) -> DiceArenaError:
    return DiceArenaError(
        f"the app needs the name {path}, and did not write what is there: "
        "move that away, or choose another folder, such as a new one inside this one"
    )


def _remove(folder: Path, stale: Mapping[str, str]) -> None:
    """A file that has changed since it was written is somebody's work, and stays."""
    for name, digest in stale.items():
        file = folder / name
        if _obstacle(folder, name) or not file.exists() or _digest(file.read_bytes()) != digest:
            continue
        file.unlink()
        with suppress(OSError):  # It is not empty.
            for parent in _folders_of(folder, name):
                parent.rmdir()


def _read_list(folder: Path) -> dict[str, str]:
    if obstacle := _obstacle(folder, LIST):
        raise _in_the_way(obstacle)
    try:
        listed = json.loads((folder / LIST).read_bytes())["files"].items()
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return {}
    return {name: digest for name, digest in listed if _stays_inside(name)}


def _stays_inside(name: str) -> bool:
    return not set(name) & set("\\:\0") and not {"", ".", ".."} & set(name.split("/"))


def _list_of(digests: Mapping[str, str]) -> bytes:
    return json.dumps({"files": digests}, indent=1).encode() + b"\n"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
