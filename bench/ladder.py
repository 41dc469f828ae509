"""Whether each rung of the ladder beats the one below as often as it should, in mirrored duels."""

import argparse
from itertools import pairwise

from chinchon.bots import LADDER
from chinchon.bots.arena.match import Match, play_game
from chinchon.bots.master import warm_up

LEAST, MOST = 0.54, 0.70


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rungs", nargs="*", default=LADDER[1:], help="the upper rung of each duel")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    args, missed = parser.parse_args(), False
    warm_up()
    below = {upper: lower for lower, upper in pairwise(LADDER)}
    for upper in args.rungs:
        match = Match((upper, below[upper]), args.games, seed=args.seed)
        share = sum(play_game(match, game + 1).winner == 0 for game in range(args.games)) / args.games
        margin = 1.96 * (share * (1 - share) / args.games) ** 0.5
        print(f"{upper:9} beats {below[upper]:9} in {share:.1%} ± {margin:.1%} of {args.games}", flush=True)
        missed |= not LEAST <= share <= MOST
    return missed


if __name__ == "__main__":
    raise SystemExit(main())
