"""Routes between a device's pocket and the server. Each is safe to send twice."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from chinchon.core.formats.record import Record
from chinchon.core.rules import MAX_PLAYERS
from chinchon.rooms.chance import is_id
from chinchon.rooms.log import stamped
from chinchon.rooms.scorekeeper.keeping import MAX_CHANGES
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetId
from chinchon.rooms.table.seats import Portrait
from chinchon.rooms.table.view_types import TableId
from chinchon.rooms.travelling import FORMAT, Entries, TravelError, check_format, id_of, table_of
from chinchon.server.devices.adoption import adopt, sound_sheet
from chinchon.server.http.bodies import Body
from chinchon.server.http.caller import Who

router = APIRouter(prefix="/api")


class PlayedGame(Body):
    record: Annotated[str, Field(description="The text of a finished game's record")]
    portraits: Annotated[list[Portrait], Field(max_length=MAX_PLAYERS, description="By seat")] = Field([])


class KeptEntries(Body):
    format: int
    entries: Annotated[list[str], Field(min_length=1, max_length=MAX_CHANGES + 1)]


@router.post("/records")
async def keep_game(body: PlayedGame, who: Who) -> TableId:
    """Verifies a game that was played elsewhere, and keeps it as a table that is marked `from_device`."""
    services = who.services
    who.count_new_room()

    def judge() -> tuple[str, list[str]]:
        record = Record.from_json(body.record)
        entries = table_of(record, body.portraits, services.terms)
        return id_of(record), [stamped(entry, services.now()) for entry in entries]

    table, bodies = await asyncio.to_thread(judge)
    await adopt(services.tables, table, bodies)
    return TableId(table=table)


@router.put("/sheets/{sheet}/entries")
async def keep_sheet(sheet: str, body: KeptEntries, who: Who) -> SheetId:
    """Takes over a sheet that was begun on a device, with its id and its token."""
    key, sheets = who.acting_key(), who.services.sheets
    if not is_id(sheet):
        raise Sheet.unknown()
    check_format(body.format)
    who.count_new_room()
    (await asyncio.to_thread(sound_sheet, sheet, body.entries, who.services.terms)).admit(key)
    held = [entry for _, entry in await sheets.store.entries_after(sheet, sheets.kind, 0)]
    agrees = held[: len(body.entries)] == body.entries[: len(held)]
    if not agrees or not await adopt(sheets, sheet, body.entries, len(held)):
        raise TravelError("diverged")
    return SheetId(sheet=sheet)


@router.get("/sheets/{sheet}/entries")
async def copy_sheet(sheet: str, who: Who, after: Annotated[int, Query(ge=0, le=10**6)] = 0) -> Entries:
    """For the keeper's device, which does the sums on its copy while there is no network."""
    key, sheets = who.acting_key(), who.services.sheets
    (await sheets.read(sheet)).admit(key)
    rows = await sheets.store.entries_after(sheet, sheets.kind, after)
    return Entries(format=FORMAT, entries=[entry for _, entry in rows])
