"""The server's load, for Prometheus."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.datastructures import State
from starlette.exceptions import HTTPException

from dicearena.server import metrics
from dicearena.server.dependencies import TheHost, TheSettings
from dicearena.tables.refusals import UnavailableError

_LIVE_SECONDS = 300


def _note_queues(state: State) -> None:
    own = {"commit": len(state.host.store.commits), "long_read": state.limits.long_reads.length}
    metrics.set_queues(own | state.host.runner.queue_lengths())


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async def keep_noting() -> None:
        while True:
            _note_queues(app.state)
            await asyncio.sleep(1)

    if app.state.settings.metrics:
        metrics.switch_on()
        app.state.host.background.start(keep_noting())
    yield


router = APIRouter(lifespan=_lifespan)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def read_metrics(request: Request, host: TheHost, settings: TheSettings) -> Response:
    """404 unless the server was started with `--metrics`."""
    if not settings.metrics:
        raise HTTPException(404)
    try:
        games = await host.store.call(host.store.queries.count_live, time.time() - _LIVE_SECONDS)
    except UnavailableError:
        games = None
    _note_queues(request.app.state)
    text = await asyncio.to_thread(metrics.exposition, games)
    return Response(text, media_type="text/plain; version=0.0.4")
