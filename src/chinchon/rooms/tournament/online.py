"""The tables of a tournament that is played online, and those who are not at them."""

from collections.abc import Sequence

from chinchon.rooms.choices import PACES
from chinchon.rooms.step import Step
from chinchon.rooms.table import lobby, play
from chinchon.rooms.table.entries import StoredPlayer
from chinchon.rooms.table.moment import Asker
from chinchon.rooms.table.roll_call import is_idle
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table
from chinchon.rooms.tournament.tournament import Tournament

DESERTED_SECONDS = 120


def deal_tables(step: Step, tournament: Tournament) -> None:
    labels = tournament.labels

    def seated(number: int) -> StoredPlayer:
        entrant = tournament.entrants[number]
        player = StoredPlayer(name=labels[number], player=entrant.player)
        if entrant.portrait:
            player["portrait"] = entrant.portrait
        return player

    for room, entrants in tournament.current_tables:
        setup = Setup(len(entrants), tournament.rules, tournament.clock, PACES["fast"])
        created = lobby.create(setup, list(map(seated, entrants)), step.chance, club=tournament.club)
        created["tournament"] = tournament.id
        lobby.deal_at_once(step, room, created)


def see_to_absent(step: Step, table: Table) -> Table:
    """Whoever is waiting is also looking, so this is done whenever someone looks."""
    if not table.people_in:
        return table
    attendance = step.moment(table).attendance
    # No clock runs at a table that all have left.
    deserted = attendance.away.issuperset(table.people_in)
    if deserted and step.now - max(table.changed_at, step.up_since) >= DESERTED_SECONDS:
        return forfeit(step, table, table.people_in)
    for seat in table.people_in:
        if seat not in attendance.disconnected:
            table = _stand_in(step, table, seat, is_idle(table, seat))
        elif seat in attendance.away and table.seats[seat].missed_turns:  # the others wait for one turn only
            table = _stand_in(step, table, seat)
    return table


def forfeit(step: Step, table: Table, seats: Sequence[int]) -> Table:
    """All are marked absent first, so that none wins it. Nor does one who has won it without ever coming."""
    for seat in seats:
        if seat in table.people_in or (seat == table.winner and seat not in table.came):
            table = _stand_in(step, table, seat)
    for seat in seats:
        if seat in table.people_in:
            table = step.append(table, play.resign(table, Asker(seat, step.moment(table))))
    return table


def _stand_in(step: Step, table: Table, seat: int, stands_in: bool = True) -> Table:
    if table.seats[seat].stand_in == stands_in:
        return table
    return step.append(table, {"type": "seat_changed", "seat": seat, "to": {"stand_in": stands_in}})
