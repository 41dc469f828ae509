"""How much is left to gain against `master`'s network in classic duels. Neither challenger ships.

python -m bench.master_limit

Each starts as a copy of the network, and is trained against it alone while it stays frozen. One plays
fairly: it is the best response that this training finds. The other sees its rival's hand.
"""

import argparse
from random import Random

from scripts.train_master import FROZEN, KERNEL, SelfPlay, train  # isort: skip  # before NumPy is loaded

from chinchon import Rules
from chinchon.bots.master.network.model import Model
from chinchon.bots.master.network.weights import shipped_model

MOST_FAIR = 0.53


class Challenge(SelfPlay):
    def table(self):
        return Rules(), 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lessons", type=int, default=10_000_000)
    parser.add_argument("--games", type=int, default=20_000)
    args, shares = parser.parse_args(), {}
    frozen = shipped_model(KERNEL, duel=True)
    for name, peeking in (("best response", False), ("sees the hand", True)):
        games = Challenge(KERNEL.load(Model, bytes(frozen)), "two", Random(1), {FROZEN: 1}, frozen)
        games.log.peeking = peeking
        *_, (lessons, seconds) = train(games, args.lessons, 0.0008 if peeking else 0.0003, 0, seed=1)
        share = shares[name] = games.win_rate(args.games, FROZEN)
        print(
            f"{name}: wins {share:.1%} ± {1.96 * (share * (1 - share) / args.games) ** 0.5:.1%},"
            f" after {lessons:,} positions at {lessons / seconds:,.0f} a second",
            flush=True,
        )
    return shares["best response"] >= MOST_FAIR


if __name__ == "__main__":
    raise SystemExit(main())
