"""What is written about a table or a sheet outside its log. It changes with the people and at the end."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from chinchon.core.scoring.sheet import ScoreSheet
from chinchon.rooms.score_views import WonBy, won_by
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.table import Table
from chinchon.server.results.public import Listing, QuickGame, listing_of, quick_game_of

State = Literal["lobby", "playing", "over"]


class Participant(NamedTuple):
    player: str | None
    name: str
    bot: str | None = None
    portrait: str | None = None
    # These are null until the game is over.
    place: int | None = None
    total: int | None = None
    chinchones: int | None = None
    resigned: bool | None = None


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
    listing: Listing | None = None
    quick: QuickGame | None = None


def of_table(table: Table) -> Summary | None:
    if not (table.club or table.public) and not any(seat.player for seat in table.seats):
        return None
    people = [Participant(seat.player, seat.name, seat.bot, seat.portrait) for seat in table.seats]
    summary = Summary(
        table.kind, table.club, None, "playing" if table.game else "lobby", table.created_at, tuple(people)
    )
    if table.strangers:
        summary = summary._replace(listing=listing_of(table), quick=quick_game_of(table))
    return _ended(summary, table.game.state.sheet, table.placings, table.ended_at) if table.game else summary


def of_sheet(sheet: Sheet) -> Summary | None:
    if not (sheet.club or sheet.keeper or any(sheet.members)):
        return None
    people = [Participant(sheet.member(n), name) for n, name in enumerate(sheet.game.names)]
    summary = Summary(sheet.kind, sheet.club, sheet.keeper, "playing", sheet.created_at, tuple(people))
    scores = sheet.game.reckoning.sheet
    return _ended(summary, scores, scores.placings, sheet.scored_at)


def _ended(summary: Summary, scores: ScoreSheet, places: Sequence[int] | None, at: float | None) -> Summary:
    if not places:
        return summary
    people = tuple(
        person._replace(
            place=places[seat],
            total=scores.totals[seat],
            chinchones=sum(row.chinchon and row.closer == seat for row in scores.rows),
            resigned=seat in scores.resigned,
        )
        for seat, person in enumerate(summary.participants)
    )
    return summary._replace(
        state="over", participants=people, ended_at=at, rounds=len(scores.rows), won_by=won_by(scores)
    )
