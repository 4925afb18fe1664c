"""One transaction changes the club at a time, so that nobody is paired or rated twice."""

from sqlalchemy import Connection

from dicearena.hosting.sql.database import is_sqlite

_CLUB_LOCK = 0xD1CEC1B


def lock_club(connection: Connection) -> None:
    """Hold the lock until the transaction ends. On SQLite every transaction has it already.

    A move locks its table first and then the club. So whoever holds this lock may create tables,
    but must change none that exists: that could deadlock.
    """
    if not is_sqlite(connection):
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_CLUB_LOCK})")
