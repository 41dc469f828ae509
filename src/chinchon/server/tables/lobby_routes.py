"""Routes that make a table and fill it."""

import re
from typing import Annotated

from fastapi import APIRouter, Path

from chinchon.rooms.chance import key_of
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table import lobby, setup
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import ticket
from chinchon.rooms.table.view_types import TableId, TableView, Ticket
from chinchon.server.http.caller import Who
from chinchon.server.tables.bodies import (
    NewBot,
    NewContribution,
    NewName,
    NewPortrait,
    NewSeat,
    NewTable,
    Setup,
)

router = APIRouter(prefix="/api")


def _checked(body: Setup) -> setup.Setup:
    return setup.Setup.checked(body.model_dump(include=set(Setup.model_fields)))


@router.post("/tables")
async def create_table(body: NewTable, who: Who) -> Ticket:
    tables, token, agreed = who.services.tables, who.services.chance.token(), _checked(body)
    host = lobby.person(body.name, key_of(token), who.services.terms, body.portrait)
    who.count_new_room()
    table = await tables.create(lambda: lobby.create(agreed, [host], who.services.chance))
    tables.admit(table, key_of(token))
    return ticket(table, token)


@router.get("/codes/{code}")
async def find_table(code: Annotated[str, Path(max_length=40)], who: Who) -> TableId:
    # Spent before the look-up, so that guesses sent all at once are counted too.
    who.services.limits.wrong_codes.spend(who.address)
    digits = re.sub(r"[\s.-]", "", code)
    table = await who.services.store.find_code(digits, who.services.now()) if digits.isdigit() else None
    if table is None:
        raise RefusalError("unknown_code")
    who.services.limits.wrong_codes.refund(who.address)
    return TableId(table=table)


@router.post("/tables/{table}/seats")
async def take_seat(table: str, body: NewSeat, who: Who) -> Ticket:
    tables, token = who.services.tables, who.services.chance.token()
    player = lobby.person(body.name, key_of(token), who.services.terms, body.portrait, body.contribution)

    def decide(current: Table) -> Entry:
        entry = lobby.sit(current, player)
        tables.presence.see(table, key_of(token))
        return entry

    return ticket(await tables.change(table, decide), token)


@router.delete("/tables/{table}/seats/{seat}")
async def free_seat(table: str, seat: int, who: Who) -> TableId:
    await who.services.tables.decide(table, who.acting_key(), lobby.unseat, seat)
    return TableId(table=table)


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
    key, chance = who.acting_key(), who.services.chance
    rematch = await who.services.tables.rematch(
        table, lambda old: lobby.create_rematch(old, key, chance), who.count_new_room
    )
    return TableId(table=rematch)
