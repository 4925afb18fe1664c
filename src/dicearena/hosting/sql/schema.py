"""The database as it is today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

REVISION = "8"
"""The last migration. A database that has it opens without loading Alembic."""

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("secret", LargeBinary, nullable=False),
    # The rest repeats what the log says, so that it can be found without replaying.
    Column("version", Integer, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("due_at", Double, index=True),
    # JSON: for each worker that follows the table, its visitors there. No game depends on it.
    Column("followers", Text),
)

events = Table(
    "events",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("body", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("token_hash", String(64), nullable=False),
)

# The workers that are alive, each with the tables whose `followers` it has lately changed.
presence = Table(
    "presence",
    metadata,
    Column("worker", String(32), primary_key=True),
    Column("written_at", Double, nullable=False),
    Column("rooms", Text, nullable=False),
)

# One row: when the database last took a write while a clock ran, and its last outage.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
    Column("outage_start", Double, nullable=False),
    Column("outage_end", Double, nullable=False),
)
