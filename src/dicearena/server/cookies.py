"""The cookie that keeps a browser signed in."""

from fastapi import Response
from fastapi.requests import HTTPConnection

_SECRET = "dicearena_device"
# It holds nothing, and the page can read it. A page that lacks it need not ask who it is.
_HINT = "dicearena_signed_in"
_SECONDS = 400 * 86_400
"""The longest that browsers allow. Each visit begins it anew."""


def read(connection: HTTPConnection) -> str | None:
    """The browser's secret, unless the request comes from a page of another origin.

    SameSite alone would admit another port of this machine, and a sibling domain. `Guard` refuses
    a foreign Origin, but a GET has none.
    """
    secret = connection.cookies.get(_SECRET)
    if not secret or connection.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        return None
    host, public = connection.headers.get("host", "").lower(), _public_url(connection)
    own = {"", public, f"https://{host}"}
    if public != f"https://{host}":
        own.add(f"http://{host}")
    return secret if _origin_of_page(connection) in own else None


def write(connection: HTTPConnection, response: Response, secret: str | None) -> None:
    """Set or renew the cookie; with no secret, remove it."""
    # A proxy may hide that it speaks HTTPS, and the same server may be open over HTTP at home.
    origin = _origin_of_page(connection) or _public_url(connection)
    secure = connection.url.scheme == "https" or origin.startswith("https:")
    for name, value in ((_SECRET, secret or ""), (_HINT, "1")):
        response.set_cookie(
            name,
            value,
            max_age=_SECONDS if secret else 0,
            secure=secure,
            httponly=name == _SECRET,
            samesite="lax",
        )


def _public_url(connection: HTTPConnection) -> str:
    return connection.app.state.settings.public_url or ""


def _origin_of_page(connection: HTTPConnection) -> str:
    page = connection.headers.get("origin") or connection.headers.get("referer")
    return "/".join(page.lower().split("/")[:3]) if page else ""
