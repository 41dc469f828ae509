"""How many quick games the rating needs to put the ladder's bots in order, and whether its margin is honest.

Every pair of rungs plays real duels by the quick game's rules. Leagues are then drawn from those results,
each bot meeting the others at random. A bot's true rating is the one that fits all the duels best.
"""

import argparse
from itertools import combinations, pairwise
from math import exp, log
from random import Random
from statistics import fmean

from openskill.models import PlackettLuce

from chinchon.bots import LADDER
from chinchon.bots.arena.match import Match, play_game
from chinchon.bots.master import warm_up
from chinchon.rooms.table import quick
from chinchon.rooms.table.skill import Skill
from chinchon.server.strangers import rating

GAMES = (10, 30, 100, 300, 1000)
SCALE = 100 / log(64 / 36)  # 100 points are 64 wins in 100
OTHERS = {
    "the library's damping": PlackettLuce(*Skill(), beta=123, tau=3),
    "drift 1": PlackettLuce(*Skill(), beta=123, tau=1, gamma=lambda *_: 1.0),
    "drift 10": PlackettLuce(*Skill(), beta=123, tau=10, gamma=lambda *_: 1.0),
}


def shares(games):
    """How often the first of each pair wins."""
    won = {}
    for pair in combinations(LADDER, 2):
        match = Match(pair, games, quick.RULES, seed=2027)
        won[pair] = fmean(play_game(match, game + 1).winner == 0 for game in range(games))
        won[pair[::-1]] = 1 - won[pair]
    return won


def true_ratings(won):
    points = dict.fromkeys(LADDER, Skill().mu)
    for _ in range(500):
        for (one, other), share in won.items():
            points[one] += 20 * (share - 1 / (1 + exp((points[other] - points[one]) / SCALE)))
    shift = Skill().mu - fmean(points.values())
    return {bot: each + shift for bot, each in points.items()}


def league(won, random):
    """Everyone's skill after each game."""
    totals = dict.fromkeys(LADDER, rating.Change(0, 0))
    for _ in range(GAMES[-1]):
        order = random.sample(LADDER, len(LADDER))
        for pair in zip(order[::2], order[1::2], strict=True):
            places = (1, 2) if random.random() < won[pair] else (2, 1)
            moved = rating.changes([totals[bot].skill() for bot in pair], places)
            for bot, change in zip(pair, moved, strict=True):
                totals[bot] = rating.Change(*map(sum, zip(totals[bot], change, strict=True)))
        yield {bot: total.skill() for bot, total in totals.items()}


def tell(name, won, true, leagues):
    random, order = Random(1), sorted(LADDER, key=true.get)
    histories = [list(league(won, random)) for _ in range(leagues)]
    settled = fmean(sum(now[order[0]].provisional for now in history) + 1 for history in histories)
    print(f"{name}: provisional for {settled:.0f} games")
    for games in GAMES:
        then = [history[games - 1] for history in histories]
        pairs = fmean(now[low].mu < now[high].mu for now in then for low, high in combinations(order, 2))
        whole = fmean(all(now[low].mu < now[high].mu for low, high in pairwise(order)) for now in then)
        errors = [(abs(now[bot].mu - true[bot]), 2 * now[bot].sigma) for now in then for bot in order]
        print(
            f"{games:6} games: pairs in order {pairs:.0%}, all six {whole:.0%}, mean error"
            f" {fmean(error for error, _ in errors):.0f}, margin {fmean(margin for _, margin in errors):.0f},"
            f" true rating within it {fmean(error < margin for error, margin in errors):.0%}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each pair")
    parser.add_argument("--leagues", type=int, default=100)
    args = parser.parse_args()
    warm_up()
    true = true_ratings(won := shares(args.games))
    print(", ".join(f"{bot} {points:.0f}" for bot, points in true.items()))
    for name, model in {"as shipped": rating._MODEL, **OTHERS}.items():
        rating._MODEL = model
        tell(name, won, true, args.leagues)


if __name__ == "__main__":
    main()
