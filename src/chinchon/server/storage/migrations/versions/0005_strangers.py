"""The queue, quick games, open tables, blocks, reports and bans."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "queue",
        sa.Column("player", sa.String(16), primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("bots_since", sa.Double),
    )
    op.create_table(
        "quick_seats",
        sa.Column("log_id", sa.String(16), primary_key=True),
        sa.Column("player", sa.String(16), primary_key=True, index=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("dealt_at", sa.Double, nullable=False, index=True),
        sa.Column("held", sa.Boolean, nullable=False, index=True),
        sa.Column("left_at", sa.Double),
        sa.Column("place", sa.Integer),
        sa.Column("gain", sa.Integer),
        sa.Column("narrowing", sa.Integer),
    )
    op.create_table(
        "listings",
        sa.Column("log_id", sa.String(16), primary_key=True),
        sa.Column("started", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "blocks",
        sa.Column("player", sa.String(16), primary_key=True),
        sa.Column("blocked", sa.String(16), primary_key=True, index=True),
    )
    op.create_table(
        "reports",
        sa.Column("reported", sa.String(16), primary_key=True),
        sa.Column("player", sa.String(16), primary_key=True, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "bans",
        sa.Column("player", sa.String(16), primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
