"""A season's arithmetic. Nothing here is stored: it all follows from the results."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from typing_extensions import TypedDict


class Standing(TypedDict):
    player: str
    played: int
    wins: int
    placings: list[int]  # how many times first, second, and so on down to their worst place
    chinchones: int
    streak: int  # wins in a row, up to their last game
    best_streak: int


class Ranked(Standing):
    rank: int  # from 1; equals share one


class Rivalry(TypedDict):
    player: str
    played: int  # games that both played
    ahead: int  # those in which this rival was placed behind
    behind: int


def standing(player: str, places: Sequence[int], chinchones: int) -> Standing:
    """`places` are the player's, oldest first."""
    times = Counter(places)
    streak = best = 0
    for place in places:
        streak = streak + 1 if place == 1 else 0
        best = streak if streak > best else best
    return Standing(
        player=player,
        played=len(places),
        wins=times[1],
        placings=[times[place] for place in range(1, max(times, default=0) + 1)],
        chinchones=chinchones,
        streak=streak,
        best_streak=best,
    )


def _merit(row: Standing) -> tuple[int, bool, Fraction, int]:
    """Most wins; then the better average place; then most chinchones. Who has not played comes last."""
    places = sum(place * times for place, times in enumerate(row["placings"], 1))
    return -row["wins"], not row["played"], Fraction(places, row["played"] or 1), -row["chinchones"]


def ranked(standings: Iterable[Standing]) -> list[Ranked]:
    rows = sorted(standings, key=_merit)
    merits = list(map(_merit, rows))
    return [Ranked(**row, rank=merits.index(merit) + 1) for row, merit in zip(rows, merits, strict=True)]


def champions(table: Iterable[Ranked]) -> list[Ranked]:
    return [row for row in table if row["rank"] == 1 and row["wins"]]


def rivalries(meetings: Iterable[tuple[str, int, int]]) -> list[Rivalry]:
    """From each game's rival, own place and rival's place. The most frequent rival comes first."""
    found: dict[str, Rivalry] = {}
    for rival, own, theirs in meetings:
        row = found.setdefault(rival, Rivalry(player=rival, played=0, ahead=0, behind=0))
        row["played"] += 1
        row["ahead"] += own < theirs
        row["behind"] += own > theirs
    return sorted(found.values(), key=lambda row: (-row["played"], row["player"]))
