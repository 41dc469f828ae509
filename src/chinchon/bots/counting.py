"""Counting cards, as a player at the table could."""

from collections import Counter
from functools import lru_cache

from chinchon.core.cards import CARDS, Card, ranks_of_pack
from chinchon.core.hands.groups import is_group
from chinchon.core.play.view import View
from chinchon.core.rules import Rules, cards_for


def unseen_cards(view: View) -> Counter[Card]:
    """The copies that may be in the stock: not in the seat's hand or the discards, nor seen taken."""
    unseen = Counter(cards_for(view.rules, len(view.scores)))
    held = (card for seat, cards in enumerate(view.known_cards) if seat != view.seat for card in cards)
    for card in (*view.hand, *view.discards, *held):
        unseen[card] -= 1
    return unseen


def thirds(first: Card, second: Card, rules: Rules) -> tuple[Card, ...]:
    """The natural cards that make a group with these two."""
    return _thirds(first, second, rules) if first.rank == second.rank or first.suit == second.suit else ()


@lru_cache(maxsize=4096)
def _thirds(first: Card, second: Card, rules: Rules) -> tuple[Card, ...]:
    ranks = ranks_of_pack(rules.pack)
    naturals = (card for card in CARDS if card.rank in ranks and not rules.is_joker(card))
    return tuple(card for card in naturals if is_group((first, second, card), rules))
