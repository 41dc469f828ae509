"""A game as the sum of its facts."""

from collections import Counter
from copy import copy
from enum import Enum, auto

from chinchon.core.hands.arranging import Close
from chinchon.core.hands.showdown import cards_shown
from chinchon.core.play.events import DealerDrawn, Dealt, Event, Played, Reshuffled, Resigned, Scored
from chinchon.core.play.moves import REENTER, RETIRE
from chinchon.core.play.round import Round
from chinchon.core.rules import Rules, cards_for
from chinchon.core.scoring.sheet import ScoreSheet


class Due(Enum):
    """The kind of fact that comes next."""

    DEALER = auto()
    DEAL = auto()
    MOVE = auto()
    RESHUFFLE = auto()
    SCORE = auto()
    ANSWER = auto()
    NOTHING = auto()


class State:
    """Applies facts without judging them, so a later fix to the referee cannot spoil a stored game."""

    round: Round  # from the first deal on

    def __init__(self, players: int, rules: Rules) -> None:
        self.cards = cards_for(rules, players)
        self.players = players
        self.rules = rules
        self.sheet = ScoreSheet(players, rules)
        self.events: list[Event] = []
        self.rounds = 0
        self.result: Scored | None = None  # of the last round that ended
        self.due = Due.DEALER
        self.turn: int | None = None  # who has a decision to make

    def copy(self) -> "State":
        twin = copy(self)
        twin.sheet, twin.round, twin.events = self.sheet.copy(), self.round.copy(), [*self.events]
        return twin

    def may_resign(self, seat: int) -> bool:
        return self.turn is not None and (seat in self.sheet.playing or seat in self.sheet.offers)

    def apply(self, event: Event) -> None:
        in_round = True
        match event:
            case Played() if self.due is Due.MOVE:
                self.round.play(event.move)
            case Played(seat, move):
                self.sheet.answer(seat, move == REENTER)
                in_round = False
            case DealerDrawn():
                self.sheet.dealer = event.dealer
                in_round = False
            case Dealt():
                self.rounds += 1
                self.round = Round(event, self.sheet.order_from(event.dealer + 1), self.rules)
            case Reshuffled(stock):
                self.round.restock(stock)
            case Scored(seats, settlement):
                points = dict(zip(seats, settlement.points, strict=True))
                by_seat = [points.get(seat) for seat in range(self.players)]
                self.sheet.score(by_seat, event.closer, settlement.close is Close.CHINCHON)
                self.result = event
                in_round = False
            case Resigned(seat):
                self.sheet.resign(seat)
                if in_round := self.due is Due.MOVE:
                    self.round.resign(seat)
        self.events.append(event)
        self.due = due = self._next_due(in_round)
        self.turn = (
            self.round.turn if due is Due.MOVE else self.sheet.offers[0] if due is Due.ANSWER else None
        )

    def _next_due(self, in_round: bool) -> Due:
        if self.sheet.winner is not None:
            return Due.NOTHING
        if not in_round:
            return Due.ANSWER if self.sheet.offers else Due.DEAL
        if self.round.is_over:
            return Due.SCORE
        return Due.RESHUFFLE if self.round.needs_reshuffle else Due.MOVE

    def fits(self, event: Event) -> bool:
        """Whether a stored fact could follow: the right moment, the right seat, and no card made or lost."""
        match event, self.due:
            case Played(seat, move), Due.MOVE:
                return seat == self.turn and self.round.can_carry_out(move)
            case Played(seat, move), Due.ANSWER:
                return seat == self.turn and move in (REENTER, RETIRE)
            case DealerDrawn(draws, dealer), Due.DEALER:
                return {dealer, *(seat for seat, _ in draws)} <= set(self.sheet.playing)
            case Dealt(dealer, cutter, _, deck), Due.DEAL:
                in_place = dealer == self.sheet.dealer and cutter in self.sheet.playing
                return in_place and Counter(deck) == Counter(self.cards)
            case Reshuffled(stock), Due.RESHUFFLE:
                return Counter(stock) == Counter(self.round.discards[:-1])
            case Scored(seats, settlement), Due.SCORE:
                return (
                    sorted(seats) == self.sheet.playing
                    and event.closer == self.round.closer
                    and all(
                        cards_shown(settlement, number) == Counter(self.round.hands[seat])
                        for number, seat in enumerate(seats)
                    )
                )
            case Resigned(seat), _:
                return self.may_resign(seat)
        return False
