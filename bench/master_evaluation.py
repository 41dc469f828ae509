"""Whether the evaluation can be believed: the chance that each bot loses, and its cost."""

import argparse
import time
from statistics import mean, stdev

from chinchon import Game
from chinchon.bots import make_bot
from chinchon.bots.evaluation import evaluate
from chinchon.bots.levels import LEVELS
from chinchon.bots.master import warm_up


def losses(games):
    """Every bot is asked in the same positions, which come from games between master and greedy."""
    bots = {level: make_bot(level, seed=1) for level in LEVELS}
    lost, seconds = {level: [] for level in bots}, []
    for seed in range(games):
        game, start = Game(seed=seed), time.process_time()
        while game.winner is None:
            view = game.view(game.turn)
            loss = {each.move: each.loss for each in evaluate(view, seed)}
            moves = {level: bot.choose(view) for level, bot in bots.items()}
            for level, move in moves.items():
                lost[level].append(100 * loss[move])
            game.play(moves["master" if game.turn else "greedy"])
        seconds.append(time.process_time() - start)
    for level, each in lost.items():
        print(
            f"{level:9} loses {mean(each):.3f} ± {stdev(each) / len(each) ** 0.5:.3f} points of % a decision"
        )
    print(f"every decision of a game: mean {mean(seconds):.1f} s, longest {max(seconds):.1f} s of CPU time")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evaluated", type=int, default=10, help="games evaluated move by move")
    args = parser.parse_args()
    warm_up()
    losses(args.evaluated)


if __name__ == "__main__":
    main()
