"""Serve the built web app. Every path that is neither a file nor the API gets its one page."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from dicearena.language import t
from dicearena.server.built import STATIC
from dicearena.server.problems import RequestError
from dicearena.server.unfurling import PICTURE, tags_for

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
_PACKED = (".bin", ".woff", ".woff2", ".webp", ".png", ".jpg")


class _Pages(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        parts = Path(path).parts
        if parts[:1] == ("api",):
            reason = t("there is no such route: see {schema}", schema="/openapi.json")
            raise RequestError(404, reason, code="unknown_route")
        in_folder = bool(parts) and parts[0] in _FOLDERS
        is_file = in_folder or (len(parts) == 1 and "." in path)
        # Except for the licences, the name of a file in a folder changes with its content.
        lasting = in_folder and not path.endswith(".txt")
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        if path == PICTURE.name:
            return FileResponse(PICTURE, headers={"Cache-Control": "max-age=86400"})
        # The service worker asks for the page by its file's name, and so gets it with no tags.
        response = await (super().get_response(path, scope) if is_file else _page(Request(scope)))
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response


async def _page(request: Request) -> Response:
    try:
        page = await run_in_threadpool((STATIC / "index.html").read_text, "utf-8")
    except FileNotFoundError:
        raise HTTPException(404) from None
    return HTMLResponse(page.replace("</head>", f"  {await tags_for(request)}\n  </head>", 1))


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
