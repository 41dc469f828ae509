"""Bringing to an end a round that drags on because everyone waits, or hoards what the others need."""

from collections import Counter
from collections.abc import Sequence

from chinchon.core.cards import HAND_SIZE, Card
from chinchon.core.hands.arranging import best_split, without
from chinchon.core.play.moves import CLOSES, DISCARDS, DRAW, TAKE, Move
from chinchon.core.play.view import View

_PATIENCE, _PATIENCE_EACH = 60, 12  # turns of the whole table, and at least this many for each player
_GRACE = 12  # further turns in which a bot still builds its hand in its own way


def hurried_move(view: View) -> Move | None:
    """What any bot should play instead of its own choice; None in all but the longest rounds."""
    thrown = [step.card for step in view.history if step.action == "discard" and step.card]
    overdue = len(thrown) - max(_PATIENCE, _PATIENCE_EACH * len(view.playing))
    if overdue < 0 or view.result:
        return None
    hand, top = view.hand, view.top_discard if len(view.hand) == HAND_SIZE else None
    if card := _closing_card(view, (*hand, top) if top else hand):
        return TAKE if top else CLOSES[card]
    if overdue < _GRACE:
        return None

    # What keeps being thrown is all that can still be had.
    about = Counter(set(thrown[-2 * (view.stock_size + len(view.discards)) :]))
    about.subtract(card for known in view.known_cards for card in known)

    def prospects(seven: Sequence[Card]) -> tuple[int, int]:
        outs = sum(1 for card in +about if card not in seven and _closing_card(view, (*seven, card)))
        return outs, -max(len(best_split(seven, view.rules).loose), 1)

    if len(hand) == HAND_SIZE:
        helps = top and max(prospects(without((*hand, top), card)) for card in hand) > prospects(hand)
        return TAKE if helps else DRAW
    # Among equals the card held longest goes, since someone may be waiting for it.
    naturals = [card for card in hand if not view.rules.is_joker(card)]
    return DISCARDS[max(naturals, key=lambda card: prospects(without(hand, card)))]


def _closing_card(view: View, eight: Sequence[Card]) -> Card | None:
    """The throw for the best close, unless that would put the seat out."""
    room = view.rules.limit - view.scores[view.seat or 0]
    return next((card for card, each in view.allowed_closings(eight).items() if each.points <= room), None)
