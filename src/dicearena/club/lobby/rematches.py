"""A rematch of a public game is a public game too, and nobody has two of those at once."""

from sqlalchemy import Connection

from dicearena.club.lobby import seeks
from dicearena.club.lobby.busy import is_playing
from dicearena.language import t
from dicearena.tables.refusals import ConflictError
from dicearena.tables.table import Table


def admit(connection: Connection, table: Table) -> None:
    """In the transaction that creates the rematch's table, which ConflictError undoes."""
    profiles = table.setup.profiles
    if any(is_playing(connection, player, table.id) for player in profiles if player):
        raise ConflictError(t("one of you is in another game now"), code="already_playing")
    seeks.withdraw_all(connection, profiles)
