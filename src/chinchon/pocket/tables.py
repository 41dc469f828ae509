"""Routes of a table. All who sit at it share this device, so everyone is always there."""

from collections.abc import Callable
from functools import partial
from typing import Any

from chinchon.pocket.call import Call
from chinchon.pocket.routing import Routes
from chinchon.rooms.chance import key_of
from chinchon.rooms.table import absence, hints, lobby, play, tempo
from chinchon.rooms.table.autoplay import Due, next_due, play_for
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.moment import Asker, Attendance, Moment
from chinchon.rooms.table.seats import Portrait
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import table_view, ticket
from chinchon.rooms.table.view_types import TableId, TableView, Ticket

Decision = Callable[..., Entry | None]
routes = Routes("/api/tables")
EFFORT = 0  # `master` decides by its network alone: in plain Python, looking ahead takes seconds

# Each is asked in the name of the token's seat, with the request's fields, and answered with the view.
_DECISIONS: dict[str, Decision] = {
    "POST /{table}/bots": lobby.seat_bot,
    "PUT /{table}/setup": lambda table, asker, **setup: lobby.set_up(table, asker, Setup.checked(setup)),
    "PUT /{table}/name": lobby.rename,
    "PUT /{table}/portrait": lobby.choose_portrait,
    "POST /{table}/contribution": lobby.contribute,
    "POST /{table}/start": lobby.start,
    "POST /{table}/resign": play.resign,
    "PUT /{table}/pace": tempo.set_pace,
    "POST /{table}/pause": tempo.ask_for_pause,
    "DELETE /{table}/pause": tempo.resume,
    "POST /{table}/skip": tempo.skip_to_end,
    "POST /{table}/seats/{seat:int}/stand-in": absence.hand_to_bot,
    "DELETE /{table}/stand-in": absence.come_back,
}


def _moment(call: Call) -> Moment:
    return Moment(call.now, Attendance(), call.device.terms)


def _due(call: Call, table: Table) -> Due | None:
    return next_due(table, Attendance(), call.device.terms)


def _view(call: Call, table: Table) -> TableView:
    due = _due(call, table)
    call.due = due and due.at
    return table_view(table, None if call.key is None else table.seat_of(call.key), _moment(call))


def _decide(call: Call, table_id: str, decision: Decision, *arguments: Any, **fields: Any) -> Table:
    key, table = call.acting_key(), call.read(Table, table_id)
    return call.append(table, decision(table, Asker(table.seat_of(key), _moment(call)), *arguments, **fields))


def _act(decision: Decision, call: Call, table: str, **fields: Any) -> TableView:
    return _view(call, _decide(call, table, decision, **fields))


for _line, _decision in _DECISIONS.items():
    routes(_line)(partial(_act, _decision))


@routes("POST")
def create_table(call: Call, name: str, portrait: Portrait | None = None, **setup: Any) -> Ticket:
    token, agreed = call.device.chance.token(), Setup.checked(setup)
    host = lobby.person(name, key_of(token), call.device.terms, portrait)
    return ticket(call.create(Table, lobby.create(agreed, [host], call.device.chance)), token)


@routes("GET /{table}")
def view_table(call: Call, table: str) -> TableView:
    return _view(call, call.read(Table, table))


@routes("POST /{table}/seats")
def take_seat(call: Call, table: str, name: str, **more: Any) -> Ticket:
    token = call.device.chance.token()
    player = lobby.person(name, key_of(token), call.device.terms, **more)
    current = call.read(Table, table)
    return ticket(call.append(current, lobby.sit(current, player)), token)


@routes("DELETE /{table}/seats/{seat:int}")
def free_seat(call: Call, table: str, seat: int) -> TableId:
    return TableId(table=_decide(call, table, lobby.unseat, seat).id)


@routes("POST /{table}/moves")
def play_move(call: Call, table: str, move: str, version: int, id: str | None = None) -> TableView:
    """A repeat gets the table as it stands now."""
    return _view(call, _decide(call, table, play.move, move, version, id))


@routes("POST /{table}/due")
def play_what_is_due(call: Call, table: str) -> TableView:
    """The pocket has no timers: a page that follows the table asks, at the time that its view named."""
    current = call.read(Table, table)
    due = _due(call, current)
    entry = play_for(current, due.seat, EFFORT) if due and due.at <= call.now else None
    return _view(call, call.append(current, entry))


@routes("GET /{table}/hint")
def give_hint(call: Call, table: str) -> hints.HintView:
    key, current = call.acting_key(), call.read(Table, table)
    return hints.hint_view(current, current.seat_of(key), EFFORT)


@routes("POST /{table}/rematch")
def ask_for_rematch(call: Call, table: str) -> TableId:
    key, old = call.acting_key(), call.read(Table, table)
    return TableId(table=call.rematch(old, lobby.create_rematch(old, key, call.device.chance)))
