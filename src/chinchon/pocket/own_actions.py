"""The actions that only a device has."""

from chinchon.rooms.actions import Shown, action
from chinchon.rooms.scorekeeper.keeping import creation
from chinchon.rooms.scorekeeper.rights import keeper
from chinchon.rooms.scorekeeper.sequels import NextPlayers, next_game
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.scorekeeper.view import SheetTicket
from chinchon.rooms.step import Step
from chinchon.rooms.table.autoplay import Due, next_due, play_for
from chinchon.rooms.table.moment import Attendance
from chinchon.rooms.table.rights import watcher
from chinchon.rooms.table.table import Table

EFFORT = 0  # `master` decides by its network alone: in plain Python, looking ahead takes seconds


def due_at(step: Step, table: Table) -> Due | None:
    return next_due(table, Attendance(), step.terms)


@action("POST /api/tables/{table}/due", watcher)
def play_what_is_due(step: Step, shown: Shown, /) -> Shown:
    """The pocket has no timers: a page that follows the table asks, at the time that its view named."""
    table, due = shown.table, due_at(step, shown.table)
    entry = play_for(table, due.seat, EFFORT) if due and due.at <= step.now else None
    return Shown(step.append(table, entry), shown.seat)


@action("POST /api/sheets/{sheet}/sequel", keeper)
def begin_next_here(step: Step, sheet: Sheet, /, players: NextPlayers | None = None) -> SheetTicket:
    """The rematch of a server's sheet, as a sheet of this device's own."""
    game, (token, text) = (
        next_game(sheet, step.terms, players or range(len(sheet.game.names))),
        step.new_token(),
    )
    return SheetTicket(sheet=step.create(Sheet, creation(game, token)).id, token=text)
