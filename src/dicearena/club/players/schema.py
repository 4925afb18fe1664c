"""The tables of players and of their browsers."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Table, Text

from dicearena.hosting.sql.schema import metadata

players = Table(
    "players",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("name", Text, nullable=False),
    # As `names.plain` gives it.
    Column("plain_name", Text, nullable=False, unique=True),
    Column("key_hash", String(64), nullable=False, unique=True),
    Column("program", Boolean, nullable=False),
    Column("banned", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
)

# One row for each browser that is signed in. Its cookie holds a secret of its own, not the key.
player_devices = Table(
    "player_devices",
    metadata,
    Column("secret_hash", String(64), primary_key=True),
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

# At most one row. Its count tells each worker when to forget the profiles that it remembers.
player_changes = Table(
    "player_changes",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("count", Integer, nullable=False),
)
