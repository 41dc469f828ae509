"""What the unseen cards would do for a hand."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from chinchon.bots.counting import thirds
from chinchon.core.cards import HAND_SIZE, Card, in_pack_order, ranks_of_pack
from chinchon.core.hands.arranging import Close, Closing, allowed_closings
from chinchon.core.hands.groups import splits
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
        pairs, naturals = [], [card for card in loose if not self._rules.is_joker(card)]
        for first, second in combinations(in_pack_order(naturals), 2):
            cards = thirds(first, second, self._rules)
            live = tuple(card for card in cards if card in self.live)
            gone = tuple(card for card in cards if card not in live and card not in self._view.hand)
            if live or gone:
                pairs.append(Pair((first, second), live, gone, self.copies(live)))
        return sorted(pairs, key=lambda pair: -pair.copies)

    def grouping(self, hand: Sequence[Card], among: Sequence[Card] | None = None) -> list[Card]:
        """The unseen cards with which more of these seven could be grouped: natural ones, by default."""
        most = most_grouped(hand, self._rules)
        cards = self.live if among is None else among
        return [card for card in cards if most_grouped([*hand, card], self._rules) > most]

    def closing(self, hand: Sequence[Card], among: Sequence[Card] | None = None) -> dict[Card, Closing]:
        """The unseen cards with which these seven could close on a later turn, each with its best close."""
        total = self._view.scores[self._view.seat or 0]
        return {
            card: next(iter(ways.values()))
            for card in ((*self.live, *self.jokers) if among is None else among)
            if (ways := allowed_closings([*hand, card], self._rules, first_turn=False, total=total))
        }

    def bettering(self, hand: Sequence[Card], closing: Closing) -> dict[Card, Closing]:
        """The unseen cards that would give these seven a bonus that `closing` lacks, best first."""
        found = [
            (card, best)
            for card, best in self.closing(hand).items()
            if best.close is not Close.LOOSE and merit(best) > merit(closing)
        ]
        return dict(sorted(found, key=lambda item: merit(item[1]), reverse=True))

    def chinchon_part(self, hand: Sequence[Card], card: Card) -> list[Card]:
        """The most cards held, this one among them, of a chinchón that can still be had."""
        suit = [Card(rank, card.suit) for rank in ranks_of_pack(self._rules.pack)]
        rows = (suit[low : low + HAND_SIZE] for low in range(len(suit) - HAND_SIZE + 1))
        open_rows = (row for row in rows if card in row and all(c in hand or self.unseen[c] > 0 for c in row))
        return max(([each for each in row if each in hand] for row in open_rows), key=len, default=[])

    def nearest_chinchon(self, hand: Sequence[Card]) -> list[Card]:
        return max((self.chinchon_part(hand, card) for card in hand), key=len)


def most_grouped(hand: Sequence[Card], rules: Rules) -> int:
    return max(mask.bit_count() for mask in splits(hand, rules))


def merit(closing: Closing) -> tuple[bool, int]:
    """The better close has the greater."""
    return closing.wins, -closing.points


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
