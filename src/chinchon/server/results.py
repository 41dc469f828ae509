"""Who plays each game, whom it waits for and how it ended, in rows that are asked by player and by club."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, select

from chinchon.core.scoring.sheet import ScoreSheet
from chinchon.rooms.log import Log
from chinchon.rooms.score_views import WonBy, won_by
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.deadlines import limit_at
from chinchon.rooms.table.table import Table
from chinchon.rooms.tournament.tournament import Tournament
from chinchon.server.ledger.projections import Projection, replace_rows
from chinchon.server.storage.database import insert_into
from chinchon.server.storage.schema import games, logs, mentions, participants

State = Literal["lobby", "playing", "over"]


class Participant(NamedTuple):
    player: str | None
    name: str
    bot: str | None = None
    portrait: str | None = None
    moved_at: float | None = None  # only by turns
    # These are null until the game is over.
    place: int | None = None
    total: int | None = None  # and for someone who was absent from a tournament's game
    chinchones: int | None = None
    resigned: bool | None = None


class Wait(NamedTuple):
    """Whom a table waits for. Only one by turns has it in its rows, so that a live move writes none."""

    still_in: frozenset[int] = frozenset()  # the persons in its lobby, or who can still win
    awaited: frozenset[int] = frozenset()
    invited: frozenset[int] = frozenset()
    host: int | None = None
    free_seats: int = 0
    paused: bool = False
    waiting_since: float | None = None
    due_at: float | None = None


def wait_at(table: Table) -> Wait:
    if table.phase == "over":
        return Wait()
    persons = (number for number, seat in enumerate(table.seats) if not seat.bot)
    return Wait(
        still_in=frozenset(table.people_in if table.game else persons),
        awaited=table.awaited,
        invited=frozenset(number for number, seat in enumerate(table.seats) if seat.invited),
        host=table.host,
        free_seats=0 if table.game else table.setup.seats - len(table.seats),
        paused=table.paused,
        waiting_since=table.waiting_since,
        due_at=limit_at(table),
    )


def wait_in_rows(game: Row[Any], seats: Sequence[Row[Any]]) -> Wait:
    marked: dict[str, Any] = {
        name: frozenset(row.seat for row in seats if getattr(row, name)) for name in _OF_SEATS
    }
    return Wait(**marked, **{name: getattr(game, name) for name in _OF_GAME})


_OF_SEATS = [name for name in Wait._fields if name in participants.c]
_OF_GAME = [name for name in Wait._fields if name in games.c]


class Summary(NamedTuple):
    kind: str
    club: str | None
    keeper: str | None  # the player who keeps a sheet
    state: State
    created_at: float
    participants: tuple[Participant, ...]  # by seat
    ended_at: float | None = None
    rounds: int | None = None
    won_by: WonBy | None = None
    from_device: bool = False
    void: bool = False  # it ends with no places
    reopened_from: float | None = None
    wait: Wait | None = None  # of a table by turns


def of_table(table: Table) -> Summary | None:
    if not (table.club or table.public) and not any(seat.player for seat in table.seats):
        return None
    people = [
        Participant(seat.player, seat.name, seat.bot, seat.face, table.moved_at.get(number))
        for number, seat in enumerate(table.seats)
    ]
    summary = Summary(
        table.kind, table.club, None, "playing" if table.game else "lobby", table.created_at, tuple(people)
    )._replace(from_device=table.from_device, void=table.void)
    if table.by_turns:
        summary = summary._replace(wait=wait_at(table))
    if table.game is None:
        return summary
    if table.void and table.phase == "over":
        return summary._replace(state="over", ended_at=table.ended_at)
    return _ended(summary, table.game.state.sheet, table.placings, table.absent, table.ended_at)


def of_sheet(sheet: Sheet) -> Summary | None:
    if not (sheet.club or sheet.keeper or any(sheet.members)):
        return None
    people = [Participant(sheet.member(n), name) for n, name in enumerate(sheet.game.names)]
    summary = Summary(sheet.kind, sheet.club, sheet.keeper, "playing", sheet.created_at, tuple(people))
    reckoning = sheet.game.reckoning
    if not reckoning.placings:
        return summary._replace(reopened_from=sheet.first_ended_at)
    return _ended(summary, reckoning.sheet, reckoning.placings, reckoning.absent, sheet.ended_at)


def _ended(
    summary: Summary,
    scores: ScoreSheet,
    places: Sequence[int] | None,
    absent: Collection[int],
    at: float | None,
) -> Summary:
    if not places:
        return summary
    people = tuple(
        person._replace(
            place=places[seat],
            total=None if seat in absent else scores.totals[seat],
            chinchones=sum(row.chinchon and row.closer == seat for row in scores.rows),
            resigned=seat in scores.resigned,
        )
        for seat, person in enumerate(summary.participants)
    )
    return summary._replace(
        state="over", participants=people, ended_at=at, rounds=len(scores.rows), won_by=won_by(scores, absent)
    )


def _summary(log: Log[Any]) -> Summary | None:
    return of_table(log) if isinstance(log, Table) else of_sheet(log) if isinstance(log, Sheet) else None


def _write_summaries(db: Connection, summaries: Mapping[str, Summary | None]) -> None:
    for table, rows in ((games, _game_rows), (participants, _seat_rows)):
        replace_rows(table, db, {room: each and rows(each) for room, each in summaries.items()})


def _game_rows(summary: Summary) -> list[dict[str, Any]]:
    wait = summary.wait
    own = {name: value for name, value in summary._asdict().items() if name in games.c}
    return [own | {"by_turns": wait and True} | {name: wait and getattr(wait, name) for name in _OF_GAME}]


def _seat_rows(summary: Summary) -> list[dict[str, Any]]:
    shared = {name: getattr(summary, name) for name in ("club", "ended_at", "kind", "created_at")}
    wait = summary.wait
    return [
        {**shared, "seat": n, **each._asdict()}
        | {name: wait and n in getattr(wait, name) for name in _OF_SEATS}
        for n, each in enumerate(summary.participants)
    ]


def unexpired(room: ColumnElement[str], now: float) -> ColumnElement[bool]:
    """A lobby's rows outlast it, until it is deleted."""
    return ~select(logs.c.id).where(logs.c.id == room, logs.c.expires_at <= now).exists()


def in_company() -> ColumnElement[bool]:
    """Whether a participant's game has another person."""
    own, other = participants.c, participants.alias().c
    return (
        select(other.seat)
        .where(other.log_id == own.log_id, other.seat != own.seat, other.bot.is_(None))
        .exists()
    )


def count_waiting(db: Connection, player: str, now: float) -> int:
    """The games by turns that wait for a player, but for those with bots alone. It reads no room."""
    seat = participants.c
    own = seat.player == player, seat.ended_at.is_(None), seat.awaited, unexpired(seat.log_id, now)
    return db.scalar(select(func.count()).select_from(participants).where(*own, in_company())) or 0


def _named(log: Log[Any]) -> dict[str, float | None] | None:
    named: list[str | None] = []
    match log:
        case Table():
            named = [seat.player for seat in log.seats]
        case Sheet():
            named = [log.keeper, *log.persons]
        case Tournament():
            named = [log.organiser, log.club, *(entrant.player for entrant in log.entrants)]
    return dict.fromkeys(filter(None, named), log.created_at if isinstance(log, Tournament) else None) or None


def _mention(db: Connection, named: Mapping[str, dict[str, float | None] | None]) -> None:
    """A mention stays when its player goes, since the earlier entries still hold their name."""
    if rows := [
        {"player": somebody, "log_id": room, "tournament_at": at}
        for room, own in named.items()
        for somebody, at in (own or {}).items()
    ]:
        db.execute(insert_into(db, mentions).on_conflict_do_nothing(), rows)


GAMES, MENTIONS = Projection(_summary, _write_summaries), Projection(_named, _mention)
