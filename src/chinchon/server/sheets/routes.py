"""Routes that keep a sheet and follow it."""

from typing import Literal

from fastapi import APIRouter, Response, WebSocket

from chinchon.core.rules import Rules
from chinchon.core.scoring.written_sheet import KeptGame, Written
from chinchon.server.caller import Who
from chinchon.server.ledger import Entry
from chinchon.server.live import follow
from chinchon.server.sheets.export import to_csv
from chinchon.server.sheets.protocol import (
    Correction,
    FirstDealer,
    NewRound,
    NewSheet,
    PlayerChange,
    Reentry,
    SheetId,
    SheetTicket,
    SheetView,
    Undo,
)
from chinchon.server.sheets.sheet import Sheet, creation
from chinchon.server.tokens import key_of, new_id, new_token

router = APIRouter(prefix="/api/sheets")


@router.post("")
async def create_sheet(body: NewSheet, who: Who) -> SheetTicket:
    game = KeptGame.start(map(who.name, body.players), Rules.from_dict(body.rules or {}), body.dealer)
    who.site.limits.tables.spend(who.address)
    token = new_token()
    sheet = await who.site.sheets.create(lambda: creation(game, key_of(token)))
    return SheetTicket(sheet=sheet.id, token=token)


@router.get("/{sheet}")
async def view_sheet(sheet: str, who: Who) -> SheetView:
    return who.site.sheets.view(await who.site.sheets.read(sheet), who.key)


@router.websocket("/{sheet}/live")
async def follow_sheet(socket: WebSocket, sheet: str) -> None:
    await follow(socket, socket.app.state.site.sheets, sheet)


@router.post("/{sheet}/rounds")
async def add_round(sheet: str, body: NewRound, who: Who) -> SheetView:
    written = Written(body.id or new_id(), tuple(body.points), body.closer, body.chinchon)

    def decide(current: Sheet) -> Entry | None:
        if written.id in current.round_ids:
            return None
        return current.changing("round", current.game.with_round(written))

    return await who.site.sheets.act(sheet, who.acting_key(), decide)


@router.put("/{sheet}/rounds/{round:path}")
async def correct_round(sheet: str, round: str, body: Correction, who: Who) -> SheetView:
    written = Written(round, tuple(body.points), body.closer, body.chinchon)
    return await who.site.sheets.edit(
        sheet, who.acting_key(), "correction", lambda game: game.with_correction(written)
    )


@router.delete("/{sheet}/rounds/{round:path}")
async def remove_round(sheet: str, round: str, who: Who) -> SheetView:
    return await who.site.sheets.edit(
        sheet, who.acting_key(), "removal", lambda game: game.without_round(round)
    )


@router.post("/{sheet}/reentries")
async def answer_offer(sheet: str, body: Reentry, who: Who) -> SheetView:
    return await who.site.sheets.edit(
        sheet,
        who.acting_key(),
        "reentry",
        lambda game: game.with_answer(body.round, body.player, body.reenters),
    )


@router.patch("/{sheet}/players/{player}")
async def change_player(sheet: str, player: int, body: PlayerChange, who: Who) -> SheetView:
    def edited(game: KeptGame) -> KeptGame:
        if body.name is not None:
            game = game.with_name(player, who.name(body.name))
        return game if body.resigned is None else game.with_resigned(player, body.resigned)

    return await who.site.sheets.edit(sheet, who.acting_key(), "player", edited)


@router.put("/{sheet}/first-dealer")
async def choose_first_dealer(sheet: str, body: FirstDealer, who: Who) -> SheetView:
    return await who.site.sheets.edit(
        sheet, who.acting_key(), "dealer", lambda game: game.with_first_dealer(body.dealer)
    )


@router.post("/{sheet}/undo")
async def undo_change(sheet: str, body: Undo, who: Who) -> SheetView:
    return await who.site.sheets.act(sheet, who.acting_key(), lambda current: current.undoing(body.version))


@router.post("/{sheet}/rematch")
async def start_again(sheet: str, who: Who) -> SheetId:
    """A new sheet with the same players, rules and token. The deal moves on by one."""
    sheets, key = who.site.sheets, who.acting_key()
    old = await sheets.read(sheet)
    old.admit(key)
    if old.rematch is None:
        who.site.limits.tables.spend(who.address)
        names = old.game.names
        game = KeptGame(names, old.game.rules, (old.game.first_dealer + 1) % len(names))
        new = await sheets.create(lambda: creation(game, key))
        old = await sheets.change(
            sheet, lambda s: None if s.rematch else {"type": "rematch", "sheet": new.id}
        )
    return SheetId(sheet=str(old.rematch))


@router.get("/{sheet}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_csv(sheet: str, who: Who, separator: Literal[",", ";"] | None = None) -> Response:
    """Where the comma is the decimal mark, spreadsheets expect semicolons: the default in Spanish."""
    game = (await who.site.sheets.read(sheet)).game
    body = to_csv(game, who.language, separator or (";" if who.language == "es" else ","))
    headers = {"Content-Disposition": f'attachment; filename="chinchon-{sheet}.csv"'}
    return Response(body, media_type="text/csv; charset=utf-8", headers=headers)
