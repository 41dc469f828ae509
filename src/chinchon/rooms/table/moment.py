"""What a host knows about a table that is not in its log: the time, and who is there."""

from typing import NamedTuple

from chinchon.rooms.table.deadlines import has_gone_stale
from chinchon.rooms.table.table import Table
from chinchon.rooms.terms import Terms


class Attendance(NamedTuple):
    """Of persons; a bot is always there. The default is that everyone is, and always was."""

    disconnected: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()  # those of them who have been gone for longer than a reload takes
    since: float = 0  # when the first of those who are there arrived; with nobody there, the host did
    spectators: bool = False


class Moment(NamedTuple):
    now: float
    attendance: Attendance = Attendance()
    terms: Terms = Terms()


class Asker(NamedTuple):
    """The seat that asks for a decision."""

    seat: int
    moment: Moment


def people_there(table: Table, attendance: Attendance) -> list[int]:
    return [n for n, seat in enumerate(table.seats) if not seat.bot and n not in attendance.disconnected]


def acting_host(table: Table, attendance: Attendance) -> int:
    """Someone who is there runs the table for as long as its host is away."""
    if table.seats and (not table.seats[table.host].can_host or table.host in attendance.away):
        return next((n for n in people_there(table, attendance) if table.seats[n].can_host), table.host)
    return table.host


def may_start(table: Table, seat: int, moment: Moment) -> bool:
    """By turns the host stays the host when away, so the others may start a lobby that has been left."""
    if table.seats[seat].invited:
        return False
    return seat == acting_host(table, moment.attendance) or has_gone_stale(table, moment.now)


def waiting_since(table: Table, attendance: Attendance) -> float:
    """No clock runs at an empty table or on a stopped server: it starts again when someone is back."""
    runs = table.setup.clock and table.people_in
    return max(table.waiting_since, attendance.since) if runs else table.waiting_since
