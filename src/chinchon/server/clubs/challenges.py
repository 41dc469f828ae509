"""Whom a member may challenge, and when asking for a table by turns is asking for one that is there."""

from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Row, func, select

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.table import lobby
from chinchon.rooms.table.setup import Setup
from chinchon.rooms.table.table import Table
from chinchon.server.clubs.by_turns import has_had, has_seat, unfinished_in, with_seats
from chinchon.server.clubs.refusals import ClubRefusalError
from chinchon.server.clubs.roll import Roll
from chinchon.server.ledger.step import ServerStep
from chinchon.server.storage.schema import games, participants

_DAY = 24 * 3600
# An answer may be lost while the challenge is accepted.
_REPEAT_SECONDS = 600


def rivals(roll: Roll, members: list[str]) -> list[Row[Any]]:
    if len(set(members)) < len(members):
        raise RefusalError("bad_request", field="members", cause="members: must name each player once")
    if roll.player in members:
        raise ClubRefusalError("challenged_self", field="members")
    found = list(map(roll.member, members))
    if guest := next((member for member in found if member.guest), None):
        raise ClubRefusalError("challenged_has_no_phone", name=guest.name)
    return found


def same_challenge(step: ServerStep, roll: Roll, members: list[str]) -> Table | None:
    """Among just these people, whichever of them made it."""
    fresh = (games.c.state == "lobby") | (games.c.created_at > step.now - _REPEAT_SECONDS)
    query = select(games).where(*unfinished_in(roll), fresh, has_seat(participants.c.player == roll.player))
    for game, seats in with_seats(roll, list(step.db.execute(query.order_by(games.c.created_at.desc())))):
        same = len(seats) == len(members) + 1 and {row.player for row in seats} == {roll.player, *members}
        if same and (game.state == "lobby" or seats[game.host].player == roll.player):
            return step.find(Table, game.log_id)
    return None


def same_open_table(step: ServerStep, roll: Roll, setup: Setup) -> Table | None:
    """One of the sender's that still waits for people: on these terms, or with nobody else at it yet."""
    query = select(games.c.log_id).where(*unfinished_in(roll), games.c.free_seats > 0, _hosted(roll))
    query = query.where(~has_seat(participants.c.invited)).order_by(games.c.created_at.desc())
    waiting = step.find_all(Table, list(step.db.scalars(query)))
    return next((each for each in waiting if len(each.seats) == 1 or each.setup == _on(setup, each)), None)


def change_terms(step: ServerStep, roll: Roll, table: Table, setup: Setup) -> None:
    """To those asked for last, if nobody but the sender has agreed to the first."""
    alone = [table.seats[seat].player for seat in table.accepted] == [roll.player]
    if alone and table.setup != (wanted := _on(setup, table)):
        lobby.check_not_worn_out(table)
        step.append(table, {"type": "set_up", "setup": wanted.stored()})


def _on(terms: Setup, table: Table) -> Setup:
    return replace(table.setup, seats=terms.seats, rules=terms.rules, days=terms.days)


def check_answered(roll: Roll, member: Row[Any]) -> None:
    invited = has_seat(participants.c.player == member.player, participants.c.invited)
    if roll.connection.scalar(
        select(games.c.log_id).where(*unfinished_in(roll), _hosted(roll), invited).limit(1)
    ):
        raise ClubRefusalError("already_challenged", name=member.name)


def check_not_pestered(roll: Roll, player: str, name: str) -> None:
    today = games.c.state == "lobby", games.c.created_at > roll.now - _DAY
    unplayed = select(func.count()).select_from(games).where(*unfinished_in(roll), *today)
    both = unplayed.where(has_had(roll.player), has_had(player))
    if (roll.connection.scalar(both) or 0) >= lobby.MOST_UNPLAYED_A_DAY:
        raise ClubRefusalError("challenged_enough", name=name)


def _hosted(roll: Roll) -> ColumnElement[bool]:
    return has_seat(participants.c.player == roll.player, participants.c.seat == games.c.host)
