"""Requests to one server. All that it says is made safe to print."""

import asyncio
import json
import re
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from websockets.asyncio.client import connect

from dicearena.errors import DiceArenaError
from dicearena.language import current_language, t

_SECONDS = 20
_LONGEST_PAUSE_SECONDS = 2
_TEMPORARY = (0, 408, 429, 502, 503, 504)
# Control codes, marks that turn text around, and halves of a character.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class RefusedError(DiceArenaError):
    """The server's refusal. With status 0, it gave no answer."""

    def __init__(self, reason: str, status: int, *, code: str) -> None:
        super().__init__(reason, code=code)
        self.status = status


class _StaysHere(HTTPRedirectHandler):
    def redirect_request(self, *_: object) -> None:
        """A key or a token goes to its own server alone."""


class Connection:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        self.connected = True
        self.on_change: Callable[[], object] = lambda: None
        """Called when `connected` has changed."""
        self._opener = build_opener(_StaysHere)

    async def ask(
        self, method: str, path: str, body: object = None, secret: str | None = None
    ) -> Any:
        """The answer's JSON, or its text. `path` follows /api. Raises RefusedError."""
        headers = {"Content-Type": "application/json", "Accept-Language": current_language()}
        if secret:
            headers["Authorization"] = f"Bearer {secret}"
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.origin}/api{path}", data, headers, method=method)
        return await asyncio.to_thread(self._send, request)

    async def insist(
        self, method: str, path: str, body: object = None, secret: str | None = None
    ) -> Any:
        """As `ask`, again and again while the trouble may pass. It must be safe to repeat."""
        pause = 0.0
        while True:
            try:
                answer = await self.ask(method, path, body, secret)
            except RefusedError as error:
                self.note(connected=error.status not in _TEMPORARY)
                if self.connected:
                    raise
                pause = min(pause + 0.25, _LONGEST_PAUSE_SECONDS)
                await asyncio.sleep(pause)
            else:
                self.note(connected=True)
                return answer

    def socket(self, path: str) -> connect:
        url = f"ws{self.origin.removeprefix('http')}/api{path}"
        return connect(
            url, open_timeout=5, ping_interval=3, ping_timeout=5, close_timeout=1, max_size=2**24
        )

    def note(self, connected: bool) -> None:
        if connected != self.connected:
            self.connected = connected
            self.on_change()

    def _send(self, request: Request) -> Any:
        try:
            try:
                answer = self._opener.open(request, timeout=_SECONDS)
            except HTTPError as refusal:
                answer = refusal
            with answer:
                status, text = answer.status, answer.read().decode(errors="replace")
                is_json = "json" in answer.headers.get("Content-Type", "")
        except (OSError, HTTPException, ValueError) as error:
            cause = printable(str(getattr(error, "reason", error)))
            reason = t("cannot reach {server}: {cause}", server=self.origin, cause=cause)
            raise RefusedError(reason, 0, code="unreachable") from None
        content = (
            self.read_json(text)
            if is_json and text
            else "\n".join(map(printable, text.split("\n")))
        )
        if status < 300:
            return content
        match content:
            case {"detail": str(detail), **rest}:
                raise RefusedError(detail, status, code=str(rest.get("code", "refused")))
        raise self.not_understood(status)

    def read_json(self, text: str | bytes) -> Any:
        try:
            return _made_printable(json.loads(text))
        except (ValueError, RecursionError):
            raise self.not_understood() from None

    def not_understood(self, status: int = 200) -> RefusedError:
        reason = t(
            "{server} does not answer as this version of Dice Arena expects", server=self.origin
        )
        return RefusedError(reason, status, code="unexpected_answer")


def printable(text: str) -> str:
    """With a question mark for whatever could steer a terminal.

    >>> printable("Ada\\x1b[2J")
    'Ada?[2J'
    """
    return _UNSAFE.sub("?", text)


def _made_printable(value: Any) -> Any:
    match value:
        case str():
            return printable(value)
        case list():
            return [*map(_made_printable, value)]
        case dict():
            return {printable(key): _made_printable(each) for key, each in value.items()}
    return value
