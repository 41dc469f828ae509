"""How many of the graded moves in games between the lower rungs get a named cause."""

import argparse
import json
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

from chinchon import Game, Record, Rules
from chinchon.analysis.report import gain
from chinchon.analysis.review import review
from chinchon.bots import LADDER, make_bot
from chinchon.core.cards import texts
from chinchon.core.hands.arranging import best_split

TARGET = 0.98
LOWER = LADDER[:4]
TABLES = [*combinations(LOWER, 2), LOWER[:3], LOWER]
PRESETS = ("clasico", "clasico", "cuarenta", "espana", "conga")


def slips_of(number, seed):
    levels, preset = TABLES[number % len(TABLES)], PRESETS[number % len(PRESETS)]
    game = Game(len(levels), Rules.preset(preset), seed + number)
    bots = [make_bot(level, number * 8 + seat) for seat, level in enumerate(levels)]
    while game.winner is None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return [(preset, slip) for account in review(Record.of(game)).accounts for slip in account.slips]


def position(preset, slip):
    """All that is needed to judge the move, and nothing of the verdict."""
    view, hand = slip.view, best_split(slip.view.hand, slip.view.rules)
    return {
        "rules": preset,
        "seat": view.seat,
        "scores": {seat: view.scores[seat] for seat in view.playing},
        "turns": sum(step.action == "discard" for step in view.history),
        "hand": " | ".join(" ".join(texts(cards)) for cards in (*hand.groups, hand.loose)),
        "discards": " ".join(texts(view.discards)),
        "taken": {seat: " ".join(texts(cards)) for seat, cards in enumerate(view.known_cards) if cards},
        "played": str(slip.played.move),
    }


def verdict(slip):
    better = str(slip.options[0].move)
    return {"better": better, "kind": slip.cause.kind, "fault": slip.cause.fault.es, "gain": gain(slip).es}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--sample", type=Path, help="a folder for 50 positions and, apart, their verdicts")
    args = parser.parse_args()
    slips = [each for number in range(args.games) for each in slips_of(number, args.seed)]
    kinds = Counter(slip.cause.kind for _, slip in slips)
    for kind, count in kinds.most_common():
        print(f"{kind:14} {count:5} {count / len(slips):6.1%}")
    named = 1 - kinds["close_call"] / len(slips)
    print(
        f"{named:.1%} of {len(slips)} graded moves in {args.games} games have a cause (target {TARGET:.0%})"
    )
    if args.sample:
        sample = Random(args.seed).sample(slips, 50)
        args.sample.mkdir(exist_ok=True)
        for name, rows in {
            "positions": [position(*each) for each in sample],
            "verdicts": [verdict(slip) for _, slip in sample],
        }.items():
            lines = (json.dumps({"n": n, **row}, ensure_ascii=False) + "\n" for n, row in enumerate(rows, 1))
            (args.sample / f"{name}.jsonl").write_text("".join(lines), "utf-8")
    return named < TARGET


if __name__ == "__main__":
    raise SystemExit(main())
