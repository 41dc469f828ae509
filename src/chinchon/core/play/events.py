"""The facts that make up a game's log. Those that release 1.0 stored have no `outcome`."""

from dataclasses import dataclass

from chinchon.core.cards import Card
from chinchon.core.hands.showdown import Settlement
from chinchon.core.play.moves import Move
from chinchon.core.scoring.outcome import Outcome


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
    outcome: Outcome | None = None  # of an answer to an offer of re-entry


@dataclass(frozen=True, slots=True)
class Reshuffled:
    stock: tuple[Card, ...]  # top first


@dataclass(frozen=True, slots=True)
class Scored:
    seats: tuple[int, ...]  # whose each hand of the settlement is
    settlement: Settlement
    outcome: Outcome | None = None

    @property
    def closer(self) -> int | None:
        return self.seats[0] if self.settlement.close else None


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: int
    outcome: Outcome | None = None


Event = DealerDrawn | Dealt | Played | Reshuffled | Scored | Resigned
Ruled = Played | Scored | Resigned  # the events that can have an outcome
