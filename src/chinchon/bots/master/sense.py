"""What a good player would frown at. The network seldom makes such moves, so it knows them least."""

from collections import Counter
from collections.abc import Sequence

from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.hands.arranging import points_after_throwing, without
from chinchon.core.hands.groups import splits
from chinchon.core.play.moves import DRAW, TAKE, Action, Move
from chinchon.core.play.view import View
from chinchon.core.rules import Rules

_PROMISING = 5  # cards of a chinchón
_SLACK = 3  # points that a pair may be worth


def points_kept(view: View) -> dict[Move, int]:
    """What each legal move leaves to be scored; nothing, for a draw or a take."""
    if len(view.hand) == HAND_SIZE:
        return dict.fromkeys(view.legal_moves, 0)
    loose, closings = points_after_throwing(view.hand, view.rules), view.allowed_closings()
    return {
        move: closings[move.card].points if move.action is Action.CLOSE else loose[move.card]
        for move in view.legal_moves
        if move.card
    }


def odd_moves(view: View, points: dict[Move, int]) -> set[Move]:
    """Those that give up a joker, take a useless card, close with needless points, or break a group."""
    rules = view.rules
    jokers = rules.wild_cards if rules.jokers_per_group != 0 else ()
    if len(view.hand) == HAND_SIZE:
        if TAKE not in points or not (top := view.top_discard):
            return set()
        return {DRAW} if top in jokers else {TAKE} if _only_spoils(view.hand, top, rules) else set()
    closes = {move: points[move] for move in points if move.action is Action.CLOSE}
    odd = {move for move in closes if closes[move] > min(closes.values())}
    odd |= {move for move in points if move not in closes and move.card in jokers}

    masks, shapes = splits(view.hand, rules), {}
    for move in points:
        if move.card and move not in closes and move not in odd:
            bit = 1 << view.hand.index(move.card)
            grouped = max(mask.bit_count() for mask in masks if not mask & bit)
            shapes[move] = grouped, _promise(without(view.hand, move.card), rules)
    for move, (grouped, promise) in shapes.items():
        if any(
            more > grouped and as_good >= promise and points[other] < points[move]
            for other, (more, as_good) in shapes.items()
        ):
            odd.add(move)
    return odd


def _only_spoils(hand: Sequence[Card], card: Card, rules: Rules) -> bool:
    """Whether keeping the card would cost several points, and bring no more groups and no better chinchón."""
    eight = (*hand, card)
    masks, loose = splits(eight, rules), points_after_throwing(eight, rules)
    grouped = [
        max(mask.bit_count() for mask in masks if not mask >> place & 1) for place in range(len(eight))
    ]
    return _promise(eight, rules) <= _promise(hand, rules) and all(
        grouped[place] <= grouped[-1] and loose[other] > loose[card] + _SLACK
        for place, other in enumerate(hand)
    )


def _promise(hand: Sequence[Card], rules: Rules) -> int:
    """The most cards held of any one chinchón, if they are enough to play for."""
    suit, count = Counter(card.suit for card in hand).most_common(1)[0]
    if count < _PROMISING:
        return 0
    ranks = [rank for rank in range(1, 13) if rules.pack == 48 or rank not in (8, 9)]
    held = [Card(rank, suit) in hand for rank in ranks]
    most = max(sum(held[low : low + HAND_SIZE]) for low in range(len(ranks)))
    return most if most >= _PROMISING else 0
