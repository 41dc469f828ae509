"""Routes that make a table and fill it."""

import re
import time
from typing import Annotated

from fastapi import APIRouter, Path

from chinchon.server.caller import Who
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry
from chinchon.server.tables import lobby
from chinchon.server.tables.protocol import (
    NewBot,
    NewContribution,
    NewName,
    NewSeat,
    NewTable,
    Setup,
    TableId,
    TableView,
    Ticket,
)
from chinchon.server.tables.table import Table
from chinchon.server.tokens import key_of, new_token

router = APIRouter(prefix="/api")


def ticket(table: Table, token: str) -> Ticket:
    return Ticket(
        table=table.id, token=token, seat=table.seat_of(key_of(token)), commitment=table.seal.commitment
    )


@router.post("/tables")
async def create_table(body: NewTable, who: Who) -> Ticket:
    token, setup = new_token(), lobby.checked_setup(body)
    host: Entry = {"name": who.name(body.name), "key": key_of(token)}
    who.site.limits.tables.spend(who.address)
    table = await who.site.tables.create(lambda: lobby.create(setup, [host]))
    who.site.tables.admit(table, key_of(token))
    return ticket(table, token)


@router.get("/codes/{code}")
async def find_table(code: Annotated[str, Path(max_length=40)], who: Who) -> TableId:
    # Spent before the look-up, so that guesses sent all at once are counted too.
    who.site.limits.wrong_codes.spend(who.address)
    digits = re.sub(r"[\s.-]", "", code)
    table = await who.site.store.find_code(digits, time.time()) if digits.isdigit() else None
    if table is None:
        raise RefusalError("unknown_code")
    who.site.limits.wrong_codes.refund(who.address)
    return TableId(table=table)


@router.post("/tables/{table}/seats")
async def take_seat(table: str, body: NewSeat, who: Who) -> Ticket:
    token, name = new_token(), who.name(body.name)
    key = key_of(token)

    def decide(lobby_table: Table) -> Entry:
        entry = lobby.seat_person(lobby_table, name, key, body.contribution)
        who.site.tables.presence.see(table, key)
        return entry

    return ticket(await who.site.tables.change(table, decide), token)


@router.delete("/tables/{table}/seats/{seat}")
async def free_seat(table: str, seat: int, who: Who) -> TableId:
    def decide(lobby_table: Table, caller: int) -> Entry:
        if seat != caller:
            who.site.tables.check_host(lobby_table, caller)
        return lobby.unseat(lobby_table, seat)

    await who.site.tables.act(table, who.acting_key(), decide)
    return TableId(table=table)


@router.post("/tables/{table}/bots")
async def add_bot(table: str, body: NewBot, who: Who) -> TableView:
    tables, key = who.site.tables, who.acting_key()
    return tables.view(await tables.act_as_host(table, key, lambda t, _: lobby.seat_bot(t, body.level)), key)


@router.put("/tables/{table}/setup")
async def change_setup(table: str, body: Setup, who: Who) -> TableView:
    tables, key, setup = who.site.tables, who.acting_key(), lobby.checked_setup(body)
    return tables.view(await tables.act_as_host(table, key, lambda t, _: lobby.set_up(t, setup)), key)


@router.put("/tables/{table}/name")
async def change_name(table: str, body: NewName, who: Who) -> TableView:
    tables, key, name = who.site.tables, who.acting_key(), who.name(body.name)
    return tables.view(await tables.act(table, key, lambda t, seat: lobby.rename(t, seat, name)), key)


@router.post("/tables/{table}/contribution")
async def contribute(table: str, body: NewContribution, who: Who) -> TableView:
    tables, key, value = who.site.tables, who.acting_key(), body.contribution
    return tables.view(await tables.act(table, key, lambda t, seat: lobby.contribute(t, seat, value)), key)


@router.post("/tables/{table}/start")
async def start_game(table: str, who: Who) -> TableView:
    tables, key = who.site.tables, who.acting_key()
    return tables.view(await tables.act_as_host(table, key, lobby.start), key)


@router.post("/tables/{table}/rematch")
async def ask_for_rematch(table: str, who: Who) -> TableId:
    tables, key = who.site.tables, who.acting_key()
    old = await tables.read(table)
    seat = tables.admit(old, key)
    if old.phase != "over":
        raise RefusalError("not_over")
    if old.rematch is None:
        who.site.limits.tables.spend(who.address)
        new = await tables.create(lambda: lobby.create_rematch(old, seat))
        # If two ask at once, one lobby is never named and expires.
        old = await tables.change(
            table, lambda t: None if t.rematch else {"type": "rematch", "table": new.id}
        )
    return TableId(table=str(old.rematch))
