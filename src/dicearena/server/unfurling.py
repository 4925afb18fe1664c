"""The Open Graph tags with which a chat shows a title and a picture for a link.

They say no more than the link's own page shows to anyone who has it.
"""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path

from sqlalchemy import Connection, select
from starlette.requests import Request

from dicearena.club.players import profiles
from dicearena.club.tournaments.schema import tournaments
from dicearena.errors import DiceArenaError
from dicearena.language import t
from dicearena.records.record import TITLES
from dicearena.server.club_limits import Use
from dicearena.server.settings import Settings
from dicearena.sides import other
from dicearena.tables.names import default_name, shown_names
from dicearena.tables.table import Table

PICTURE = Path(__file__).with_name("card.jpg")
"""It is not among the web app's files, since every device that keeps the app would fetch it."""

_SITE = "Dice Arena"
_PATH = re.compile(r"/(?:(table|review|player|tournament)/([0-9a-z]{1,32})|[a-z]*)(?=/|\Z)")
_PATIENCE_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class _Card:
    title: str
    description: str


async def tags_for(request: Request) -> str:
    """The page never fails for their sake: in doubt, it gets those of the start page."""
    settings: Settings = request.app.state.settings
    path, card = _PATH.match(request.scope["path"]), None
    if path and path[1] and not settings.members_code:
        with suppress(DiceArenaError, TimeoutError):
            request.app.state.limits.count(request, Use.READ)
            async with asyncio.timeout(_PATIENCE_SECONDS):
                card = await _card_of(request, path[1], path[2])
    card = card or _Card(_SITE, t("Play Knucklebones and High Dice, alone or with a friend."))
    origin = settings.public_url or str(request.base_url).rstrip("/")
    properties = {
        "type": "website",
        "site_name": _SITE,
        "title": card.title,
        "description": card.description,
        "url": origin + (path[0] if path else "/"),
        "image": f"{origin}/{PICTURE.name}",
        "image:width": "1200",
        "image:height": "630",
        "image:alt": t("Three dice in a wooden tray"),
    }
    tags = [f'<meta property="og:{k}" content="{escape(v)}" />' for k, v in properties.items()]
    return "\n    ".join([*tags, '<meta name="twitter:card" content="summary_large_image" />'])


async def _card_of(request: Request, screen: str, id_: str) -> _Card | None:
    state = request.app.state
    if screen in ("table", "review"):
        return _table_card((await state.host.log.current(id_)).table)
    card: _Card | None = await state.club.read(
        _player_card if screen == "player" else _tournament_card, id_
    )
    return card


def _table_card(table: Table) -> _Card:
    setup = table.setup
    game, names = t(TITLES[setup.game]), shown_names(setup)
    if table.free_seats and not table.over:
        seat = other(table.free_seats[0])
        if setup.names[seat] == default_name(setup.game, seat, setup.seats[seat]):
            title = t("You are invited to a game of {game}", game=game)
        else:
            title = t("{name} invites you to a game of {game}", name=names[seat], game=game)
        return _Card(title, t("Open the link to take your seat. You need no account."))
    title = t("{game}: {first} against {second}", game=game, first=names[0], second=names[1])
    return _Card(title, t("See how the game went.") if table.over else t("Watch the game live."))


def _player_card(connection: Connection, player: str) -> _Card | None:
    if not (profile := profiles.find(connection, player)):
        return None
    return _Card(profile.name, t("Ratings and games of this player at Dice Arena."))


def _tournament_card(connection: Connection, id_: str) -> _Card | None:
    if not (row := connection.execute(select(tournaments).where(tournaments.c.id == id_)).first()):
        return None
    game = t(TITLES[row.game])
    if row.ended_at:
        return _Card(row.name, t("A {game} tournament. See the final standings.", game=game))
    return _Card(row.name, t("A {game} tournament. Join it, or follow the standings.", game=game))
