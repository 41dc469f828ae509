"""What follows by itself at a table by turns, in the step that brings it about, by whichever door."""

from chinchon.rooms.table.entries import Entry, Moved, Started
from chinchon.rooms.table.refereeing import facts_of, started
from chinchon.rooms.table.table import Table


def sequel(table: Table) -> Entry | None:
    if not table.by_turns:
        return None
    return _start(table) if table.game is None else _standing_answer(table)


def _start(table: Table) -> Started | None:
    # A rematch against bots is full from its first entry, before its person could add to the shuffle.
    if len(table.accepted) == table.setup.seats and table.version > 1 and not table.is_deserted:
        return started(table, table.host)
    return None


def _standing_answer(table: Table) -> Moved | None:
    seat = table.turn
    if table.phase != "results" or seat is None or not (answer := table.seats[seat].reentry_answer):
        return None
    facts = facts_of(table.started_game(), lambda trial: trial.play(answer))
    return Moved(type="moved", seat=seat, by="person", facts=facts, beforehand=True)
