"""Take a name out of the tables where it was used.

This is the one place that rewrites stored events. No rule and no die depends on a name, so the
game stays the same. A `Renamed` event follows, which tells every server that holds the table.
"""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, or_, select

from dicearena.club.club import Club
from dicearena.club.results.schema import player_games
from dicearena.hosting.sql import notices
from dicearena.hosting.sql.schema import events, tables
from dicearena.records.record import DEFAULT_PLAYERS
from dicearena.sides import Seat
from dicearena.tables.events import EVENT_JSON, Event, Joined, Opened, Renamed, event_json
from dicearena.tables.occupants import Person

Place = tuple[str, Seat]
"""A table's id, and a seat there."""

HOLDS_A_NAME = or_(
    *(events.c.body.like(f'%"type":"{kind}"%') for kind in ("opened", "joined", "renamed"))
)
_TABLES_AT_ONCE = 25


async def rename_at_tables(club: Club, player: str, name: str | None) -> None:
    """Give each seat that the player has taken this name, or for None the seat's default."""
    await rename_seats(club, await club.read(_places_of, player), name)


async def rename_seats(club: Club, places: Sequence[Place], name: str | None) -> None:
    """A few in each transaction, so that moves go on between them.

    It changes tables, so it must not hold the club's lock.
    """
    store, ordered = club.host.store, sorted(places)  # The order in which moves lock them.
    for start in range(0, len(ordered), _TABLES_AT_ONCE):
        batch = ordered[start : start + _TABLES_AT_ONCE]
        await store.call(store.queries.change, partial(_rename_all, batch, name))


def _places_of(connection: Connection, player: str) -> list[Place]:
    query = select(player_games.c.table_id, player_games.c.seat).where(
        player_games.c.player == player
    )
    query = query.join(tables, tables.c.id == player_games.c.table_id)
    return [(id_, seat) for id_, seat in connection.execute(query)]


def _rename_all(places: Sequence[Place], name: str | None, connection: Connection) -> None:
    for table_id, seat in places:
        _rename_seat(connection, table_id, seat, name or DEFAULT_PLAYERS[seat])


def _rename_seat(connection: Connection, table_id: str, seat: Seat, name: str) -> None:
    this_table, its_events = tables.c.id == table_id, events.c.table_id == table_id
    version = connection.scalar(select(tables.c.version).where(this_table).with_for_update())
    stored = select(events.c.version, events.c.body).where(its_events, HOLDS_A_NAME)
    changed = False
    for number, body in connection.execute(stored).all():
        event = EVENT_JSON.validate_json(body)
        if (renamed := _with_name(event, seat, name)) != event:
            that_event = events.update().where(its_events, events.c.version == number)
            connection.execute(that_event.values(body=event_json(renamed)))
            changed = True
    if changed and version:
        row = {"table_id": table_id, "version": version + 1, "at": time.time()}
        connection.execute(events.insert().values(**row, body=event_json(Renamed(seat, name))))
        connection.execute(tables.update().where(this_table).values(version=version + 1))
        notices.announce(connection, table_id, version + 1)


def _with_name(event: Event, seat: Seat, name: str) -> Event:
    match event:
        case Opened(setup) if (setup.seats[seat], setup.names[seat]) != _free(seat):
            return Opened(setup.seating(seat, name, setup.profiles[seat]))
        case Joined() | Renamed() if event.seat == seat:
            return replace(event, name=name)
    return event


def _free(seat: Seat) -> tuple[Person, str]:
    return Person.INVITE, DEFAULT_PLAYERS[seat]
