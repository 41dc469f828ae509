"""A hand as its player is shown it. Reasons must agree with that grouping, whatever other is as cheap."""

from collections.abc import Sequence
from typing import NamedTuple

from chinchon.analysis.outs import are_kin, most_grouped
from chinchon.core.cards import Card
from chinchon.core.hands.arranging import best_split, points_after_throwing, without, worth
from chinchon.core.hands.groups import Group, is_group, splits
from chinchon.core.rules import Rules


class Split(NamedTuple):
    groups: tuple[Group, ...]
    loose: tuple[Card, ...]
    points: int

    def group_of(self, card: Card) -> Group | None:
        """Of twins, a loose one is the one that is meant."""
        return None if card in self.loose else next((group for group in self.groups if card in group), None)


class Shown:
    def __init__(self, hand: Sequence[Card], rules: Rules) -> None:
        self._hand, self._rules = hand, rules
        self.split = self._cheapest(hand)

    def after_throwing(self, card: Card) -> Split:
        """The other cards stay where they are, unless it saves points to move them."""
        (groups, loose, _), rules = self.split, self._rules
        if group := self.split.group_of(card):
            rest, place = without(group, card), groups.index(group)
            stands = is_group(rest, rules)
            groups = (*groups[:place], *[rest] * stands, *groups[place + 1 :])
            loose = loose if stands else (*loose, *rest)
        else:
            loose = without(loose, card)
        unmoved = Split(groups, loose, worth(loose, rules))
        return min(unmoved, self._cheapest(without(self._hand, card)), key=lambda split: split.points)

    def with_taken(self, card: Card) -> Split:
        """Likewise: a card that saves nothing by being grouped lies loose."""
        groups, loose, points = self.split
        unmoved = Split(groups, (*loose, card), points + self._rules.value(card))
        return min(unmoved, self._cheapest((*self._hand, card)), key=lambda split: split.points)

    def best_swap(self, card: Card) -> tuple[Card, int]:
        """The throw that leaves fewest points after taking this card, and those. It is no joker."""
        left = points_after_throwing((*self._hand, card), self._rules)
        thrown = min(self._hand, key=lambda each: (self._rules.is_joker(each), left[each]))
        return thrown, left[thrown]

    def groups_more_with(self, card: Card) -> bool:
        return most_grouped((*self._hand, card), self._rules) > most_grouped(self._hand, self._rules)

    def can_group(self, card: Card, others: Sequence[Card]) -> bool:
        """Whether the card is in any group with some of the others, good or bad."""
        return any(mask & 1 for mask in splits((card, *others), self._rules))

    def goes_with(self, card: Card, others: Sequence[Card]) -> bool:
        """A joker goes with any card."""
        wild = any(map(self._rules.is_joker, (card, *others)))
        return wild or any(are_kin(card, other, self._rules) for other in others)

    def is_part(self, cards: Sequence[Card]) -> bool:
        """Whether the cards are shown in one group."""
        return any(set(cards) <= set(group) for group in self.split.groups)

    def _cheapest(self, hand: Sequence[Card]) -> Split:
        best = best_split(hand, self._rules)
        return Split(best.groups, best.loose, best.points)
