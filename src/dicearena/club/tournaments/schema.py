"""The tables of tournaments. They outlast both event logs and players, so they refer to neither."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    String,
    Table,
    Text,
)

from dicearena.hosting.sql.schema import metadata

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("name", Text, nullable=False),
    Column("game", String(16), nullable=False),
    Column("format", String(16), nullable=False),
    # The most that will be played. Null for a round robin, unless its maker cuts it short.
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
    # Goes up with every change to the tournament, its entries or its pairings.
    Column("version", Integer, nullable=False),
    Index("ix_tournaments_listed", "listed", "ended_at", "created_at"),
)

entries = Table(
    "tournament_entries",
    metadata,
    Column("tournament", ForeignKey(tournaments.c.id, ondelete="CASCADE"), primary_key=True),
    Column("player", String(16), primary_key=True, index=True),
    Column("number", Integer, nullable=False),
    # A `Status`, or `barred` for a player who was removed before the start.
    Column("status", String(16), nullable=False),
    # Rounds in a row that were lost without a move.
    Column("missed", Integer, nullable=False),
)

pairings = Table(
    "tournament_pairings",
    metadata,
    Column("tournament", ForeignKey(tournaments.c.id, ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("board", Integer, primary_key=True),
    Column("first", String(16), nullable=False),
    Column("second", String(16)),
    Column("state", String(16), nullable=False, index=True),
    # While it is waiting: from when its next game may begin.
    Column("due_at", Double),
    Column("table_id", String(32), index=True),
    Column("table_ids", JSON, nullable=False),
    Column("first_wins", Integer, nullable=False),
    Column("second_wins", Integer, nullable=False),
    Column("result", String(16)),
    Column("ending", String(16)),
)
