"""What one seat may know."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from chinchon.core.cards import Card
from chinchon.core.play.moves import Move
from chinchon.core.rules import Rules

StepAction = Literal["turn_up", "draw", "take", "discard", "close", "reshuffle", "resign"]


class Step(NamedTuple):
    """Something that the whole table saw. A draw and a close name no card: both are face down."""

    action: StepAction
    seat: int | None = None
    card: Card | None = None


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

    @property
    def top_discard(self) -> Card | None:
        return self.discards[-1] if self.discards else None
