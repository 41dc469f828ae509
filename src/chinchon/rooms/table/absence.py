"""Decisions about people who are not there: stand-ins and lost seats."""

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.lobby import change_seat, check_not_over, person_at
from chinchon.rooms.table.moment import Asker, check_host, waiting_since
from chinchon.rooms.table.strangers import check_among_friends, check_not_quick
from chinchon.rooms.table.table import Table


def hand_to_bot(table: Table, asker: Asker, seat: int) -> Entry | None:
    check_not_quick(table)
    table.started_game()
    check_not_over(table)
    if person_at(table, seat).stand_in:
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
    check_among_friends(table)
    check_host(table, asker)
    person = person_at(table, seat)
    if seat not in asker.moment.attendance.disconnected:
        raise RefusalError("still_here")
    return change_seat(table, seat, {"key": key, "recovered": person.recovered + 1, "lent": True})


def claim(table: Table, key: str, player: str) -> Entry | None:
    """The seat that a token holds becomes a player's. A token that the host has seen then dies."""
    own = table.find_seat(player)
    if own is not None and table.find_seat(key) is None:  # a repeat
        return None
    number = table.seat_of(key)
    seat = table.seats[number]
    if own not in (None, number):
        raise RefusalError("already_seated")
    # The result of a finished game stays with whoever played it.
    if seat.player not in (None, player) and (not seat.lent or table.phase == "over"):
        raise RefusalError("somebody_elses")
    if seat.lent:
        return change_seat(table, number, {"player": player, "key": None, "lent": False})
    return None if own == number else change_seat(table, number, {"player": player})
