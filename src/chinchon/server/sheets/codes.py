"""Short codes, for a television's remote control. A sheet gets one when it is first asked for."""

import re
from typing import Annotated

from fastapi import APIRouter, Path
from sqlalchemy import Connection, exists, select, update

from chinchon.core.formats.json_types import TypedDict
from chinchon.rooms.scorekeeper.refusals import SheetRefusalError
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetId
from chinchon.server.http.caller import Who
from chinchon.server.storage.schema import logs

_CODE_SECONDS = 24 * 3600
router = APIRouter(prefix="/api")


class SheetCode(TypedDict):
    code: str | None  # null while the current sheet has been still for a day


@router.post("/sheets/{sheet}/code")
async def give_code(sheet: str, who: Who) -> SheetCode:
    """Whoever can see a sheet can have its code, which lets nobody write."""
    services = who.services
    await services.sheets.read(sheet)
    if not await _in_use(sheet, who):
        return SheetCode(code=None)
    others = logs.alias()

    def claim(connection: Connection) -> str:
        while not (held := connection.scalar(select(logs.c.code).where(logs.c.id == sheet))):
            code = services.chance.code()
            free = ~exists().where(others.c.code == code)
            connection.execute(
                update(logs).where(logs.c.id == sheet, logs.c.code.is_(None), free).values(code=code)
            )
        return str(held)

    return SheetCode(code=await services.store.write(claim))


@router.get("/sheet-codes/{code}")
async def find_sheet(code: Annotated[str, Path(max_length=40)], who: Who) -> SheetId:
    """A code leads on to the current sheet."""
    with who.services.limits.wrong_codes.guess(who.address):
        digits = re.sub(r"[\s.-]", "", code)
        sheet = await _in_use(await who.services.store.find_code(digits), who) if digits.isdigit() else None
        if sheet is None:
            raise SheetRefusalError("unknown_sheet_code")
        return SheetId(sheet=sheet.id)


async def _in_use(sheet_id: str | None, who: Who) -> Sheet | None:
    """Only an evening's sheets answer to a code, so that guessing finds next to none."""
    sheet = await who.services.sheets.current(sheet_id)
    return sheet if sheet and who.services.now() - sheet.changed_at <= _CODE_SECONDS else None
