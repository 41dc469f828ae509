"""What goes between a device's pocket and the server. Each is safe to send twice."""

import asyncio
from functools import partial
from typing import Annotated

from chinchon.core.formats.record import Record
from chinchon.core.rules import MAX_PLAYERS
from chinchon.rooms.actions import action, anyone
from chinchon.rooms.chance import is_id
from chinchon.rooms.holders import Token
from chinchon.rooms.log import stamped
from chinchon.rooms.names import Portrait
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper.keeping import MAX_CHANGES
from chinchon.rooms.scorekeeper.refusals import SheetRefusalError
from chinchon.rooms.scorekeeper.rights import keeper
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetId
from chinchon.rooms.shapes import Spec
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view_types import TableId
from chinchon.rooms.travelling import FORMAT, Entries, TravelError, check_format, id_of, table_of
from chinchon.server.ledger.ledger import Ledger
from chinchon.server.ledger.step import ServerStep
from chinchon.server.storage.logs import entries_after, latest_versions
from chinchon.server.uploads.soundness import sound_sheet


def _bearer(step: ServerStep, /, sheet: str) -> None:
    """A sheet that comes up is opened by the token in its own first entry."""
    if not isinstance(step.asker(), Token):
        raise SheetRefusalError("not_keeper")
    if not is_id(sheet):
        raise Sheet.unknown()


class Uploads:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    @action("POST /api/records", anyone, "rooms")
    async def keep_game(
        self,
        step: ServerStep,
        _: None,
        /,
        record: Annotated[str, Spec("The text of a finished game's record")],
        portraits: Annotated[list[Portrait], Spec("By seat", most=MAX_PLAYERS)] | None = None,
    ) -> TableId:
        """Verifies a game that was played elsewhere, and keeps it as a table that is marked `from_device`."""

        def judge() -> tuple[str, list[str]]:
            game = Record.from_json(record)
            return id_of(game), [
                stamped(each, step.now) for each in table_of(game, portraits or (), step.terms)
            ]

        def keep(keeping: ServerStep) -> None:
            if not latest_versions(keeping.db, [table]):
                keeping.extend(Table(table), entries)

        table, entries = await asyncio.to_thread(judge)
        await self._ledger.run(keep, room=table)
        return TableId(table=table)

    @action("PUT /api/sheets/{sheet}/entries", _bearer, "rooms")
    async def keep_sheet(
        self,
        step: ServerStep,
        _: None,
        /,
        sheet: str,
        format: int,
        entries: Annotated[list[str], Spec(least=1, most=MAX_CHANGES + 1)],
    ) -> SheetId:
        """Takes over a sheet that was begun on a device, with its id and its token."""
        check_format(format)
        sent = await asyncio.to_thread(sound_sheet, sheet, entries, step.terms)
        if sent.token != step.holder:
            raise RefusalError("wrong_token")
        await self._ledger.run(partial(_adopt, sent=sent, entries=entries), step.caller, sheet)
        return SheetId(sheet=sheet)

    @action("GET /api/sheets/{sheet}/entries", keeper)
    def copy_sheet(
        self, step: ServerStep, sheet: Sheet, /, after: Annotated[int, Spec(least=0, most=10**6)] = 0
    ) -> Entries:
        """For the keeper's device, which does the sums on its copy while there is no network."""
        return Entries(
            format=FORMAT, entries=list(entries_after(step.db, sheet.id, sheet.kind, after).values())
        )


def _adopt(step: ServerStep, sent: Sheet, entries: list[str]) -> None:
    is_taken = latest_versions(step.db, [sent.id])
    here = step.find(Sheet, sent.id) if is_taken else Sheet(sent.id)
    held = step.entries(here) if here else []
    if here is None or held[: len(entries)] != entries[: len(held)]:
        raise TravelError("diverged")
    if entries[len(held) :]:
        step.extend(here, entries[len(held) :])
