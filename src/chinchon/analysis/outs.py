"""What the unseen cards would do for a hand."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from chinchon.bots.counting import thirds
from chinchon.core.cards import HAND_SIZE, Card, in_pack_order, ranks_of_pack
from chinchon.core.hands.arranging import Close, Closing, best_split, closings
from chinchon.core.play.view import View
from chinchon.core.rules import Rules

PROMISING = 5  # cards of a chinchón


class Pair(NamedTuple):
    """Two loose cards that a third would group."""

    cards: tuple[Card, Card]
    live: tuple[Card, ...]  # such thirds that may still be drawn
    gone: tuple[Card, ...]  # and those that are in the discards or were taken by someone else
    copies: int  # of the live ones


class Outs:
    """Jokers complete any pair, so they are counted apart."""

    def __init__(self, view: View) -> None:
        self._view, self._rules, self.unseen = view, view.rules, view.unseen
        self.live = [card for card in +self.unseen if not view.rules.is_joker(card)]
        self.jokers = [card for card in +self.unseen if view.rules.is_joker(card)]

    def copies(self, cards: Sequence[Card]) -> int:
        return sum(self.unseen[card] for card in cards)

    def pairs(self, loose: Sequence[Card]) -> list[Pair]:
        """The liveliest first."""
        pairs = []
        for first, second in combinations(in_pack_order(loose), 2):
            cards = thirds(first, second, self._rules)
            live = tuple(card for card in cards if card in self.live)
            gone = tuple(card for card in cards if card not in live and card not in self._view.hand)
            if live or gone:
                pairs.append(Pair((first, second), live, gone, self.copies(live)))
        return sorted(pairs, key=lambda pair: -pair.copies)

    def grouping(self, hand: Sequence[Card]) -> list[Card]:
        """The unseen cards that would join a group of these seven, or make a new one."""
        loose = len(best_split(hand, self._rules).loose)
        return [card for card in self.live if len(best_split([*hand, card], self._rules).loose) <= loose]

    def joining(self, hand: Sequence[Card], card: Card) -> list[Card]:
        """Those of them that would group this loose card."""
        return [new for new in self.grouping(hand) if card not in best_split([*hand, new], self._rules).loose]

    def closing(self, hand: Sequence[Card]) -> list[Card]:
        """The unseen cards with which these seven could close."""
        return [card for card in self.live if closings([*hand, card], self._rules)]

    def bettering(self, hand: Sequence[Card], closing: Closing) -> dict[Card, Closing]:
        """The unseen cards that would give these seven a bonus that `closing` lacks, best first."""
        found = {
            card: best
            for card in (*self.live, *self.jokers)
            if (best := next(iter(closings([*hand, card], self._rules).values()), None))
            and best.close is not Close.LOOSE
            and (best.wins or best.points < closing.points)
        }
        return dict(sorted(found.items(), key=lambda item: (not item[1].wins, item[1].points)))

    def chinchon_part(self, hand: Sequence[Card], card: Card) -> list[Card]:
        """The most cards held, this one among them, of a chinchón that can still be had."""
        suit = [Card(rank, card.suit) for rank in ranks_of_pack(self._rules.pack)]
        rows = (suit[low : low + HAND_SIZE] for low in range(len(suit) - HAND_SIZE + 1))
        open_rows = (row for row in rows if card in row and all(c in hand or self.unseen[c] > 0 for c in row))
        return max(([each for each in row if each in hand] for row in open_rows), key=len, default=[])


def are_kin(first: Card, second: Card, rules: Rules) -> bool:
    """Whether two natural cards could be in one group of three."""
    return not (rules.is_joker(first) or rules.is_joker(second)) and bool(thirds(first, second, rules))


def pairs_among(loose: Sequence[Card], rules: Rules) -> list[tuple[Card, Card]]:
    """The cards that lack only a third. A joker would suit any card, and is given the cheapest to keep."""
    wild = rules.wild_cards
    naturals = [card for card in loose if card not in wild]
    pairs = [(first, second) for first, second in combinations(naturals, 2) if thirds(first, second, rules)]
    if naturals and len(naturals) < len(loose) and rules.jokers_per_group != 0:
        cheapest = min(naturals, key=rules.value)
        pairs += [(cheapest, joker) for joker in loose if joker in wild]
    return list(dict.fromkeys(pairs))
