"""A table's WebSocket: updates and presence go out, and moves come in.

Nearly all traffic passes here, so it stands before FastAPI's router, and has one task a socket.
"""

import asyncio
import logging
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from dicearena.club.players.profiles import KEY_LENGTH
from dicearena.errors import DiceArenaError
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.live import FOLLOWER_BACKLOG, News
from dicearena.hosting.steps import Step, batch_json
from dicearena.language import current_language, speaking, t
from dicearena.server import moves, seats
from dicearena.server.connections import Socket, text_frame
from dicearena.server.inbox import Inbox
from dicearena.server.limits import SHORT_READ_EVENTS, Limits, Work
from dicearena.server.messages import Act, Hello, read_message, refused
from dicearena.server.presence import Rooms, Visitor
from dicearena.server.sockets import close_refused
from dicearena.sides import Seat

_PATH = re.compile("/api/tables/([^/]+)/events")
_VERSION = re.compile("[0-9]{1,100}")

_logger = logging.getLogger(__name__)


class TableSockets:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (found := scope["type"] == "websocket" and _PATH.fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        after, batch = (connection.query_params.get(name, "0") for name in ("after", "batch"))
        if not _VERSION.fullmatch(after):
            return await send({"type": "websocket.close"})
        with suppress(OSError):  # The other side closed first.
            await send({"type": "websocket.accept"})
            try:
                talk = _Conversation(connection, found[1], int(after), batch in ("1", "true"))
                # In a task of its own, it is not woken through every layer of middleware.
                await asyncio.create_task(talk.run())
            except DiceArenaError as error:
                await close_refused(connection, send, error)
        return None


class _Conversation:
    def __init__(self, connection: HTTPConnection, table_id: str, after: int, batch: bool) -> None:
        state = connection.app.state
        self._host: DatabaseHost = state.host
        self._rooms: Rooms = state.rooms
        self._limits: Limits = state.limits
        self._socket: Socket = connection.scope["extensions"]["socket"]
        self._connection = connection
        self._id = table_id
        self._sent = after
        """The last version that the client has."""
        self._format = current_language(), batch
        self._held: list[News] | None = []
        """What waits for a catch-up to end, or to go out with the answer to a move."""
        self._dropped = False
        self._token: str | None = None
        self._seats: dict[str | None, Seat] = {}
        """By token. A key or a cookie is checked for every move, as it may be revoked."""
        self._visitor = Visitor(self._send)
        self._inbox = Inbox(self._socket, partial(self._rooms.tell, table_id, self._visitor))
        self._socket.put_off = self._host.store.commits.put_off

    async def run(self) -> None:
        log, attention = self._host.log, self._host.runner.attention
        try:
            with self._limits.socket(self._connection), attention.watching(self._id):
                async with log.following(self._id, self._hear):
                    try:
                        await self._catch_up()
                        while (text := await self._inbox.next()) is not None:
                            message = read_message(text)
                            await (
                                self._act(message)
                                if type(message) is Act
                                else self._answer(text, message)
                            )
                    finally:
                        self._rooms.leave(self._id, self._visitor)
        finally:
            self._socket.on_message = None
        if self._dropped:
            await log.refuse_follower(self._id)

    async def _catch_up(self) -> None:
        log = self._host.log
        missed = (await log.live(self._id)).table.version - self._sent
        if not missed and self._host.store.shared:
            pass  # A shared store checks the version of a table as it begins to follow it.
        elif missed <= SHORT_READ_EVENTS:
            await self._send_history(await log.steps(self._id, self._sent))
        else:
            with self._limits.costly(self._connection, Work.LONG_READ):
                async with self._limits.long_reads.turn():
                    steps = [] if self._inbox.closed else await log.steps(self._id, self._sent)
                # The turn is over by now, so a client that reads slowly holds up nobody else.
                await self._send_history(steps)
        self._release()

    async def _send_history(self, steps: list[Step]) -> None:
        steps.reverse()
        while steps and not self._inbox.closed:
            self._send_news(News([steps.pop()]))
            await self._socket.writable.wait()
            await asyncio.sleep(0)  # A long history holds up nobody else.

    async def _answer(self, text: bytes, message: Hello | Act | bytes | None) -> None:
        match message:
            case Hello(token=token):
                seat = await (
                    seats.seat_of_bearer(self._id, self._connection, token)
                    if token
                    else seats.seat_if_any(self._id, self._connection)
                )
                self._token, self._inbox.repeated = token, text
                self._rooms.enter(self._id, self._visitor, seat)
            case bytes(refusal):
                self._send(refusal)
        self._inbox.count_idle()

    async def _act(self, move: Act) -> None:
        self._held = []
        try:
            token = move.token or self._token
            if (seat := self._seats.get(token)) is None:
                seat = await seats.seat_of(self._id, self._connection, token)
                if token and len(token) != KEY_LENGTH:
                    self._seats[token] = seat
            step = await moves.make(self._host, self._rooms, self._id, seat, move, "socket")
        except DiceArenaError as error:
            self._release()
            self._send(refused(move.id, error.status, error.code, str(error)))
        except Exception:
            _logger.exception("a move failed")
            self._release()
            self._send(
                refused(move.id, 500, "server_error", t("the server failed: its log has the cause"))
            )
        else:
            self._acknowledge(to_json(move.id), step.table.version)

    def _acknowledge(self, id_: bytes, version: int) -> None:
        """In a batch, the answer and the move's updates are one message."""
        held = self._held or []
        if self._format[1] and len(held) == 1 and held[0].steps[0].table.version > self._sent:
            self._held, self._sent = None, held[0].steps[-1].table.version
            self._send(b'{"id":%b,"updates":%b}' % (id_, self._written(held[0])))
        else:
            self._release()
            self._send(b'{"type":"acted","id":%b,"version":%d}' % (id_, version))

    def _hear(self, news: News | None) -> None:
        if news is None:
            self._drop()
        elif self._held is None:
            self._send_news(news)
        elif len(self._held) < FOLLOWER_BACKLOG:
            self._held.append(news)
        else:
            self._drop()

    def _release(self) -> None:
        held, self._held = self._held or [], None
        for news in held:
            self._send_news(news)

    def _drop(self) -> None:
        self._dropped = True
        self._inbox.close()

    def _send_news(self, news: News) -> None:
        if news.steps[0].table.version <= self._sent:
            news = News([step for step in news.steps if step.table.version > self._sent])
        if news.steps and not self._dropped:
            self._sent, written = news.steps[-1].table.version, self._written(news)
            self._write(text_frame(b'{"updates":%b}' % written) if self._format[1] else written)

    def _written(self, news: News) -> bytes:
        """For a batch, the list of updates. Otherwise, a frame for each."""
        if self._format not in news.written:
            language, batch = self._format
            with speaking(language):
                steps = news.steps
                news.written[self._format] = batch_json(steps).encode() if batch else _frames(steps)
        return news.written[self._format]

    def _send(self, text: bytes) -> None:
        self._write(text_frame(text))

    def _write(self, frames: bytes) -> None:
        if self._socket.write(frames) > FOLLOWER_BACKLOG:
            self._drop()


def _frames(steps: Sequence[Step]) -> bytes:
    return b"".join([text_frame(step.update_json().encode()) for step in steps])
