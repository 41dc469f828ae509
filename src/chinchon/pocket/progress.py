"""Routes of the deal of the day and of progress. The notebook itself is the page's."""

from chinchon.pocket.call import Call
from chinchon.pocket.routing import Routes
from chinchon.rooms import daily
from chinchon.rooms.chance import key_of
from chinchon.rooms.progress.notes import Note, Notes, notes_on
from chinchon.rooms.progress.summary import Progress, progress
from chinchon.rooms.table import lobby
from chinchon.rooms.table.moment import Asker, Moment
from chinchon.rooms.table.seats import Portrait
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view import ticket
from chinchon.rooms.table.view_types import Ticket

routes = Routes("/api")


@routes("POST /daily/{day}/tables")
def open_deal(call: Call, day: str, name: str, portrait: Portrait | None = None, pace: float = 0) -> Ticket:
    token = call.device.chance.token()
    person = lobby.person(name, key_of(token), call.device.terms, portrait)
    table = call.create(Table, daily.create(day, person, pace, call.now, call.device.chance))
    return ticket(call.append(table, lobby.start(table, Asker(daily.PERSON, Moment(call.now)))), token)


@routes("GET /daily/{day}/master")
def masters_result(call: Call, day: str) -> daily.DayResult:
    daily.days_since(day, call.now)
    return daily.masters_result(day)


@routes("GET /tables/{table}/notes")
def take_notes(call: Call, table: str) -> Notes:
    key, current = call.acting_key(), call.read(Table, table)
    return notes_on(current, current.seat_of(key))


@routes("POST /progress")
def sum_up(_: Call, notes: list[Note]) -> Progress:
    return progress(notes)
