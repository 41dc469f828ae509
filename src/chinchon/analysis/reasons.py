"""Why a move is good, in a player's words. Every sentence is a fact about the seat's own view."""

from collections.abc import Iterator, Sequence

from chinchon.analysis.outs import Outs, Pair
from chinchon.analysis.sentences import OR_A_JOKER, SENTENCES
from chinchon.core.cards import Card
from chinchon.core.formats.card_names import OR, spoken
from chinchon.core.hands.arranging import (
    Close,
    Closing,
    best_split,
    closings,
    points_after_throwing,
    without,
)
from chinchon.core.hands.groups import is_run
from chinchon.core.play.moves import DRAW, TAKE, Action, Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text

_MOST_SENTENCES, _MOST_CARDS_NAMED = 2, 3


def reason(view: View, move: Move) -> Text:
    """`move` is one of the view's legal moves."""
    if move.card is None and move not in (DRAW, TAKE):
        sentences = [_say(move.action.value, total=view.reentry_total)]
    elif move.card is None:
        sentences = list(_taking(view) if move == TAKE else _drawing(view))
    else:
        sentences = list((_closing if move.action is Action.CLOSE else _throwing)(view, move.card))
    return Text(*map(" ".join, zip(*sentences[:_MOST_SENTENCES], strict=True)))


def _say(code: str, **details: object) -> Text:
    said = (SENTENCES[code].say(language, **details) for language in ("en", "es"))
    return Text(*(sentence[0].upper() + sentence[1:].replace(" -", " −") for sentence in said))


def _drawing(view: View) -> Iterator[Text]:
    top, outs = view.top_discard, Outs(view)
    if top is None:
        yield _say("no_pile")
    else:
        loose = best_split([*view.hand, top], view.rules).loose
        yield _say("top_useless" if top in loose else "top_not_enough", card=spoken([top]))
    yield from _hopes(view.hand, outs)


def _taking(view: View) -> Iterator[Text]:
    top, rules = view.discards[-1], view.rules
    hand = [*view.hand, top]
    if closes := any(thrown != top for thrown in view.allowed_closings(hand)):
        yield _say("take_to_close")
    split = best_split(hand, rules)
    if rules.is_joker(top):
        yield _say("take_joker")
    elif group := next((group for group in split.groups if top in group), None):
        twins = len(set(group)) < len(group) and not is_run(group, rules)
        yield _say("take_twin") if twins else _say("take_to_group", others=spoken(without(group, top)))
    elif closes:
        return
    elif pair := next((pair for pair in Outs(view).pairs(split.loose) if top in pair.cards), None):
        yield _say("take_to_pair", other=spoken(without(pair.cards, top)))
        if pair.live:
            yield _completing(pair, view)
    else:
        yield _say("take_anyway")
    before, after = best_split(view.hand, rules).points, min(points_after_throwing(hand, rules).values())
    if after < before:
        yield _say("fewer_points", before=before, after=after)


def _closing(view: View, card: Card) -> Iterator[Text]:
    closing = closings(view.hand, view.rules)[card]
    if closing.wins:
        yield _say("close_to_win")
        return
    yield _say("close_loose" if closing.close is Close.LOOSE else "close_bonus", points=closing.points)
    yield _say("others_pay")


def _throwing(view: View, card: Card) -> Iterator[Text]:
    rules, outs, kept = view.rules, Outs(view), without(view.hand, card)
    if options := list(view.allowed_closings().values()):
        better = [new for new in outs.live() if _beats(closings([*kept, new], rules), options[0])]
        yield _say("wait_for", outs=_counted(better, outs)) if better else _say("wait")
        return

    loose = best_split(view.hand, rules).loose
    pairs = [pair for pair in outs.pairs(loose) if card in pair.cards]
    if card not in loose:
        yield _say("throw_grouped", points=best_split(kept, rules).points)
    elif not pairs:
        yield _say("throw_idle", points=rules.value(card))
    elif pairs[0].live:
        partners = dict.fromkeys(without(pair.cards, card)[0] for pair in pairs if pair.live)
        yield _say("throw_paired", other=spoken(list(partners)), points=rules.value(card))
    else:
        code = "throw_dead" if len(pairs[0].gone) > 1 else "throw_dead_one"
        yield _say(code, pair=spoken(pairs[0].cards), gone=spoken(pairs[0].gone))
    yield from _keeping(view, kept, rules.value(card), outs)


def _keeping(view: View, kept: Sequence[Card], thrown_value: int, outs: Outs) -> Iterator[Text]:
    """What the cards that stay are waiting for. One dearer than the card thrown needs explaining most."""
    rules, loose = view.rules, best_split(kept, view.rules).loose
    naturals = [card for card in loose if not rules.is_joker(card)]
    if naturals and rules.value(dear := max(naturals, key=rules.value)) > thrown_value:
        if joining := outs.joining(kept, dear):
            yield _say("keep_for", card=spoken([dear]), outs=_counted(joining, outs))
        else:
            yield _say("keep_anyway", card=spoken([dear]))
    elif (pairs := outs.pairs(loose)) and pairs[0].live:
        yield _completing(pairs[0], view)
    else:
        yield from _hopes(kept, outs)


def _hopes(hand: Sequence[Card], outs: Outs) -> Iterator[Text]:
    helpful, jokers = outs.grouping(hand), OR_A_JOKER if outs.jokers else ""
    if len(helpful) > _MOST_CARDS_NAMED:
        yield _say("many_outs", count=outs.copies(helpful), jokers=jokers)
    elif helpful:
        yield _say("outs", outs=spoken(helpful, OR), jokers=jokers)


def _beats(others: dict[Card, Closing], closing: Closing) -> bool:
    """Whether one of the others has a bonus that this one lacks."""
    best = next(iter(others.values()), None)
    return best is not None and best.close is not Close.LOOSE and (best.wins or best.points < closing.points)


def _completing(pair: Pair, view: View) -> Text:
    group = (*pair.cards, pair.live[0])
    code = "complete_run" if is_run(group, view.rules) else "complete_set"
    twins = set(pair.live) & set(pair.cards)  # with two packs
    return _say("complete_any" if twins else code, pair=spoken(pair.cards), outs=spoken(pair.live, OR))


def _counted(cards: Sequence[Card], outs: Outs) -> Text:
    if len(cards) <= _MOST_CARDS_NAMED:
        return spoken(cards, OR)
    count = outs.copies(cards)
    return Text(f"{count} unseen cards", f"{count} cartas que aún no han salido")
