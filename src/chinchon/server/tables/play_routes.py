"""Routes that follow a table and play at it."""

from functools import partial

import msgspec
from fastapi import APIRouter, Response, WebSocket

from chinchon.rooms.chance import key_of
from chinchon.rooms.table import absence, hints, play, tempo
from chinchon.rooms.table.view import table_view, ticket
from chinchon.rooms.table.view_types import TableView, Ticket
from chinchon.server.http.caller import Mover, Who
from chinchon.server.http.sockets import follow
from chinchon.server.tables.bodies import NewMove, NewPace, NewPhrase

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/moves", response_model=TableView)
async def play_move(table: str, body: NewMove, who: Mover) -> Response:
    tables, key = who.services.tables, who.acting_key()
    after = await tables.decide(table, key, play.move, body.move, body.version, body.id)
    seat = after.seat_of(key)
    then = await tables.read_version(after, play.version_answered(after, seat, body.id))
    # By seat, since it may have been given its present token after the first answer.
    view = tables.as_shown(then, key) or msgspec.json.encode(table_view(then, seat, tables.moment(then)))
    return Response(view, media_type="application/json")


@router.get("")
async def view_table(table: str, who: Who) -> TableView:
    current = await who.services.tables.read(table)
    if who.key and current.find_seat(who.key) is not None:
        who.services.tables.admit(current, who.key)
    return who.services.tables.view(current, who.key)


@router.websocket("/live")
async def follow_table(socket: WebSocket, table: str) -> None:
    await follow(socket, socket.app.state.services.tables, table)


@router.post("/resign")
async def resign(table: str, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), play.resign)


@router.put("/pace")
async def change_pace(table: str, body: NewPace, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), tempo.set_pace, body.pace)


@router.post("/pause")
async def ask_for_pause(table: str, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), tempo.ask_for_pause)


@router.delete("/pause")
async def resume(table: str, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), tempo.resume)


@router.post("/skip")
async def skip_to_end(table: str, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), tempo.skip_to_end)


@router.post("/seats/{seat}/stand-in")
async def hand_seat_to_bot(table: str, seat: int, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), absence.hand_to_bot, seat)


@router.delete("/stand-in")
async def come_back(table: str, who: Who) -> TableView:
    return await who.services.tables.act(table, who.acting_key(), absence.come_back)


@router.post("/seats/{seat}/recovery")
async def give_seat_back(table: str, seat: int, who: Who) -> Ticket:
    tables, token = who.services.tables, who.services.chance.token()
    return ticket(await tables.decide(table, who.acting_key(), absence.recover, seat, key_of(token)), token)


@router.post("/phrases", status_code=204)
async def say_phrase(table: str, body: NewPhrase, who: Who) -> None:
    tables, key = who.services.tables, who.acting_key()
    seat = tables.admit(await tables.read(table), key)
    who.services.limits.phrases.spend(key)
    tables.say(table, seat, body.phrase)


@router.get("/hint")
async def give_hint(table: str, who: Who) -> hints.HintView:
    tables, key = who.services.tables, who.acting_key()
    current = await tables.read(table)
    return await tables.thinker.think(partial(hints.hint_view, current, tables.admit(current, key)))
