"""A fact that may be the cause of a mistake: its words, and the change that takes it out of the position."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple

from chinchon.analysis.phrasing import Phrase
from chinchon.analysis.what_if import Decision
from chinchon.core.cards import Card

# Clients store these: a kind may be added, and none may change.
Kind = Literal[
    "missed_win", "missed_close", "early_close", "dear_close", "joker", "broke_group", "broke_pair",
    "lost_chinchon", "fed_rival", "dead_cards", "near_limit", "kept_points",
    "further_from_close", "missed_take", "idle_take",
    "close_call",
]  # fmt: skip

Change = Callable[[Decision], Decision]


class Suspect(NamedTuple):
    kind: Kind
    fault: Phrase  # of the move played
    gain: Sequence[Phrase]  # of the better one
    cards: Sequence[Card]  # that the words speak of
    removed: Change


def idle(card: Card, value: int) -> Change:
    return lambda decision: decision.with_idle(card, value)


def gone(cards: Collection[Card]) -> Change:
    return lambda decision: decision.with_gone(cards)
