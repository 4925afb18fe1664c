"""The names at a table: as typed, or a default that each reader sees in their own language."""

import unicodedata

from dicearena.language import t
from dicearena.records.names import is_blank
from dicearena.records.record import DEFAULT_PLAYERS, GameName
from dicearena.sides import SEATS, Seat
from dicearena.tables.games import GAMES
from dicearena.tables.occupants import Bot, Occupant
from dicearena.tables.refusals import SetupError
from dicearena.tables.setup import Setup

MAX_NAME = 40


def clean_name(name: str | None) -> str | None:
    """The name as typed, or None if it is blank. One that no record could hold is refused."""
    if not name or is_blank(name):
        return None
    if len(name) > MAX_NAME:
        message = t(
            "a name has at most {limit} characters, not {length}", limit=MAX_NAME, length=len(name)
        )
        raise SetupError(message, code="name_too_long")
    if "\ufeff" in name or {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, name)):
        raise SetupError(
            t("a name is one line of text, with no control characters"), code="bad_name"
        )
    return name


def default_name(game: GameName, seat: Seat, occupant: Occupant) -> str:
    """In English, as it is stored and written in records."""
    if isinstance(occupant, Bot) and (bot := GAMES[game].bots.get(occupant.level)):
        return bot.name
    return DEFAULT_PLAYERS[seat]


def shown_name(game: GameName, seat: Seat, occupant: Occupant, name: str) -> str:
    return t(name) if name == default_name(game, seat, occupant) else name


def shown_names(setup: Setup) -> tuple[str, str]:
    first, second = (
        shown_name(setup.game, seat, setup.seats[seat], setup.names[seat]) for seat in SEATS
    )
    return first, second
