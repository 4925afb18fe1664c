"""The tables of games and ratings. They outlast the event logs that `--keep-days` deletes."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Table

from dicearena.club.players.schema import players
from dicearena.hosting.sql.schema import metadata

# One row for each seat that a player has taken.
player_games = Table(
    "player_games",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("opponent", String(16)),
    Column("game", String(16), nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("tournament", String(16)),
    Column("opened_at", Double, nullable=False),
    Column("ended_at", Double),
    # 1, 0.5 or 0. Null until the end, and for a game that was called off.
    Column("score", Double),
    Index("ix_player_games_player", "player", "ended_at"),
    Index("ix_player_games_listed", "listed", "ended_at"),
)
