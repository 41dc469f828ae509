"""What a move does for the hand, in a player's words. Every sentence is a fact that favours the move."""

from collections.abc import Iterator, Sequence
from itertools import islice

from chinchon.analysis.outs import PROMISING, Outs, Pair, merit
from chinchon.analysis.phrasing import Phrase, counted, hopes, in_points
from chinchon.analysis.shown import Shown
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import OR, spoken
from chinchon.core.hands.arranging import Close, Closing, bar, best_split, closing_of, without
from chinchon.core.hands.groups import is_run
from chinchon.core.play.moves import DRAW, TAKE, Action, Move
from chinchon.core.play.view import View

_MOST_SENTENCES = 2


def merits(view: View, move: Move) -> list[Phrase]:
    """`move` is one of the view's legal moves. There is always something to say."""
    if move.card:
        facts = (_closing if move.action is Action.CLOSE else _throwing)(view, move.card)
    elif move in (DRAW, TAKE):
        facts = _taking(view) if move == TAKE else _drawing(view)
    else:
        return [Phrase(move.action.value, total=view.reentry_total)]
    return list(islice(facts, _MOST_SENTENCES)) or [Phrase("take_known")]


def closing_gain(closing: Closing) -> Phrase:
    if closing.wins:
        return Phrase("close_to_win")
    return Phrase("close_loose" if closing.close is Close.LOOSE else "close_bonus", points=closing.points)


def points_by_taking(view: View) -> list[Phrase]:
    shown = Shown(view.hand, view.rules)
    before, (_, after) = shown.split.points, shown.best_swap(view.discards[-1])
    return [Phrase("fewer_points", before=before, after=in_points(after))] if after < before else []


def pair_by_taking(view: View) -> Pair | None:
    """The liveliest that the face-up card makes with a loose card."""
    top, outs = view.discards[-1], Outs(view)
    pairs = [pair for card in best_split(view.hand, view.rules).loose for pair in outs.pairs((card, top))]
    return max(pairs, key=lambda pair: pair.copies, default=None)


def hopes_of_a_draw(view: View) -> list[Phrase]:
    shown, outs = Shown(view.hand, view.rules), Outs(view)
    if waiting := hopes(view.hand, outs):
        return waiting
    points = shown.split.points
    if lower := [card for card in (*outs.live, *outs.jokers) if shown.best_swap(card)[1] < points]:
        return [Phrase("draw_lower", points=in_points(points), outs=counted(lower, outs))]
    return [Phrase("draw_hidden")]


def bonus_in_reach(better: dict[Card, Closing], outs: Outs) -> tuple[Phrase, list[Card]]:
    """The best of these closes, and the cards that bring it."""
    best = next(iter(better.values()))
    cards = [card for card, each in better.items() if merit(each) == merit(best)]
    code = "would_win" if best.wins else "would_score"
    return Phrase(code, outs=counted(cards, outs), points=best.points), cards


def regrouping(view: View, card: Card) -> list[Phrase]:
    """How the hand is arranged anew when a grouped card goes, which the screen does not show."""
    shown, wild = Shown(view.hand, view.rules), view.rules.wild_cards
    for group in shown.after_throwing(card).groups:
        if not shown.is_part(group):
            naturals = [each for each in group if each not in wild]
            if len(naturals) == len(group) - 1 and not shown.is_part(naturals):
                return [Phrase("move_joker", cards=spoken(naturals))]
            return [Phrase("regroup", cards=spoken(group))]
    return []


def sparing(view: View, card: Card) -> list[Phrase]:
    """That the hand has no use for the card, if so."""
    shown, named = Shown(view.hand, view.rules), spoken([card])
    if shown.split.group_of(card):
        groups, loose, _ = shown.after_throwing(card)
        stand = (len(groups), loose) == (len(shown.split.groups), shown.split.loose)
        stand = stand and all(map(shown.is_part, groups))
        return [Phrase("spare_grouped", card=named)] if stand else []
    others, loose = without(view.hand, card), without(shown.split.loose, card)
    if not shown.goes_with(card, others):
        return [Phrase("spare_idle", card=named)]
    return [Phrase("spare_alone", card=named)] if loose and not shown.goes_with(card, loose) else []


def completing(pair: Pair, view: View) -> Phrase:
    group = (*pair.cards, pair.live[0])
    code = "complete_run" if is_run(group, view.rules) else "complete_set"
    twins = set(pair.live) & set(pair.cards)  # with two packs
    return Phrase("complete_any" if twins else code, pair=spoken(pair.cards), outs=spoken(pair.live, OR))


def _drawing(view: View) -> Iterator[Phrase]:
    top, shown = view.top_discard, Shown(view.hand, view.rules)
    own = closing_of(view.hand, view.rules)
    if own and not bar(own, view.rules, first_turn=view.first_turn, total=view.scores[view.seat or 0]):
        yield Phrase("draw_to_close")
    elif top is None:
        yield Phrase("no_pile")
    elif not view.rules.is_joker(top) and not shown.groups_more_with(top):
        yield Phrase("top_no_gain" if shown.can_group(top, view.hand) else "top_useless", card=spoken([top]))
    outs = Outs(view)
    closers = [] if own or view.too_early_to_close else [*outs.closing(view.hand)]
    if len(closers) > len(outs.grouping(view.hand)) + len(outs.jokers):  # low cards, which group nothing
        yield Phrase("could_close", outs=counted(closers, outs))
    else:
        yield from hopes_of_a_draw(view)


def _taking(view: View) -> Iterator[Phrase]:
    top, rules = view.discards[-1], view.rules
    if closes := view.allowed_closings((*view.hand, top)):
        yield Phrase("take_to_close")
    if rules.is_joker(top):
        yield from [Phrase("take_joker")] * (rules.jokers_per_group != 0)
    elif group := Shown(view.hand, rules).with_taken(top).group_of(top):
        twins = len(set(group)) < len(group) and not is_run(group, rules)
        yield Phrase("take_twin") if twins else Phrase("take_to_group", others=spoken(without(group, top)))
    elif closes:
        return
    elif (pair := pair_by_taking(view)) and pair.live:
        yield Phrase("take_to_pair", other=spoken(without(pair.cards, top)))
        yield completing(pair, view)
    yield from points_by_taking(view)
    yield from _chinchon(view, (*view.hand, top))


def _closing(view: View, card: Card) -> Iterator[Phrase]:
    yield closing_gain(closing := view.allowed_closings()[card])
    if not closing.wins:
        yield Phrase("others_pay")


def _throwing(view: View, card: Card) -> Iterator[Phrase]:
    outs, kept = Outs(view), without(view.hand, card)
    closing = next(iter(view.allowed_closings().values()), None)
    if closing and (better := outs.bettering(kept, closing)):
        yield bonus_in_reach(better, outs)[0]
        return
    left = Shown(view.hand, view.rules).after_throwing(card)
    yield _why_it_goes(view, card) or Phrase("leaves", points=left.points)
    if (waiting := outs.pairs(left.loose)) and waiting[0].live:
        yield completing(waiting[0], view)
    else:
        yield from _chinchon(view, kept) or hopes(kept, outs)


def _why_it_goes(view: View, card: Card) -> Phrase | None:
    shown, value = Shown(view.hand, view.rules), view.rules.value
    if shown.split.group_of(card):
        return next(iter(regrouping(view, card) or sparing(view, card)), None)
    if not (others := without(shown.split.loose, card)):
        return Phrase("throw_last")
    if not shown.goes_with(card, others):
        return Phrase("throw_idle", points=value(card))
    pairs = [pair for pair in Outs(view).pairs(shown.split.loose) if card in pair.cards]
    if pairs and not pairs[0].live:
        cards, _, gone, _ = pairs[0]
        return Phrase("throw_dead", len(gone), pair=spoken(cards), gone=spoken(gone, OR))
    return Phrase("throw_dearest", points=value(card)) if value(card) >= max(map(value, others)) else None


def _chinchon(view: View, hand: Sequence[Card]) -> list[Phrase]:
    count = len(Outs(view).nearest_chinchon(hand))
    return [Phrase("towards_chinchon", count=count)] if count >= PROMISING else []
