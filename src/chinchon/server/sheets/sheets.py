"""All the sheets of a server."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from chinchon.rooms.chance import is_player
from chinchon.rooms.scorekeeper import sequels
from chinchon.rooms.scorekeeper.entries import Entry
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetView, sheet_view
from chinchon.server.results.summary import Summary, of_sheet
from chinchon.server.storage.ledger import Ledger

P = ParamSpec("P")
Decision = Callable[Concatenate[Sheet, P], Entry | None]


class Sheets(Ledger[Sheet, Entry]):
    room = Sheet

    def view(self, log: Sheet, key: str | None) -> SheetView:
        follows = key is not None and is_player(key) and key not in (log.keeper, *log.organisers)
        return sheet_view(log, None if follows else key)

    def summary(self, log: Sheet) -> Summary | None:
        return of_sheet(log)

    async def act(
        self, sheet_id: str, key: str, decision: Decision[P], *args: P.args, **kwargs: P.kwargs
    ) -> SheetView:
        def as_keeper(sheet: Sheet) -> Entry | None:
            sheet.admit(key)
            return decision(sheet, *args, **kwargs)

        return sheet_view(await self.change(sheet_id, as_keeper), key)

    async def resume(self, sheet_id: str, key: str) -> SheetView:
        """A repeat finishes the second step, should the first try have failed between them."""
        view = await self.act(sheet_id, key, sequels.resume)
        if last := await self.current((await self.read(sheet_id)).abandoned):
            await self.change(
                last.id, lambda log: sequels.lead_back(log, sheet_id) if _keeps(key, log) else None
            )
        return view

    async def current(self, sheet_id: str | None) -> Sheet | None:
        """The last of the rematches that follow a sheet."""
        found, passed = None, set()
        while sheet_id and sheet_id not in passed and (sheet := await self.find(sheet_id)):
            passed.add(sheet_id)
            found, sheet_id = sheet, sheet.rematch
        return found


def _keeps(key: str, sheet: Sheet) -> bool:
    """A sheet that came from a device may name anybody's as its rematch."""
    return key in (sheet.key, sheet.keeper)
