"""The database's tables. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, String, Table, Text, text

metadata = MetaData()

# One row for each room, holding only what must be found without reading its entries.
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
    Column("notebook_size", Integer),  # the characters of their notes
    Index(
        "ix_players_erasing", "id", sqlite_where=text("name IS NULL"), postgresql_where=text("name IS NULL")
    ),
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
    Column("secure", Boolean),  # whether its cookie was given over HTTPS; null if that is not known
)

# The tokens of seats, sheets and tournaments that each device is known to have. They end with it.
held_tokens = Table(
    "held_tokens",
    metadata,
    Column("key", String(64), primary_key=True),
    Column("device", String(16), primary_key=True, index=True),
    Column("tournament", String(16), primary_key=True),  # whose tables' tokens end with it; or empty
    Column("ended", Boolean, nullable=False),
)

# Every log that has ever named a player, even one who then left its lobby; and each club's tournaments.
mentions = Table(
    "mentions",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("log_id", String(16), primary_key=True),
    Column("tournament_at", Double),  # when it was made, if it is one
    Index("ix_mentions_tournaments", "player", "tournament_at", "log_id"),
)

# These two follow from the logs that have a player or a club.
games = Table(
    "games",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("club", String(16)),
    Column("keeper", String(16)),
    Column("state", String(8), nullable=False),
    Column("created_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("rounds", Integer),
    Column("won_by", String(16)),
    Column("from_device", Boolean),
    Column("void", Boolean),
    Column("reopened_from", Double),  # when a sheet first ended, while a correction has it in play again
    # These are null except at a table by turns. A live table's moves write no row.
    Column("by_turns", Boolean),
    Column("paused", Boolean),
    Column("waiting_since", Double),
    Column("due_at", Double),  # when the limit plays the turn
    Column("host", Integer),
    Column("free_seats", Integer),  # of its lobby
    Index("ix_games_club", "club", "ended_at"),
    Index("ix_games_kept", "keeper", "kind", "created_at", "log_id"),
)

participants = Table(
    "participants",
    metadata,
    Column("log_id", String(16), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("club", String(16)),
    Column("ended_at", Double),
    Column("player", String(16)),
    Column("name", Text, nullable=False),
    Column("bot", String(16)),
    Column("portrait", String(16)),
    Column("place", Integer),
    Column("total", Integer),
    Column("chinchones", Integer),
    Column("resigned", Boolean),
    Column("kind", String(16)),
    Column("created_at", Double),
    # These too are null except at a table by turns.
    Column("still_in", Boolean),  # a person who is in its lobby, or can still win
    Column("awaited", Boolean),
    Column("invited", Boolean),
    Column("moved_at", Double),
    Index("ix_participants_open", "player", "ended_at"),
    Index("ix_participants_club", "club", "ended_at"),
    Index("ix_participants_own", "player", "kind", "created_at", "log_id"),
)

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

notes = Table(
    "notes",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("type", String(16), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("number", Integer, nullable=False),  # counts the changes to that player's notebook
    Column("body", Text, nullable=False),
    Index("ix_notes_number", "player", "number"),
)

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

# These three follow from the logs, like `games`.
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

# The sums of each player's rated `quick_seats`, which are written with them.
ratings = Table(
    "ratings",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("games", Integer, nullable=False),
    Column("gain", Integer, nullable=False),
    Column("narrowing", Integer, nullable=False),
    Column("regular_since", Double),  # since when they have played just enough games for the leaderboard
    Index("ix_ratings_best", "gain", "regular_since", "narrowing"),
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

# Each seat that was taken among strangers with no player. Its row in `players` has no device.
programs = Table(
    "programs",
    metadata,
    Column("player", String(16), primary_key=True),
    Column("mark", String(8), nullable=False, index=True),  # shared by the seats taken from one address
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

# One row: the VAPID key. Every subscription is bound to it.
push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player", String(16), nullable=False),
    Column("device", String(16), nullable=False),
    Column("endpoint", Text, nullable=False),  # a secret
    Column("service", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("kinds", Text, nullable=False),  # with spaces between them
    Column("language", String(2), nullable=False),
    Column("time_zone", Text),
    Column("created_at", Double, nullable=False),
    Column("resting_until", Double),  # as its service has asked
    Index("ix_subscriptions_own", "player", "endpoint", unique=True),
)

# What each subscription has yet to be sent. They hold no words, which are found when they are sent.
notices = Table(
    "notices",
    metadata,
    Column("subscription", String(16), primary_key=True),
    Column("subject", String(32), primary_key=True),  # a newer one takes the row
    Column("id", String(16), nullable=False),
    Column("reason", String(16), nullable=False),
    Column("room", String(16), nullable=False),
    Column("urgency", String(16), nullable=False),
    Column("mark", Integer, nullable=False),  # a message's number
    Column("made_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
    Column("due_at", Double, index=True),  # null once sent, while it stays to keep off others like it
    Column("tries", Integer, nullable=False),
    Column("claimed_until", Double, nullable=False),  # by the process that is sending it, or the one before
)
