"""Storing a whole log that was made elsewhere."""

import json
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection

from chinchon.rooms.chance import is_id
from chinchon.rooms.names import clean_name
from chinchon.rooms.scorekeeper import keeping
from chinchon.rooms.scorekeeper.export import to_csv
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetView, sheet_view
from chinchon.rooms.terms import Terms
from chinchon.rooms.travelling import TravelError
from chinchon.server.storage.ledger import Ledger
from chinchon.server.storage.schema import entries, logs
from chinchon.server.storage.store import insert_into

# A device knows no player and no club, so it may name none.
_NOT_FROM_A_DEVICE = ("create", "people")
_VIEW = TypeAdapter(SheetView)


def sound_sheet(sheet_id: str, bodies: list[str], terms: Terms) -> Sheet:
    """The sheet of these entries, if it can be shown as it stands and after any undo."""
    try:
        first, *later = map(json.loads, bodies)
        plain = keeping.create(first["key"], terms, first["names"], first["rules"], first["dealer"])
        sheet = Sheet(sheet_id).extended(bodies)
        sound = first == {**plain, "at": first["at"]} and is_id(sheet.rematch or sheet_id)
        sound &= all(type(entry["at"]) in (int, float) for entry in (first, *later))
        sound &= not any(entry["type"] in _NOT_FROM_A_DEVICE for entry in later)
        for game in (sheet.game, *(game for _, game in sheet.earlier)):
            then = sheet.copy()
            then.game = game
            _VIEW.validate_python(sheet_view(then, None), strict=True)
            to_csv(game, "en")
            sound &= all(name == clean_name(name, terms) for name in game.names)
    except Exception as error:  # what is sent can be wrong in any way
        raise TravelError("unsound_sheet") from error
    if not sound:
        raise TravelError("unsound_sheet")
    return sheet


async def adopt(ledger: Ledger[Any, Any], log_id: str, bodies: list[str], after: int = 0) -> bool:
    """Store the entries past version `after`, all or none. False if another request got there first."""
    rows = [{"log_id": log_id, "version": n, "body": body} for n, body in enumerate(bodies, 1) if n > after]

    def work(connection: Connection) -> bool:
        log = insert_into(connection, logs).values(id=log_id, kind=ledger.kind).on_conflict_do_nothing()
        if not after and not connection.scalar(log.returning(logs.c.id)):
            return False
        first = insert_into(connection, entries).values(rows[0]).on_conflict_do_nothing()
        if not connection.scalar(first.returning(entries.c.log_id)):
            return False
        if rows[1:]:
            connection.execute(entries.insert(), rows[1:])
        return True

    if rows and not await ledger.store.write(work):
        return False
    await ledger.read(log_id)
    ledger.peers.tell(ledger.kind, log_id)
    return True
