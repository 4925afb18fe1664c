"""Serve the built web app. Every path that is neither a file nor the API gets its one page."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from dicearena.language import t
from dicearena.server.problems import RequestError

STATIC = Path(__file__).with_name("static")

# Windows takes these from its registry, where they are often wrong or missing.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class _Pages(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        parts = Path(path).parts
        if parts[:1] == ("api",):
            reason = t("there is no such route: see {schema}", schema="/openapi.json")
            raise RequestError(404, reason, code="unknown_route")
        is_file = bool(parts) and (parts[0] == "assets" or (len(parts) == 1 and "." in path))
        response = await super().get_response(path if is_file else "index.html", scope)
        # The name of an asset changes with its content.
        lasting = parts[:1] == ("assets",)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response


def add_pages(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    pages = GZipMiddleware(_Pages(directory=STATIC, check_dir=False), compresslevel=5)
    not_found = app.router.default

    async def default(scope: Scope, receive: Receive, send: Send) -> None:
        await (pages if scope["type"] == "http" else not_found)(scope, receive, send)

    app.router.default = default
