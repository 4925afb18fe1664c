"""Tournaments."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, String, Text

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("id", String(16), primary_key=True),
        Column("name", Text, nullable=False),
        Column("game", String(16), nullable=False),
        Column("format", String(16), nullable=False),
        Column("rounds", Integer),
        Column("best_of", Integer, nullable=False),
        Column("clock", Integer, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("programs", Boolean, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("maker", String(16), nullable=False, index=True),
        Column("created_at", Double, nullable=False),
        Column("started_at", Double),
        Column("ended_at", Double),
        Column("round", Integer, nullable=False),
        Column("next_round_at", Double, index=True),
        Column("version", Integer, nullable=False),
    )
    op.create_index("ix_tournaments_listed", "tournaments", ["listed", "ended_at", "created_at"])
    op.create_table(
        "tournament_entries",
        Column(
            "tournament",
            String(16),
            ForeignKey("tournaments.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        Column("player", String(16), primary_key=True, index=True),
        Column("number", Integer, nullable=False),
        Column("status", String(16), nullable=False),
        Column("missed", Integer, nullable=False),
    )
    op.create_table(
        "tournament_pairings",
        Column(
            "tournament",
            String(16),
            ForeignKey("tournaments.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        Column("round", Integer, primary_key=True),
        Column("board", Integer, primary_key=True),
        Column("first", String(16), nullable=False),
        Column("second", String(16)),
        Column("state", String(16), nullable=False, index=True),
        Column("due_at", Double),
        Column("table_id", String(32), index=True),
        Column("table_ids", JSON, nullable=False),
        Column("first_wins", Integer, nullable=False),
        Column("second_wins", Integer, nullable=False),
        Column("result", String(16)),
        Column("ending", String(16)),
    )
