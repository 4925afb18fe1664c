"""The table of players."""

from sqlalchemy import Boolean, Column, Double, String, Table, Text

from dicearena.hosting.sql.schema import metadata

players = Table(
    "players",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("name", Text, nullable=False),
    # The name with its case and invisible characters taken out.
    Column("plain_name", Text, nullable=False, unique=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("program", Boolean, nullable=False),
    Column("banned", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
)
