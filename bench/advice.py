"""Each piece of advice in the lessons, against the move that tempts instead, in refereed classic duels.

python -m bench.advice

Wherever a piece applies in games between two `master`s, both moves are played in copies of the game, with
the same hands and the same cards to come, and `master` plays on to the end of the round. The gain is in games
won: a game that has ended counts as it ended, and any other by the chance that its totals give. It fails
unless every 99% interval is above zero. The advice was chosen on seeds below 500.
"""

import argparse
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from chinchon import Card, Game, Move, View
from chinchon.bots.counting import thirds
from chinchon.bots.master import MasterBot, warm_up
from chinchon.bots.master.valuation import Position
from chinchon.core.cards import HAND_SIZE, SUITS
from chinchon.core.hands.arranging import Close, best_split, points_after_throwing
from chinchon.core.play.moves import CLOSES, DISCARDS, DRAW, TAKE, Action

FIRST_SEED = 1_000_000
Z_99 = 2.576
FIRST_TURNS = 3
LOW, HIGH, FIGURE = 5, 8, 10  # ranks: at most, at least, at least
A_LITTLE_LOWER = 3
OWN_DANGER, RIVALS_DANGER = 70, 80  # totals, of 100
MASTER = MasterBot(0)


class Choice(NamedTuple):
    advised: Move
    tempting: Move


class Advice(NamedTuple):
    choice: Callable[[View], Choice | None]  # None where it does not apply
    decisions: int  # enough of them
    stocks: int  # a rare decision is played again with the stock in other orders


ADVICE: dict[str, Advice] = {}


def advice(decisions, stocks=1):
    def register(choice):
        ADVICE[choice.__name__] = Advice(choice, decisions, stocks)
        return choice

    return register


# What a person sees in a hand.

split = lru_cache(maxsize=8)(best_split)


def loose(view):
    """From the lowest."""
    return sorted(card for card in split(view.hand, view.rules).loose if not view.rules.is_joker(card))


def goes_with(card, others, rules):
    """Whether it makes a pair with one of them: two cards that a third would group."""
    return any(other != card and other.rank and thirds(card, other, rules) for other in others)


def lone(view):
    return [card for card in loose(view) if not goes_with(card, view.hand, view.rules)]


def paired(view):
    cards = loose(view)
    return [card for card in cards if goes_with(card, cards, view.rules)]


def is_early(view):
    return sum(step.action == "discard" and step.seat == view.seat for step in view.history) < FIRST_TURNS


def must_throw(view):
    return all(move.action is Action.DISCARD for move in view.legal_moves)


def taken_by_rival(view):
    return view.known_cards[1 - view.seat]


def throwing(advised, tempting):
    return Choice(DISCARDS[advised], DISCARDS[tempting])


def close_or_wait(view):
    """A close with a loose card, against the throw that plays on for −10."""
    card, closing = next(iter(view.allowed_closings().items()), (None, None))
    if closing and closing.close is Close.LOOSE:
        return Choice(CLOSES[card], DISCARDS[max(card, *closing.loose)])
    return None


# The advice. The page names each piece as its function is named here.


@advice(7000)
def high_first(view):
    if must_throw(view) and is_early(view):
        cards = lone(view)
        if cards and cards[0].rank <= LOW and cards[-1].rank >= FIGURE:
            return throwing(cards[-1], cards[0])
    return None


@advice(10000)
def lone_first(view):
    if must_throw(view) and is_early(view):
        alone, pairs = lone(view), paired(view)
        if alone and pairs and min(alone[-1].rank, pairs[-1].rank) >= HIGH:
            return throwing(alone[-1], pairs[-1])
    return None


@advice(1000)
def take_for_group(view):
    if TAKE in view.legal_moves:
        waited_for = (card for two in combinations(loose(view), 2) for card in thirds(*two, view.rules))
        if view.top_discard in waited_for:
            return Choice(TAKE, DRAW)
    return None


@advice(10000)
def leave_pair(view):
    card, rules = view.top_discard, view.rules
    if TAKE in view.legal_moves and card.rank and goes_with(card, loose(view), rules):
        before, after = (sum(map(len, split(hand, rules).groups)) for hand in (view.hand, (*view.hand, card)))
        if after <= before:
            return Choice(DRAW, TAKE)
    return None


@advice(2000)
def close_early(view):
    return close_or_wait(view) if len(view.hand) > HAND_SIZE and is_early(view) else None


@advice(1000, stocks=12)
def wait_for_chinchon(view):
    closes = [move for move in view.legal_moves if move.action is Action.CLOSE]
    if not closes or view.allowed_closings()[closes[0].card].wins:
        return None
    for suit in SUITS:
        for low in range(1, 8):
            six = {Card(rank, suit) for rank in range(low, low + 6)}
            if six <= {*view.hand} and any(view.unseen[Card(rank, suit)] for rank in (low - 1, low + 6)):
                return Choice(DISCARDS[max({*view.hand} - six)], closes[0])
    return None


@advice(2500)
def do_not_feed(view):
    if must_throw(view) and (taken := taken_by_rival(view)):
        cards = lone(view)
        wanted = [card for card in cards if goes_with(card, taken, view.rules)]
        others = [card for card in cards if card not in wanted]
        if wanted and others and 0 <= wanted[-1].rank - others[-1].rank <= A_LITTLE_LOWER:
            return throwing(others[-1], wanted[-1])
    return None


@advice(4000, stocks=2)
def shed_figures(view):
    if must_throw(view) and taken_by_rival(view):
        alone, pairs = lone(view), paired(view)
        if alone and pairs and alone[-1].rank <= LOW and pairs[-1].rank >= FIGURE:
            return throwing(pairs[-1], alone[-1])
    return None


@advice(1500, stocks=6)
def stay_inside(view):
    total = view.scores[view.seat]
    if must_throw(view) and total >= OWN_DANGER and (alone := lone(view)) and (pairs := paired(view)):
        kept = points_after_throwing(view.hand, view.rules)
        if kept[pairs[-1]] <= view.rules.limit - total < kept[alone[-1]]:
            return throwing(pairs[-1], alone[-1])
    return None


@advice(1500)
def finish_off(view):
    return close_or_wait(view) if view.scores[1 - view.seat] >= RIVALS_DANGER else None


# The experiment.


def chances(game):
    if game.winner is not None:
        return [float(seat == game.winner) for seat in range(game.players)]
    return Position(warm_up(), game.view(None)).standings()


def round_of(game):
    """Plays it to its end, and yields each view with the move that is about to be made."""
    number = game.round
    while game.winner is None and game.round == number:
        view = game.view(game.turn)
        move = MASTER.choose(view)
        yield view, move
        game.play(move)


def chance_after(game, move):
    seat, twin = game.turn, game.copy()
    twin.play(move)
    if twin.round == game.round:
        for _ in round_of(twin):
            pass
    return chances(twin)[seat]


def gain(game, choice, stocks, known):
    """`known` has the chance that a move was seen to give with the stock as it lies."""
    total = 0.0
    for stock in range(stocks):
        if stock:
            game, known = game.copy(), {}
            Random(stock).shuffle(game.state.round.stock)
        advised, tempting = (known[move] if move in known else chance_after(game, move) for move in choice)
        total += advised - tempting
    return total / stocks


def gains_in_game(seed, pieces):
    """For each piece, its gain at every decision to which it applied."""
    game, gains = Game(seed=seed), {name: [] for name in pieces}
    while game.winner is None:
        met = [
            (name, game.copy(), choice, move)
            for view, move in round_of(game)
            for name, piece in pieces.items()
            if (choice := piece.choice(view))
        ]
        reached = chances(game)
        for name, then, choice, played in met:
            gains[name].append(gain(then, choice, pieces[name].stocks, {played: reached[then.turn]}))
    return gains


def estimate(games):
    """The mean gain and its 99% margin. A game's decisions share its cards, so the error is between games."""
    count = sum(map(len, games))
    if sum(map(bool, games)) < 2:
        return 0.0, 1.0
    mean = sum(map(sum, games)) / count
    return mean, Z_99 * sum((sum(gains) - mean * len(gains)) ** 2 for gains in games) ** 0.5 / count


def measure(pieces, games):
    """Yields each piece with its gains by game, once it has enough or the games run out."""
    found, wanted = {name: [] for name in pieces}, dict(pieces)
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        for name, gains in gains_in_game(seed, wanted).items():
            found[name].append(gains)
            if sum(map(len, found[name])) >= pieces[name].decisions:
                del wanted[name]
                yield name, found[name]
        if not wanted:
            break
    yield from ((name, found[name]) for name in wanted)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--only", nargs="+", choices=ADVICE, default=list(ADVICE), metavar="PIECE")
    args, doubtful = parser.parse_args(), False
    warm_up()
    for name, games in measure({name: ADVICE[name] for name in args.only}, args.games):
        mean, margin = estimate(games)
        doubtful |= mean <= margin
        print(
            f"{name:18} {sum(map(len, games)):6,} decisions in {len(games):5,} games:"
            f" {100 * mean:+.1f} ± {100 * margin:.1f} games in 100{'' if mean > margin else '  NOT SHOWN'}",
            flush=True,
        )
    return doubtful


if __name__ == "__main__":
    raise SystemExit(main())
