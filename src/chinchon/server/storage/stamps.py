"""When a room last changed, found without reading it."""

import json

from sqlalchemy import ColumnElement, ScalarSelect, select

from chinchon.server.storage.schema import entries


def last_entry(room: ColumnElement[str]) -> ScalarSelect[str]:
    latest = select(entries.c.body).where(entries.c.log_id == room).order_by(entries.c.version.desc())
    return latest.limit(1).scalar_subquery()


def stamp_of(body: str | None) -> float:
    try:
        return float(json.loads(body or "")["at"])
    except (ValueError, LookupError, TypeError):  # a damaged log is left for the operator
        return float("inf")
