"""Deleting lobbies that have expired, and games that were left unfinished long ago."""

from functools import partial

from sqlalchemy import Connection, select

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.deadlines import CLOSING_SECONDS, DAY
from chinchon.rooms.table.table import Table
from chinchon.server.ledger.ledger import Ledger
from chinchon.server.storage.schema import games, logs
from chinchon.server.storage.stamps import last_entry, stamp_of

_PAGE = 500
# A table is refused at once but deleted later, so that no change can race with its deletion.
_DELETE_AFTER_SECONDS = 3600


class Expiry:
    def __init__(self, ledger: Ledger, prune_days: int | None) -> None:
        self._ledger, self._store, self._now, self._days = ledger, ledger.store, ledger.now, prune_days

    async def delete_lobbies(self) -> None:
        query = select(logs.c.id).where(logs.c.expires_at < self._now() - _DELETE_AFTER_SECONDS)
        for table in await self._store.read(lambda db: db.scalars(query).all()):
            await self._ledger.erase(table)

    async def prune(self) -> None:
        if not self._days:
            return
        after, before = "", self._now() - self._days * DAY - _DELETE_AFTER_SECONDS
        while page := await self._store.read(partial(_last_entries, after=after, before=before)):
            after = page[-1][0]
            for table, body in page:
                if stamp_of(body) < before and await self._has_expired(table):
                    await self._ledger.erase(table)

    async def _has_expired(self, table: str) -> bool:
        try:
            await self._ledger.read(Table, table)
        except RefusalError as error:
            return error.code == "unknown_table"
        return False


def _last_entries(connection: Connection, after: str, before: float) -> list[tuple[str, str | None]]:
    """Of the tables that are not known to be over, or to be going on by turns."""
    going_on = games.c.by_turns & (games.c.paused | (games.c.waiting_since > before - CLOSING_SECONDS))
    kept = select(games.c.log_id).where(games.c.log_id == logs.c.id, (games.c.state == "over") | going_on)
    query = select(logs.c.id, last_entry(logs.c.id)).where(
        logs.c.kind == Table.kind, logs.c.id > after, ~kept.exists()
    )
    return [(log_id, body) for log_id, body in connection.execute(query.order_by(logs.c.id).limit(_PAGE))]
