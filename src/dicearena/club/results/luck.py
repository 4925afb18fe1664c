"""Review each rated Knucklebones game after its end, and add up the players' luck.

The transaction that rates a game leaves it due. A worker takes it for a while, and if that worker
dies it falls due again. Only the first answer is stored.
"""

import asyncio
import logging
import time
from contextlib import suppress

from sqlalchemy import Connection, bindparam, select

from dicearena.club.club import Club
from dicearena.club.results.schema import rating_changes, ratings
from dicearena.hosting.fair_queue import Rank
from dicearena.hosting.jobs import net_luck
from dicearena.hosting.runner import Lane
from dicearena.tables.refusals import DamagedError, UnavailableError, UnknownTableError
from dicearena.tables.showing import record_of

LEASE_SECONDS = 60
_LOOK_SECONDS = 3

_CHANGE = rating_changes.c
_IS_DUE = _CHANGE.review_due <= bindparam("now")
_FIRST_DUE = select(_CHANGE.table_id).where(_IS_DUE).order_by(_CHANGE.review_due).limit(1)

_logger = logging.getLogger(__name__)


async def keep_reviewing(club: Club) -> None:
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        with suppress(UnavailableError):
            await review_due(club)


async def review_due(club: Club) -> None:
    """Review the games that are due, one at a time."""
    while await club.read(_first_due, time.time()):
        if table_id := await club.change(claim, time.time()):
            await club.change(store, table_id, await _luck_of_seat_0(club, table_id))


def claim(connection: Connection, now: float) -> str | None:
    if table_id := _first_due(connection, now):
        update = rating_changes.update().filter_by(table_id=table_id)
        connection.execute(update.values(review_due=now + LEASE_SECONDS))
    return table_id


def store(connection: Connection, table_id: str, luck_of_seat_0: float | None) -> None:
    """With None, the game is left out of the score."""
    waiting = (
        select(rating_changes).filter_by(table_id=table_id).where(_CHANGE.review_due.is_not(None))
    )
    for row in connection.execute(waiting).all():
        luck = luck_of_seat_0 and (-luck_of_seat_0 if row.seat else luck_of_seat_0)
        change = rating_changes.update().filter_by(id=row.id)
        connection.execute(change.values(luck=luck, review_due=None))
        if luck is not None:
            sums = ratings.update().filter_by(player=row.player, game=row.game)
            connection.execute(
                sums.values(
                    reviewed=ratings.c.reviewed + 1,
                    points=ratings.c.points + row.score,
                    luck=ratings.c.luck + luck,
                )
            )


def _first_due(connection: Connection, now: float) -> str | None:
    table_id: str | None = connection.scalar(_FIRST_DUE, {"now": now})
    return table_id


async def _luck_of_seat_0(club: Club, table_id: str) -> float | None:
    """None for a game that can never be reviewed."""
    try:
        table = (await club.host.log.current(table_id)).table
        record = record_of(table)
        if not record.moves:
            return None
        luck = await club.host.runner.run(Lane.THINKING, net_luck, record, rank=Rank.NOBODY)
    except (UnknownTableError, DamagedError):
        return None
    except UnavailableError:
        raise
    except Exception:  # One game must not stop the reviews of all others.
        _logger.exception("a rated game could not be reviewed")
        return None
    return -luck if table.first else luck
