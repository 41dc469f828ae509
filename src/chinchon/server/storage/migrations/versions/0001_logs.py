"""Logs, their entries, and reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "logs",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("code", sa.String(8), unique=True, index=True),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("expires_at", sa.Double, index=True),
    )
    op.create_table(
        "entries",
        sa.Column("log_id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "reviews",
        sa.Column("log_id", sa.String(16), primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
    )
