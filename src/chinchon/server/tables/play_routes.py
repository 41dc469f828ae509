"""Routes that follow a table and play at it."""

from functools import partial

from fastapi import APIRouter, Response, WebSocket

from chinchon.core.errors import ChinchonError
from chinchon.server.audience import encoded
from chinchon.server.caller import Who
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry
from chinchon.server.live import follow
from chinchon.server.tables import play
from chinchon.server.tables.ledger import Tables
from chinchon.server.tables.lobby_routes import ticket
from chinchon.server.tables.protocol import HintView, NewMove, NewPhrase, TableView, Ticket
from chinchon.server.tables.table import Table
from chinchon.server.tokens import key_of, new_token

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/moves", response_model=TableView)
async def play_move(table: str, body: NewMove, who: Who) -> Response:
    tables, key = who.site.tables, who.acting_key()

    def request_of(seat: int) -> str | None:
        return body.id and f"{seat} {body.id}"

    def decide(current: Table, seat: int) -> Entry | None:
        if request_of(seat) in current.answered:
            return None
        try:
            if body.version != current.version:
                raise RefusalError("stale")
            return {**play.move(current, seat, body.move, "person"), "request": request_of(seat)}
        except ChinchonError as error:
            error.details["view"] = tables.view(current, key)
            raise

    after = await tables.act(table, key, decide)
    seat = after.seat_of(key)
    if request := request_of(seat):
        after = await tables.read_version(after, after.answered[request])
    # By seat, since it may have been given its present token after the first answer.
    return Response(encoded(tables.view(after, after.seats[seat].key)), media_type="application/json")


@router.get("")
async def view_table(table: str, who: Who) -> TableView:
    current = await who.site.tables.read(table)
    if who.key:
        who.site.tables.admit(current, who.key)
    return who.site.tables.view(current, who.key)


@router.websocket("/live")
async def follow_table(socket: WebSocket, table: str) -> None:
    tables: Tables = socket.app.state.site.tables
    await follow(socket, tables, table, tables.attending)


@router.post("/resign")
async def resign(table: str, who: Who) -> TableView:
    tables, key = who.site.tables, who.acting_key()
    return tables.view(await tables.act(table, key, play.resign), key)


@router.post("/seats/{seat}/stand-in")
async def hand_seat_to_bot(table: str, seat: int, who: Who) -> TableView:
    tables, key = who.site.tables, who.acting_key()
    after = await tables.act(table, key, lambda t, _: play.hand_to_bot(t, seat, partial(tables.is_absent, t)))
    return tables.view(after, key)


@router.delete("/stand-in")
async def come_back(table: str, who: Who) -> TableView:
    tables, key = who.site.tables, who.acting_key()
    return tables.view(await tables.act(table, key, play.come_back), key)


@router.post("/seats/{seat}/recovery")
async def give_seat_back(table: str, seat: int, who: Who) -> Ticket:
    tables, token = who.site.tables, new_token()

    def decide(current: Table, caller: int) -> Entry:
        if caller != current.host:  # not one who only stands in for the host
            raise RefusalError("not_host")
        return play.recover(current, seat, key_of(token), partial(tables.presence.is_away, current))

    return ticket(await tables.act(table, who.acting_key(), decide), token)


@router.post("/phrases", status_code=204)
async def say_phrase(table: str, body: NewPhrase, who: Who) -> None:
    tables, key = who.site.tables, who.acting_key()
    seat = tables.admit(await tables.read(table), key)
    who.site.limits.phrases.spend(key)
    tables.say(table, seat, body.phrase)


@router.get("/hint")
async def give_hint(table: str, who: Who) -> HintView:
    tables, key = who.site.tables, who.acting_key()
    current = await tables.read(table)
    move, reason = await tables.thinker.hint(play.view_for_hint(current, tables.admit(current, key)))
    return HintView(version=current.version, move=str(move), reason={"en": reason.en, "es": reason.es})
