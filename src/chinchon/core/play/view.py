"""What one seat may know."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.formats.arguments import Cards
from chinchon.core.hands.arranging import Closing, allowed_closings
from chinchon.core.play.events import Scored
from chinchon.core.play.moves import Move
from chinchon.core.rules import CLASICO, Rules, cards_for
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

    @staticmethod
    def of(
        hand: Cards,
        discards: Cards = (),
        known_cards: Iterable[Cards] = (),
        scores: Iterable[int] = (0, 0),
        rules: Rules = CLASICO,
    ) -> "View":
        """The view of seat 0, on turn, in a position given by its cards. There is a player for each score."""
        from chinchon.core.play.layout import Layout  # it asks the referee, which makes views

        return Layout.of_cards(hand, discards, known_cards, scores, rules).view()

    @property
    def top_discard(self) -> Card | None:
        return self.discards[-1] if self.discards else None

    @property
    def first_turn(self) -> bool:
        return is_first_turn(self.history, self.seat)

    @property
    def too_early_to_close(self) -> bool:
        return self.first_turn and not self.rules.close_first_lap

    @property
    def known_cards(self) -> tuple[tuple[Card, ...], ...]:
        """By seat: the cards that it was seen to take from the discards and has not been seen to throw."""
        known: list[list[Card]] = [[] for _ in self.scores]
        for action, seat, card in self.history:
            if seat is None or card is None:
                continue
            if action == "take":
                known[seat].append(card)
            elif action == "discard" and card in known[seat]:
                known[seat].remove(card)
        return tuple(map(tuple, known))

    @property
    def unseen(self) -> Counter[Card]:
        """The copies of each card that are not in the seat's hand or the discards, nor were seen taken."""
        held = (card for seat, cards in enumerate(self.known_cards) if seat != self.seat for card in cards)
        return Counter(cards_for(self.rules, len(self.scores))) - Counter((*self.hand, *self.discards, *held))

    def allowed_closings(self, hand: Sequence[Card] | None = None) -> dict[Card, Closing]:
        """Each card that the seat may throw to close, best first, with its own eight cards or with `hand`."""
        hand = self.hand if hand is None else hand
        if self.seat is None or len(hand) <= HAND_SIZE:
            return {}
        return allowed_closings(hand, self.rules, first_turn=self.first_turn, total=self.scores[self.seat])
