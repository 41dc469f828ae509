"""A state that one seat could not tell from the real one, made from its view alone."""

from collections import Counter
from random import Random

from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.hands.showdown import cards_shown
from chinchon.core.play.events import Dealt
from chinchon.core.play.round import Round
from chinchon.core.play.state import Due, State
from chinchon.core.play.view import View

_TRIES = 20


def sampled_state(view: View, random: Random) -> State:
    state = State(len(view.scores), view.rules)
    sheet = state.sheet
    sheet.totals, sheet.playing, sheet.resigned = [*view.scores], [*view.playing], [*view.resigned]
    sheet.reentries_used, sheet.offers = [*view.reentries_used], [*view.offers]
    sheet.dealer, sheet.reentry_total = view.dealer, view.reentry_total
    sheet.winner, sheet.placings = view.winner, view.placings
    sheet.recall(view.rows, view.result.seats[0] if view.result else view.dealer + 1)
    state.round, state.rounds = _sampled_round(view, state.cards, random), view.round
    state.dealer_draw, state.turn = view.dealer_draw, view.turn
    state.result, state.ended = view.result, state.round if view.result else None
    state.due = Due.NOTHING if view.winner is not None else Due.ANSWER if view.offers else Due.MOVE
    return state


def _sampled_round(view: View, deck: tuple[Card, ...], random: Random) -> Round:
    holders = view.result.seats if view.result else view.playing
    order = sorted(holders, key=lambda seat: (seat - view.dealer - 1) % len(view.scores))
    for _ in range(_TRIES):
        hidden = _Hidden(view, deck, order, random)
        if not hidden.strained:
            break
    cards = Round(Dealt(view.dealer, view.cutter, 0, deck), order)
    cards.hands, cards.stock, cards.aside = hidden.dealt()
    if view.seat is not None and view.hand:
        cards.hands[view.seat] = [*view.hand]
    cards.discards, cards.history = [*view.discards], [*view.history]
    steps = Counter(step.action for step in view.history)
    cards.turns, cards.reshuffles = steps["discard"] + steps["close"], steps["reshuffle"]
    cards.closer = view.result.closer if view.result else None
    cards.turn = view.turn if view.turn in order else order[0]
    return cards


class _Hidden:
    """Follows the round with each face-down card known only by its source: the deal, or a reshuffle.

    The source of a card that has twins is a guess. A wrong guess can leave a later card with none,
    which is mended by a swap and makes the result `strained`.
    """

    def __init__(self, view: View, deck: tuple[Card, ...], order: list[int], random: Random) -> None:
        steps = view.history
        if steps[0].action != "turn_up":
            raise ValueError("The view must hold the history of the whole round.")
        self.strained, self._random, self._order = False, random, order
        self._sources = [[*deck]]
        seats = [*order, *(step.seat for step in steps if step.action == "resign" and step.seat is not None)]
        self._unknown = {seat: [0] * HAND_SIZE for seat in seats}  # the source of each card
        self._known: dict[int, list[Card]] = {seat: [] for seat in seats}

        pile: list[Card] = []
        for action, seat, card in steps:
            if action == "turn_up":
                if card:
                    self._turn_up(card, seat)
                    pile.append(card)
            elif seat is None:
                self._sources.append(pile[:-1])
                del pile[:-1]
            elif action == "draw":
                self._unknown[seat].append(len(self._sources) - 1)
            elif action == "take":
                self._known[seat].append(pile.pop())
            elif card:
                self._show(seat, Counter([card]))
                self._known[seat].remove(card)
                pile.append(card)
        self._shown = {view.seat: Counter(view.hand)} if view.seat is not None and view.hand else {}
        if view.result:
            self._shown = {
                seat: cards_shown(view.result.settlement, n) for n, seat in enumerate(view.result.seats)
            }
        for seat, cards in self._shown.items():
            self._show(seat, cards)

    def _turn_up(self, card: Card, seat: int | None) -> None:
        """In a position that was laid out, a card is turned up for a seat to show that it holds it."""
        if seat is None:
            self._sources[0].remove(card)
        else:
            self._show(seat, Counter([*self._known[seat], card]))
            self._known[seat].remove(card)

    def _show(self, seat: int, cards: Counter[Card]) -> None:
        unknown = self._unknown[seat]
        for card in (cards - Counter(self._known[seat])).elements():
            fitting = [source for source in unknown if card in self._sources[source]]
            source = self._random.choice(fitting or unknown)
            if not fitting:
                self.strained = True
                other = next(cards for cards in self._sources if card in cards)
                other[other.index(card)], self._sources[source][0] = self._sources[source][0], card
            self._sources[source].remove(card)
            unknown.remove(source)
            self._known[seat].append(card)

    def dealt(self) -> tuple[dict[int, list[Card]], list[Card], list[Card]]:
        """The hands, the stock, and the cards that lie aside."""
        for cards in self._sources:
            self._random.shuffle(cards)
        held = {
            seat: [*known, *(self._sources[source].pop() for source in self._unknown[seat])]
            for seat, known in self._known.items()
        }
        hands = {
            seat: [*self._shown[seat].elements()] if seat in self._shown else held[seat]
            for seat in self._order
        }
        aside = [
            card for seat in held for card in (Counter(held[seat]) - Counter(hands.get(seat))).elements()
        ]
        return hands, self._sources[-1], aside
