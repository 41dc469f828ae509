"""The bots that need no search."""

from collections.abc import Sequence
from random import Random

from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.hands.arranging import best_split, cheapest_throw, without
from chinchon.core.play.moves import DISCARDS, DRAW, REENTER, TAKE, Action, Move
from chinchon.core.play.view import View
from chinchon.core.rules import Rules


class RandomBot:
    """Any legal move, except that it always accepts a re-entry."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        return REENTER if REENTER in view.legal_moves else self._random.choice(view.legal_moves)


class GreedyBot:
    """The fixed baseline that strength is measured against. Its play must never change."""

    def choose(self, view: View) -> Move:
        if REENTER in view.legal_moves:
            return REENTER
        if len(view.hand) == HAND_SIZE:
            card = view.top_discard
            return TAKE if card and is_worth_taking(card, view) else DRAW
        # The referee lists closes best first.
        closes = (move for move in view.legal_moves if move.action is Action.CLOSE)
        return next(closes, None) or DISCARDS[cheapest_throw(view.hand, view.rules)]


def is_worth_taking(card: Card, view: View) -> bool:
    hand, rules = view.hand, view.rules
    if rules.is_joker(card):
        return True
    eight = (*hand, card)
    if closing_card := next(iter(view.allowed_closings(eight)), None):
        return closing_card != card
    thrown = cheapest_throw(eight, rules)
    # With two packs, a twin that was grouped already is no reason to take the card.
    grouped = 0 if thrown == card else _times_grouped(card, without(eight, thrown), rules)
    return grouped > 0 and grouped > _times_grouped(card, hand, rules)


def _times_grouped(card: Card, hand: Sequence[Card], rules: Rules) -> int:
    return sum(group.count(card) for group in best_split(hand, rules).groups)


class BeginnerBot:
    """Greedy with a newcomer's slips."""

    OVERLOOKS_FACE_UP_CARD = 0.4
    TAKES_FOR_A_PAIR = 0.2
    OVERLOOKS_CLOSE = 0.25
    THROWS_ANY_LOOSE_CARD = 0.45

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        sound = GreedyBot().choose(view)
        roll = self._random.random()
        match sound.action:
            case Action.TAKE if roll < self.OVERLOOKS_FACE_UP_CARD:
                return DRAW
            case Action.DRAW if roll < self.TAKES_FOR_A_PAIR and _makes_a_pair(view):
                return TAKE
            case Action.CLOSE if roll < self.OVERLOOKS_CLOSE:
                return DISCARDS[cheapest_throw(view.hand, view.rules)]
            case Action.DISCARD if roll < self.THROWS_ANY_LOOSE_CARD:
                loose = [
                    card for card in best_split(view.hand, view.rules).loose if not view.rules.is_joker(card)
                ]
                return DISCARDS[self._random.choice(loose)] if loose else sound
        return sound


def _makes_a_pair(view: View) -> bool:
    return view.top_discard is not None and any(card.rank == view.top_discard.rank for card in view.hand)
