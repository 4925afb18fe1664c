"""Ratings."""

from sqlalchemy import Connection

from dicearena.tables.table import Table


def rate(connection: Connection, table: Table) -> None:
    """Change both players' ratings for a rated game that has just ended."""
