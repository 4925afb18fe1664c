"""The games of players, and their ratings."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "player_games",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column(
            "player", sa.String(16), sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("opponent", sa.String(16)),
        sa.Column("game", sa.String(16), nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("tournament", sa.String(16)),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("score", sa.Double),
        sa.Index("ix_player_games_player", "player", "ended_at"),
        sa.Index("ix_player_games_listed", "listed", "ended_at"),
    )
