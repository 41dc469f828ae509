"""Routes that write and read messages."""

from typing import Annotated

from fastapi import APIRouter, Query

from chinchon.rooms.table.strangers import StrangerRefusalError
from chinchon.server.chat.chat import Author, Message, Messages
from chinchon.server.clubs.routes import Member
from chinchon.server.http.bodies import Body, RequestId
from chinchon.server.http.caller import Caller, Me, Who

router = APIRouter(prefix="/api")
Number = Annotated[int | None, Query(ge=0, lt=2**31, description="A message's number")]


class NewMessage(Body):
    text: str
    id: RequestId | None = None


async def _seated(table: str, who: Caller) -> Author:
    key, current = who.acting_key(), await who.services.tables.read(table)
    seat = current.seats[current.seat_of(key)]
    if current.strangers:
        raise StrangerRefusalError("phrases_only")
    return Author(seat.player or key, seat.name, seat.portrait)


async def _say(room: str, author: Author, body: NewMessage, who: Caller) -> Message:
    who.services.limits.phrases.spend(author.key)
    return await who.services.chat.say(room, author, body.text, body.id)


@router.get("/tables/{table}/messages")
async def read_table_chat(table: str, who: Who, after: Number = None, before: Number = None) -> Messages:
    return await who.services.chat.read(table, (await _seated(table, who)).key, after, before)


@router.post("/tables/{table}/messages")
async def write_at_table(table: str, body: NewMessage, who: Who) -> Message:
    return await _say(table, await _seated(table, who), body, who)


@router.get("/clubs/{club}/messages")
async def read_club_chat(
    own: Member, me: Me, who: Who, after: Number = None, before: Number = None
) -> Messages:
    return await who.services.chat.read(own.club, me.id, after, before)


@router.post("/clubs/{club}/messages")
async def write_in_club(own: Member, body: NewMessage, me: Me, who: Who) -> Message:
    return await _say(own.club, Author(me.id, me.name, me.portrait), body, who)
