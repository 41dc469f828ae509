"""Decisions about people who are not there: stand-ins and lost seats."""

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.lobby import change_seat, check_not_over
from chinchon.rooms.table.moment import Asker, waiting_since
from chinchon.rooms.table.seats import Seat
from chinchon.rooms.table.table import Table


def hand_to_bot(table: Table, asker: Asker, seat: int) -> Entry | None:
    table.started_game()
    check_not_over(table)
    if _person_at(table, seat).stand_in:
        return None
    now, attendance, terms = asker.moment
    late = now - waiting_since(table, attendance) >= terms.patience_seconds
    dawdling = late and seat in table.waiting and not table.paused
    if not dawdling and seat not in attendance.disconnected:
        raise RefusalError("still_here")
    # Not subject to the limit on changes: nobody may hold up a table for ever.
    return {"type": "seat_changed", "seat": seat, "to": {"stand_in": True}}


def come_back(table: Table, asker: Asker) -> Entry | None:
    if not table.seats[asker.seat].stand_in or table.phase == "over":
        return None
    return {"type": "seat_changed", "seat": asker.seat, "to": {"stand_in": False, "missed_turns": 0}}


def recover(table: Table, asker: Asker, seat: int, key: str) -> Entry:
    """A new token for a lost seat. Whoever holds it sees that hand, so everyone is shown that it happened."""
    if asker.seat != table.host:  # not one who only acts for the host
        raise RefusalError("not_host")
    person = _person_at(table, seat)
    if seat not in asker.moment.attendance.away:
        raise RefusalError("still_here")
    return change_seat(table, seat, {"key": key, "recovered": person.recovered + 1})


def _person_at(table: Table, seat: int) -> Seat:
    if seat not in range(len(table.seats)):
        raise RefusalError("unknown_seat")
    if table.seats[seat].bot:
        raise RefusalError("seat_is_bot")
    return table.seats[seat]
