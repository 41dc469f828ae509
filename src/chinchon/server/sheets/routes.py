"""Routes that keep a sheet and follow it."""

from typing import Literal

from fastapi import APIRouter, Response, WebSocket

from chinchon.rooms.chance import key_of
from chinchon.rooms.scorekeeper import keeping, people, sequels
from chinchon.rooms.scorekeeper.export import to_csv
from chinchon.rooms.scorekeeper.view import SheetId, SheetTicket, SheetView
from chinchon.server.http.caller import Who
from chinchon.server.http.sockets import follow
from chinchon.server.sheets.bodies import (
    Correction,
    FirstDealer,
    Latecomer,
    NewRound,
    NewSheet,
    NextGame,
    PaperResult,
    PlayerChange,
    Reentry,
    RulesChange,
    Start,
    Stopping,
    Undo,
)

router = APIRouter(prefix="/api/sheets")


@router.post("")
async def create_sheet(body: NewSheet, who: Who) -> SheetTicket:
    """It has a token even if a player keeps it, so that they can hand the pen to someone else."""
    token = who.services.chance.token()
    entry = keeping.create(key_of(token), who.services.terms, body.players, body.rules, body.dealer)
    if who.player:
        entry["keeper"] = who.player.id
        entry["members"] = people.with_namesake(entry["names"], who.player.id, who.player.name)
    who.count_new_room()
    return SheetTicket(sheet=(await who.services.sheets.create(lambda: entry)).id, token=token)


@router.get("/{sheet}")
async def view_sheet(sheet: str, who: Who) -> SheetView:
    return who.services.sheets.view(await who.services.sheets.read(sheet), who.key)


@router.websocket("/{sheet}/live")
async def follow_sheet(socket: WebSocket, sheet: str) -> None:
    await follow(socket, socket.app.state.services.sheets, sheet)


@router.post("/{sheet}/rounds")
async def add_round(sheet: str, body: NewRound, who: Who) -> SheetView:
    round_id = body.id or who.services.chance.id()
    return await who.services.sheets.act(
        sheet, who.acting_key(), keeping.add_round, round_id, **body.model_dump(exclude={"id"})
    )


@router.put("/{sheet}/rounds/{round:path}")
async def correct_round(sheet: str, round: str, body: Correction, who: Who) -> SheetView:
    return await who.services.sheets.act(
        sheet, who.acting_key(), keeping.correct_round, round, body.points, body.closer, body.chinchon
    )


@router.delete("/{sheet}/rounds/{round:path}")
async def remove_round(sheet: str, round: str, who: Who) -> SheetView:
    return await who.services.sheets.act(sheet, who.acting_key(), keeping.remove_round, round)


@router.post("/{sheet}/reentries")
async def answer_offer(sheet: str, body: Reentry, who: Who) -> SheetView:
    return await who.services.sheets.act(
        sheet, who.acting_key(), keeping.answer_offer, body.round, body.player, body.reenters
    )


@router.patch("/{sheet}/players/{player}")
async def change_player(sheet: str, player: int, body: PlayerChange, who: Who) -> SheetView:
    return await who.services.sheets.act(
        sheet, who.acting_key(), keeping.change_player, who.services.terms, player, body.name, body.resigned
    )


@router.post("/{sheet}/players")
async def add_latecomer(sheet: str, body: Latecomer, who: Who) -> SheetView:
    """They start at the highest total still in, unless there is a `total`."""
    return await who.services.sheets.act(
        sheet, who.acting_key(), keeping.add_latecomer, who.services.terms, body.name, body.total, body.id
    )


@router.post("/{sheet}/players/{player}/return")
async def bring_back(sheet: str, player: int, who: Who, body: Start | None = None) -> SheetView:
    total = body.total if body else None
    return await who.services.sheets.act(sheet, who.acting_key(), keeping.bring_back, player, total)


@router.put("/{sheet}/rules")
async def change_rules(sheet: str, body: RulesChange, who: Who) -> SheetView:
    """From here on. If nothing has followed the last round, they also decide who went out in it."""
    return await who.services.sheets.act(sheet, who.acting_key(), keeping.change_rules, body.rules)


@router.put("/{sheet}/stop")
async def end_here(sheet: str, body: Stopping, who: Who) -> SheetView:
    """The lowest total among those still in wins."""
    return await who.services.sheets.act(sheet, who.acting_key(), keeping.stop, body.stopped)


@router.put("/{sheet}/result")
async def write_result(sheet: str, body: PaperResult, who: Who) -> SheetView:
    """Ends the game with the totals of a paper sheet."""
    return await who.services.sheets.act(
        sheet, who.acting_key(), keeping.write_result, body.totals, body.rounds, body.placings
    )


@router.delete("/{sheet}/result")
async def remove_result(sheet: str, who: Who) -> SheetView:
    return await who.services.sheets.act(sheet, who.acting_key(), keeping.remove_result)


@router.put("/{sheet}/first-dealer")
async def choose_first_dealer(sheet: str, body: FirstDealer, who: Who) -> SheetView:
    return await who.services.sheets.act(sheet, who.acting_key(), keeping.choose_first_dealer, body.dealer)


@router.post("/{sheet}/undo")
async def undo_change(sheet: str, body: Undo, who: Who) -> SheetView:
    return await who.services.sheets.act(sheet, who.acting_key(), keeping.undo, body.version)


@router.post("/{sheet}/rematch")
async def start_again(sheet: str, who: Who, body: NextGame | None = None) -> SheetId:
    """A new sheet with the same rules and token, and the same players unless others are given."""
    sheets, key, players = who.services.sheets, who.acting_key(), body.players if body else None
    rematch = await sheets.rematch(
        sheet, lambda old: sequels.create_rematch(old, key, who.services.terms, players), who.count_new_room
    )
    return SheetId(sheet=rematch)


@router.post("/{sheet}/resume")
async def resume_sheet(sheet: str, who: Who) -> SheetView:
    """Makes this the current sheet again: those who went on to its rematch are led back."""
    return await who.services.sheets.resume(sheet, who.acting_key())


@router.get("/{sheet}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_csv(sheet: str, who: Who, separator: Literal[",", ";"] | None = None) -> Response:
    """The default separator is a semicolon in Spanish, and a comma in English."""
    body = to_csv((await who.services.sheets.read(sheet)).game, who.language, separator)
    headers = {"Content-Disposition": f'attachment; filename="chinchon-{sheet}.csv"'}
    return Response(body, media_type="text/csv; charset=utf-8", headers=headers)
