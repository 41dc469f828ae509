"""Routes of a score sheet."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from chinchon.pocket.call import Call, File
from chinchon.pocket.routing import Routes
from chinchon.rooms.chance import key_of
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper import keeping, sequels
from chinchon.rooms.scorekeeper.entries import Entry
from chinchon.rooms.scorekeeper.export import to_csv
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetId, SheetTicket, SheetView, sheet_view

Decision = Callable[..., Entry | None]
routes = Routes("/api/sheets")

# Each is asked in the keeper's name, with the request's fields, and answered with the view.
_DECISIONS: dict[str, Decision] = {
    "PUT /{sheet}/rounds/{round_id}": keeping.correct_round,
    "DELETE /{sheet}/rounds/{round_id}": keeping.remove_round,
    "POST /{sheet}/reentries": lambda sheet, round, **answer: keeping.answer_offer(sheet, round, **answer),
    "POST /{sheet}/players/{player:int}/return": keeping.bring_back,
    "PUT /{sheet}/rules": keeping.change_rules,
    "PUT /{sheet}/stop": keeping.stop,
    "PUT /{sheet}/result": keeping.write_result,
    "DELETE /{sheet}/result": keeping.remove_result,
    "PUT /{sheet}/first-dealer": keeping.choose_first_dealer,
    "POST /{sheet}/undo": keeping.undo,
}


def _act(decision: Decision, call: Call, sheet: str, *arguments: Any, **fields: Any) -> SheetView:
    kept = call.read(Sheet, sheet)
    key = kept.key if call.on_copy else call.acting_key()
    kept.admit(key)
    return sheet_view(call.append(kept, decision(kept, *arguments, **fields)), key)


for _line, _decision in _DECISIONS.items():
    routes(_line)(partial(_act, _decision))


@routes("POST")
def create_sheet(call: Call, **fields: Any) -> SheetTicket:
    token = call.device.chance.token()
    entry = keeping.create(key_of(token), call.device.terms, **fields)
    return SheetTicket(sheet=call.create(Sheet, entry).id, token=token)


@routes("GET /{sheet}")
def view_sheet(call: Call, sheet: str) -> SheetView:
    kept = call.read(Sheet, sheet)
    return sheet_view(kept, kept.key if call.on_copy else call.key)


@routes("POST /{sheet}/rounds")
def add_round(call: Call, sheet: str, id: str | None = None, **score: Any) -> SheetView:
    return _act(keeping.add_round, call, sheet, id or call.device.chance.id(), **score)


@routes("PATCH /{sheet}/players/{player:int}")
def change_player(call: Call, sheet: str, **change: Any) -> SheetView:
    return _act(keeping.change_player, call, sheet, call.device.terms, **change)


@routes("POST /{sheet}/players")
def add_latecomer(call: Call, sheet: str, **latecomer: Any) -> SheetView:
    return _act(keeping.add_latecomer, call, sheet, call.device.terms, **latecomer)


@routes("POST /{sheet}/resume")
def resume_sheet(call: Call, sheet: str) -> SheetView:
    view = _act(sequels.resume, call, sheet)
    following, passed = call.read(Sheet, sheet).abandoned, {sheet}
    with suppress(RefusalError):  # the next game may be on a server, or thrown away
        while following and following not in passed:
            passed.add(following)
            later = call.read(Sheet, following)
            following = call.append(later, sequels.lead_back(later, sheet)).rematch
    return view


@routes("POST /{sheet}/rematch")
def start_again(call: Call, sheet: str, players: list[int | str] | None = None) -> SheetId:
    key, old = call.acting_key(), call.read(Sheet, sheet)
    return SheetId(sheet=call.rematch(old, sequels.create_rematch(old, key, call.device.terms, players)))


@routes("POST /{sheet}/sequel")
def begin_next_here(call: Call, sheet: str, players: list[int | str] | None = None) -> SheetTicket:
    """The rematch of a server's sheet, as a sheet of this device's own."""
    old = call.read(Sheet, sheet)
    like = sequels.create_rematch(old, old.key, call.device.terms, players)
    return create_sheet(call, players=like["names"], rules=like["rules"], dealer=like["dealer"])


@routes("GET /{sheet}/csv")
def download_csv(call: Call, sheet: str, separator: str | None = None) -> File:
    text = to_csv(call.read(Sheet, sheet).game, call.language, separator).decode()
    return File(f"chinchon-{sheet}.csv", "text/csv; charset=utf-8", text)
