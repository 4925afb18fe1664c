"""What every costly route does: count the request against its address, and stop if it leaves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import ClientDisconnect, Request

from dicearena.errors import DiceArenaError
from dicearena.server.limits import SHORT_READ_EVENTS, Limits, Work


class ClientLeftError(DiceArenaError):
    """It ends a request whose answer nobody will read."""

    code = "client_left"


class Costly:
    def __init__(self, request: Request, limits: Limits) -> None:
        self._request = request
        self._limits = limits

    @asynccontextmanager
    async def work(self, work: Work) -> AsyncIterator[None]:
        """Refused if the address has had its share. The block is cancelled if it hangs up."""
        with self._limits.costly(self._request, work):
            try:
                await self._request.body()  # After the body, only a hang-up can arrive.
            except ClientDisconnect:
                raise ClientLeftError from None
            try:
                async with asyncio.timeout(None) as patience:
                    watch = asyncio.create_task(self._end_on_hang_up(patience))
                    try:
                        yield
                    finally:
                        watch.cancel()
            except TimeoutError:
                if patience.expired():
                    raise ClientLeftError from None
                raise

    @asynccontextmanager
    async def reading(self, events: int) -> AsyncIterator[None]:
        """A short read is free. Long ones take turns, as each holds a whole game in memory."""
        if events <= SHORT_READ_EVENTS:
            yield
        else:
            async with self.work(Work.LONG_READ), self._limits.long_reads.turn():
                yield

    async def _end_on_hang_up(self, patience: asyncio.Timeout) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
        patience.reschedule(0)
