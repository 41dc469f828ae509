"""The chance events: the draw for the dealer, the shuffle and cut, and the reshuffle."""

from collections.abc import Sequence
from itertools import count

from chinchon.core.cards import Card
from chinchon.core.play.events import DealerDrawn, Dealt, Reshuffled
from chinchon.core.play.shuffle import Seal
from chinchon.core.rules import Rules


def draw_for_dealer(seal: Seal, cards: Sequence[Card], players: int, rules: Rules) -> DealerDrawn:
    stream = seal.stream("dealer")
    # A fresh shuffle follows if ties ever use up the pack.
    pack = (card for _ in count() for card in stream.shuffled(cards))
    draws: list[tuple[int, Card]] = []
    tied = list(range(players))
    while len(tied) > 1:
        ranks = {}
        for seat in tied:
            for card in pack:
                draws.append((seat, card))
                if not rules.is_joker(card):
                    ranks[seat] = card.rank
                    break
        tied = [seat for seat in tied if ranks[seat] == max(ranks.values())]
    return DealerDrawn(tuple(draws), tied[0])


def shuffle_and_cut(seal: Seal, cards: Sequence[Card], number: int, dealer: int, cutter: int) -> Dealt:
    stream = seal.stream(f"round {number}")
    deck = stream.shuffled(cards)
    cut = 1 + stream.below(len(deck) - 1)
    return Dealt(dealer, cutter, cut, (*deck[cut:], *deck[:cut]))


def reshuffle(seal: Seal, discards: Sequence[Card], round_number: int, number: int) -> Reshuffled:
    """`discards` runs from the bottom of the pile up; its top card stays."""
    return Reshuffled(tuple(seal.stream(f"round {round_number} reshuffle {number}").shuffled(discards[:-1])))
