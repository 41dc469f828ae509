"""What one person did in the rounds of a game."""

from collections.abc import Iterator

from chinchon.core.formats.json_types import TypedDict
from chinchon.core.hands.arranging import Close
from chinchon.core.play.events import Dealt, Played, Scored
from chinchon.rooms.table.table import Table


class Tally(TypedDict):
    rounds: int  # those that the person played themselves
    points: int  # of those rounds, as on the score sheet
    closes: int
    all_grouped: int
    chinchones: int


def tally_of(table: Table, seat: int) -> Tally:
    rounds = list(_own_rounds(table, seat))
    closes = [each.settlement.close for each in rounds if each.closer == seat]
    return Tally(
        rounds=len(rounds),
        points=sum(each.settlement.points[each.seats.index(seat)] for each in rounds),
        closes=len(closes),
        all_grouped=closes.count(Close.ALL_GROUPED),
        chinchones=closes.count(Close.CHINCHON),
    )


def _own_rounds(table: Table, seat: int) -> Iterator[Scored]:
    """Not one that a clock or a stand-in closed for the seat or, if another closed it, mostly played."""
    automatic, by_hand = set(table.automatic), list[bool]()
    for index, event in enumerate(table.started_game().state.events):
        if isinstance(event, Dealt):
            by_hand = []
        elif isinstance(event, Played) and event.seat == seat:
            by_hand.append(index not in automatic)
        elif isinstance(event, Scored) and seat in event.seats:
            deciding = by_hand[-1:] if event.closer == seat else by_hand
            if 2 * sum(deciding) >= len(deciding):
                yield event
