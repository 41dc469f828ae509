"""Judging one hand: its cheapest split, and the close that it allows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from chinchon.core.cards import HAND_SIZE, Card, in_pack_order
from chinchon.core.errors import HandError
from chinchon.core.formats.arguments import check_kind, listed
from chinchon.core.hands.groups import Group, is_run, may_close, picked, splits, spread
from chinchon.core.rules import CLASICO, Rules, check_in_pack

_NATURAL_ACE_RUN = tuple(Card(rank, "o") for rank in range(1, HAND_SIZE + 1))


class Close(StrEnum):
    CHINCHON = "chinchon"
    JOKER_RUN = "joker_run"
    ALL_GROUPED = "all_grouped"
    LOOSE = "loose"


@dataclass(frozen=True)
class Arrangement:
    """The split with the fewest loose points. `close` may need another split of the same cards."""

    groups: tuple[Group, ...]
    loose: tuple[Card, ...]
    points: int
    close: Close | None


class Closing(NamedTuple):
    """What a closer shows, and scores before any laying off."""

    close: Close
    groups: tuple[Group, ...]
    loose: tuple[Card, ...]
    points: int
    wins: bool = False


class Throw(NamedTuple):
    card: Card
    kept: tuple[Card, ...]  # the other seven, in pack order
    points: int  # their fewest loose points
    close: Close | None


def best_throws(hand: Iterable[Card], rules: Rules = CLASICO) -> list[Throw]:
    """Of eight cards: the closes, best first, then the throws that leave the fewest points; jokers last."""
    cards = in_pack_order(checked(hand, rules, most=HAND_SIZE + 1))
    if len(cards) <= HAND_SIZE:
        raise HandError("not_eight", count=len(cards))
    closes, left = closings(cards, rules), points_after_throwing(cards, rules)
    order = [*closes, *sorted((card for card in left if card not in closes), key=_by_cheapness(left, rules))]
    return [
        Throw(card, without(cards, card), left[card], closes[card].close if card in closes else None)
        for card in order
    ]


def arrange(hand: Iterable[Card], rules: Rules = CLASICO) -> Arrangement:
    """The best groups of one to seven cards."""
    return best_split(checked(hand, rules, most=HAND_SIZE), rules)


def checked(hand: Iterable[Card], rules: Rules, most: int) -> tuple[Card, ...]:
    check_kind(rules, Rules, "rules")
    cards = listed(hand, "hand")
    check_in_pack(cards, rules)
    if not 1 <= len(cards) <= most:
        raise HandError("hand_size", most=most, count=len(cards))
    return cards


def best_split(hand: Sequence[Card], rules: Rules) -> Arrangement:
    """`arrange` for up to eight cards that are known to be in the pack."""
    cards = in_pack_order(hand)
    found = splits(cards, rules)
    covered = max(found, key=lambda mask: worth(picked(cards, mask), rules))
    loose = picked(cards, ~covered)
    closing = _closing(cards, (1 << len(cards)) - 1, found, rules) if len(cards) == HAND_SIZE else None
    return Arrangement(
        laid_out(cards, found[covered], rules), loose, worth(loose, rules), closing.close if closing else None
    )


def closing_of(hand: Sequence[Card], rules: Rules) -> Closing | None:
    """The best close of seven cards."""
    cards = in_pack_order(hand)
    return _closing(cards, (1 << HAND_SIZE) - 1, splits(cards, rules), rules)


def closings(hand: Sequence[Card], rules: Rules) -> dict[Card, Closing]:
    """For eight cards: each card that can be thrown to close, best first."""
    if not may_close(hand, rules):
        return {}
    cards = in_pack_order(hand)
    found, everything = splits(cards, rules), (1 << len(cards)) - 1
    fewest_grouped = _fewest_grouped(rules)
    spare = 0  # the cards that some split large enough to close leaves out
    for mask in found:
        if mask.bit_count() >= fewest_grouped:
            spare |= ~mask
    if not spare:
        return {}
    options = {
        card: closing
        for index, card in enumerate(cards)
        if spare >> index & 1 and (closing := _closing(cards, everything ^ 1 << index, found, rules))
    }
    ranked = sorted(
        options, key=lambda card: (not options[card].wins, options[card].points, -rules.value(card))
    )
    return {card: options[card] for card in ranked}


def bar(closing: Closing, rules: Rules, *, first_turn: bool, total: int) -> str | None:
    """The code of the house rule that forbids a close which the cards allow."""
    if first_turn and not rules.close_first_lap:
        return "first_lap"
    if not rules.close_over_limit and total + worth(closing.loose, rules) > rules.limit:
        return "close_over_limit"
    return None


def allowed_closings(
    hand: Sequence[Card], rules: Rules, *, first_turn: bool, total: int
) -> dict[Card, Closing]:
    """The `closings` that no house rule forbids."""
    options = closings(hand, rules).items()
    return {card: each for card, each in options if not bar(each, rules, first_turn=first_turn, total=total)}


def points_after_throwing(hand: Sequence[Card], rules: Rules) -> dict[Card, int]:
    """For eight cards: the fewest loose points that throwing each one leaves."""
    left = {mask: worth(picked(hand, ~mask), rules) for mask in splits(hand, rules)}
    cheapest_first = sorted(left, key=left.__getitem__)
    points = {}
    for index, card in enumerate(hand):
        for mask in cheapest_first:
            if not mask >> index & 1:
                points[card] = left[mask] - rules.card_values[card]
                break
    return points


def cheapest_throw(hand: Sequence[Card], rules: Rules) -> Card:
    """The card that leaves the fewest loose points: the higher on a tie, and never a joker."""
    left = points_after_throwing(in_pack_order(hand), rules)
    return min(left, key=_by_cheapness(left, rules))


def _by_cheapness(left: dict[Card, int], rules: Rules) -> Callable[[Card], tuple[bool, int, int, int]]:
    wild, values = rules.wild_cards, rules.card_values
    return lambda card: (card in wild, left[card], -values[card], -card.rank)


def without(hand: Sequence[Card], card: Card) -> tuple[Card, ...]:
    """With two packs a hand can hold a card twice; only one leaves."""
    index = hand.index(card)
    return (*hand[:index], *hand[index + 1 :])


def worth(cards: Iterable[Card], rules: Rules) -> int:
    return sum(map(rules.card_values.__getitem__, cards))


def laid_out(hand: Sequence[Card], masks: Iterable[int], rules: Rules) -> tuple[Group, ...]:
    return tuple([spread(picked(hand, mask), rules) for mask in masks])


def _fewest_grouped(rules: Rules) -> int:
    return 3 if rules.close_sum else HAND_SIZE - 1


def _closing(
    cards: Sequence[Card], kept: int, found: dict[int, tuple[int, ...]], rules: Rules
) -> Closing | None:
    if rules.wild_ace and picked(cards, kept) == _NATURAL_ACE_RUN:
        return _chinchon(_NATURAL_ACE_RUN, rules)
    if kept in found:
        return _bonus(laid_out(cards, found[kept], rules), rules)
    fewest_grouped = _fewest_grouped(rules)
    options = [mask for mask in found if not mask & ~kept and mask.bit_count() >= fewest_grouped]
    if not options:
        return None
    covered = min(options, key=lambda mask: worth(picked(cards, kept ^ mask), rules))
    loose = picked(cards, kept ^ covered)
    if (points := worth(loose, rules)) > rules.close_max:
        return None
    return Closing(Close.LOOSE, laid_out(cards, found[covered], rules), loose, points)


def _bonus(groups: tuple[Group, ...], rules: Rules) -> Closing:
    if len(groups) > 1 or not is_run(groups[0], rules):
        return Closing(Close.ALL_GROUPED, groups, (), rules.all_grouped_points)
    if jokers := sum(map(rules.is_joker, groups[0])):
        return Closing(Close.JOKER_RUN, groups, (), rules.joker_run_points[jokers > 1])
    return _chinchon(groups[0], rules)


def _chinchon(run: Group, rules: Rules) -> Closing:
    return Closing(Close.CHINCHON, (run,), (), rules.chinchon_points or 0, wins=rules.chinchon_points is None)
