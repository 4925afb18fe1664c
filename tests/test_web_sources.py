"""The web app reaches its host through one transport."""

import re
from pathlib import Path

import pytest

WEB = Path(__file__).parent.parent / "web" / "src"
# These fetch files of the app itself, which is no request to a host.
OWN_FILES = ("python/", "offline/", "device/fixed.ts", "puzzles/pool.ts", "screens/kit/Ready.tsx")


@pytest.mark.parametrize(
    ("pattern", "only_file"),
    [
        (r"(?<![.\w])\\?/(api|healthz)\b", "api/http.ts"),
        (r"new (WebSocket|EventSource|XMLHttpRequest)\b", "api/http.ts"),
        (r"\bfetch\(", "api/request.ts"),
        (r"\"bot:\"|\^bot:", "table/saved.ts"),
    ],
    ids=["API paths", "sockets", "requests", "parsing a bot's kind"],
)
def test_one_file_alone_names(pattern, only_file):
    found = [
        path.relative_to(WEB).as_posix()
        for path in WEB.rglob("*.ts*")
        if not path.name.endswith((".d.ts", ".test.ts"))
        and re.search(pattern, path.read_text(encoding="utf-8"))
    ]
    if "fetch" in pattern:
        found = [name for name in found if not name.startswith(OWN_FILES)]
    if only_file == "api/http.ts":
        found = [name for name in found if not name.startswith("api/club/")]
    assert found == [only_file]
