"""The database's tables. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

# One row for each table or sheet, holding only what must be found without reading its entries.
logs = Table(
    "logs",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("code", String(8), unique=True, index=True),
    Column("due_at", Double, index=True),
    Column("expires_at", Double, index=True),
)

entries = Table(
    "entries",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    sqlite_with_rowid=False,
)

reviews = Table(
    "reviews",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("body", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("name", Text),  # null while the player is being forgotten
    Column("portrait", String(16)),
    Column("created_at", Double, nullable=False),
    Column("recovery_key", String(64), unique=True, index=True),
    Column("pairing_key", String(64), unique=True, index=True),
    Column("pairing_until", Double),
)

# One row for each token of a player. Every `key` here and above is a hash.
devices = Table(
    "devices",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("id", String(16), nullable=False),
    Column("player", String(16), nullable=False, index=True),
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)

# Every log that has ever named a player, even one who then left its lobby; and each club's tournaments.
mentions = Table(
    "mentions",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("log_id", String(16), primary_key=True),
)

# These two follow from the logs that have a player or a club. Only the finisher writes them.
games = Table(
    "games",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("club", String(16)),
    Column("keeper", String(16), index=True),
    Column("state", String(8), nullable=False),
    Column("created_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("rounds", Integer),
    Column("won_by", String(16)),
    Index("ix_games_club", "club", "ended_at"),
)

participants = Table(
    "participants",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("club", String(16)),
    Column("ended_at", Double),
    Column("player", String(16), index=True),
    Column("name", Text, nullable=False),
    Column("bot", String(16)),
    Column("portrait", String(16)),
    Column("place", Integer),
    Column("total", Integer),
    Column("chinchones", Integer),
    Column("resigned", Boolean),
    Index("ix_participants_club", "club", "ended_at"),
)
