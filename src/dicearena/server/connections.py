"""Uvicorn's connections, cut when the other side stops reading or never finishes a request.

Uvicorn only ever closes a connection, and that waits for the last byte to be read.
"""

import asyncio
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request

from dicearena.server.limits import (
    MAX_HEADER_BYTES,
    MAX_MESSAGE_BYTES,
    REQUEST_SECONDS,
    UNREAD_SECONDS,
)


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
            self._unread = None

    def _cut_unless_read(self, waiting_before: int | None = None) -> None:
        waiting = self.transport.get_write_buffer_size()
        if waiting_before is not None and waiting >= waiting_before:
            self.transport.abort()
        elif waiting:
            loop = asyncio.get_running_loop()
            self._unread = loop.call_later(UNREAD_SECONDS, self._cut_unless_read, waiting)


class Socket(_CutsWhenUnread, WebSocketsSansIOProtocol):
    """An application that has accepted it may bypass ASGI's queue and tasks for each message.

    It finds this object in its scope's `extensions`, under "socket".
    """

    on_message: Callable[[bytes | None], object] | None = None
    """Gets each text message, and None when the connection has ended."""
    put_off: Callable[[Callable[[], object]], bool] | None = None
    """May take over the reading of what has arrived, to do it a moment later."""
    _backlog = 0
    _heard = False
    _arrived = b""
    _between_frames = False

    def data_received(self, data: bytes) -> None:
        first, self._arrived = not self._arrived, self._arrived + data
        if not (first and self.put_off and self.put_off(self._read)):
            self._read()

    def _read(self) -> None:
        if data := self._arrived:
            self._arrived = b""
            if not self._take_plain_frame(data):
                super().data_received(data)

    def _take_plain_frame(self, data: bytes) -> bool:
        """Nearly every read is one whole text frame, which needs none of the general parser.

        After a read that may have left that parser within a frame, it gets all the others too.
        """
        if not self.handshake_initiated:
            self._between_frames = data.endswith(b"\r\n\r\n")
            return False
        size = len(data)
        if size > 8 and data[1] == 0xFE:
            start, end = 8, 8 + (data[2] << 8 | data[3])
        else:
            start, end = 6, 6 + data[1] - 0x80 if size > 1 and 0x80 <= data[1] < 0xFE else 0
        if end != size or not data[0] & 0x80:
            self._between_frames = False
        plain = self._between_frames and data[0] == 0x81 and size <= MAX_MESSAGE_BYTES
        if not (plain and self.on_message) or self.close_sent:
            return False
        self._heard = True
        self.on_message(apply_mask(data[start:], data[start - 4 : start]))
        return True

    def eof_received(self) -> None:
        self._read()

    def write(self, frames: bytes) -> int:
        """Returns how many writes have queued up since the client stopped reading, or 0."""
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(frames)
        self._backlog = self._backlog + 1 if self._unread else 0
        return self._backlog

    def set_reading(self, reading: bool) -> None:
        if reading == self.read_paused and not self.transport.is_closing():
            self.read_paused = not reading
            (self.transport.resume_reading if reading else self.transport.pause_reading)()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions["socket"] = self

    def send_receive_event_to_app(self) -> None:
        self._heard = True
        if self.on_message is None or self.close_sent:
            return super().send_receive_event_to_app()
        data, self.frames = b"".join(self.frames), []
        self.on_message(data if self.curr_msg_data_type == "text" else b"")
        return None

    def send_keepalive_ping(self) -> None:
        """A client that speaks needs no ping."""
        heard, self._heard = self._heard, False
        (self.schedule_ping if heard else super().send_keepalive_ping)()

    def connection_lost(self, exc: Exception | None) -> None:
        with suppress(RuntimeError):  # The transport takes no more answers.
            self._read()
        super().connection_lost(exc)
        on_message, self.on_message = self.on_message, None
        if on_message:
            on_message(None)


def text_frame(text: bytes) -> bytes:
    """A whole message, as RFC 6455 frames it. One frame serves every socket of a table."""
    size = len(text)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + text
    if size < 65_536:
        return struct.pack("!BBH", 0x81, 126, size) + text
    return struct.pack("!BBQ", 0x81, 127, size) + text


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
