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
        sa.Column(
            "in_play", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True
        ),
        sa.Index("ix_player_games_player", "player", "ended_at"),
        sa.Index("ix_player_games_listed", "listed", "ended_at"),
    )
    op.create_table(
        "ratings",
        sa.Column(
            "player",
            sa.String(16),
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("game", sa.String(16), primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("volatility", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("rated_at", sa.Double, nullable=False),
        sa.Column("program", sa.Boolean, nullable=False),
        sa.Column("established", sa.Boolean, nullable=False),
        sa.Column("reviewed", sa.Integer, nullable=False, server_default="0"),
        sa.Column("points", sa.Double, nullable=False, server_default="0"),
        sa.Column("luck", sa.Double, nullable=False, server_default="0"),
        sa.Index("ix_ratings_board", "game", "program", "established", "rating", "player"),
    )
    op.create_table(
        "rating_changes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.String(32), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column(
            "player", sa.String(16), sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("game", sa.String(16), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("rating_before", sa.Double, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("luck", sa.Double),
        sa.Column("review_due", sa.Double, index=True),
        sa.Index("ix_rating_changes_table", "table_id", "seat", unique=True),
        sa.Index("ix_rating_changes_player", "player", "game", "id"),
    )
