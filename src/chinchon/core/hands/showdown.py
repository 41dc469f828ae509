"""The end of a round: showing groups, laying off and counting."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chinchon.core.cards import HAND_SIZE, Card, in_pack_order
from chinchon.core.errors import HandError
from chinchon.core.hands.arranging import Close, best_split, closing_of, laid_out, without, worth
from chinchon.core.hands.groups import Group, is_group, picked, splits
from chinchon.core.hands.obstacles import obstacle
from chinchon.core.rules import CLASICO, MAX_PLAYERS, MIN_PLAYERS, Rules, check_in_pack


class Shown(NamedTuple):
    groups: tuple[Group, ...]  # as first shown, before anything was laid off on them
    loose: tuple[Card, ...]  # the cards that found no place
    points: int


class LayOff(NamedTuple):
    """Hand number `hand` put `card` on group number `group` of hand number `owner`."""

    hand: int
    card: Card
    owner: int
    group: int


@dataclass(frozen=True)
class Settlement:
    close: Close | None
    hands: tuple[Shown, ...]
    lay_offs: tuple[LayOff, ...] = ()

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(shown.points for shown in self.hands)


def settle(hands: Iterable[Iterable[Card]], rules: Rules = CLASICO) -> Settlement:
    """Score a closed round. The closer's hand comes first, then the others in playing order."""
    held = [tuple(hand) for hand in hands]
    if not MIN_PLAYERS <= len(held) <= MAX_PLAYERS:
        raise HandError("hand_count", count=len(held))
    check_in_pack((card for hand in held for card in hand), rules)
    for number, hand in enumerate(held, 1):
        if len(hand) != HAND_SIZE:
            raise HandError("not_seven", number=number, count=len(hand))
    closing = closing_of(held[0], rules)
    if closing is None:
        raise HandError("first_cannot_close", why=obstacle(held[0], rules))

    closer = Shown(closing.groups, closing.loose, closing.points)
    if not allows_laying_off(closing.close, rules):
        others = settle_unclosed(held[1:], rules).hands
        if closing.wins:
            others = tuple(shown._replace(points=0) for shown in others)
        return Settlement(closing.close, (closer, *others))

    table = _Table(rules)
    table.show(closing.groups, closing.loose)
    for hand in held[1:]:
        table.show_and_lay_off(in_pack_order(hand))
    table.go_round()
    shown = [
        Shown(groups, loose, worth(loose, rules))
        for groups, loose in zip(table.shown, table.loose, strict=True)
    ]
    if closing.close is not Close.LOOSE:
        shown[0] = closer
    return Settlement(closing.close, tuple(shown), tuple(table.lay_offs))


def settle_unclosed(hands: Iterable[Sequence[Card]], rules: Rules) -> Settlement:
    """Everyone counts their own loose cards."""
    best = (best_split(hand, rules) for hand in hands)
    return Settlement(None, tuple(Shown(split.groups, split.loose, split.points) for split in best))


def cards_shown(settlement: Settlement, hand: int) -> Counter[Card]:
    """The cards that hand number `hand` held, wherever they went."""
    groups, loose, _ = settlement.hands[hand]
    laid = (step.card for step in settlement.lay_offs if step.hand == hand)
    return Counter([*(card for group in groups for card in group), *loose, *laid])


def allows_laying_off(close: Close | None, rules: Rules) -> bool:
    return close not in (None, Close.CHINCHON) and (
        rules.lay_off == "always" or (rules.lay_off == "loose_close" and close is Close.LOOSE)
    )


_Place = tuple[int, int]  # the owner of a group, and its number among theirs
_Plan = tuple[tuple[_Place, int], ...]  # which cards, as a mask, go on which group


class _Table:
    """The groups on the table while they grow, and what each player still holds."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.shown: list[tuple[Group, ...]] = []
        self.loose: list[tuple[Card, ...]] = []
        self.groups: dict[_Place, Group] = {}
        self.lay_offs: list[LayOff] = []

    def show(self, groups: tuple[Group, ...], loose: tuple[Card, ...]) -> None:
        self.groups.update({(len(self.shown), number): group for number, group in enumerate(groups)})
        self.shown.append(groups)
        self.loose.append(loose)

    def show_and_lay_off(self, hand: tuple[Card, ...]) -> None:
        """Groups and lay-offs are chosen together, since breaking up a group can pay."""
        own, plans = splits(hand, self.rules), self._plans(hand)
        saved = [0]  # by mask
        for value in map(self.rules.value, hand):
            saved += [points + value for points in saved]
        grouped, laid = max(
            ((grouped, laid) for grouped in own for laid in plans if not grouped & laid),
            # On a tie, players keep their own groups whole.
            key=lambda choice: (saved[choice[0] | choice[1]], choice[0].bit_count()),
        )
        self.show(laid_out(hand, own[grouped], self.rules), picked(hand, ~grouped))
        self._carry_out(len(self.shown) - 1, hand, plans[laid])

    def go_round(self) -> None:
        laid_before = -1
        while laid_before < len(self.lay_offs):
            laid_before = len(self.lay_offs)
            for player, loose in enumerate(self.loose):
                self._carry_out(player, loose, self._best_plan(loose))

    def _best_plan(self, cards: tuple[Card, ...]) -> _Plan:
        plans = self._plans(cards)
        return plans[max(plans, key=lambda mask: worth(picked(cards, mask), self.rules))]

    def _plans(self, cards: tuple[Card, ...]) -> dict[int, _Plan]:
        """Every mask of `cards` that can be laid off at once, with one way to do it."""
        plans: dict[int, _Plan] = {0: ()}
        for place, group in self.groups.items():
            if not (additions := list(self._additions(group, cards))):
                continue
            for laid, plan in list(plans.items()):
                for addition in additions:
                    if not laid & addition and laid | addition not in plans:
                        plans[laid | addition] = (*plan, (place, addition))
        return plans

    def _additions(self, group: Group, cards: tuple[Card, ...]) -> Iterator[int]:
        """Every mask of `cards` that the group can take, one card after another."""
        wild = self.rules.wild_cards
        kin = next(card for card in group if card not in wild)
        allowed = [
            index
            for index, card in enumerate(cards)
            if (self.rules.lay_off_jokers if card in wild else card.rank == kin.rank or card.suit == kin.suit)
        ]
        growing, tried = [0], {0}
        for mask in growing:
            for index in allowed:
                if (larger := mask | 1 << index) not in tried:
                    tried.add(larger)
                    if is_group(group + picked(cards, larger), self.rules):
                        growing.append(larger)
                        yield larger

    def _carry_out(self, player: int, cards: tuple[Card, ...], plan: _Plan) -> None:
        for place, mask in plan:
            waiting = picked(cards, mask)
            while waiting:  # in an order in which each card fits when its turn comes
                card = next(card for card in waiting if is_group((*self.groups[place], card), self.rules))
                waiting = without(waiting, card)
                self.groups[place] += (card,)
                self.loose[player] = without(self.loose[player], card)
                self.lay_offs.append(LayOff(player, card, *place))
