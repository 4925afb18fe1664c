"""What the host does to tables: list them, rename a guest, delete one."""

from functools import partial

from sqlalchemy import Connection, select

from dicearena.club.club import Club
from dicearena.club.locking import lock_club
from dicearena.club.moderation import activity, scrubbing
from dicearena.club.moderation.acts import new_name
from dicearena.club.moderation.finding import id_in
from dicearena.club.moderation.lists import Row, time_of
from dicearena.club.results.schema import player_games
from dicearena.errors import DiceArenaError, quoted
from dicearena.hosting.sql.schema import events, tables
from dicearena.sides import SEATS
from dicearena.tables.events import EVENT_JSON, Opened, Rematched
from dicearena.tables.refusals import UnknownTableError
from dicearena.tables.showing import view_of
from dicearena.tables.table import Table


async def list_tables(club: Club, part: str, limit: int) -> list[Row]:
    rows = []
    for table_id, updated_at in club.host.store.queries.read(partial(_latest, part, limit)):
        row: Row = {"id": table_id, "last_event": time_of(updated_at)}
        try:
            table = (await club.host.log.live(table_id)).table
        except UnknownTableError:
            continue
        except DiceArenaError:
            row |= {"game": None, "state": "unreadable", "scores": None, "names": None}
        else:
            row |= {"game": table.setup.game, "state": _state(table)}
            row |= {"scores": view_of(table).scores, "names": table.setup.names}
        rows.append(row)
    return rows


async def rename_seat(club: Club, link: str, number: int, name: str) -> Row:
    """A rematch keeps its seats and names, so each table of the chain is changed."""
    seat, table_id = SEATS[number], await club.read(_find, link)
    cleaned = new_name(name)
    if profile := (await club.host.log.live(table_id)).table.setup.profiles[seat]:
        raise DiceArenaError(f"that seat has a profile: run dicearena admin rename {profile} NAME")
    chain = club.host.store.queries.read(partial(_chain_of, table_id))
    await scrubbing.rename_seats(club, [(each, seat) for each in chain], cleaned)
    await club.change(activity.note, "host renamed seat")
    return {"id": table_id, "seat": seat, "name": cleaned, "tables": len(chain)}


async def delete_table(club: Club, link: str) -> Row:
    store, table_id = club.host.store, await club.read(_find, link)
    await store.call(store.queries.change, partial(_delete, table_id))
    return {"id": table_id}


def _delete(table_id: str, connection: Connection) -> None:
    this_table, unfinished = tables.c.id == table_id, player_games.c.in_play == table_id
    connection.execute(select(tables.c.id).where(this_table).with_for_update())
    lock_club(connection)  # After the table, as a move does.
    if connection.scalar(select(player_games.c.tournament).where(unfinished)):
        raise DiceArenaError("a tournament waits for that game: delete it once it has ended")
    connection.execute(tables.delete().where(this_table))
    activity.note(connection, "host deleted table")


def _find(connection: Connection, link: str) -> str:
    if found := connection.scalar(select(tables.c.id).where(tables.c.id == id_in(link))):
        return str(found)
    raise DiceArenaError(f"there is no table {quoted(id_in(link))}")


def _latest(part: str, limit: int, connection: Connection) -> list[tuple[str, float]]:
    query = select(tables.c.id, tables.c.updated_at).order_by(tables.c.updated_at.desc())
    if not part:
        return [(id_, at) for id_, at in connection.execute(query.limit(limit))]
    named = select(events.c.table_id, events.c.body).where(scrubbing.HOLDS_A_NAME)
    wanted = {id_ for id_, body in connection.execute(named) if _holds(body, part)}
    return [(id_, at) for id_, at in connection.execute(query) if id_ in wanted][:limit]


def _holds(body: str, part: str) -> bool:
    try:
        event = EVENT_JSON.validate_json(body)
    except ValueError:
        return False
    names = event.setup.names if isinstance(event, Opened) else [getattr(event, "name", "")]
    return any(part.casefold() in name.casefold() for name in names)


def _chain_of(table_id: str, connection: Connection) -> set[str]:
    rematches = select(events.c.table_id, events.c.body)
    later = {
        id_: event.table
        for id_, body in connection.execute(rematches.where(events.c.body.like('%"rematched"%')))
        if isinstance(event := EVENT_JSON.validate_json(body), Rematched)
    }
    chain = {table_id}
    for links in (later, {after: before for before, after in later.items()}):
        each = table_id
        while each := links.get(each, ""):
            chain.add(each)
    return chain


def _state(table: Table) -> str:
    if table.called_off:
        return "called off"
    if table.over:
        return "over" if table.winner is None else f"seat {table.winner} won"
    return "waiting" if table.free_seats else "playing"
