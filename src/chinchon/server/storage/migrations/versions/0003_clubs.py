"""Clubs, their links, members and seasons, and what people write to each other."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("link", sa.String(16), nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("request", sa.String(64), unique=True, index=True),
    )
    op.create_table(
        "club_links",
        sa.Column("link", sa.String(16), primary_key=True),
        sa.Column("club", sa.String(16), nullable=False, index=True),
    )
    op.create_table(
        "members",
        sa.Column("club", sa.String(16), primary_key=True),
        sa.Column("player", sa.String(16), primary_key=True, index=True),
        sa.Column("state", sa.String(8), nullable=False),
        sa.Column("organiser", sa.Boolean, nullable=False),
        sa.Column("guest", sa.Boolean, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("barred_link", sa.String(16)),
        sa.Column("successor", sa.String(16), index=True),
        sa.Column("recovery_key", sa.String(64)),
        sa.Column("recovery_until", sa.Double),
        sa.Column("offered_by", sa.String(16)),
        sa.Column("recovered_by", sa.String(16)),
        sa.Column("recovered_at", sa.Double),
    )
    op.create_table(
        "seasons",
        sa.Column("club", sa.String(16), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("champion_forgotten", sa.Boolean, nullable=False),
    )
    op.create_table(
        "messages",
        sa.Column("room", sa.String(16), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("author", sa.String(64), index=True),
        sa.Column("request", sa.String(64), unique=True, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("portrait", sa.String(16)),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_index(
        "ix_participants_season", "participants", ["club", "player", "ended_at", "place", "chinchones"]
    )
