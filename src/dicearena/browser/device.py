"""The host of one tab, as its worker's script sees it: requests in, and JSON out."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable
from contextlib import aclosing

from pydantic import ValidationError

from dicearena.browser.methods import METHODS, Call
from dicearena.browser.runner import LoadPacks, PackRunner
from dicearena.browser.store import IndexedStore, Logs
from dicearena.errors import DiceArenaError, RecordError
from dicearena.hosting.host import Host
from dicearena.hosting.memory import MemoryStore
from dicearena.hosting.tokens import DEVICE_MARK
from dicearena.hosting.validation import describe_invalid
from dicearena.language import best_language, speaking, t
from dicearena.tables.refusals import UnknownTableError

_logger = logging.getLogger(__name__)

Reply = Callable[[int, str], object]
"""Takes a request's number, and JSON with an `answer`, an `update` or a `problem`."""


class _NotStoredError(DiceArenaError):
    """No 404, at which a page forgets its seat: the game may be there once storage is allowed."""

    code, status = "not_stored", 410


class Device:
    def __init__(
        self, language: str, reply: Reply, load_packs: LoadPacks, logs: Logs | None
    ) -> None:
        """With no `logs`, where the browser blocks storage, games last as long as the worker."""
        self._language = best_language(language)
        self._reply = reply
        self._stores = logs is not None
        store = IndexedStore(logs) if logs else MemoryStore()
        self.host = Host(store, PackRunner(load_packs), DEVICE_MARK)
        self._requests: dict[int, asyncio.Task[None]] = {}
        self.host.scheduler.start_sweeping()

    def ask(self, number: int, method: str, table_id: str, token: str, body: Iterable[int]) -> None:
        """Answer a request once or, if its method is `follow`, with each update."""
        call = Call(self.host, table_id, token, bytes(body))
        task = self._requests[number] = asyncio.create_task(self._serve(number, method, call))
        task.add_done_callback(lambda _: self._requests.pop(number))

    def cancel(self, number: int) -> None:
        if task := self._requests.get(number):
            task.cancel()

    def hear(self, notice: str) -> None:
        """Take in the versions that another tab has stored."""
        if isinstance(self.host.store, IndexedStore):
            self.host.store.hear(json.loads(notice))

    async def _serve(self, number: int, method: str, call: Call) -> None:
        with speaking(self._language):
            try:
                if method == "follow":
                    await self._follow(number, call)
                else:
                    self._reply(number, f'{{"answer":{await METHODS[method](call)}}}')
            except Exception as error:
                cause = self._missing() if isinstance(error, UnknownTableError) else error
                self._reply(number, json.dumps({"problem": _problem(cause)}))

    def _missing(self) -> DiceArenaError:
        if self._stores:
            return UnknownTableError(
                t("this game is not on this device: a game is kept only where it was played")
            )
        return _NotStoredError(
            t("this browser blocks storage, so it has no games from earlier visits")
        )

    async def _follow(self, number: int, call: Call) -> None:
        with self.host.runner.attention.watching(call.table_id):
            async with aclosing(self.host.log.follow(call.table_id, int(call.body))) as steps:
                async for step in steps:
                    self._reply(number, f'{{"update":{step.update_json()}}}')


def _problem(error: Exception) -> dict[str, object]:
    status, line = 422, error.line if isinstance(error, RecordError) else None
    if isinstance(error, DiceArenaError):
        status, code, detail = error.status, error.code, str(error)
    elif isinstance(error, ValidationError):
        first = error.errors()[0]
        code, detail = describe_invalid({**first, "loc": ("body", *first["loc"])})
    else:
        _logger.error("a request failed", exc_info=error)
        status, code, detail = 500, "server_error", t("something went wrong: reload the page")
    return {"status": status, "code": code, "detail": detail, "line": line}
