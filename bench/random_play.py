"""Decisions a second in random play, beside OpenSpiel's C++ gin rummy with seven-card hands.

Both are driven from Python: list the legal moves, pick one, play it. OpenSpiel deals and draws through that
loop too, as chance nodes, while `Game` does so inside `play`. So its rate is given both without them and with
them. Batches alternate and are timed in process CPU time, so other work hits both alike.
"""

import argparse
import inspect
import statistics
import subprocess
import time
from contextlib import contextmanager, nullcontext
from random import Random

import pyspiel

from chinchon import Game

GIN_RUMMY = pyspiel.load_game("gin_rummy", {"hand_size": 7})
TARGET = 3.5


def chinchon_game(random):
    game, decisions = Game(players=2, seed=random.getrandbits(32)), 0
    while game.winner is None:
        game.play(random.choice(game.legal_moves()))
        decisions += 1
    return decisions


def gin_rummy_game(random):
    state, decisions = GIN_RUMMY.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return decisions


def gin_rummy_steps(random):
    state, steps = GIN_RUMMY.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        steps += 1
    return steps


def rate(play_game, random, at_least):
    decisions, start = 0, time.process_time()
    while decisions < at_least:
        decisions += play_game(random)
    return decisions / (time.process_time() - start)


@contextmanager
def earlier_release(python, decisions):
    """Gives a function that times one batch in that Python, which needs no OpenSpiel."""
    program = "\n".join(
        [
            "import sys, time\nfrom random import Random\nfrom chinchon import Game",
            *map(inspect.getsource, (chinchon_game, rate)),
            "random = Random(1)",
            f"for _ in sys.stdin: print(rate(chinchon_game, random, {decisions}), flush=True)",
        ]
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, "-I", "-c", program], **pipes) as child:

        def batch():
            print(file=child.stdin, flush=True)
            return float(child.stdout.readline())

        yield batch


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=15)
    parser.add_argument("--decisions", type=int, default=20_000, help="in each batch")
    parser.add_argument("--beside", metavar="PYTHON", help="of an environment with an earlier release")
    args = parser.parse_args()
    random = Random(1)
    games = (chinchon_game, gin_rummy_game, gin_rummy_steps)
    batches, earlier = [], []
    with earlier_release(args.beside, args.decisions) if args.beside else nullcontext() as earlier_batch:
        for _ in range(args.batches):
            batches.append([rate(game, random, args.decisions) for game in games])
            if earlier_batch:
                earlier.append(earlier_batch())
    ours, peer, with_chance = map(statistics.median, zip(*batches, strict=True))
    ratios = [mine / theirs for mine, theirs, _ in batches]
    print(f"chinchon   {ours:9,.0f} decisions/s (median of {args.batches} batches)")
    print(f"gin_rummy  {peer:9,.0f} decisions/s, or {with_chance:,.0f} with its chance nodes counted")
    print(f"ratio      {ours / peer:9.2f} (batches: {min(ratios):.2f} to {max(ratios):.2f}; target {TARGET})")
    if earlier:
        before = statistics.median(earlier)
        print(f"earlier    {before:9,.0f} decisions/s, a ratio of {before / peer:.2f}")
    return ours / peer < TARGET


if __name__ == "__main__":
    raise SystemExit(main())
