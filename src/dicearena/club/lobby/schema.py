"""The table of seeks. A challenge is a seek that other players can see and accept."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Table

from dicearena.club.players.schema import players
from dicearena.hosting.sql.schema import metadata

seeks = Table(
    "seeks",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("game", String(16), nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("clock", Integer, nullable=False),
    Column("programs", Boolean, nullable=False),
    Column("challenge", Boolean, nullable=False),
    # The one player who may accept it, if any. Once it is matched, the other player at its table.
    Column("opponent", String(16)),
    Column("rating", Integer, nullable=False),
    Column("provisional", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    Column("table_id", String(32)),
    Column("seat", Integer),
    # Matched seeks are kept for a while, so each index leads past them to the open ones.
    Index("ix_seeks_open", "table_id", "created_at"),
    Index("ix_seeks_player", "player", "table_id"),
)
