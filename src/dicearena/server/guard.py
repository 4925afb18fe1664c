"""What every request passes before any route sees it, and the headers of every answer."""

import asyncio
import re
import socket
from fnmatch import fnmatchcase

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dicearena.errors import quoted
from dicearena.hosting.fair_queue import current_client
from dicearena.language import set_language, t, tn
from dicearena.server.addresses import read_ip
from dicearena.server.built import PAGE_POLICY
from dicearena.server.languages import language_asked_for
from dicearena.server.limits import MAX_BODY_BYTES, MAX_JSON_BYTES, REQUEST_SECONDS, client_of
from dicearena.server.problems import RequestError, refuse
from dicearena.server.settings import Settings

_POLICY = f"{PAGE_POLICY}; frame-ancestors 'none'"
_HEADERS = (
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # The address of a table is all that it takes to sit down at it.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
)
_API_HEADERS = ((b"cache-control", b"no-store"), (b"vary", b"Accept-Language"))
# What home routers and mDNS add to a machine's name.
_HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "localdomain", "internal", "fritz.box")
_HOST = re.compile(r"(?:\[(?P<ip>[^\]]+)\]|(?P<name>[a-z0-9_.-]+?)\.?)(?::\d+)?")


class Guard:
    """Middleware that sets the language, limits the body, and refuses other sites' pages.

    Such a page can reach a server on the visitor's own network in two ways. It can call it
    directly, which shows in Origin. Or it can point its own name at the server's address
    (DNS rebinding), which shows in Host.
    """

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._public = settings.public_url
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        self._names = [
            *("localhost", "*.localhost", machine, short),
            *(f"{short}.{domain}" for domain in _HOME_DOMAINS),
            *(_name_in(text.lower()) or text.lower() for text in settings.allowed_hosts),
        ]
        if self._public:
            self._names.append(_name_in(self._public.partition("//")[2]))
        self._last_good_host: str | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = {name.lower(): value for name, value in scope["headers"]}
        accepted = headers.get(b"accept-language", b"")
        set_language(language_asked_for(accepted, scope["query_string"]))
        if scope["type"] == "http":
            send = _with_headers(send)
        try:
            self._check_site(headers)
            if scope["type"] == "http":
                receive = await _with_whole_body(headers, receive)
        except RequestError as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refuse(refusal.status, refusal.code, str(refusal))(scope, receive, send)
        current_client.set(client_of(HTTPConnection(scope)))
        return await self._app(scope, receive, send)

    def _check_site(self, headers: dict[bytes, bytes]) -> None:
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if host and host != self._last_good_host:
            name = _name_in(host)
            if not (read_ip(name) or (name and any(fnmatchcase(name, n) for n in self._names))):
                reason = t(
                    "this server does not answer to the name {name}: "
                    "start it with {option} or {other_option}",
                    name=quoted(name or host),
                    option="--public-url",
                    other_option="--allow-host",
                )
                raise RequestError(400, reason, code="unknown_host")
            self._last_good_host = host
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        if origin and origin not in (f"http://{host}", f"https://{host}", self._public):
            reason = t(
                "a page from {origin} may not use this server; "
                "if that is its own address, start it with {option}",
                origin=quoted(origin),
                option="--public-url",
            )
            raise RequestError(403, reason, code="foreign_origin")


def _name_in(host: str) -> str:
    found = _HOST.fullmatch(host)
    return (found["ip"] or found["name"]) if found else ""


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message.get("headers", ()), *_HEADERS]
            # Only the web app's files say how to cache them, and they suit every language.
            if not any(name == b"cache-control" for name, _ in headers):
                headers += _API_HEADERS
            message = {**message, "headers": headers}
        await send(message)

    return send_with_headers


async def _with_whole_body(headers: dict[bytes, bytes], receive: Receive) -> Receive:
    """Read the body within the limits, and give a `receive` that hands it over."""
    length = int(headers.get(b"content-length", 0))
    if not length and b"transfer-encoding" not in headers:
        return receive
    is_json = b"json" in headers.get(b"content-type", b"").lower()
    limit = MAX_JSON_BYTES if is_json else MAX_BODY_BYTES
    body = bytearray()
    message: Message = {"type": "http.request", "more_body": True}
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            while message.get("more_body") and max(length, len(body)) <= limit:
                message = await receive()
                body += message.get("body", b"")
    except TimeoutError:
        reason = tn(
            "send the whole request in {count} second",
            "send the whole request in {count} seconds",
            REQUEST_SECONDS,
        )
        raise RequestError(408, reason, code="request_too_slow") from None
    if max(length, len(body)) > limit:
        reason = (
            t("too large: the limit is {size} kB of JSON", size=limit // 1024)
            if is_json
            else t("too large: the limit is {size} MB", size=limit // 1024**2)
        )
        raise RequestError(413, reason, code="too_large")
    if message["type"] != "http.request":
        raise RequestError(400, t("the request broke off"), code="request_broke_off")
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def hand_over() -> Message:
        return unread.pop() if unread else await receive()

    return hand_over
