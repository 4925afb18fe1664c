"""What the host does to players and tournaments. Each act is logged in its own transaction."""

from sqlalchemy import Connection

from dicearena.club.club import Club
from dicearena.club.moderation import activity, reports, scrubbing
from dicearena.club.moderation.finding import find_player, find_tournament
from dicearena.club.moderation.lists import Row
from dicearena.club.players import leaving, profiles
from dicearena.club.tournaments import stored
from dicearena.club.tournaments.schema import tournaments
from dicearena.errors import DiceArenaError
from dicearena.tables.names import clean_name


async def rename(club: Club, who: str, name: str) -> Row:
    """If it is cut short, the same command finishes the work."""

    def change(connection: Connection) -> profiles.Profile:
        player = find_player(connection, who).id
        profiles.rename(connection, player, name)
        _settle(connection, "host renamed player", player)
        return find_player(connection, player)

    renamed = await club.change(change)
    await scrubbing.rename_at_tables(club, renamed.id, renamed.name)
    return _row(renamed)


async def ban(club: Club, who: str) -> Row:
    player = await club.read(find_player, who)
    await leaving.ban(club, player.id, lambda c: _settle(c, "host banned player", player.id))
    return _row(player)


async def unban(club: Club, who: str) -> Row:
    def change(connection: Connection) -> Row:
        player = find_player(connection, who)
        profiles.set_banned(connection, player.id, False)
        activity.note(connection, "host unbanned player", player.id)
        return _row(player)

    return await club.change(change)


async def delete(club: Club, who: str) -> Row:
    player = await club.read(find_player, who)
    await leaving.delete(club, player.id, lambda c: _settle(c, "host deleted player", player.id))
    return _row(player)


async def dismiss(club: Club, who: str) -> Row:
    player = await club.read(find_player, who)
    await club.change(_settle, "host dismissed reports", player.id)
    return _row(player)


async def rename_tournament(club: Club, link: str, name: str) -> Row:
    cleaned = new_name(name)

    def change(connection: Connection) -> Row:
        id_, _ = find_tournament(connection, link)
        stored.change(connection, id_, name=cleaned)
        activity.note(connection, "host renamed tournament", tournament=id_)
        return {"id": id_, "name": cleaned}

    return await club.change(change)


async def delete_tournament(club: Club, link: str) -> Row:
    def change(connection: Connection) -> Row:
        id_, name = find_tournament(connection, link)
        connection.execute(tournaments.delete().where(tournaments.c.id == id_))
        activity.note(connection, "host deleted tournament", tournament=id_)
        return {"id": id_, "name": name}

    return await club.change(change)


def new_name(name: str) -> str:
    if cleaned := clean_name(name):
        return cleaned
    raise DiceArenaError("the new name is blank")


def _settle(connection: Connection, what: activity.What, player: str) -> None:
    """The host has dealt with this player, so their reports are done with."""
    reports.dismiss(connection, player)
    activity.note(connection, what, player)


def _row(player: profiles.Profile) -> Row:
    return {"id": player.id, "name": player.name}
