"""So that a page of games or tournaments, the leaderboard and a new note are found without the rest."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_GAMES = """
    UPDATE participants SET (kind, created_at) = (
        SELECT kind, created_at FROM games WHERE games.log_id = participants.log_id
    )
"""
_NOTEBOOKS = """
    UPDATE players SET notebook_size = (SELECT sum(length(body)) FROM notes WHERE player = players.id)
    WHERE id IN (SELECT player FROM notes)
"""
_REGULARS = """
    INSERT INTO ratings (player, games, gain, narrowing, regular_since)
    SELECT player, count(*), sum(gain), sum(narrowing), (
        SELECT dealt_at FROM quick_seats AS own WHERE own.player = quick_seats.player AND own.gain IS NOT NULL
        ORDER BY dealt_at DESC LIMIT 1 OFFSET 9
    )
    FROM quick_seats WHERE gain IS NOT NULL GROUP BY player
"""
_TOURNAMENTS = """
    SELECT player, logs.id, body FROM mentions JOIN logs ON logs.id = mentions.log_id
    JOIN entries ON entries.log_id = logs.id WHERE kind = 'tournament' AND version = 1
"""
_DATE = "UPDATE mentions SET tournament_at = :at WHERE player = :player AND log_id = :room"


def upgrade() -> None:
    op.add_column("participants", sa.Column("kind", sa.String(16)))
    op.add_column("participants", sa.Column("created_at", sa.Double))
    op.execute(_GAMES)
    op.drop_index("ix_participants_player", "participants")
    op.create_index("ix_participants_own", "participants", ["player", "kind", "created_at", "log_id"])
    op.drop_index("ix_games_keeper", "games")
    op.create_index("ix_games_kept", "games", ["keeper", "kind", "created_at", "log_id"])

    op.add_column("players", sa.Column("notebook_size", sa.Integer))
    op.execute(_NOTEBOOKS)
    op.create_index("ix_notes_number", "notes", ["player", "number"])

    op.create_table(
        "ratings",
        sa.Column("player", sa.String(16), primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("gain", sa.Integer, nullable=False),
        sa.Column("narrowing", sa.Integer, nullable=False),
        sa.Column("regular_since", sa.Double),
    )
    op.execute(_REGULARS)
    op.create_index("ix_ratings_best", "ratings", ["gain", "regular_since", "narrowing"])

    op.add_column("mentions", sa.Column("tournament_at", sa.Double))
    db = op.get_bind()
    for player, room, body in db.execute(sa.text(_TOURNAMENTS)).all():
        at = 0.0
        with suppress(ValueError, LookupError, TypeError):  # damage must spoil only its own room
            at = float(json.loads(body)["at"])
        db.execute(sa.text(_DATE), {"at": at, "player": player, "room": room})
    op.create_index("ix_mentions_tournaments", "mentions", ["player", "tournament_at", "log_id"])
