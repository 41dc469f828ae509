"""Web Push: the server's key, devices' subscriptions, and the notices that are on their way."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    nameless = sa.text("name IS NULL")  # looked for every minute
    op.create_index("ix_players_erasing", "players", ["id"], sqlite_where=nameless, postgresql_where=nameless)
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private", sa.Text, nullable=False),
        sa.Column("public", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("player", sa.String(16), nullable=False),
        sa.Column("device", sa.String(16), nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("endpoint", "service", "p256dh", "auth")),
        sa.Column("kinds", sa.Text, nullable=False),
        sa.Column("language", sa.String(2), nullable=False),
        sa.Column("time_zone", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("resting_until", sa.Double),
    )
    op.create_index("ix_subscriptions_own", "subscriptions", ["player", "endpoint"], unique=True)
    op.create_table(
        "notices",
        sa.Column("subscription", sa.String(16), primary_key=True),
        sa.Column("subject", sa.String(32), primary_key=True),
        *(sa.Column(name, sa.String(16), nullable=False) for name in ("id", "reason", "room", "urgency")),
        sa.Column("mark", sa.Integer, nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("claimed_until", sa.Double, nullable=False),
    )
