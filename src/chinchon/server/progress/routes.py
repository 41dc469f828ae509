"""Routes of a player's progress."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query

from chinchon.rooms.progress.notes import Notes, notes_on
from chinchon.rooms.progress.summary import Progress, progress
from chinchon.server.http.caller import Me, Who
from chinchon.server.players.refusals import PlayerRefusalError
from chinchon.server.progress.bodies import SentNotes
from chinchon.server.progress.daily_routes import checked
from chinchon.server.progress.notebooks import NotesPage

router = APIRouter(prefix="/api")
After = Annotated[int, Query(ge=0, le=10**9, description="The `until` of the last answer")]
Owner = Annotated[str | None, Query(description="Whose notes they are, since a browser can change hands")]


@router.get("/tables/{table}/notes")
async def take_notes(table: str, who: Who) -> Notes:
    """What the game adds to the notebook of the seat's player. It stores nothing."""
    key, current = who.acting_key(), await who.services.tables.read(table)
    return notes_on(current, current.seat_of(key))


@router.post("/me/notes")
async def merge_notes(body: SentNotes, me: Me, who: Who, after: After = 0, player: Owner = None) -> NotesPage:
    """Takes a device's new notes, and gives those that it lacks. Safe to send twice."""
    if player not in (None, me.id):
        raise PlayerRefusalError("unknown_player")
    if body.notes:
        who.services.limits.verdicts.spend(who.address)
    sent = {note["id"]: note for note in body.notes}.values()
    notes = [await checked(note, who) if note["type"] == "daily" else note for note in sent]
    await who.services.notebooks.merge(me.id, notes)
    return await who.services.notebooks.page(me.id, after)


@router.post("/progress")
async def sum_up(body: SentNotes, who: Who) -> Progress:
    """Of these notes and, for a player, of those that the server keeps. It stores nothing."""
    who.services.limits.verdicts.spend(who.address)
    kept = await who.services.notebooks.export(who.player.id, but="mistake") if who.player else []
    return await asyncio.to_thread(progress, [*body.notes, *kept])
