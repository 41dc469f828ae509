"""Deleting the games that were left unfinished long ago."""

import json
from functools import partial

from sqlalchemy import Connection, select

from chinchon.rooms.refusals import RefusalError
from chinchon.server.storage.schema import entries, games, logs
from chinchon.server.tables.tables import Tables

_PAGE = 500


async def prune(tables: Tables, before: float) -> None:
    after = ""
    while page := await tables.store.read(partial(_last_entries, kind=tables.kind, after=after)):
        after = page[-1][0]
        for table_id, body in page:
            if _stamp(body) < before and await _has_expired(tables, table_id):
                await tables.store.write(partial(tables.finisher.erase, log_id=table_id))


def _last_entries(connection: Connection, kind: str, after: str) -> list[tuple[str, str | None]]:
    """Of the tables that are not known to be over."""
    last = select(entries.c.body).where(entries.c.log_id == logs.c.id).order_by(entries.c.version.desc())
    over = select(games.c.log_id).where(games.c.log_id == logs.c.id, games.c.state == "over").exists()
    query = select(logs.c.id, last.limit(1).scalar_subquery()).where(
        logs.c.kind == kind, logs.c.id > after, ~over
    )
    return [(log_id, body) for log_id, body in connection.execute(query.order_by(logs.c.id).limit(_PAGE))]


def _stamp(body: str | None) -> float:
    try:
        return float(json.loads(body or "")["at"])
    except (ValueError, LookupError, TypeError):  # a damaged log is left for the operator
        return float("inf")


async def _has_expired(tables: Tables, table_id: str) -> bool:
    try:
        await tables.read(table_id)
    except RefusalError as error:
        return error.code == "unknown_table"
    return False
