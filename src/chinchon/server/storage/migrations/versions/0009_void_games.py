"""Void games lose their results and notes. Also: reopened sheets, and seats that have no player."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from chinchon.rooms.table.table import Table

revision = "0009"
down_revision = "0008"

_DAMAGE = ValueError, LookupError, TypeError, AttributeError  # it must spoil only its own room
_ENTRIES = sa.text("SELECT body FROM entries WHERE log_id = :room ORDER BY version")
# Whoever made it void may have been forgotten since, so that no row says that they left.
_UNRATED = sa.text("SELECT DISTINCT log_id FROM quick_seats WHERE gain IS NULL")
_NO_RESULT = (
    "UPDATE games SET void = true, rounds = NULL, won_by = NULL WHERE log_id = :room",
    "UPDATE participants SET place = NULL, total = NULL, chinchones = NULL, resigned = NULL"
    " WHERE log_id = :room",
)
_NOTHING: dict[str, dict[str, object]] = {
    "game": {"won": False, "ahead_of": {}, "chinchon": False, "all_grouped": False},
    "review": {"accuracy": None, "kinds": []},
}
_NOTE = "WHERE player = :player AND id = :id"
_NEXT_NUMBER = "SELECT max(number) + 1 FROM notes WHERE player = :player"


def upgrade() -> None:
    op.add_column("games", sa.Column("void", sa.Boolean))
    op.add_column("games", sa.Column("reopened_from", sa.Double))
    op.create_table(
        "programs",
        sa.Column("player", sa.String(16), primary_key=True),
        sa.Column("mark", sa.String(8), nullable=False, index=True),
    )
    take_back_results(op.get_bind())


def take_back_results(db: sa.Connection) -> None:
    for room in db.scalars(_UNRATED).all():
        with suppress(*_DAMAGE):
            entries = db.scalars(_ENTRIES, {"room": room}).all()
            if (
                any('"resigned"' in entry for entry in entries)
                and (table := Table(room).extended(entries)).void
            ):
                for statement in _NO_RESULT:
                    db.execute(sa.text(statement), {"room": room})
                for number, seat in enumerate(table.seats):
                    for kind, nothing in _NOTHING.items():
                        _take_back(db, {"player": seat.player, "id": f"{kind}:{room}:{number}"}, nothing)


def _take_back(db: sa.Connection, which: dict[str, str | None], nothing: dict[str, object]) -> None:
    """Devices have the note too, and only a later revision reaches them."""
    if body := db.scalar(sa.text(f"SELECT body FROM notes {_NOTE}"), which):
        note = json.loads(body) | nothing | {"void": True}
        note["revision"] += 1
        change = f"UPDATE notes SET body = :body, revision = :revision, number = ({_NEXT_NUMBER}) {_NOTE}"
        db.execute(sa.text(change), {**which, "body": json.dumps(note), "revision": note["revision"]})
