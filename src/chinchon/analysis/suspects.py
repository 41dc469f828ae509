"""The facts that could make one move worse than another, the most particular first."""

from collections.abc import Iterator

from chinchon.analysis.outs import PROMISING, Outs
from chinchon.analysis.phrasing import Phrase, counted, hopes
from chinchon.analysis.suspect import Kind, Suspect, gone, idle
from chinchon.analysis.throws import Throws
from chinchon.analysis.what_if import Decision
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import spoken
from chinchon.core.hands.arranging import Close, Closing, best_split, points_after_throwing, without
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


def closing_gain(closing: Closing) -> Phrase:
    if closing.wins:
        return Phrase("close_to_win")
    return Phrase("close_loose" if closing.close is Close.LOOSE else "close_bonus", points=closing.points)


def _of_leaving(view: View) -> Iterator[Suspect]:
    top, rules, outs = view.discards[-1], view.rules, Outs(view)
    eight, value, card = (*view.hand, top), rules.value(top), spoken([top])
    split, left = best_split(eight, rules), points_after_throwing(eight, rules)
    before, after = best_split(view.hand, rules).points, min(left.values())
    falls = [Phrase("fewer_points", before=before, after=after)] if after < before else []
    if closes := [closing for thrown, closing in view.allowed_closings(eight).items() if thrown != top]:
        kind: Kind = "missed_win" if closes[0].wins else "missed_take"
        yield Suspect(
            kind, Phrase("left_close", card=card), [closing_gain(closes[0])], [top], idle(top, _DEAR)
        )
    if rules.is_joker(top):
        yield Suspect("joker", Phrase("left_joker"), [Phrase("take_joker")], [top], idle(top, _DEAR))
        return
    if group := next((group for group in split.groups if top in group), None):
        fault = Phrase("left_group", card=card, others=spoken(without(group, top)))
        yield Suspect("missed_take", fault, falls or [Phrase("more_grouped")], group, idle(top, value))
    if len(part := outs.chinchon_part(eight, top)) >= PROMISING:
        gain = Phrase("towards_chinchon", count=len(part))
        yield Suspect("lost_chinchon", Phrase("left_suit", card=card), [gain], part, idle(top, value))
    if pair := next((pair for pair in outs.pairs(split.loose) if top in pair.cards and pair.live), None):
        fault = Phrase("left_pair", card=card, other=spoken(without(pair.cards, top)))
        gain = Phrase("pair_waits", outs=counted(pair.live, outs))
        yield Suspect("missed_take", fault, [gain, *falls], [*pair.cards, *pair.live], idle(top, value))
    if falls:
        spare = min(left, key=left.__getitem__)
        fault = Phrase("left_low", card=card, dear=spoken([spare]))
        yield Suspect("missed_take", fault, falls, [top, spare], idle(top, _DEAR))


def _of_taking(view: View) -> Iterator[Suspect]:
    top, outs = view.discards[-1], Outs(view)
    loose, card = best_split((*view.hand, top), view.rules).loose, spoken([top])
    helpful = outs.grouping(view.hand)
    gain = hopes(helpful, outs) or [Phrase("fresh_card")]
    if top in loose:
        pairs = [pair for pair in outs.pairs(loose) if top in pair.cards]
        if pairs and not pairs[0].live:
            (cards, _, dead, _), *_ = pairs
            fault = Phrase("took_dead", len(dead), pair=spoken(cards), gone=spoken(dead))
            yield Suspect("dead_cards", fault, gain, [*cards, *dead], lambda each: each.with_unseen(dead))
        fault = Phrase("took_pair" if pairs else "took_idle", card=card, points=view.rules.value(top))
    else:
        fault = Phrase("took_surplus", card=card)
    if hoped := [*helpful, *outs.jokers]:
        yield Suspect("idle_take", fault, gain, [top], lambda each: each.with_card(top, hoped[0]))
        yield Suspect("idle_take", fault, gain, [top], gone(hoped))
    else:
        yield Suspect("idle_take", fault, gain, [top], idle(top, 1))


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
    if total + closing.points > view.rules.limit:
        fault = Phrase("closed_over", total=total, points=closing.points, limit=view.rules.limit)
        yield Suspect("near_limit", fault, [Phrase("stay_in")], closing.loose, Decision.with_room)
    kept = without(view.hand, thrown)
    if better := outs.bettering(kept, closing):
        best = next(iter(better.values()))
        cards = [
            card for card, each in better.items() if (each.wins, each.points) == (best.wins, best.points)
        ]
        fault = Phrase("closed_short_of_win" if best.wins else "closed_early", points=closing.points)
        gain = Phrase(
            "would_win" if best.wins else "would_score", outs=counted(cards, outs), points=best.points
        )
        yield Suspect("early_close", fault, [gain], cards, gone(better))
    part = max((outs.chinchon_part(kept, card) for card in kept), key=len)
    if len(part) >= PROMISING:
        suit = [card for card in outs.live if card.suit == part[0].suit]
        gain = Phrase("towards_chinchon", count=len(part))
        yield Suspect("lost_chinchon", Phrase("closed_on_suit"), [gain], part, gone(suit))


def _of_closing_dear(view: View, closer: Card, other: Card) -> Iterator[Suspect]:
    made, best = view.allowed_closings()[closer], view.allowed_closings()[other]
    if best.wins:
        yield Suspect(
            "missed_win", Phrase("passed_win"), [closing_gain(best)], best.groups[0], lambda same: same
        )
    if (excess := made.points - best.points) > 0:
        fault = Phrase("closed_dear", points=made.points)
        yield Suspect(
            "dear_close", fault, [closing_gain(best)], made.loose, lambda each: each._replace(credit=excess)
        )
    yield Suspect(
        "dear_close", Phrase("closed_open"), [Phrase("lays_better")], [], Decision.with_no_laying_off
    )
