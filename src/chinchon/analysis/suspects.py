"""The facts that could make one move worse than another, the most particular first."""

from collections.abc import Iterator

from chinchon.analysis.outs import PROMISING, Outs, merit, most_grouped
from chinchon.analysis.phrasing import Phrase, counted
from chinchon.analysis.reasons import (
    bonus_in_reach,
    closing_gain,
    completing,
    hopes_of_a_draw,
    pair_by_taking,
    points_by_taking,
)
from chinchon.analysis.shown import Shown
from chinchon.analysis.suspect import Kind, Suspect, gone, idle
from chinchon.analysis.throws import Throws
from chinchon.analysis.what_if import Decision
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import spoken
from chinchon.core.hands.arranging import Close, Closing, closing_of, without
from chinchon.core.hands.groups import is_group
from chinchon.core.play.moves import TAKE, Action
from chinchon.core.play.view import View

_DEAR = 12  # points


def suspects(decision: Decision) -> Iterator[Suspect]:
    view, played, better, _ = decision
    if not (played.card and better.card):
        return _of_leaving(view) if better == TAKE else _of_taking(view)
    if played.action is Action.CLOSE:
        second = _of_closing_dear if better.action is Action.CLOSE else _of_closing_early
        return second(view, played.card, better.card)
    if better.action is Action.CLOSE:
        return _of_playing_on(view, played.card, better.card)
    return Throws(view, played.card, better.card).suspects()


def _of_leaving(view: View) -> Iterator[Suspect]:
    top, rules, outs, shown = view.discards[-1], view.rules, Outs(view), Shown(view.hand, view.rules)
    value, card, falls = rules.value(top), spoken([top]), points_by_taking(view)
    if closing := _close_by_taking(view):
        kind: Kind = "missed_win" if closing.wins else "missed_take"
        yield Suspect(kind, Phrase("left_close", card=card), [closing_gain(closing)], [top], idle(top, _DEAR))
    if rules.is_joker(top):
        gains = [Phrase("take_joker")] if rules.jokers_per_group != 0 else falls
        yield Suspect("joker", Phrase("left_joker"), gains, [top], idle(top, _DEAR))
        return
    if group := shown.with_taken(top).group_of(top):
        fault = Phrase("left_group", card=card, others=spoken(without(group, top)))
        gains = falls or [Phrase("more_grouped")] * shown.groups_more_with(top)
        yield Suspect("missed_take", fault, gains, group, idle(top, value))
    part = outs.nearest_chinchon((*view.hand, top))
    if len(part) >= PROMISING and len(part) > len(outs.nearest_chinchon(view.hand)):
        gain = Phrase("towards_chinchon", count=len(part))
        yield Suspect("lost_chinchon", Phrase("left_suit", card=card), [gain], part, idle(top, value))
    if not group and (pair := pair_by_taking(view)) and pair.live:
        fault = Phrase("left_pair", card=card, other=spoken(without(pair.cards, top)))
        gains = [completing(pair, view), *falls]
        yield Suspect("missed_take", fault, gains, [*pair.cards, *pair.live], idle(top, value))
    if falls:
        spare, _ = shown.best_swap(top)
        fault = Phrase("left_low", card=card, dear=spoken([spare]))
        yield Suspect("missed_take", fault, falls, [top, spare], idle(top, _DEAR))


def _close_by_taking(view: View) -> Closing | None:
    """The best close that the face-up card allows, unless the hand has one as good without it."""
    top = view.discards[-1]
    closes = view.allowed_closings((*view.hand, top)).values()
    best, own = next(iter(closes), None), closing_of(view.hand, view.rules)
    return best if best and (not own or merit(best) > merit(own)) else None


def _of_taking(view: View) -> Iterator[Suspect]:
    top, outs, shown = view.discards[-1], Outs(view), Shown(view.hand, view.rules)
    card, gain, loose = spoken([top]), hopes_of_a_draw(view), shown.split.loose
    if not shown.groups_more_with(top) and not shown.with_taken(top).group_of(top):
        if (pair := pair_by_taking(view)) and not pair.live:
            cards, _, dead, _ = pair
            fault = Phrase("took_dead", len(dead), pair=spoken(cards), gone=spoken(dead))
            yield Suspect("dead_cards", fault, gain, [*cards, *dead], lambda each: each.with_unseen(dead))
        code = "took_idle" if loose and not shown.goes_with(top, loose) else "took_pair"
        fault = Phrase(code, card=card, points=view.rules.value(top))
    elif any(_does_more(view, new, top) for new in (*outs.live, *outs.jokers)):
        fault = Phrase("took_surplus", card=card)
    else:
        return
    if hoped := [*outs.grouping(view.hand), *outs.jokers]:
        yield Suspect("idle_take", fault, gain, [top], lambda each: each.with_card(top, hoped[0]))
        yield Suspect("idle_take", fault, gain, [top], gone(hoped))
    else:
        yield Suspect("idle_take", fault, gain, [top], idle(top, 1))


def _does_more(view: View, new: Card, top: Card) -> bool:
    """Whether it leaves the hand fewer points than the face-up card does, or more cards grouped."""
    shown = Shown(view.hand, view.rules)
    mine, theirs = (most_grouped((*view.hand, card), view.rules) for card in (new, top))
    return mine > theirs or shown.best_swap(new)[1] < shown.best_swap(top)[1]


def _of_playing_on(view: View, thrown: Card, closer: Card) -> Iterator[Suspect]:
    closing = view.allowed_closings()[closer]
    gain = [closing_gain(closing)]
    if closing.wins:
        yield Suspect("missed_win", Phrase("passed_win"), gain, closing.groups[0], Decision.with_no_close)
        return
    gain.append(Phrase("others_pay"))
    throws = [] if thrown == closer else list(Throws(view, thrown, closer).suspects())
    # To spoil the hand as well is the worse fault, so it is told first.
    spoilt = [each for each in throws if each.kind in ("joker", "broke_group")]

    def both(other: Suspect) -> Suspect:
        fault = Phrase("passed_close_and", also=other.fault)
        return Suspect(
            "missed_close", fault, gain, other.cards, lambda each: other.removed(each.with_no_close())
        )

    yield from map(both, spoilt)
    yield Suspect("missed_close", Phrase("passed_close"), gain, [], Decision.with_no_close)
    yield from (both(other) for other in throws if other not in spoilt)


def _of_closing_early(view: View, closer: Card, thrown: Card) -> Iterator[Suspect]:
    closing, outs, total = view.allowed_closings()[closer], Outs(view), view.scores[view.seat or 0]
    kept, limit = without(view.hand, thrown), view.rules.limit
    if total + closing.points > limit:
        fault = Phrase("closed_over", total=total, points=closing.points, limit=limit)
        cheaper = any(merit(each) > merit(closing) for each in outs.closing(kept).values())
        yield Suspect("near_limit", fault, [Phrase("stay_in")] * cheaper, closing.loose, Decision.with_room)
    if better := outs.bettering(kept, closing):
        gain, cards = bonus_in_reach(better, outs)
        code = "closed_short_of_win" if gain.code == "would_win" else "closed_early"
        yield Suspect("early_close", Phrase(code, points=closing.points), [gain], cards, gone(better))
    if len(part := outs.nearest_chinchon(kept)) >= PROMISING and closing.close is not Close.CHINCHON:
        suit = [card for card in outs.live if card.suit == part[0].suit]
        gain = Phrase("towards_chinchon", count=len(part))
        yield Suspect("lost_chinchon", Phrase("closed_on_suit"), [gain], part, gone(suit))


def _of_closing_dear(view: View, closer: Card, other: Card) -> Iterator[Suspect]:
    made, best = view.allowed_closings()[closer], view.allowed_closings()[other]
    gain = [closing_gain(best)]
    if made.wins:
        return
    if best.wins:
        yield Suspect("missed_win", Phrase("passed_win"), gain, best.groups[0], lambda same: same)
    if (excess := made.points - best.points) > 0:
        fault = Phrase("closed_dear", points=made.points)
        yield Suspect("dear_close", fault, gain, made.loose, lambda each: each._replace(credit=excess))
    wide, narrow = _fitting(view, made), _fitting(view, best)
    if opened := [card for card in wide if card not in narrow]:
        fault = Phrase("closed_open", outs=counted(opened, Outs(view)))
        gain = [Phrase("lays_better")] if len(narrow) < len(wide) else gain
        yield Suspect("dear_close", fault, gain, opened, Decision.with_no_laying_off)


def _fitting(view: View, closing: Closing) -> list[Card]:
    """The unseen natural cards that a rival could lay off on the closer's groups."""
    rules = view.rules
    allowed = rules.lay_off == "always" or (rules.lay_off == "loose_close" and closing.close is Close.LOOSE)
    groups = closing.groups if allowed and closing.close is not Close.CHINCHON else ()
    return [card for card in Outs(view).live if any(is_group((*group, card), rules) for group in groups)]
