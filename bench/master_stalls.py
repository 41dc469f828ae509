"""The longest rounds at full tables of `master`, under every preset."""

import argparse
from itertools import count, islice
from statistics import median

from chinchon import Game
from chinchon.bots.master import FULL_EFFORT, MasterBot, warm_up
from chinchon.core.rules import PRESETS

MOST_TURNS = 150


def turns_of_rounds(bot, rules, players):
    """Each game is followed for as long as everyone is in it."""
    for seed in count():
        game = Game(players, rules, seed)
        while game.winner is None and len(game.state.sheet.playing) == players:
            cards = game.state.round
            while game.winner is None and game.state.round is cards:
                game.play(bot.choose(game.view(game.turn)))
            yield cards.turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--effort", type=int, default=FULL_EFFORT, help="0 plays as a phone does")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=list(PRESETS))
    args, longest = parser.parse_args(), 0
    warm_up()
    for name in args.presets:
        for players in (3, 4):
            turns = list(islice(turns_of_rounds(MasterBot(args.effort), PRESETS[name], players), args.rounds))
            print(
                f"{name:9} {players} players  median {median(turns):.0f} turns, longest {max(turns)}",
                flush=True,
            )
            longest = max(longest, *turns)
    return longest > MOST_TURNS


if __name__ == "__main__":
    raise SystemExit(main())
