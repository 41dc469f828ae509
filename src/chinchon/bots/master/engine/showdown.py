"""Showing the hands after a close, laying off, and the points that result."""

from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled, exported, highest_bit, lowest_bit
from chinchon.bots.master.backend.structs import Ints, Struct, struct
from chinchon.bots.master.engine.cards import (
    JOKER,
    LAY_AFTER_LOOSE,
    LAY_ALWAYS,
    NATURALS,
    RANK,
    SEATS,
    SUIT_WIDTH,
    Hand,
    PackedRules,
    copies_in,
    jokers_in,
    kinds_in,
    ranks_in,
    within,
    without_card,
)
from chinchon.bots.master.engine.groups import (
    ALL_GROUPED,
    CHINCHON,
    JOKER_RUN,
    NO_CLOSE,
    Groups,
    arrange,
    can_pair,
    close_of,
    is_run,
    left_over,
    list_groups,
    partners,
    total_of,
)


@struct
class Showdown(Struct):
    """The hands go in, closer first; the points come out. The rest is working space."""

    hands: int
    once: Annotated[Ints, SEATS]
    twice: Annotated[Ints, SEATS]
    points: Annotated[Ints, SEATS]
    groups: Groups
    shown: int
    naturals: Annotated[Ints, 2 * SEATS]
    jokers: Annotated[Ints, 2 * SEATS]
    size: Annotated[Ints, 2 * SEATS]
    run: Annotated[Ints, 2 * SEATS]
    loose: Annotated[Ints, 8]
    path: Annotated[Ints, 8]  # each step is 8 * group + the place of a card in `loose`
    best_path: Annotated[Ints, 8]


@compiled
def _fits(rules: PackedRules, show: Showdown, group: int, card: int) -> bool:
    naturals, size = show.naturals[group], show.size[group] + 1
    if size > (rules.ranks if show.run[group] else rules.set_max):
        return False
    if card == JOKER:
        return bool(rules.lay_off_jokers and show.jokers[group] < rules.jokers_per_group)
    low = lowest_bit(naturals)
    if not show.run[group]:
        return card % SUIT_WIDTH == low % SUIT_WIDTH
    if card // SUIT_WIDTH != low // SUIT_WIDTH or naturals >> card & 1:
        return False
    return bool(max(highest_bit(naturals), card) - min(low, card) < size)


@compiled
def _placeable(show: Showdown, hand: Hand) -> int:
    """Every kind of card in the hand that could come to fit a group, and a few more."""
    held, cards = hand[0] & NATURALS, 1 << JOKER
    for group in range(show.shown):
        naturals = show.naturals[group]
        if show.run[group]:
            reached, step = 0, 1 + show.jokers[group] + (hand[0] >> JOKER)
            while reached != naturals:
                reached, naturals = naturals, naturals | within(naturals, step) & held
            cards |= naturals
        else:
            cards |= ranks_in(naturals) * RANK
    return cards & kinds_in(hand)


@compiled
def _put(show: Showdown, step: int, sign: int) -> None:
    group, card = step >> 3, show.loose[step & 7]
    show.size[group] += sign
    if card == JOKER:
        show.jokers[group] += sign
    elif show.run[group]:
        show.naturals[group] ^= 1 << card


@compiled
def _plan_lay_off(rules: PackedRules, show: Showdown, loose: Hand, kinds: int) -> tuple[int, int]:
    """The most points that these kinds of loose card can lay off, and the steps of `best_path` it takes."""
    count = 0
    while kinds:
        for _ in range(copies_in(loose, lowest_bit(kinds))):
            show.loose[count] = lowest_bit(kinds)
            count += 1
        kinds &= kinds - 1

    most = steps = laid = used = depth = step = 0
    while True:
        if step < 8 * show.shown and steps < count:
            place = step & 7
            if place >= count:
                step += 8 - place
            elif used >> place & 1 or not _fits(rules, show, step >> 3, show.loose[place]):
                step += 1
            else:
                _put(show, step, 1)
                show.path[depth] = step
                depth += 1
                used |= 1 << place
                laid += rules.value[show.loose[place]]
                if laid > most:
                    most, steps = laid, depth
                    for i in range(depth):
                        show.best_path[i] = show.path[i]
                step -= place  # the group has grown, so its earlier cards may fit now
        elif depth:
            depth -= 1
            step = show.path[depth]
            _put(show, step, -1)
            used ^= 1 << (step & 7)
            laid -= rules.value[show.loose[step & 7]]
            step += 1
        else:
            return most, steps


@compiled
def _lay_off(rules: PackedRules, show: Showdown, player: int) -> bool:
    loose = show.once[player], show.twice[player]
    _, steps = _plan_lay_off(rules, show, loose, _placeable(show, loose))
    for i in range(steps):
        _put(show, show.best_path[i], 1)
        loose = without_card(loose, show.loose[show.best_path[i] & 7])
    show.once[player], show.twice[player] = loose
    return steps > 0


@compiled
def _show(rules: PackedRules, show: Showdown, player: int, close: int, laying: bool) -> None:
    """Put down the player's best groups, and leave only the loose cards in the hand."""
    groups = show.groups
    hand = show.once[player], show.twice[player]
    total, jokers = total_of(rules, hand), jokers_in(rules, hand)
    fewest, chosen = NO_CLOSE, (0, 0)
    placeable = _placeable(show, left_over(rules, groups, 0, 0, hand)) | ~NATURALS
    for first in range(list_groups(rules, groups, 1, hand, 0) - 1, -1, -1):
        for second in range(partners(groups, first)):
            if second and not can_pair(groups, first, second, hand[1], jokers):
                continue
            points = total - groups.points[first] - groups.points[second]
            if player == 0 and close_of(rules, groups, first, second, points) != close:
                continue
            if player and laying:
                loose = left_over(rules, groups, first, second, hand)
                if points - total_of(rules, (loose[0] & placeable, loose[1] & placeable)) < fewest:
                    points -= _plan_lay_off(rules, show, loose, kinds_in(loose) & placeable)[0]
            if points < fewest:
                fewest, chosen = points, (first, second)
    show.once[player], show.twice[player] = left_over(rules, groups, chosen[0], chosen[1], hand)
    if player and laying:
        _lay_off(rules, show, player)
    for group in chosen:
        if group:
            show.naturals[show.shown] = groups.once[group]
            show.jokers[show.shown] = groups.jokers[group]
            show.size[show.shown] = groups.size[group]
            show.run[show.shown] = is_run(groups.once[group])
            show.shown += 1


@compiled
def bonus(rules: PackedRules, close: int, jokers: int) -> int:
    """What a close scores before any laying off."""
    if close == JOKER_RUN:
        return rules.one_joker_run_points if jokers == 1 else rules.more_jokers_run_points
    if close == ALL_GROUPED:
        return rules.all_grouped_points
    return rules.chinchon_points if close == CHINCHON else close


@exported
def settle(rules: PackedRules, show: Showdown, closed: bool) -> int:
    """Score the hands and return the close."""
    hand = show.once[0], show.twice[0]
    close = arrange(rules, show.groups, hand, False)[1] if closed else NO_CLOSE
    if close in (CHINCHON, NO_CLOSE):
        for player in range(show.hands):
            points = arrange(rules, show.groups, (show.once[player], show.twice[player]), False)[0]
            show.points[player] = 0 if close == CHINCHON and rules.chinchon_wins else points
    else:
        laying = rules.lay_off == LAY_ALWAYS or (rules.lay_off == LAY_AFTER_LOOSE and close > 0)
        show.shown = 0
        for player in range(show.hands):
            _show(rules, show, player, close, laying)
        while laying:
            laying = False
            for player in range(show.hands):
                laying |= _lay_off(rules, show, player)
        for player in range(show.hands):
            show.points[player] = total_of(rules, (show.once[player], show.twice[player]))
    if close < 0:
        show.points[0] = bonus(rules, close, jokers_in(rules, hand))
    return close
