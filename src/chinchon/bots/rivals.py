"""The ladder's rivals below `master`. Each has a habit that shows at the table, and slips as people do.

None throws a joker or a grouped card while it has a loose one: a habit only chooses among loose cards.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from chinchon.bots.counting import thirds
from chinchon.bots.hurry import hurried_move
from chinchon.bots.simple import is_worth_taking
from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.hands.arranging import best_split, cheapest_throw
from chinchon.core.play.moves import DISCARDS, DRAW, REENTER, TAKE, Action, Move
from chinchon.core.play.view import View


class Steady:
    """Takes what groups, sheds its dearest loose card and closes. Each rival is this with a habit."""

    OVERLOOKS = 0.0  # the chance of not noticing that the face-up card would group

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        if view.legal_moves[0] == REENTER:
            return REENTER
        if move := hurried_move(view):
            return move
        if len(view.hand) == HAND_SIZE:
            return TAKE if view.discards and self._takes(view.discards[-1], view) else DRAW
        # The referee lists closes best first.
        close = next((move for move in view.legal_moves if move.action is Action.CLOSE), None)
        if close and close.card and self._closes(close.card, view):
            return close
        loose = _loose_naturals(view.hand, view)
        taken = view.history[-1].card if view.history[-1].action == "take" else None
        if spare := [card for card in loose if card != taken]:
            fondness = self.fondness(loose, view)
            return DISCARDS[max(spare, key=lambda card: (view.rules.value(card) - fondness[card], card.rank))]
        return close or DISCARDS[cheapest_throw(view.hand, view.rules)]

    def _takes(self, card: Card, view: View) -> bool:
        if is_worth_taking(card, view):
            return view.rules.is_joker(card) or self._random.random() >= self.OVERLOOKS
        return self.fancies(card, view)

    def _closes(self, card: Card, view: View) -> bool:
        return view.allowed_closings()[card].points <= 0 or not self.holds_on(view)

    def fancies(self, card: Card, view: View) -> bool:
        """Whether to take a face-up card that makes no group."""
        return False

    def fondness(self, loose: Sequence[Card], view: View) -> Counter[Card]:
        """How many points cheaper than it is each loose card seems."""
        return Counter()

    def holds_on(self, view: View) -> bool:
        """Whether to pass up a close that leaves a loose card."""
        return False


class Dreamer(Steady):
    """Cannot part with the pretty figures, and often misses what lies face up."""

    OVERLOOKS = 0.55
    FIGURE = 8

    def fondness(self, loose: Sequence[Card], view: View) -> Counter[Card]:
        return Counter({card: self.FIGURE for card in loose if card.rank >= 10})


class Chaser(Steady):
    """Collects one suit for the chinchón, whatever its cards cost."""

    OVERLOOKS = 0.15
    SUIT = 8
    PATIENCE = 12

    def fancies(self, card: Card, view: View) -> bool:
        suit, length = _longest_suit(view)
        spare = any(other.suit != suit for other in _loose_naturals(view.hand, view))
        return card.suit == suit and length >= 3 and spare and card not in view.hand

    def fondness(self, loose: Sequence[Card], view: View) -> Counter[Card]:
        suit, _ = _longest_suit(view)
        return Counter({card: self.SUIT for card in loose if card.suit == suit})

    def holds_on(self, view: View) -> bool:
        return _longest_suit(view)[1] >= HAND_SIZE - 1 and _turns_played(view) < self.PATIENCE


class Hoarder(Steady):
    """Waits to have every card grouped, for the bonus."""

    OVERLOOKS = 0.2
    PATIENCE = 8  # turns of its own

    def holds_on(self, view: View) -> bool:
        return _turns_played(view) < self.PATIENCE


class Sprinter(Steady):
    """Closes at once, and is in too much of a hurry to look at every discard."""

    OVERLOOKS = 0.18


class CardCounter(Steady):
    """Remembers what has gone: it keeps the pairs that can still be completed, and picks up low cards."""

    OUT = 2  # for each unseen card that would group a loose one
    LOW, SAVING = 2, 5

    def fancies(self, card: Card, view: View) -> bool:
        value = view.rules.value
        if value(card) > self.LOW:
            return False
        loose = _loose_naturals(view.hand, view)
        fondness = self.fondness(loose, view)
        return any(value(other) - fondness[other] >= value(card) + self.SAVING for other in loose)

    def fondness(self, loose: Sequence[Card], view: View) -> Counter[Card]:
        unseen, fondness = view.unseen, Counter[Card]()
        for place, card in enumerate(loose):
            others = (*loose[:place], *loose[place + 1 :])
            outs = {third for other in others for third in thirds(card, other, view.rules)}
            fondness[card] = self.OUT * sum(unseen[third] for third in outs)
        return fondness


def _loose_naturals(hand: Sequence[Card], view: View) -> list[Card]:
    return [card for card in best_split(hand, view.rules).loose if not view.rules.is_joker(card)]


def _longest_suit(view: View) -> tuple[str, int]:
    return Counter(card.suit for card in view.hand if card.rank).most_common(1)[0]


def _turns_played(view: View) -> int:
    return sum(step.seat == view.seat and step.action == "discard" for step in view.history)
