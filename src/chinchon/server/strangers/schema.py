"""The database's tables for play among strangers. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Integer, String, Table, Text

from chinchon.server.storage.schema import metadata

queue = Table(
    "queue",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("size", Integer, nullable=False),
    Column("rating", Double, nullable=False),
    Column("since", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("bots_since", Double),  # when they asked for bots
)

# These two follow from the logs, like `games`.
quick_seats = Table(
    "quick_seats",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("player", String(16), primary_key=True, index=True),
    Column("size", Integer, nullable=False),
    Column("dealt_at", Double, nullable=False, index=True),
    Column("held", Boolean, nullable=False, index=True),  # the player can still win there
    Column("left_at", Double),
    # These are null unless the game has ended and is rated.
    Column("place", Integer),
    Column("gain", Integer),
    Column("narrowing", Integer),
)

listings = Table(
    "listings",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("started", Boolean, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
    Column("body", Text, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("blocked", String(16), primary_key=True, index=True),
)

reports = Table(
    "reports",
    metadata,
    Column("reported", String(16), primary_key=True),
    Column("player", String(16), primary_key=True, index=True),
    Column("name", Text, nullable=False),  # as it was then
    Column("at", Double, nullable=False),
)

bans = Table(
    "bans",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("at", Double, nullable=False),
)
