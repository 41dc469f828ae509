"""A club's games by turns, from their rows: it may have dozens, and none is in memory while it waits."""

import zlib
from collections import defaultdict
from typing import Any, Literal

from sqlalchemy import ColumnElement, Row, select
from typing_extensions import TypedDict

from chinchon.rooms.names import told_apart
from chinchon.rooms.table.table import Table
from chinchon.server.clubs.evening import Likeness
from chinchon.server.clubs.roll import Roll
from chinchon.server.ledger.step import ServerStep
from chinchon.server.results import unexpired, wait_in_rows
from chinchon.server.storage.logs import version_tags
from chinchon.server.storage.schema import games, mentions, participants

MOST_OF_OTHERS = 100
CALLED_OFF_SECONDS = 7 * 24 * 3600
_MOST_CALLED_OFF = 5


class GameByTurns(TypedDict):
    table: str
    state: Literal["lobby", "playing"]
    players: list[Likeness]  # by seat
    seat: int | None  # the asker's, while they are still in it
    turn: list[int]  # the seats that it waits for. In a lobby, those who have yet to accept
    your_turn: bool
    free_seats: int
    paused: bool
    waiting_since: float
    due_at: float | None  # when its limit plays the turn


class CalledOff(TypedDict):
    table: str
    name: str
    declined: bool  # that member was invited. Otherwise they withdrew the invitation.


def unfinished_in(roll: Roll) -> list[ColumnElement[bool]]:
    row = games.c
    return [row.club == roll.club.id, row.ended_at.is_(None), row.by_turns, unexpired(row.log_id, roll.now)]


def has_seat(*marks: ColumnElement[bool]) -> ColumnElement[bool]:
    """Of an unfinished game. Saying so again keeps SQLite from walking all that a player has ever played."""
    seat = participants.c
    return select(seat.seat).where(seat.log_id == games.c.log_id, seat.ended_at.is_(None), *marks).exists()


def has_had(player: str) -> ColumnElement[bool]:
    return select(mentions).where(mentions.c.player == player, mentions.c.log_id == games.c.log_id).exists()


def with_seats(roll: Roll, found: list[Row[Any]]) -> list[tuple[Row[Any], list[Row[Any]]]]:
    query = select(participants).where(participants.c.log_id.in_([game.log_id for game in found]))
    seats = defaultdict(list)
    for row in roll.connection.execute(query.order_by(participants.c.seat)) if found else ():
        seats[row.log_id].append(row)
    return [(game, seats[game.log_id]) for game in found]


def mark(roll: Roll) -> int:
    """It changes whenever one of them does, and costs much less than the list."""
    unfinished = roll.connection.scalars(select(games.c.log_id).where(*unfinished_in(roll))).all()
    return zlib.crc32(" ".join(sorted(version_tags(roll.connection, unfinished))).encode())


def listed(roll: Roll) -> list[GameByTurns]:
    """First those that wait for the asker, longest first; then their others, free seats, and the rest."""
    own = has_seat(participants.c.player == roll.player, participants.c.still_in)
    query = select(games).where(*unfinished_in(roll), has_seat(participants.c.still_in))
    query = query.order_by((games.c.free_seats > 0).desc(), games.c.waiting_since.desc(), games.c.log_id)
    found = [
        *roll.connection.execute(query.where(own)),
        *roll.connection.execute(query.where(~own).limit(MOST_OF_OTHERS)),
    ]
    return sorted((_shown(game, seats, roll.player) for game, seats in with_seats(roll, found)), key=_urgency)


def _shown(game: Row[Any], seats: list[Row[Any]], player: str) -> GameByTurns:
    wait, names = wait_in_rows(game, seats), told_apart([row.name for row in seats])
    own = next((row.seat for row in seats if row.player == player and row.still_in), None)
    return GameByTurns(
        table=game.log_id,
        state=game.state,
        players=[Likeness(name=name, portrait=row.portrait) for name, row in zip(names, seats, strict=True)],
        seat=own,
        turn=sorted(wait.awaited),
        your_turn=own in wait.awaited,
        free_seats=wait.free_seats,
        paused=wait.paused,
        waiting_since=game.waiting_since,
        due_at=wait.due_at,
    )


def _urgency(game: GameByTurns) -> tuple[int, float]:
    if game["your_turn"]:
        return 0, game["waiting_since"]
    return 1 if game["seat"] is not None else 2 if game["free_seats"] else 3, -game["waiting_since"]


def called_off(step: ServerStep, roll: Roll) -> list[CalledOff]:
    """The invitations between the asker and others that one of those has lately ended, latest first."""
    query = select(games.c.log_id).where(*unfinished_in(roll), has_had(roll.player), ~has_seat())
    query = query.where(games.c.waiting_since > roll.now - CALLED_OFF_SECONDS)
    emptied = step.db.scalars(query.order_by(games.c.waiting_since.desc()).limit(_MOST_CALLED_OFF))
    # Someone whose place has passed to another phone has answered nothing.
    others = {each.player for each in roll.everyone() if each.state != "replaced"} - {roll.player}
    return [
        CalledOff(table=table.id, name=by.name, declined=by.invited)
        for table in step.find_all(Table, list(emptied))
        if (by := table.called_off) and by.player in others
    ]
