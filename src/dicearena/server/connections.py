"""Uvicorn's connections, cut when the other side stops reading or never finishes a request.

Uvicorn only ever closes a connection, and that waits for the last byte to be read.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from dicearena.server.limits import MAX_HEADER_BYTES, REQUEST_SECONDS, UNREAD_SECONDS


class _CutsWhenUnread(asyncio.Protocol):
    transport: asyncio.Transport
    _unread: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._cut_unless_read()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._unread:
            self._unread.cancel()

    def _cut_unless_read(self, waiting_before: int | None = None) -> None:
        waiting = self.transport.get_write_buffer_size()
        if waiting_before is not None and waiting >= waiting_before:
            self.transport.abort()
        elif waiting:
            loop = asyncio.get_running_loop()
            self._unread = loop.call_later(UNREAD_SECONDS, self._cut_unless_read, waiting)


class Socket(_CutsWhenUnread, WebSocketsSansIOProtocol):
    pass


class Http(_CutsWhenUnread, HttpToolsProtocol):
    _unfinished: asyncio.TimerHandle | None = None
    _header_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_headers()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._header_bytes = self._header_bytes + len(data) if self._unfinished else 0
        if self._header_bytes > MAX_HEADER_BYTES:
            self.transport.abort()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._expect_headers()

    def on_headers_complete(self) -> None:
        self._stop_expecting()
        super().on_headers_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_expecting()
        super().connection_lost(exc)

    def _expect_headers(self) -> None:
        if not self._unfinished:
            self._unfinished = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _stop_expecting(self) -> None:
        if self._unfinished:
            self._unfinished.cancel()
            self._unfinished = None


class CappedHttp(Http):
    """Turns away the connections that `select` cannot watch: on Windows it fails beyond 512."""

    most_connections = 500

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > self.most_connections:
            transport.abort()


def loop_and_protocol(platform: str) -> tuple[str, type[Http]]:
    """Uvicorn's `loop` and `http` for a value of `sys.platform`.

    The default loop of Windows closes the listener once a client aborts while it is accepted.
    """
    return ("asyncio:SelectorEventLoop", CappedHttp) if platform == "win32" else ("auto", Http)
