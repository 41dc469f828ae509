"""Who is absent from a tournament's table. It is stored with each move, so the last one fixes it."""

from typing import TypeVar

from chinchon.rooms.table.entries import Moved, Ready, Resignation
from chinchon.rooms.table.moment import Attendance
from chinchon.rooms.table.table import MISSED_TURNS_FOR_STAND_IN, Table

Act = TypeVar("Act", bound=Moved | Ready | Resignation)


def is_idle(table: Table, seat: int) -> bool:
    """After so many missed turns an open page is not enough: they must say that they are back."""
    return table.seats[seat].missed_turns >= MISSED_TURNS_FOR_STAND_IN


def with_roll(table: Table, entry: Act, attendance: Attendance) -> Act:
    if not table.tournament:
        return entry
    actor, resigns, still_in = entry["seat"], entry["type"] == "resigned", table.people_in

    def is_absent(seat: int) -> bool:
        if seat not in still_in:  # their game has ended, and so it stays
            return seat in table.absent
        if seat == actor and resigns:
            return seat in table.started_game().state.sheet.playing or table.seats[seat].stand_in
        if seat == actor and entry.get("by") == "person":
            return False
        if seat not in attendance.disconnected:
            return is_idle(table, seat)
        # A rival who gives up at once leaves them no time in which to be late.
        late = seat not in table.came and (seat in attendance.away or not resigns)
        return late or table.seats[seat].stand_in or table.seats[seat].missed_turns > 0

    entry["absent"] = [seat for seat in range(len(table.seats)) if is_absent(seat)]
    return entry
