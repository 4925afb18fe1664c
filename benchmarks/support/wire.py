"""A WebSocket client that costs far less than the server that it measures. It checks nothing."""

import asyncio
import struct
from collections.abc import Callable

_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nX-Forwarded-For: {address}\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class Wire(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, hear: Callable[[bytes], object]) -> None:
        self.silence = 0
        """For the owner to count up. A message sets it to 0."""
        self._hear = hear
        self._buffer = b""
        self._opened = asyncio.Future[None]()

    async def open(self, port: int, path: str, address: str) -> None:
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        self.transport.write(_HANDSHAKE.format(path=path, port=port, address=address).encode())
        await self._opened

    def send(self, data: bytes, opcode: int = _TEXT) -> None:
        """Its mask is zero, and so leaves the data as it is."""
        if len(data) < 126:
            head = struct.pack("!BBI", 0x80 | opcode, 0x80 | len(data), 0)
        else:
            head = struct.pack("!BBHI", 0x80 | opcode, 0x80 | 126, len(data), 0)
        if not self.transport.is_closing():
            self.transport.write(head + data)

    def close(self) -> None:
        self.send(b"", _CLOSE)
        self.transport.close()

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._opened.done() and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self._opened.set_result(None)
        while self._opened.done() and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            opcode, message, data = data[0] & 15, data[start:end], data[end:]
            if opcode == _TEXT:
                self.silence = 0
                self._hear(message)
            elif opcode == _PING:
                self.send(message, _PONG)
        self._buffer = data
