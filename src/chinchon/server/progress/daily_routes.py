"""Routes of the deal of the day."""

import asyncio
import json

from fastapi import APIRouter
from sqlalchemy import select
from typing_extensions import TypedDict

from chinchon.rooms import daily
from chinchon.rooms.progress.notes import BEGUN, CHECKED, DailyNote
from chinchon.rooms.table import lobby
from chinchon.rooms.table.view import ticket
from chinchon.rooms.table.view_types import Ticket
from chinchon.server.clubs.roll import Roll
from chinchon.server.http.caller import Caller, Me, Who
from chinchon.server.progress.bodies import NewDeal
from chinchon.server.progress.schema import notes

router = APIRouter(prefix="/api")
_DAYS_TO_ARRIVE = 7  # a result that is older stays its player's own


class MemberResult(TypedDict):
    player: str
    name: str
    portrait: str | None
    # These are null while the asker may still play that day's deal.
    place: int | None
    result: daily.DayResult | None


class ClubDay(TypedDict):
    results: list[MemberResult]  # best first; only those that were verified


async def checked(note: DailyNote, who: Caller) -> DailyNote:
    """The note as the server keeps it: with the result of playing its moves again, if they are true."""
    note = note.copy()
    note["revision"], note["verified"] = BEGUN if note["result"] is None else CHECKED, False
    try:
        recent = daily.days_since(note["day"], who.services.now()) <= _DAYS_TO_ARRIVE
    except daily.DayError:  # a device with a wrong date must still get its other notes through
        recent = False
    if note["result"] and recent:
        who.services.limits.verdicts.spend(who.address)
        if result := await asyncio.to_thread(daily.verified, note["day"], note["moves"]):
            note["result"], note["verified"] = result, True
    return note


@router.post("/daily/{day}/tables")
async def open_deal(day: str, body: NewDeal, who: Who) -> Ticket:
    """A started table. `day` is the player's own date, such as 2030-01-31."""
    services, (key, token) = who.services, who.new_holder()
    portrait = body.portrait or (who.player.portrait if who.player else None)
    person = lobby.person(body.name, key, services.terms, portrait)
    who.count_new_room()
    table = await services.tables.create(
        lambda: daily.create(day, person, body.pace, services.now(), services.chance)
    )
    return ticket(await services.tables.decide(table.id, key, lobby.start), token, key)


@router.get("/daily/{day}/master")
async def masters_result(day: str, who: Who) -> daily.DayResult:
    """How `master` does in the player's seat."""
    daily.days_since(day, who.services.now())
    who.services.limits.verdicts.spend(who.address)
    return await asyncio.to_thread(daily.masters_result, day)


@router.get("/clubs/{club}/daily/{day}")
async def club_results(club: str, day: str, me: Me, who: Who) -> ClubDay:
    return await who.services.clubs.read(club, me.id, _club_day, day)


def _club_day(roll: Roll, day: str) -> ClubDay:
    roll.check_member()
    is_past = daily.days_since(day, roll.now) > 1
    members = {member.player: member for member in roll.present()}
    query = select(notes.c.player, notes.c.body).where(
        notes.c.player.in_(members), notes.c.id == f"daily:{day}", notes.c.revision == CHECKED
    )
    finished = {player: json.loads(body) for player, body in roll.connection.execute(query)}
    results = {player: note["result"] for player, note in finished.items() if note["verified"]}
    shown = is_past or roll.player in finished
    rows = [
        MemberResult(
            player=player,
            name=member.name,
            portrait=member.portrait,
            place=1 + sum(other["standing"] > result["standing"] for other in results.values())
            if shown
            else None,
            result=result if shown else None,
        )
        for player, member in members.items()
        if (result := results.get(player))
    ]
    return ClubDay(results=sorted(rows, key=lambda row: row["place"] or 0))
