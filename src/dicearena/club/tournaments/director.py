"""Moves tournaments on with nobody asking. Every worker does, and the first to commit counts."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from dicearena.club.club import Club
from dicearena.club.tournaments import matches, rounds
from dicearena.club.tournaments.stored import NotFoundError
from dicearena.tables.refusals import UnavailableError

_LOOK_SECONDS = 1

_logger = logging.getLogger(__name__)


async def keep_tournaments(club: Club) -> None:
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        with _surviving():
            await do_what_is_due(club, time.time())


async def do_what_is_due(club: Club, now: float) -> None:
    to_pair, to_seat = await club.read(_due, now)
    for tournament in to_seat:
        with _surviving():
            await club.change(matches.open_games, tournament, now)
    for tournament in to_pair:
        with _surviving():
            await begin_round(club, tournament, now)


async def begin_round(club: Club, tournament: str, now: float) -> None:
    """If one is due. It is paired again if somebody joins or leaves meanwhile."""
    while before := await club.read(rounds.snapshot, tournament, now):
        pairs = await asyncio.to_thread(rounds.pair, before)
        await club.change(rounds.begin, before.tournament, pairs, now)


def _due(connection: Connection, now: float) -> tuple[list[str], set[str]]:
    return rounds.due(connection, now), {each.tournament for each in matches.ready(connection, now)}


@contextmanager
def _surviving() -> Iterator[None]:
    """One tournament's trouble must not stop the others. The next look tries again."""
    try:
        yield
    except (UnavailableError, NotFoundError):
        pass
    except Exception:
        _logger.exception("a tournament could not go on")
