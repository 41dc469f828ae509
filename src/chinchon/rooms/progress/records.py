"""A player's own records, from the notes of their games."""

from collections import Counter
from heapq import heappop, heappush
from typing import cast

from chinchon.core.formats.json_types import TypedDict
from chinchon.rooms.progress.notes import GameNote


class Records(TypedDict):
    tallied: int  # the games that give the next three. A note from an earlier release has no tally.
    rounds: int
    points: int
    closes: int
    all_grouped: int  # these three are of all games, but one with no tally adds one at most
    chinchones: int
    best_run: int  # of games won in a row


class RecordKeeper:
    """Takes the games in any order."""

    def __init__(self) -> None:
        self._sums = Counter[str]()
        self._results: list[tuple[float, str, bool]] = []  # a heap, since a sort would hold up other threads

    def add(self, game: GameNote) -> None:
        heappush(self._results, (game["at"], game["id"], game["won"]))
        if tally := game.get("tally"):
            self._sums.update(cast(dict[str, int], tally), tallied=1)
        else:
            self._sums.update(all_grouped=int(game["all_grouped"]), chinchones=int(game["chinchon"]))

    def records(self) -> Records:
        results, sums, run, best = self._results.copy(), self._sums, 0, 0
        while results:
            run = run + 1 if heappop(results)[2] else 0
            best = max(best, run)
        return Records(
            tallied=sums["tallied"],
            rounds=sums["rounds"],
            points=sums["points"],
            closes=sums["closes"],
            all_grouped=sums["all_grouped"],
            chinchones=sums["chinchones"],
            best_run=best,
        )
