"""What a move does for the hand, in a player's words. Every sentence is a fact that favours the move."""

from collections.abc import Iterator
from itertools import islice

from chinchon.analysis.outs import Outs, Pair
from chinchon.analysis.phrasing import Phrase, counted, hopes
from chinchon.analysis.suspects import closing_gain
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import OR, spoken
from chinchon.core.hands.arranging import best_split, points_after_throwing, without
from chinchon.core.hands.groups import is_run
from chinchon.core.play.moves import DRAW, TAKE, Action, Move
from chinchon.core.play.view import View

_MOST_SENTENCES = 2


def merits(view: View, move: Move) -> list[Phrase]:
    """`move` is one of the view's legal moves."""
    if move.card:
        facts = (_closing if move.action is Action.CLOSE else _throwing)(view, move.card)
    elif move in (DRAW, TAKE):
        facts = _taking(view) if move == TAKE else _drawing(view)
    else:
        return [Phrase(move.action.value, total=view.reentry_total)]
    return list(islice(facts, _MOST_SENTENCES))


def _drawing(view: View) -> Iterator[Phrase]:
    top, outs = view.top_discard, Outs(view)
    if top is None:
        yield Phrase("no_pile")
    elif top in best_split([*view.hand, top], view.rules).loose:
        yield Phrase("top_useless", card=spoken([top]))
    yield from hopes(outs.grouping(view.hand), outs) or [Phrase("fresh_card")]


def _taking(view: View) -> Iterator[Phrase]:
    top, rules = view.discards[-1], view.rules
    hand = [*view.hand, top]
    split = best_split(hand, rules)
    if closes := any(thrown != top for thrown in view.allowed_closings(hand)):
        yield Phrase("take_to_close")
    if rules.is_joker(top):
        yield Phrase("take_joker")
    elif group := next((group for group in split.groups if top in group), None):
        twins = len(set(group)) < len(group) and not is_run(group, rules)
        yield Phrase("take_twin") if twins else Phrase("take_to_group", others=spoken(without(group, top)))
    elif closes:
        return
    elif pair := next((p for p in Outs(view).pairs(split.loose) if top in p.cards and p.live), None):
        yield Phrase("take_to_pair", other=spoken(without(pair.cards, top)))
        yield _completing(pair, view)
    before, after = best_split(view.hand, rules).points, min(points_after_throwing(hand, rules).values())
    if after < before:
        yield Phrase("fewer_points", before=before, after=after)


def _closing(view: View, card: Card) -> Iterator[Phrase]:
    yield closing_gain(closing := view.allowed_closings()[card])
    if not closing.wins:
        yield Phrase("others_pay")


def _throwing(view: View, card: Card) -> Iterator[Phrase]:
    rules, outs, kept = view.rules, Outs(view), without(view.hand, card)
    closing = next(iter(view.allowed_closings().values()), None)
    if closing and (better := outs.bettering(kept, closing)):
        first, best = next(iter(better.items()))
        code = "would_win" if best.wins else "would_score"
        yield Phrase(code, outs=counted([first], outs), points=best.points)
        return

    loose, left = best_split(view.hand, rules).loose, best_split(kept, rules)
    pairs = [pair for pair in outs.pairs(loose) if card in pair.cards]
    if card not in loose:
        intact = len(left.loose) <= len(loose)
        yield Phrase("spare_grouped", card=spoken([card])) if intact else Phrase("leaves", points=left.points)
    elif not pairs:
        yield Phrase("throw_idle", points=rules.value(card))
    elif not pairs[0].live:
        yield Phrase(
            "throw_dead", len(pairs[0].gone), pair=spoken(pairs[0].cards), gone=spoken(pairs[0].gone)
        )
    elif rules.value(card) == max(map(rules.value, loose)):
        yield Phrase("throw_dearest", points=rules.value(card))
    if (waiting := outs.pairs(left.loose)) and waiting[0].live:
        yield _completing(waiting[0], view)
    else:
        yield from hopes(outs.grouping(kept), outs)


def _completing(pair: Pair, view: View) -> Phrase:
    group = (*pair.cards, pair.live[0])
    code = "complete_run" if is_run(group, view.rules) else "complete_set"
    twins = set(pair.live) & set(pair.cards)  # with two packs
    return Phrase("complete_any" if twins else code, pair=spoken(pair.cards), outs=spoken(pair.live, OR))
