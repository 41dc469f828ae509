"""Players, their devices, and results. No earlier log has a player, so nothing is filled in."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("portrait", sa.String(16)),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("recovery_key", sa.String(64), unique=True, index=True),
        sa.Column("pairing_key", sa.String(64), unique=True, index=True),
        sa.Column("pairing_until", sa.Double),
    )
    op.create_table(
        "devices",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("id", sa.String(16), nullable=False),
        sa.Column("player", sa.String(16), nullable=False, index=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "mentions",
        sa.Column("player", sa.String(16), primary_key=True),
        sa.Column("log_id", sa.String(16), primary_key=True),
    )
    op.create_table(
        "games",
        sa.Column("log_id", sa.String(16), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("club", sa.String(16)),
        sa.Column("keeper", sa.String(16), index=True),
        sa.Column("state", sa.String(8), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("rounds", sa.Integer),
        sa.Column("won_by", sa.String(16)),
        sa.Index("ix_games_club", "club", "ended_at"),
    )
    op.create_table(
        "participants",
        sa.Column("log_id", sa.String(16), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("club", sa.String(16)),
        sa.Column("ended_at", sa.Double),
        sa.Column("player", sa.String(16), index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("bot", sa.String(16)),
        sa.Column("portrait", sa.String(16)),
        sa.Column("place", sa.Integer),
        sa.Column("total", sa.Integer),
        sa.Column("chinchones", sa.Integer),
        sa.Column("resigned", sa.Boolean),
        sa.Index("ix_participants_club", "club", "ended_at"),
    )
