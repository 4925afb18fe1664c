"""Results."""

from sqlalchemy import Connection

from dicearena.tables.table import Table


def record(connection: Connection, table: Table) -> None:
    """Count a tournament's game that has just ended."""
