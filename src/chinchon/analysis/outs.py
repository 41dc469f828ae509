"""Counting cards, as a player at the table could: what is still unseen, and what it would group."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from chinchon.core.cards import Card, in_pack_order
from chinchon.core.hands.arranging import best_split
from chinchon.core.hands.groups import is_group
from chinchon.core.play.view import View
from chinchon.core.rules import cards_for


class Pair(NamedTuple):
    """Two loose cards that a third would group."""

    cards: tuple[Card, Card]
    live: tuple[Card, ...]  # such thirds that may still be drawn
    gone: tuple[Card, ...]  # and those that are in the discards or were taken by someone else
    copies: int  # of the live ones


class Outs:
    """Jokers complete any pair, so they are counted apart."""

    def __init__(self, view: View) -> None:
        self._view, self._rules = view, view.rules
        pack = cards_for(view.rules, len(view.scores))
        self._naturals = [card for card in dict.fromkeys(pack) if not view.rules.is_joker(card)]
        held = [card for seat, cards in enumerate(view.known_cards) if seat != view.seat for card in cards]
        self.unseen = Counter(pack) - Counter([*view.hand, *view.discards, *held])

    def copies(self, cards: Sequence[Card]) -> int:
        return sum(self.unseen[card] for card in cards)

    def pairs(self, loose: Sequence[Card]) -> list[Pair]:
        """The liveliest first."""
        pairs = []
        for first, second in combinations(in_pack_order(loose), 2):
            thirds = [card for card in self._naturals if is_group((first, second, card), self._rules)]
            live = tuple(card for card in thirds if self.unseen[card])
            gone = tuple(card for card in thirds if card not in live and card not in self._view.hand)
            if live or gone:
                pairs.append(Pair((first, second), live, gone, self.copies(live)))
        return sorted(pairs, key=lambda pair: -pair.copies)

    def grouping(self, hand: Sequence[Card]) -> list[Card]:
        """The unseen cards that would join a group of these seven, or make a new one."""
        loose = len(best_split(hand, self._rules).loose)
        return [card for card in self.live() if len(best_split([*hand, card], self._rules).loose) <= loose]

    def joining(self, hand: Sequence[Card], card: Card) -> list[Card]:
        """Those of them that would group this loose card."""
        return [new for new in self.grouping(hand) if card not in best_split([*hand, new], self._rules).loose]

    @property
    def jokers(self) -> int:
        return sum(count for card, count in self.unseen.items() if self._rules.is_joker(card))

    def live(self) -> list[Card]:
        return [card for card in self._naturals if self.unseen[card]]
