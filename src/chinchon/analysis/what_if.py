"""A decision as it would have been without one of its facts, and what the evaluation makes of that."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from chinchon.analysis.outs import Outs, are_kin
from chinchon.bots.counting import thirds
from chinchon.bots.evaluation import evaluate
from chinchon.core.cards import Card
from chinchon.core.hands.arranging import best_split
from chinchon.core.play.moves import Action, Move
from chinchon.core.play.view import View
from chinchon.core.rules import Rules

_GROUPS, _LINK = 30, 2  # how far from idle these make a card, in points
_ROOMY = 0.75  # the share of the limit that leaves nobody in danger


class Decision(NamedTuple):
    """Every change gives another position that the seat could have met."""

    view: View
    played: Move
    better: Move
    credit: int = 0  # points taken off the seat's total for the move played

    def gap(self, effort: int) -> float:
        """How much more chance of winning the better move has."""
        if self.credit:
            credited = self._with_totals_less(self.credit, {self.view.seat}).view
            return _chances(self.view, effort, self.better)[0] - _chances(credited, effort, self.played)[0]
        better, played = _chances(self.view, effort, self.better, self.played)
        return better - played

    def with_idle(self, card: Card, value: int) -> Self:
        """In place of this card, one of about that value that goes with nothing in the hand."""
        view, rules = self.view, self.view.rules
        others, outs = [each for each in view.hand if each != card], Outs(view)
        loose = best_split(others, rules).loose
        rivals = [each for cards in view.known_cards for each in cards if each not in (card, *view.hand)]

        def unlikeness(new: Card) -> float:
            groups = len(best_split([*others, new], rules).loose) <= len(loose)
            links = outs.copies([third for each in loose for third in thirds(new, each, rules)])
            feeds = sum(are_kin(new, each, rules) for each in rivals)
            return _GROUPS * groups + _LINK * (links + feeds) + abs(rules.value(new) - value)

        unseen = [new for new in outs.live if new != card and new not in view.hand]
        return self.with_card(card, min(unseen, key=unlikeness)) if unseen else self

    def with_card(self, card: Card, new: Card) -> Self:
        """An unseen card changes places with this one, wherever the seat saw it."""
        view = self.view

        def changed(cards: Sequence[Card]) -> tuple[Card, ...]:
            return tuple(new if each == card else each for each in cards)

        history = tuple(step._replace(card=new) if step.card == card else step for step in view.history)
        # Of twins, only the one that was to be thrown or taken changes.
        if card in view.hand and card in (self.played.card, self.better.card):
            place = view.hand.index(card)
            view = replace(view, hand=(*view.hand[:place], new, *view.hand[place + 1 :]), history=history)
        else:
            view = replace(view, discards=changed(view.discards), history=history)
        played, better = (move._replace(card=new) if move.card == card else move for move in self[1:3])
        return self._replace(view=view, played=played, better=better)

    def with_unseen(self, cards: Collection[Card]) -> Self:
        """These cards, which were seen to go, could still come."""
        changed = self
        for card in cards:
            changed = changed.with_idle(card, self.view.rules.value(card))
        return changed

    def with_gone(self, cards: Collection[Card]) -> Self:
        """These unseen cards lie at the bottom of the discards."""
        view, unseen = self.view, Outs(self.view).unseen
        gone = [card for card in cards for _ in range(unseen[card])][: max(view.stock_size - 1, 0)]
        discards, stock_size = (*gone, *view.discards), view.stock_size - len(gone)
        return self._replace(view=replace(view, discards=discards, stock_size=stock_size))

    def with_room(self) -> Self:
        """Everyone is as far apart as before, and further from the limit."""
        view = self.view
        excess = view.scores[view.seat or 0] - round((1 - _ROOMY) * view.rules.limit)
        return self._with_totals_less(max(excess, 0), set(view.playing))

    def with_no_close(self) -> Self:
        return self._replace(better=self.better._replace(action=Action.DISCARD))

    def with_no_laying_off(self) -> Self:
        rules = Rules.from_dict(self.view.rules.to_dict() | {"lay_off": "never"})
        return self._replace(view=replace(self.view, rules=rules))

    def _with_totals_less(self, points: int, seats: Collection[int | None]) -> Self:
        scores = tuple(total - points * (seat in seats) for seat, total in enumerate(self.view.scores))
        return self._replace(view=replace(self.view, scores=scores))


def _chances(view: View, effort: int, *moves: Move) -> list[float]:
    figures = evaluate(replace(view, legal_moves=tuple(dict.fromkeys(moves))), 0, effort)
    chances = {each.move: each.chance for each in figures}
    return [chances[move] for move in moves]
