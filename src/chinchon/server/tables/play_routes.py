"""Routes that follow a table and play at it."""

from functools import partial

from fastapi import APIRouter, Response, WebSocket

from chinchon.core.errors import ChinchonError
from chinchon.server.caller import Who
from chinchon.server.errors import RefusalError
from chinchon.server.ledger import Entry
from chinchon.server.live import follow
from chinchon.server.tables import play
from chinchon.server.tables.ledger import Tables
from chinchon.server.tables.lobby_routes import ticket
from chinchon.server.tables.protocol import NewMove, NewPhrase, TableView, Ticket
from chinchon.server.tables.table import Table
from chinchon.server.tokens import key_of, new_token

router = APIRouter(prefix="/api/tables/{table}")


@router.post("/moves")
async def play_move(table: str, body: NewMove, who: Who) -> TableView:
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
    if request := request_of(after.seat_of(key)):
        first = await tables.read_version(after, after.answered[request])
        # The seat may have been given its present token since.
        return tables.view(first, first.seats[after.seat_of(key)].key)
    return tables.view(after, key)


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


@router.get("/record", response_model=dict[str, object])
async def download_record(table: str, who: Who) -> Response:
    record = (await who.site.tables.read(table)).record()
    headers = {"Content-Disposition": f'attachment; filename="chinchon-{table}.json"'}
    return Response(record.to_json(), media_type="application/json", headers=headers)
