"""Put the application together."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from dicearena.club.club import Club
from dicearena.club.lobby.listening import Listeners
from dicearena.club.lobby.matching import keep_matching
from dicearena.club.players.recognition import Recognition
from dicearena.club.results.upkeep import keep_results
from dicearena.club.tournaments.bulletin import Bulletin
from dicearena.club.tournaments.director import keep_tournaments
from dicearena.hosting.database_host import DatabaseHost
from dicearena.hosting.sql.retention import keep_deleting
from dicearena.server import routes
from dicearena.server.guard import Guard
from dicearena.server.limits import Limits
from dicearena.server.members import MEMBERS_ONLY
from dicearena.server.pages import add_pages
from dicearena.server.presence import Rooms
from dicearena.server.problems import PROBLEM_RESPONSES, add_problem_handlers
from dicearena.server.settings import Settings
from dicearena.server.table_sockets import TableSockets


def create_app(settings: Settings, host: DatabaseHost | None = None) -> FastAPI:
    """The application opens the database as it starts, unless it is given a `host`."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with host or DatabaseHost(settings.database, settings.workers) as tables:
            app.state.host, app.state.rooms = tables, Rooms(tables.store)
            app.state.limits, app.state.club = Limits(settings), Club(tables)
            app.state.recognition = Recognition(app.state.club)
            app.state.listeners = Listeners(app.state.club)
            tables.background.start(keep_matching(app.state.club))
            tables.scheduler.start_sweeping()
            tables.background.start(app.state.rooms.neighbours.share())
            tables.background.start(keep_results(app.state.club))
            app.state.bulletin = Bulletin(app.state.club)
            tables.background.start(keep_tournaments(app.state.club))
            if settings.keep_days:
                tables.background.start(keep_deleting(tables.store, settings.keep_days))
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
    app.add_middleware(TableSockets)
    app.add_middleware(Guard, settings)
    add_problem_handlers(app)
    checks = [MEMBERS_ONLY] if settings.members_code else []
    # Routes are tried in order, and nearly every request is a move.
    for module in sorted(pkgutil.iter_modules(routes.__path__), key=lambda m: m.name != "tables"):
        router = importlib.import_module(f"{routes.__name__}.{module.name}").router
        app.include_router(router, responses=PROBLEM_RESPONSES, dependencies=checks)
    add_pages(app)
    return app
