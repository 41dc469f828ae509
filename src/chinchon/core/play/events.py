"""The facts that make up a game's log."""

from dataclasses import dataclass

from chinchon.core.cards import Card
from chinchon.core.hands.showdown import Settlement
from chinchon.core.play.moves import Move


@dataclass(frozen=True, slots=True)
class DealerDrawn:
    draws: tuple[tuple[int, Card], ...]  # seat and card, in the order of drawing
    dealer: int


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int
    cutter: int
    cut: int  # how many cards went from the top to the bottom
    deck: tuple[Card, ...]  # after the cut, top first


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class Reshuffled:
    stock: tuple[Card, ...]  # top first


@dataclass(frozen=True, slots=True)
class Scored:
    seats: tuple[int, ...]  # whose each hand of the settlement is
    settlement: Settlement

    @property
    def closer(self) -> int | None:
        return self.seats[0] if self.settlement.close else None


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: int


Event = DealerDrawn | Dealt | Played | Reshuffled | Scored | Resigned
