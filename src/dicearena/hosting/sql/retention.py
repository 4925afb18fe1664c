"""Delete the tables that nobody has touched for a long time."""

import asyncio
import time
from contextlib import suppress

from dicearena.hosting.sql.store import SqlStore
from dicearena.tables.refusals import UnavailableError

_DAY_SECONDS = 86_400
_ROUND_SECONDS = 3600
_PAUSE_SECONDS = 0.1


async def keep_deleting(store: SqlStore, days: int) -> None:
    """Now and each hour, a few tables at a time so that moves go on between them."""
    while True:
        before = time.time() - days * _DAY_SECONDS
        with suppress(UnavailableError):
            while await store.call(store.queries.delete_idle, before):  # noqa: ASYNC110
                await asyncio.sleep(_PAUSE_SECONDS)
        await asyncio.sleep(_ROUND_SECONDS)
