"""Counting cards, as a player at the table could."""

from collections import Counter
from functools import lru_cache

from chinchon.core.cards import CARDS, Card, ranks_of_pack
from chinchon.core.hands.groups import is_group
from chinchon.core.play.view import View
from chinchon.core.rules import Rules


def drawable(view: View) -> Counter[Card]:
    """What the next card from the stock may be. A stock that is made of the discards is no secret."""
    pile: list[Card] = []
    stock, reshuffles = view.unseen, 0
    for action, _, card in view.history:
        if action == "reshuffle":
            stock, pile, reshuffles = Counter(pile[:-1]) & view.unseen, pile[-1:], reshuffles + 1
        elif action == "take":
            pile.pop()
        elif card:
            pile.append(card)
    if view.stock_size:
        return stock
    return Counter(() if reshuffles == view.rules.max_reshuffles else view.discards)


def thirds(first: Card, second: Card, rules: Rules) -> tuple[Card, ...]:
    """The natural cards that make a group with these two."""
    return _thirds(first, second, rules) if first.rank == second.rank or first.suit == second.suit else ()


@lru_cache(maxsize=4096)
def _thirds(first: Card, second: Card, rules: Rules) -> tuple[Card, ...]:
    ranks = ranks_of_pack(rules.pack)
    naturals = (card for card in CARDS if card.rank in ranks and not rules.is_joker(card))
    return tuple(card for card in naturals if is_group((first, second, card), rules))
