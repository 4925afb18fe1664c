"""Seeks and challenges."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "seeks",
        Column("id", String(16), primary_key=True),
        Column("player", String(16), ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        Column("game", String(16), nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("clock", Integer, nullable=False),
        Column("programs", Boolean, nullable=False),
        Column("challenge", Boolean, nullable=False),
        Column("opponent", String(16)),
        Column("rating", Integer, nullable=False),
        Column("provisional", Boolean, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("expires_at", Double, nullable=False, index=True),
        Column("table_id", String(32)),
        Column("seat", Integer),
        Index("ix_seeks_open", "table_id", "created_at"),
        Index("ix_seeks_player", "player", "table_id"),
    )
