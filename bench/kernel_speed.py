"""Decisions a second of greedy self-play inside the kernel, beside OpenSpiel's all-C++ seven-card gin rummy.

The peer plays its simple bot against itself under `evaluate_bots`. On both sides dealing and scoring are
timed but are not decisions. Batches alternate and are timed in process CPU time.
"""

import argparse
import statistics
import time

import pyspiel

from chinchon import Rules
from chinchon.bots.master.backend.native import native
from chinchon.bots.master.engine.encoding import new_table, pack_rules
from chinchon.bots.master.engine.greedy import greedy_game
from chinchon.bots.master.engine.showdown import Showdown

ENGINE = native(greedy_game.__module__)
TARGET = 100


def kernel_rate(seeds):
    packed, show = pack_rules(ENGINE, Rules(), 2), ENGINE.new(Showdown)
    tables = [new_table(ENGINE, Rules(), 2, seed) for seed in seeds]
    start = time.process_time()
    decisions = sum(ENGINE.call(greedy_game, packed, table, show) for table in tables)
    return decisions / (time.process_time() - start)


def peer_rate(seeds):
    game = pyspiel.load_game("gin_rummy", {"hand_size": 7})
    bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), seat) for seat in (0, 1)]
    states = [game.new_initial_state() for _ in seeds]
    start = time.process_time()
    for seed, state in zip(seeds, states, strict=True):
        pyspiel.evaluate_bots(state, bots, seed)
    seconds = time.process_time() - start
    return sum(step.player >= 0 for state in states for step in state.full_history()) / seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=9)
    pairs = [
        (
            kernel_rate(range(4000 * batch, 4000 * (batch + 1))),
            peer_rate(range(250 * batch, 250 * (batch + 1))),
        )
        for batch in range(parser.parse_args().batches)
    ]
    ours, peer = map(statistics.median, zip(*pairs, strict=True))
    ratios = [mine / theirs for mine, theirs in pairs]
    print(f"kernel     {ours:11,.0f} decisions/s (median of {len(pairs)} batches)")
    print(f"gin_rummy  {peer:11,.0f} decisions/s")
    print(
        f"ratio      {ours / peer:11.0f} (batches: {min(ratios):.0f} to {max(ratios):.0f}; target {TARGET})"
    )
    return ours / peer < TARGET


if __name__ == "__main__":
    raise SystemExit(main())
