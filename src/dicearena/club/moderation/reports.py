"""Players tell the host of a name that should go."""

import time

from sqlalchemy import Connection, select

from dicearena.club.moderation import activity
from dicearena.club.moderation.schema import reports
from dicearena.club.players import profiles


def add(connection: Connection, reporter: str, player: str) -> None:
    """One player's report of another counts once, until the name changes."""
    name = profiles.get(connection, player).name
    profiles.require(connection, reporter)
    theirs = (reports.c.player == player) & (reports.c.reporter == reporter)
    if connection.scalar(select(reports.c.name).where(theirs)) == name:
        return
    connection.execute(reports.delete().where(theirs))
    row = {"player": player, "reporter": reporter, "name": name, "at": time.time()}
    connection.execute(reports.insert(), row)
    activity.note(connection, "name reported", player, reporter)


def dismiss(connection: Connection, player: str) -> None:
    """Remove the reports about this player."""
    connection.execute(reports.delete().where(reports.c.player == player))
