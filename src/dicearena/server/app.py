"""Put the application together."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from dicearena.server import routes
from dicearena.server.pages import add_pages
from dicearena.server.problems import PROBLEM_RESPONSES, add_problem_handlers
from dicearena.server.settings import Settings
from dicearena.tables.host import Host


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with Host(settings.database) as app.state.host:
            app.state.host.start_sweeping()
            yield

    app = FastAPI(
        title="Dice Arena",
        version=version("dicearena"),
        summary="Knucklebones and High Dice. The web app uses this API, and so may any bot.",
        lifespan=lifespan,
        # FastAPI's own pages of documentation would load scripts from another host.
        docs_url=None,
        redoc_url=None,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.settings = settings
    add_problem_handlers(app)
    for module in pkgutil.iter_modules(routes.__path__):
        router = importlib.import_module(f"{routes.__name__}.{module.name}").router
        app.include_router(router, responses=PROBLEM_RESPONSES)
    add_pages(app)
    return app
