"""The tables of reports and of the log of activity."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, String, Table, Text

from dicearena.club.players.schema import players
from dicearena.hosting.sql.schema import metadata

reports = Table(
    "reports",
    metadata,
    Column("player", ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    Column("reporter", ForeignKey(players.c.id, ondelete="CASCADE"), primary_key=True),
    # The name that was reported. The player may have changed it since.
    Column("name", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("ix_reports_reporter", "reporter"),
)

# It holds ids and no names, so a name that is removed leaves nothing here.
activity = Table(
    "activity",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("what", String(32), nullable=False),
    Column("player", String(16)),
    Column("other", String(16)),
    Column("tournament", String(16)),
)
