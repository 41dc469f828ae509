"""What a match shows about each bot."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from chinchon.bots.arena.entrants import labels
from chinchon.bots.arena.match import Forfeit, Match, Outcome

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Standing:
    bot: str
    wins: int
    win_rate: float
    interval: tuple[float, float]  # 95%
    points_per_round: float | None
    median_ms: float | None
    p99_ms: float | None
    forfeits: int


@dataclass(frozen=True)
class Report:
    standings: list[Standing]
    deals: int
    unfinished: list[int]  # the games stopped at `max_rounds`, which nobody won
    forfeits: list[Forfeit]


def report(match: Match, outcomes: Iterable[Outcome]) -> Report:
    games: Counter[int] = Counter()  # by deal
    wins: list[Counter[int]] = [Counter() for _ in match.bots]
    points: list[Counter[int]] = [Counter() for _ in match.bots]
    times: list[Counter[float]] = [Counter() for _ in match.bots]
    unfinished, forfeits = [], []
    for outcome in outcomes:
        games[outcome.deal] += 1
        if outcome.winner is None:
            unfinished.append(outcome.game)
        else:
            wins[outcome.winner][outcome.deal] += 1
        forfeits += outcome.forfeits
        for bot in range(len(match.bots)):
            points[bot].update(outcome.points[bot])
            times[bot].update(outcome.milliseconds[bot])
    standings = [
        Standing(
            bot=label,
            wins=wins[bot].total(),
            win_rate=wins[bot].total() / games.total(),
            interval=paired_interval([(wins[bot][deal], played) for deal, played in games.items()]),
            points_per_round=sum(points[bot].elements()) / points[bot].total() if points[bot] else None,
            median_ms=percentile(times[bot], 0.5),
            p99_ms=percentile(times[bot], 0.99),
            forfeits=sum(forfeit.bot == bot for forfeit in forfeits),
        )
        for bot, label in enumerate(labels(match.bots))
    ]
    return Report(standings, len(games), unfinished, forfeits)


def paired_interval(deals: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """The 95% interval of a win rate, from the wins and games of each deal.

    Games on one deal are not independent, so the variance is taken between deals. Wilson's interval is
    then drawn for as many independent games as would have that variance.
    """
    games = sum(played for _, played in deals)
    rate = sum(won for won, _ in deals) / games
    spread = sum((won - rate * played) ** 2 for won, played in deals)
    if spread < 1e-9:  # every deal went the same way, which says nothing about the variance
        size, z = float(len(deals)), _Z
    else:
        freedom = len(deals) - 1
        size = rate * (1 - rate) / (spread / games**2 * len(deals) / freedom)
        # Student's t by its Cornish-Fisher series, since the variance is itself an estimate.
        z = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    centre = (rate * size + z * z / 2) / (size + z * z)
    half = z * sqrt(rate * (1 - rate) * size + z * z / 4) / (size + z * z)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def percentile(counts: Counter[float], share: float) -> float | None:
    values, wanted = sorted(counts), share * counts.total()
    so_far = accumulate(counts[value] for value in values)
    return next((value for value, count in zip(values, so_far, strict=True) if count >= wanted), None)
