"""Who may do what at a table."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from chinchon.rooms.actions import Rule, Shown, action
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.step import Step
from chinchon.rooms.table.entries import Entry
from chinchon.rooms.table.kinds import Power, check_power
from chinchon.rooms.table.moment import Asker, acting_host, may_start
from chinchon.rooms.table.table import Table


class Sitting(NamedTuple):
    table: Table
    seat: int


def with_link(step: Step, /, table: str) -> Table:
    """Its id is the invitation."""
    return step.read(Table, table)


def watcher(step: Step, /, table: str) -> Shown:
    found = step.read(Table, table)
    seat = found.view_of(step.holder)
    if step.holder and seat is not None:
        step.see(found, step.holder)
    return Shown(found, seat)


def newcomer(step: Step, /, table: str) -> Table:
    found = step.read(Table, table)
    check_not_removed(step, found, step.player_id)
    if found.strangers:
        step.check_welcome(seat.known_as for seat in found.seats)
    return found


def seated(step: Step, /, table: str) -> Sitting:
    holder, found = step.asker(), step.read(Table, table)
    seat = found.seat_of(holder)
    # Whoever is removed from a club resigns its games in the same step, so a move need not ask.
    if found.club and seat not in found.people_in:
        check_not_removed(step, found, found.seats[seat].player)
    step.see(found, holder)
    return Sitting(found, seat)


def host(step: Step, /, table: str) -> Sitting:
    return _as_host(step, seated(step, table))


def starter(step: Step, /, table: str) -> Sitting:
    own = seated(step, table)
    if not may_start(own.table, own.seat, step.moment(own.table)):
        raise RefusalError("not_host")
    return own


def host_or_self(step: Step, /, table: str, seat: int) -> Sitting:
    own = seated(step, table)
    return own if own.seat == seat else _as_host(step, own)


def seated_with(power: Power) -> Callable[..., Sitting]:
    def rule(step: Step, /, table: str) -> Sitting:
        own = seated(step, table)
        check_power(own.table.kind_of_table, own.table.powers, power)
        return own

    return rule


def host_with(power: Power) -> Rule:
    def rule(step: Step, /, table: str) -> Sitting:
        return _as_host(step, seated_with(power)(step, table))

    return rule


def decided(
    decision: Callable[..., Entry | None], step: Step, own: Sitting, *given: Any, **sent: Any
) -> Shown:
    """The table after a seat's decision, as that seat sees it."""
    entry = decision(own.table, Asker(own.seat, step.moment(own.table)), *given, **sent)
    after = step.append(own.table, entry)
    return Shown(after, after.find_seat(step.asker()))


at_table = partial(action, through=decided)


def _as_host(step: Step, own: Sitting) -> Sitting:
    if own.seat != acting_host(own.table, step.moment(own.table).attendance):
        raise RefusalError("not_host")
    return own


def check_not_removed(step: Step, table: Table, player: str | None) -> None:
    if player and (roster := step.roster(table.club)) and player in roster.removed:
        raise RefusalError("removed_from_club")
