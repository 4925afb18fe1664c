"""How the server hands out the web app's files."""

import pytest

from dicearena.server.built import STATIC


def runtime_file(pattern):
    return next((STATIC / "runtime").glob(pattern))


@pytest.mark.parametrize(
    ("pattern", "media_type", "encoding"),
    [("app-*.bin", "application/octet-stream", None), ("glue-*.js", "text/javascript", "gzip")],
)
def test_the_runtime_is_compressed_once_and_cached_for_ever(server, pattern, media_type, encoding):
    file = runtime_file(pattern)
    answer = server.http.get(f"/runtime/{file.name}", headers={"Accept-Encoding": "gzip"})
    assert answer.content == file.read_bytes()
    assert answer.headers["Content-Type"].startswith(media_type)
    assert answer.headers.get("Content-Encoding") == encoding
    assert "immutable" in answer.headers["Cache-Control"]


@pytest.mark.parametrize("path", ["/table/0abc", "/manifest.webmanifest", "/runtime/licences.txt"])
def test_a_name_without_a_hash_is_checked_each_time(server, path):
    answer = server.http.get(path)
    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-cache")


def test_a_missing_runtime_file_is_not_answered_with_the_page(server):
    assert server.http.get("/runtime/app-0000.bin").status_code == 404
