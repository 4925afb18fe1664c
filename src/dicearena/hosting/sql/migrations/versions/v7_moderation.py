"""Reports, and the log of activity."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "reports",
        Column(
            "player", String(16), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        Column(
            "reporter", String(16), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("name", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("ix_reports_reporter", "reports", ["reporter"])
    op.create_table(
        "activity",
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("what", String(32), nullable=False),
        Column("player", String(16)),
        Column("other", String(16)),
        Column("tournament", String(16)),
    )
