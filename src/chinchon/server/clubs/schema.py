"""The database's tables for clubs and chat. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, String, Table, Text

from chinchon.server.storage.schema import metadata, participants

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(16), primary_key=True),  # tables and sheets show it, so it lets nobody in
    Column("name", Text, nullable=False),
    Column("link", String(16), nullable=False),  # the one that does
    Column("rules", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("request", String(64), unique=True, index=True),
)

# Every link that a club has had, since an old one still takes a member there.
club_links = Table(
    "club_links",
    metadata,
    Column("link", String(16), primary_key=True),
    Column("club", String(16), nullable=False, index=True),
)

members = Table(
    "members",
    metadata,
    Column("club", String(16), primary_key=True),
    Column("player", String(16), primary_key=True, index=True),
    Column("state", String(8), nullable=False),  # in, out or replaced
    Column("organiser", Boolean, nullable=False),
    Column("guest", Boolean, nullable=False),  # has no phone, and was put on the roll by a member
    Column("joined_at", Double, nullable=False),
    Column("barred_link", String(16)),  # the club's link when they were removed
    Column("successor", String(16), index=True),  # who was given their place
    Column("recovery_key", String(64)),
    Column("recovery_until", Double),
    Column("offered_by", String(16)),
    Column("recovered_by", String(16)),
    Column("recovered_at", Double),
)

# The seasons that have ended. Their tables follow from the games that ended in them.
seasons = Table(
    "seasons",
    metadata,
    Column("club", String(16), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("ended_at", Double, nullable=False),
    Column("champion_forgotten", Boolean, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("room", String(16), primary_key=True),  # a table or a club
    Column("number", Integer, primary_key=True),
    Column("author", String(64), index=True),  # null once erased: the row stays, so its number is not reused
    Column("request", String(64), unique=True, index=True),
    Column("name", Text, nullable=False),
    Column("portrait", String(16)),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
)

Index("ix_participants_season", *participants.c["club", "player", "ended_at", "place", "chinchones"])
