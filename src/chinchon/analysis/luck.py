"""What the cards gave: the chance of winning with those that came, less its mean over those that could have.

The comparison is with the true odds of the deal and of the stock, so luck averages zero for any player.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from chinchon.bots.evaluation import hand_chances, position_chance
from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.play.view import Step, View
from chinchon.core.rules import cards_for

_UP_CARDS, _HANDS_EACH = 40, 5


def deal_luck(view: View, random: Random) -> float:
    """Of a seat's view before the round's first move: its hand and the face-up card."""
    pack, chances = cards_for(view.rules, len(view.scores)), []
    for place in random.sample(range(len(pack)), _UP_CARDS):
        up, rest = pack[place], pack[:place] + pack[place + 1 :]
        hands = [tuple(random.sample(rest, HAND_SIZE)) for _ in range(_HANDS_EACH)]
        other = replace(view, hand=hands[0], discards=(up,), history=(Step("turn_up", None, up),))
        chances += hand_chances(other, hands)
    return position_chance(view) - fmean(chances)


def draw_luck(view: View, stock: Sequence[Card]) -> float:
    """Of a seat's view just after it drew. `stock` is what it left there."""
    *held, drawn = view.hand
    copies = Counter([drawn, *stock])
    chances = hand_chances(view, [(*held, card) for card in copies])
    return chances[0] - fmean(chances, list(copies.values()))
