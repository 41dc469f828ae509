"""Whom each game by turns waits for, so that it is listed without being read."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    for name in ("by_turns", "paused"):
        op.add_column("games", sa.Column(name, sa.Boolean))
    for name in ("waiting_since", "due_at"):
        op.add_column("games", sa.Column(name, sa.Double))
    for name in ("host", "free_seats"):
        op.add_column("games", sa.Column(name, sa.Integer))
    for name in ("still_in", "awaited", "invited"):
        op.add_column("participants", sa.Column(name, sa.Boolean))
    op.add_column("participants", sa.Column("moved_at", sa.Double))
    op.create_index("ix_participants_open", "participants", ["player", "ended_at"])
