"""Which device holds which token, and whose each tournament's games are."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from chinchon.rooms.table.table import Table

revision = "0006"
down_revision = "0005"

_DAMAGE = ValueError, LookupError, TypeError, AttributeError  # it must spoil only its own room
_ENTRIES = sa.text("SELECT body FROM entries WHERE log_id = :room ORDER BY version")
_SEATED_BY_TOKEN = """
    SELECT DISTINCT id FROM logs JOIN mentions ON mentions.log_id = id JOIN entries ON entries.log_id = id
    WHERE kind = 'table' AND body LIKE '%"key": "%'
"""
_KEPT = """
    SELECT keeper, body FROM games JOIN entries ON entries.log_id = games.log_id
    WHERE version = 1 AND keeper IS NOT NULL AND club IS NULL
"""
_HOLD = "INSERT INTO held_tokens SELECT :key, id, :tournament, false FROM devices WHERE player = :player"


def upgrade() -> None:
    op.add_column("devices", sa.Column("secure", sa.Boolean))
    op.create_table(
        "held_tokens",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("device", sa.String(16), primary_key=True, index=True),
        sa.Column("tournament", sa.String(16), primary_key=True),
        sa.Column("ended", sa.Boolean, nullable=False),
    )
    db = op.get_bind()
    owners = {key: (player, "") for key, player in _tokens_of_games(db)}
    for tournament in db.scalars(sa.text("SELECT id FROM logs WHERE kind = 'tournament'")).all():
        with suppress(*_DAMAGE):
            created, *later = map(json.loads, db.scalars(_ENTRIES, {"room": tournament}).all())
            owners[created["key"]] = created["organiser"], tournament
            for table in (table for entry in later for table in entry.get("tables", ())):
                _tie(db, table["room"], tournament)
    # Nobody noted which of a player's devices had a token, so any of them may.
    for key, (player, room) in owners.items():
        db.execute(sa.text(_HOLD), {"key": key, "player": player, "tournament": room})


def _tokens_of_games(db: sa.Connection) -> Iterator[tuple[str, str]]:
    for room in db.scalars(sa.text(_SEATED_BY_TOKEN)).all():
        with suppress(*_DAMAGE):
            seats = Table(room).extended(db.scalars(_ENTRIES, {"room": room}).all()).seats
            yield from ((seat.key, seat.player) for seat in seats if seat.key and seat.player)
    for keeper, body in db.execute(sa.text(_KEPT)).all():
        with suppress(*_DAMAGE):
            yield json.loads(body)["key"], keeper


def _tie(db: sa.Connection, room: str, tournament: str) -> None:
    """A game names its tournament, and holds no copy of who ran that when it was drawn."""
    first = "WHERE log_id = :room AND version = 1"
    with suppress(*_DAMAGE):
        entry: dict[str, Any] = json.loads(
            db.scalar(sa.text(f"SELECT body FROM entries {first}"), {"room": room})
        )
        entry.pop("organisers", None)
        body = json.dumps(entry | {"tournament": tournament})
        db.execute(sa.text(f"UPDATE entries SET body = :body {first}"), {"room": room, "body": body})
