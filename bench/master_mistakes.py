"""A screen for the moves of `master` that a good player would call plain mistakes, in duels with `greedy`.

The screen asks only the referee. Each move that it catches is then played against the plain alternative in
thousands of imagined deals, none of which `master` had seen, and is vindicated if it comes out ahead.
"""

import argparse
from collections import Counter
from operator import sub
from statistics import fmean, stdev

from chinchon import Action, Card, Game, arrange
from chinchon.bots import make_bot
from chinchon.bots.master import FULL_EFFORT, MasterBot, warm_up
from chinchon.bots.master.valuation import Position
from chinchon.core.cards import SUITS, in_pack_order, texts
from chinchon.core.hands.arranging import without
from chinchon.core.hands.groups import splits
from chinchon.core.play.moves import CLOSES, DRAW, TAKE

DEALS = 2000
CHINCHONES = [{Card(rank, suit) for rank in range(low, low + 7)} for suit in SUITS for low in range(1, 7)]


def dominated(view, move):
    """The kind of mistake and the moves that a person would make instead, or None."""
    if move == DRAW:
        return ("leaves a joker", [TAKE]) if view.rules.is_joker(view.top_discard) else None
    if move == TAKE:
        return None
    closings = view.allowed_closings()
    if wins := [CLOSES[card] for card, closing in closings.items() if closing.wins]:
        return None if move in wins else ("passes up a chinchón", wins)
    if move.action is Action.CLOSE:
        better = [CLOSES[card] for card in closings if closings[card].points < closings[move.card].points]
        return ("closes with needless points", better[:1]) if better else None

    others = [each for each in view.legal_moves if each.action is Action.DISCARD and each.card.rank]
    if view.rules.is_joker(move.card):
        return "throws a joker", others
    ways = splits(view.hand, view.rules)
    if _grouped(view, move, ways) == max(map(int.bit_count, ways)):
        return None
    grouped, points, missing = _shape(view, move, ways)
    shapes = {each: _shape(view, each, ways) for each in others}
    better = [each for each, (g, p, m) in shapes.items() if g > grouped and p < points and m <= missing]
    return ("breaks a group", better) if better else None


def _grouped(view, move, ways):
    return max(way.bit_count() for way in ways if not way >> view.hand.index(move.card) & 1)


def _shape(view, move, ways):
    """The most cards in groups, the loose points, and the cards missing from a chinchón (3 for too many)."""
    kept = without(view.hand, move.card)
    missing = min(3, *(len(row.difference(kept)) for row in CHINCHONES))
    return _grouped(view, move, ways), arrange(kept, view.rules).points, missing


def gain(view, move, alternatives):
    """Over the alternative that the network likes most, with its standard error."""
    position = Position(warm_up(), view)
    values = position.move_values(alternatives, 0)
    outcomes = position.sampled_outcomes([move, alternatives[values.index(max(values))]], 2027, DEALS)
    gains = list(map(sub, *outcomes))
    return fmean(gains), stdev(gains) / DEALS**0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--effort", type=int, default=FULL_EFFORT, help="0 plays as a phone does")
    args = parser.parse_args()
    warm_up()
    master, greedy = MasterBot(args.effort), make_bot("greedy")
    caught, left, moves = Counter(), Counter(), 0
    for seed in range(args.games):
        game = Game(seed=seed)
        while game.winner is None:
            view = game.view(game.turn)
            move = (greedy if game.turn else master).choose(view)
            moves += game.turn == 0
            if game.turn == 0 and (found := dominated(view, move)):
                kind, alternatives = found
                ahead, error = gain(view, move, alternatives)
                caught[kind] += 1
                if ahead <= 0:
                    left[kind] += 1
                    hand = " ".join(texts(in_pack_order(view.hand)))
                    print(f"game {seed}, {view.scores}, {hand}: {move} {kind}, {ahead:+.2%} ± {error:.2%}")
            game.play(move)
    print(f"{moves:,} moves in {args.games:,} games")
    for kind, count in caught.most_common():
        print(f"{kind:28} {count:4} caught, {left[kind]} not vindicated")
    return bool(left)


if __name__ == "__main__":
    raise SystemExit(main())
