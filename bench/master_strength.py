"""How often `master` beats `greedy` over whole refereed games on mirrored deals, and how long it thinks.

The default seed was never used in training or tuning.
"""

import argparse
import statistics
import time

from chinchon import Game, Rules
from chinchon.bots import make_bot
from chinchon.bots.arena.match import Match, play_game
from chinchon.bots.arena.standings import report
from chinchon.bots.master import warm_up

# The rules, the opponents, the games and the share of them that master must win.
MATCHES = {
    "clasico": (Rules(), 1, 2000, 0.68),
    "cuarenta": (Rules.preset("cuarenta"), 1, 500, 0.60),
    "espana": (Rules.preset("espana"), 1, 500, 0.60),
    "conga": (Rules.preset("conga"), 1, 500, 0.60),
    "short": (Rules(rounds=5), 1, 2000, 0.57),
    "four": (Rules(), 3, 2000, 0.36),
}
MEDIAN_MS, P99_MS = 50, 300


def decision_times(seed):
    """In milliseconds of CPU time, at tables of 2 to 8."""
    bot, times = make_bot("master"), []
    for players in range(2, 9):
        game = Game(players, seed=seed)
        while game.winner is None:
            view, start = game.view(game.turn), time.process_time()
            move = bot.choose(view)
            times.append((time.process_time() - start) * 1000)
            game.play(move)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--only", nargs="+", choices=MATCHES, default=list(MATCHES))
    parser.add_argument("--games", type=int, help="for each match")
    args = parser.parse_args()
    seed, missed = args.seed, False
    warm_up()
    for name in args.only:
        rules, opponents, games, target = MATCHES[name]
        games = args.games or games
        match = Match(("master", *["greedy"] * opponents), games, rules, seed)
        master, greedy, *_ = report(match, (play_game(match, game + 1) for game in range(games))).standings
        low, high = master.interval
        print(
            f"{name:9} {opponents + 1} players {games:5} games  wins {master.win_rate:.1%}"
            f" ({low:.1%} to {high:.1%}; target {target:.0%})"
            f"  points a round {master.points_per_round:.1f} to {greedy.points_per_round:.1f}",
            flush=True,
        )
        missed |= master.win_rate < target or master.forfeits > 0
    times = decision_times(seed)
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(
        f"{len(times):,} decisions: median {median:.2f} ms (target {MEDIAN_MS}), p99 {p99:.1f} ms ({P99_MS})"
    )
    return missed or median > MEDIAN_MS or p99 > P99_MS


if __name__ == "__main__":
    raise SystemExit(main())
