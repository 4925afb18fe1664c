"""Small private files in the data folder: seats at servers, and the keys of programs."""

import hashlib
import json
from pathlib import Path
from typing import Any

from dicearena.home import writable_data_folder


class Note:
    def __init__(self, kind: str, *name: str) -> None:
        stem = hashlib.sha256("\n".join(name).encode(errors="replace")).hexdigest()[:24]
        self._file = writable_data_folder() / kind / f"{stem}.json"

    def read(self) -> dict[str, Any]:
        return _read(self._file)

    def update(self, **values: object) -> None:
        self._file.parent.mkdir(mode=0o700, exist_ok=True)
        draft = self._file.with_suffix(".new")
        draft.touch(0o600)
        draft.write_text(json.dumps(self.read() | values), "utf-8")
        draft.replace(self._file)


def all_notes(kind: str) -> list[dict[str, Any]]:
    return [*map(_read, (writable_data_folder() / kind).glob("*.json"))]


def _read(file: Path) -> dict[str, Any]:
    try:
        found = json.loads(file.read_text("utf-8"))
    except (OSError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}
