"""What one seat may know."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.hands.arranging import Closing, allowed_closings
from chinchon.core.play.events import Scored
from chinchon.core.play.moves import Move
from chinchon.core.rules import Rules
from chinchon.core.scoring.sheet import Row

StepAction = Literal["turn_up", "draw", "take", "discard", "close", "reshuffle", "resign"]


class Step(NamedTuple):
    """Something that the whole table saw. A draw and a close name no card: both are face down."""

    action: StepAction
    seat: int | None = None
    card: Card | None = None


def is_first_turn(history: Sequence[Step], seat: int | None) -> bool:
    """Whether the seat has yet to throw a card face up in this round."""
    return not any(step.seat == seat and step.action == "discard" for step in history)


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None  # None for a spectator
    hand: tuple[Card, ...]  # in the order received; empty for a seat that is out
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    discards: tuple[Card, ...]  # from the bottom up
    stock_size: int
    history: tuple[Step, ...]  # of this round
    turn: int | None
    dealer: int
    round: int
    playing: tuple[int, ...]  # the seats still in
    scores: tuple[int, ...]
    reentries_used: tuple[int, ...]
    winner: int | None
    rules: Rules
    hand_sizes: tuple[int, ...]  # by seat
    cutter: int
    dealer_draw: tuple[tuple[int, Card], ...]  # seat and card, during the first round
    resigned: tuple[int, ...]
    offers: tuple[int, ...]  # who has yet to answer an offer of re-entry
    reentry_total: int | None
    rows: tuple[Row, ...]  # of the score sheet
    result: Scored | None  # the hands as shown, once this round has ended
    placings: tuple[int, ...] | None

    @property
    def top_discard(self) -> Card | None:
        return self.discards[-1] if self.discards else None

    @property
    def first_turn(self) -> bool:
        return is_first_turn(self.history, self.seat)

    @property
    def known_cards(self) -> tuple[tuple[Card, ...], ...]:
        """By seat: the cards that it was seen to take from the discards and has not been seen to throw."""
        known: list[list[Card]] = [[] for _ in self.scores]
        for action, seat, card in self.history:
            if seat is None or card is None:
                continue
            if action == "take":
                known[seat].append(card)
            elif card in known[seat]:
                known[seat].remove(card)
        return tuple(map(tuple, known))

    def allowed_closings(self, hand: Sequence[Card] | None = None) -> dict[Card, Closing]:
        """Each card that the seat may throw to close, best first, with its own eight cards or with `hand`."""
        hand = self.hand if hand is None else hand
        if self.seat is None or len(hand) <= HAND_SIZE:
            return {}
        return allowed_closings(hand, self.rules, first_turn=self.first_turn, total=self.scores[self.seat])
