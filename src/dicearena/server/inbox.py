"""The messages of one socket, in order, and no faster than the server cares to read them."""

import asyncio
import time
from collections.abc import Callable

from dicearena.server.connections import Socket

IDLE_MESSAGES_A_SECOND = 20
"""The rate limit on messages other than moves."""


class Inbox:
    __slots__ = (
        "_allowed_at",
        "_answer_again",
        "_messages",
        "_socket",
        "_woken",
        "closed",
        "repeated",
    )

    def __init__(self, socket: Socket, answer_again: Callable[[], object]) -> None:
        self.repeated: bytes | None = None
        """A message for which `answer_again` is called at once, without waking the reader."""
        self.closed = socket.disconnected
        self._socket = socket
        self._answer_again = answer_again
        self._messages: list[bytes] = []
        self._woken: asyncio.Future[None] | None = None
        self._allowed_at = 0.0
        socket.on_message = self._arrive
        # What a client sent before its socket was accepted went the usual way.
        while not socket.queue.empty():
            if text := socket.queue.get_nowait().get("text"):
                self._messages.append(str(text).encode())

    async def next(self) -> bytes | None:
        """None once the inbox is closed. A move that came just before that is still given."""
        if (wait := self._allowed_at - time.monotonic()) > 0 and not self.closed:
            await asyncio.sleep(wait)
        while not (self._messages or self.closed):
            self._socket.set_reading(True)
            self._woken = asyncio.get_running_loop().create_future()
            await self._woken
        return self._messages.pop(0) if self._messages else None

    def count_idle(self) -> None:
        """Count a message that was no move. A burst of one second's allowance is not delayed."""
        self._allowed_at = max(self._allowed_at, time.monotonic() - 1) + 1 / IDLE_MESSAGES_A_SECOND

    def close(self) -> None:
        self._arrive(None)

    def _arrive(self, message: bytes | None) -> None:
        if message is None:
            self.closed = True
            del self._messages[2:]  # A hello and a move.
        elif self.closed:
            return
        elif message == self.repeated and self._allowed_at <= time.monotonic():
            self._answer_again()
            self.count_idle()
            return
        else:
            if self._messages:
                self._socket.set_reading(False)
            self._messages.append(message)
        if self._woken and not self._woken.done():
            self._woken.set_result(None)
