"""The heartbeat, by which servers agree on outages."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    heartbeat = op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("beat_at", sa.Double, nullable=False),
        sa.Column("outage_start", sa.Double, nullable=False),
        sa.Column("outage_end", sa.Double, nullable=False),
    )
    op.bulk_insert(heartbeat, [{"id": 1, "beat_at": 0, "outage_start": 0, "outage_end": 0}])
