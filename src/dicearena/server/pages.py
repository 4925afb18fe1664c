"""Serve the built web app. Every path that is neither a file nor the API gets its one page."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from dicearena.language import t
from dicearena.server.built import STATIC
from dicearena.server.problems import RequestError

# Windows takes these from its registry, where they are often wrong or missing.
_TYPES = {
    ".js": "text/javascript",
    ".bin": "application/octet-stream",
    ".webp": "image/webp",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}
_FOLDERS = ("assets", "runtime")
# Compressing these again would cost time and save nothing. A .bin file of the runtime is gzip.
_PACKED = (".bin", ".woff", ".woff2", ".webp", ".png")


class _Pages(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        parts = Path(path).parts
        if parts[:1] == ("api",):
            reason = t("there is no such route: see {schema}", schema="/openapi.json")
            raise RequestError(404, reason, code="unknown_route")
        in_folder = bool(parts) and parts[0] in _FOLDERS
        is_file = in_folder or (len(parts) == 1 and "." in path)
        # But for the licences, the name of a file in a folder changes with its content.
        lasting = in_folder and not path.endswith(".txt")
        response = await super().get_response(path if is_file else "index.html", scope)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response


def add_pages(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    pages = _Pages(directory=STATIC, check_dir=False)
    compressed = GZipMiddleware(pages, compresslevel=5)
    not_found = app.router.default

    async def default(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await not_found(scope, receive, send)
        else:
            await (pages if scope["path"].endswith(_PACKED) else compressed)(scope, receive, send)

    app.router.default = default
