"""Entries that pass a member's part in a game to the player who has their place now."""

from chinchon.rooms.scorekeeper.entries import People
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.table import Table


def pass_seat(table: Table, old: str, new: str) -> Entry | None:
    """One person never gets two hands. A table that is still in play shows that the seat changed owner."""
    seat = table.find_seat(old)
    if seat is None:
        return None
    if table.find_seat(new) is not None:
        return None if table.game else {"type": "unseated", "seat": seat}
    recovered = table.seats[seat].recovered + (table.phase != "over")
    return {"type": "seat_changed", "seat": seat, "to": {"player": new, "key": None, "recovered": recovered}}


def pass_column(sheet: Sheet, old: str, new: str) -> People | None:
    keeper = new if sheet.keeper == old else sheet.keeper
    members = [new if member == old and new not in sheet.members else member for member in sheet.members]
    if (keeper, tuple(members)) == (sheet.keeper, sheet.members):
        return None
    return People(type="people", keeper=keeper, members=members)
