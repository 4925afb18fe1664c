"""What the club stores in the transaction that seats a player at a table, or ends their game.

A table takes one write for each version, so each of these happens exactly once.
"""

from sqlalchemy import Connection

from dicearena.club.lobby import rematches
from dicearena.club.locking import lock_club
from dicearena.club.moderation import activity
from dicearena.club.results import games, ratings
from dicearena.club.tournaments import scoring
from dicearena.tables.table import Table


def record(connection: Connection, table: Table) -> None:
    lock_club(connection)
    if table.setup.policy.listed and not (table.over or table.setup.tournament):
        rematches.admit(connection, table)
    games.record(connection, table)
    if table.over:
        activity.note_result(connection, table)
    if table.over and table.setup.policy.rated and not table.called_off:
        ratings.rate(connection, table)
    if table.over and table.setup.tournament:
        scoring.record(connection, table)
