"""What a tournament reads from each of its games, and what a game is worth."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from chinchon.core.scoring.written_sheet import Tally
from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.rooms.table.table import Table
from chinchon.rooms.tournament.tournament import Seating

FIRST_PLACE = 12


class Result(NamedTuple):
    """By seat. The default is that of a game that has not begun."""

    begun: bool = False
    rounds: int = 0
    totals: tuple[int, ...] = ()
    placings: tuple[int, ...] | None = None
    tallies: tuple[Tally, ...] = ()
    absent: frozenset[int] = frozenset()
    from_paper: bool = False


Results = Mapping[str, Result]  # by the id of the sheet or the table


class Finish(NamedTuple):
    """How one person ended one game."""

    entrant: int
    place: int
    points: Fraction
    tally: Tally
    absent: bool


def result_of(room: Sheet | Table) -> Result:
    if isinstance(room, Sheet):
        scores, paper = room.game.reckoning.sheet, room.game.reckoning.result
        return Result(
            begun=bool(scores.rows or paper),
            rounds=paper.rounds if paper else len(scores.rows),
            totals=tuple(paper.totals if paper else scores.totals),
            placings=tuple(scores.placings) if scores.placings else None,
            tallies=tuple(room.game.tallies),
            from_paper=paper is not None,
        )
    scores = room.started_game().state.sheet
    scored = ([p for row in scores.rows if (p := row.points[n]) is not None] for n in range(len(room.seats)))
    return Result(
        begun=True,
        rounds=len(scores.rows),
        totals=tuple(scores.totals),
        placings=tuple(scores.placings) if scores.placings else None,
        tallies=tuple(Tally(sum(points), len(points)) for points in scored),
        absent=frozenset(number for number, seat in enumerate(room.seats) if seat.stand_in),
    )


def result_at(table: Seating, results: Results) -> Result:
    return results.get(table.room, Result())


def finishes(table: Seating, results: Results) -> list[Finish]:
    """By seat; none until the game is over. Anyone else whom the keeper let play does not count."""
    result, size = result_at(table, results), len(table.entrants)
    if result.placings is None:
        return []
    present = {seat: place for seat, place in enumerate(result.placings[:size]) if seat not in result.absent}

    def finish(seat: int, entrant: int) -> Finish:
        if seat not in present:
            return Finish(entrant, size, Fraction(0), Tally(0, 0), absent=True)
        above = sum(place < present[seat] for place in present.values())
        level = sum(place == present[seat] for place in present.values()) - 1
        points = FIRST_PLACE * (size - 1 - above - Fraction(level, 2)) / (size - 1)
        return Finish(entrant, above + 1, points, result.tallies[seat], absent=False)

    return [finish(seat, entrant) for seat, entrant in enumerate(table.entrants)]
