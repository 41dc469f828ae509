"""The tables of a tournament that is played online, and those who are not at them."""

from collections.abc import Sequence

from chinchon.rooms.chance import Chance
from chinchon.rooms.choices import PACES
from chinchon.rooms.log import stamped
from chinchon.rooms.table import lobby, play
from chinchon.rooms.table.entries import Entry, StoredPlayer
from chinchon.rooms.table.moment import Asker, Moment
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table
from chinchon.rooms.tournament.tournament import Tournament

DESERTED_SECONDS = 120


def new_tables(tournament: Tournament, chance: Chance, now: float) -> dict[str, list[str]]:
    """The stored entries of each table of the stage just drawn, by its id. Their cards are dealt."""
    labels, tables = tournament.labels, {}

    def seated(number: int) -> StoredPlayer:
        entrant = tournament.entrants[number]
        player = StoredPlayer(name=labels[number], player=entrant.player)
        if entrant.portrait:
            player["portrait"] = entrant.portrait
        return player

    for room, entrants in tournament.current_tables:
        setup = Setup(len(entrants), tournament.rules, tournament.clock, PACES["fast"])
        first = stamped(lobby.create(setup, list(map(seated, entrants)), chance, club=tournament.club), now)
        tables[room] = [
            first,
            stamped(lobby.start(Table(room).extended([first]), Asker(0, Moment(now))), now),
        ]
    return tables


def deserters(table: Table, moment: Moment, watched_since: float) -> list[int]:
    """Those who forfeit a table that all have left, since no clock runs there.

    `watched_since` is when the host could first have seen them.
    """
    still = moment.now - max(table.changed_at, watched_since) >= DESERTED_SECONDS
    return table.people_in if still and moment.attendance.disconnected >= set(table.people_in) else []


def stand_in_for_absent(table: Table, moment: Moment) -> Entry | None:
    """The others wait for only one turn of someone who is not there."""
    gone = (seat for seat in table.people_in if seat in moment.attendance.disconnected)
    late = (seat for seat in gone if table.seats[seat].missed_turns and not table.seats[seat].stand_in)
    return next(map(_stand_in, late), None)


def forfeit(table: Table, seats: Sequence[int], moment: Moment) -> Entry | None:
    """The next step in taking people out of their game. All are marked absent first, so that none wins it."""
    still_in = [seat for seat in seats if seat in table.people_in]
    if unmarked := [seat for seat in still_in if not table.seats[seat].stand_in]:
        return _stand_in(unmarked[0])
    return play.resign(table, Asker(still_in[0], moment)) if still_in else None


def _stand_in(seat: int) -> Entry:
    return {"type": "seat_changed", "seat": seat, "to": {"stand_in": True}}
