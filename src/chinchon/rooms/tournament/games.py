"""A tournament's dealings with its games, which are sheets or, online, tables."""

from collections.abc import Iterable

from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.step import Step
from chinchon.rooms.table.table import Table
from chinchon.rooms.tournament import online, sheets
from chinchon.rooms.tournament.results import Results, result_of
from chinchon.rooms.tournament.tournament import Seating, Tournament


def results_of(step: Step, tournament: Tournament) -> Results:
    """They are read from the games, and never copied. A damaged game does not hide the rest."""
    rooms = [table.room for table in tournament.tables]
    if tournament.online:
        return {each.id: result_of(online.see_to_absent(step, each)) for each in step.find_all(Table, rooms)}
    return {each.id: result_of(each) for each in step.find_all(Sheet, rooms)}


def open_stage(step: Step, tournament: Tournament) -> None:
    (online.deal_tables if tournament.online else sheets.hand_out)(step, tournament)


def tell_tables(step: Step, tournament: Tournament, entrants: Iterable[int], presence: bool = False) -> None:
    """Carries a change of people to their games."""
    for entrant in entrants:
        if (seating := tournament.table_of(entrant)) is None:
            continue
        seat, left = seating.entrants.index(entrant), tournament.entrants[entrant].withdrawn
        if tournament.online:
            if left and (table := step.find(Table, seating.room)):
                online.forfeit(step, table, [seat])
        elif sheet := step.find(Sheet, seating.room):
            sheet = step.append(sheet, sheets.name_seat(sheet, seat, tournament.labels[entrant]))
            if presence:
                after = step.append(sheet, sheets.note_presence(sheet, seat, left))
                if sheet.ended_at is not None and after.ended_at is None:
                    _leave_out_withdrawn(step, tournament, seating, after)


def _leave_out_withdrawn(step: Step, tournament: Tournament, seating: Seating, sheet: Sheet) -> None:
    """A game that goes on again does so without those who withdrew while it was over."""
    for seat, entrant in enumerate(seating.entrants):
        if entrant not in tournament.active:
            sheet = step.append(sheet, sheets.note_presence(sheet, seat, left=True))
