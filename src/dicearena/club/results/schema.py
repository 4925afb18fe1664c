"""The tables of games and ratings. They outlast the event logs that `--keep-days` deletes."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Table

from dicearena.club.players.schema import players
from dicearena.hosting.sql.schema import metadata, tables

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
    # The table's id until its game ends. So deleting an unfinished table deletes its rows here.
    Column("in_play", ForeignKey(tables.c.id, ondelete="CASCADE"), index=True),
    Index("ix_player_games_player", "player", "ended_at"),
    Index("ix_player_games_listed", "listed", "ended_at"),
)

# One row for each player and game, from their first rated game on.
ratings = Table(
    "ratings",
    metadata,
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    Column("game", String(16), primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("rated_at", Double, nullable=False),
    # These two repeat what is known elsewhere, so that one index gives the leaderboard.
    Column("program", Boolean, nullable=False),
    Column("established", Boolean, nullable=False),
    # The games that have been reviewed, and the sums of their scores and of their net luck.
    Column("reviewed", Integer, nullable=False, server_default="0"),
    Column("points", Double, nullable=False, server_default="0"),
    Column("luck", Double, nullable=False, server_default="0"),
    Index("ix_ratings_board", "game", "program", "established", "rating", "player"),
)

# One row for each seat of a rated game. The ids give the order in which games were rated.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("table_id", String(32), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("game", String(16), nullable=False),
    Column("at", Double, nullable=False),
    Column("score", Double, nullable=False),
    Column("rating_before", Double, nullable=False),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    # The player's luck less the opponent's, once the game has been reviewed.
    Column("luck", Double),
    # From when a worker may take up that review. Null if none is to come.
    Column("review_due", Double, index=True),
    Index("ix_rating_changes_table", "table_id", "seat", unique=True),
    Index("ix_rating_changes_player", "player", "game", "id"),
)
