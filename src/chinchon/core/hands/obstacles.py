"""Settling an argument about one hand: what to throw to close, or why it cannot."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chinchon.core.cards import HAND_SIZE, Card, in_pack_order, texts
from chinchon.core.hands.arranging import (
    Arrangement,
    Closing,
    best_split,
    cheapest_throw,
    checked,
    closing_of,
    closings,
    without,
    worth,
)
from chinchon.core.hands.groups import picked, splits
from chinchon.core.rules import Rules
from chinchon.core.wording import Language, Text

_OBSTACLES = {
    "short_hand": Text(
        "Closing takes seven cards, and there are {count}.",
        "Para cerrar hacen falta siete cartas, y hay {count}.",
    ),
    "no_group": Text("There is no set or run.", "No hay ningún trío ni escalera."),
    "too_many_loose": Text(
        "{count} cards stay loose ({cards}), and only one may.",
        "Quedan {count} cartas sueltas ({cards}) y solo puede quedar una.",
    ),
    "loose_too_high": Text(
        "The loose card, {cards}, is worth {points}; the most for closing is {most}.",
        "La carta suelta, {cards}, vale {points}; para cerrar puede valer {most} como mucho.",
    ),
    "sum_too_high": Text(
        "The loose cards ({cards}) add up to {points}; the most for closing is {most}.",
        "Las cartas sueltas ({cards}) suman {points}; para cerrar pueden sumar {most} como mucho.",
    ),
}


class Obstacle(NamedTuple):
    code: str
    details: dict[str, object]

    def say(self, language: Language) -> str:
        return _OBSTACLES[self.code].say(language, **self.details)


@dataclass(frozen=True)
class Verdict:
    throw: Card | None  # with eight cards: the best one to close with, or else the cheapest to let go
    kept: Arrangement
    closing: Closing | None  # how the kept cards close
    obstacle: Obstacle | None  # or why they cannot
    closings: dict[Card, Closing]  # with eight cards: every way to close, best first


def judge(hand: Iterable[Card], rules: Rules) -> Verdict:
    """Judge one to eight cards."""
    cards = checked(hand, rules, most=HAND_SIZE + 1)
    throw, options = None, {}
    if len(cards) > HAND_SIZE:
        options = closings(cards, rules)
        throw = next(iter(options), None) or cheapest_throw(cards, rules)
        cards = without(cards, throw)
    closing = closing_of(cards, rules) if len(cards) == HAND_SIZE else None
    return Verdict(
        throw, best_split(cards, rules), closing, None if closing else obstacle(cards, rules), options
    )


def obstacle(hand: Sequence[Card], rules: Rules) -> Obstacle:
    """Why cards that cannot close cannot, told from the split that comes nearest."""
    if len(hand) < HAND_SIZE:
        return Obstacle("short_hand", {"count": len(hand)})
    cards = in_pack_order(hand)
    leftovers = [picked(cards, ~covered) for covered in splits(cards, rules) if covered]
    if not leftovers:
        return Obstacle("no_group", {})
    # One loose card is the nearest miss, even where another split is cheaper.
    loose = min(leftovers, key=lambda left: (len(left) > 1 and not rules.close_sum, worth(left, rules)))
    code = "loose_too_high" if len(loose) == 1 else "sum_too_high" if rules.close_sum else "too_many_loose"
    names = " ".join(texts(loose))
    return Obstacle(
        code, {"cards": names, "count": len(loose), "points": worth(loose, rules), "most": rules.close_max}
    )
