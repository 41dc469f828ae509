"""What a tournament reads from each of its games, and what a game is worth."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import NamedTuple

from chinchon.core.scoring.places import places_by
from chinchon.core.scoring.sheet import ScoreSheet
from chinchon.core.scoring.written_sheet import Tally
from chinchon.rooms.remembering import once_a_version
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.table import Table
from chinchon.rooms.tournament.sheets import may_resume
from chinchon.rooms.tournament.tournament import Seating

FIRST_PLACE = 12


class Result(NamedTuple):
    """By seat. The default is that of a game that has not begun."""

    begun: bool = False
    rounds: int = 0
    totals: tuple[int | None, ...] = ()  # an absentee has none
    placings: tuple[int, ...] | None = None
    tallies: tuple[Tally, ...] = ()
    absent: frozenset[int] = frozenset()
    from_paper: bool = False
    may_resume: frozenset[int] = frozenset()  # absentees from a sheet that would take them back
    never_came: frozenset[int] = frozenset()  # absentees from a table who did nothing at it
    ended_at: float | None = None  # online


Results = Mapping[str, Result]  # by the id of the sheet or the table


class Finish(NamedTuple):
    """How one person ended one game."""

    entrant: int
    place: int
    points: Fraction
    tally: Tally
    absent: bool


@once_a_version
def result_of(room: Sheet | Table) -> Result:
    if isinstance(room, Sheet):
        reckoning = room.game.reckoning
        scores, paper = reckoning.sheet, reckoning.result
        return Result(
            begun=bool(scores.rows or paper),
            rounds=paper.rounds if paper else len(scores.rows),
            totals=_totals(scores, reckoning.absent),
            placings=reckoning.placings,
            tallies=tuple(room.game.tallies),
            absent=frozenset(reckoning.absent),
            from_paper=paper is not None,
            may_resume=frozenset(may_resume(room.game)),
        )
    scores = room.started_game().state.sheet
    scored = ([p for row in scores.rows if (p := row.points[n]) is not None] for n in range(len(room.seats)))
    return Result(
        begun=True,
        rounds=len(scores.rows),
        totals=_totals(scores, room.absent),
        placings=room.placings,
        tallies=tuple(Tally(sum(points), len(points)) for points in scored),
        absent=room.absent,
        never_came=room.absent - room.came,
        ended_at=room.ended_at,
    )


def _totals(scores: ScoreSheet, absent: Collection[int]) -> tuple[int | None, ...]:
    return tuple(None if seat in absent else total for seat, total in enumerate(scores.totals))


def result_at(table: Seating, results: Results) -> Result:
    return results.get(table.room, Result())


def finishes(table: Seating, results: Results) -> list[Finish]:
    """By seat; none until the game is over. Anyone else whom the keeper let play does not count."""
    result, size = result_at(table, results), len(table.entrants)
    if result.placings is None:
        return []
    places = places_by(result.placings[:size], result.absent)

    def finish(seat: int, entrant: int) -> Finish:
        if seat in result.absent:
            return Finish(entrant, size, Fraction(0), Tally(0, 0), absent=True)
        level = sum(place == places[seat] for n, place in enumerate(places) if n not in result.absent) - 1
        points = FIRST_PLACE * (size - places[seat] - Fraction(level, 2)) / (size - 1)
        return Finish(entrant, places[seat], points, result.tallies[seat], absent=False)

    return [finish(seat, entrant) for seat, entrant in enumerate(table.entrants)]
