"""Routes that make a table and fill it."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table import lobby, setup
from chinchon.rooms.table.entries import Entry, StoredPlayer
from chinchon.rooms.table.seats import Seat
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import ticket
from chinchon.rooms.table.view_types import TableId, TableView, Ticket
from chinchon.server.clubs.routes import membership
from chinchon.server.http.caller import Caller, Who
from chinchon.server.strangers import manners
from chinchon.server.strangers.refusals import ConductRefusalError
from chinchon.server.tables.bodies import (
    NewBot,
    NewContribution,
    NewHost,
    NewName,
    NewOrder,
    NewPortrait,
    NewSeat,
    NewTable,
    Setup,
)

router = APIRouter(prefix="/api")


def _checked(body: Setup) -> setup.Setup:
    return setup.Setup.checked(body.model_dump(include=set(Setup.model_fields)))


def _person(who: Caller, key: str, body: NewTable | NewSeat, contribution: str | None = None) -> StoredPlayer:
    portrait = body.portrait or (who.player.portrait if who.player else None)
    return lobby.person(body.name, key, who.services.terms, portrait, contribution)


async def _meet_strangers(who: Caller, seats: Sequence[Seat] = ()) -> str | None:
    """The name that a player sits under among strangers: their own, which can be reported."""
    if who.player is None:
        return None
    seated = [seat.player for seat in seats]
    await who.services.store.read(partial(manners.check_welcome, player=who.player.id, seated=seated))
    return who.player.name


@router.post("/tables")
async def create_table(body: NewTable, who: Who) -> Ticket:
    if body.public:
        if body.club is not None:
            raise ConductRefusalError("club_is_private", field="public")
        body.name = await _meet_strangers(who) or body.name
    own = None if body.club is None else await membership(body.club, who)
    if own and body.rules is None:
        body.rules = own.rules.to_dict()
    club = own.club if own else None
    tables, (key, token), agreed = who.services.tables, who.new_holder(), _checked(body)
    host = _person(who, key, body)
    who.count_new_room()
    table = await tables.create(
        partial(lobby.create, agreed, [host], who.services.chance, club=club, public=body.public)
    )
    tables.admit(table, key)
    return ticket(table, token, key)


@router.get("/codes/{code}")
async def find_table(code: Annotated[str, Path(max_length=40)], who: Who) -> TableId:
    with who.services.limits.wrong_codes.guess(who.address):
        digits = re.sub(r"[\s.-]", "", code)
        if not digits.isdigit():
            raise RefusalError("unknown_code")
        return TableId(table=(await who.services.tables.with_code(digits)).id)


@router.post("/tables/{table}/seats")
async def take_seat(table: str, body: NewSeat, who: Who) -> Ticket:
    tables, (key, token) = who.services.tables, who.new_holder()
    if (seen := await tables.read(table)).strangers:
        body.name = await _meet_strangers(who, seen.seats) or body.name
    player = _person(who, key, body, body.contribution)
    if body.program:
        player["program"] = True

    def decide(current: Table) -> Entry | None:
        entry = lobby.sit(current, player, body.add_seat)
        tables.presence.see(table, key)
        return entry

    return ticket(await tables.change(table, decide), token, key)


@router.delete("/tables/{table}/seats/{seat}")
async def free_seat(table: str, seat: int, who: Who, version: int | None = None) -> TableId:
    await who.services.tables.decide(table, who.acting_key(), lobby.unseat, seat, version)
    return TableId(table=table)


@router.put("/tables/{table}/order")
async def reorder_seats(table: str, body: NewOrder, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), lobby.reorder, body.order, body.version)


@router.put("/tables/{table}/host")
async def hand_over(table: str, body: NewHost, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), lobby.hand_over, body.seat, body.version)


@router.post("/tables/{table}/bots")
async def add_bot(table: str, body: NewBot, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), lobby.seat_bot, body.level)


@router.put("/tables/{table}/setup")
async def change_setup(table: str, body: Setup, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), lobby.set_up, _checked(body))


@router.put("/tables/{table}/name")
async def change_name(table: str, body: NewName, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), lobby.rename, body.name)


@router.put("/tables/{table}/portrait")
async def change_portrait(table: str, body: NewPortrait, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), lobby.choose_portrait, body.portrait)


@router.post("/tables/{table}/contribution")
async def contribute(table: str, body: NewContribution, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), lobby.contribute, body.contribution)


@router.post("/tables/{table}/start")
async def start_game(table: str, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), lobby.start)


@router.post("/tables/{table}/rematch")
async def ask_for_rematch(table: str, who: Who) -> TableId:
    """Whoever asks is seated there, even if they left it before."""
    tables, key, chance = who.services.tables, who.acting_key(), who.services.chance

    def first_entry(old: Table) -> Entry:
        return lobby.create_rematch(old, key, chance, tables.moment(old).attendance)

    if (seen := await tables.read(table)).strangers:
        waiting = await tables.find(seen.rematch) if seen.rematch else None
        await _meet_strangers(who, waiting.seats if waiting else ())
    rematch = await tables.rematch(table, first_entry, who.count_new_room)
    await tables.change(rematch, partial(lobby.rejoin, old=await tables.read(table), key=key))
    return TableId(table=rematch)
