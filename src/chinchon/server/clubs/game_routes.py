"""Routes that start a club's games."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from chinchon.core.rules import MAX_PLAYERS, MIN_PLAYERS
from chinchon.rooms.choices import PACES
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper import keeping
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetId
from chinchon.rooms.table import forgetting, lobby
from chinchon.rooms.table.entries import Entry, StoredPlayer
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view_types import TableId
from chinchon.server.clubs import evening
from chinchon.server.clubs.routes import ID, Member
from chinchon.server.http.bodies import Body
from chinchon.server.http.caller import Me, Who

router = APIRouter(prefix="/api")
Id = Annotated[str, Field(pattern=ID)]


class Sitting(Body):
    table: Annotated[Id | None, Field(description="The open table that the sender saw")] = None


class ClubSheet(Body):
    members: Annotated[
        list[Id], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS, description="Players, in order")
    ]


@router.post("/clubs/{club}/seats")
async def sit_tonight(own: Member, me: Me, who: Who, body: Sitting | None = None) -> TableId:
    """A seat at the open table, or at a new one. If the table that the sender saw has started, that table."""
    clubs, tables, seen = who.services.clubs, who.services.tables, body and body.table
    person = lobby.person(me.name, me.id, who.services.terms, me.portrait)

    async def tonights() -> list[Table]:
        return [game for game in await clubs.open_games(own.club) if isinstance(game, Table)]

    async def sit_at_one_of(choices: list[Table]) -> Table | None:
        for table in choices:
            with suppress(_NoSeatError):
                return await tables.change(table.id, partial(_sit, person=person, player=me.id))
        return None

    async with clubs.door(own.club):
        choices = await tonights()
        choices.sort(key=lambda table: (table.id != seen, table.find_seat(me.id) is None))
        if choices and choices[0].id == seen and choices[0].game:
            return TableId(table=choices[0].id)
        if (table := await sit_at_one_of(choices)) is None:
            who.count_new_room()
            setup = Setup(evening.most_seats(own.rules), own.rules, pace=PACES["normal"])
            table = await tables.create(
                lambda: lobby.create(setup, [person], who.services.chance, club=own.club)
            )
            # Another process may have opened one at the same moment. Both then choose the older.
            older = [
                other
                for other in await tonights()
                if (other.created_at, other.id) < (table.created_at, table.id)
            ]
            if shared := await sit_at_one_of(older):
                await tables.change(table.id, partial(forgetting.withdraw, player=me.id))
                table = shared
    tables.admit(table, me.id)
    return TableId(table=table.id)


class _NoSeatError(RefusalError):
    pass


def _sit(table: Table, person: StoredPlayer, player: str) -> Entry | None:
    seat = table.find_seat(player)
    if seat is not None and (table.game is None or seat in table.people_in):
        return None
    if not evening.has_room(table):
        raise _NoSeatError("table_full")
    return lobby.sit(table, person, add_seat=True)


@router.post("/clubs/{club}/sheets")
async def start_sheet(club: str, body: ClubSheet, own: Member, me: Me, who: Who) -> SheetId:
    """The sender keeps it. Asked again before any round is written, it is the same sheet."""
    clubs = who.services.clubs
    if len(set(body.members)) < len(body.members):
        raise RefusalError("bad_request", field="members", cause="members: must name each player once")
    names = await clubs.read(club, me.id, lambda roll: [roll.member(player).name for player in body.members])
    entry = keeping.create(me.id, who.services.terms, names, own.rules.to_dict())
    entry["members"], entry["club"] = list(body.members), own.club
    async with clubs.door(own.club):
        for game in await clubs.open_games(own.club):
            if not isinstance(game, Sheet) or game.game.lines:
                continue
            if (game.keeper, list(game.members), game.game.rules) == (me.id, body.members, own.rules):
                return SheetId(sheet=game.id)
        who.count_new_room()
        return SheetId(sheet=(await who.services.sheets.create(lambda: entry)).id)
