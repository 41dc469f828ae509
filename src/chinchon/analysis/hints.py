"""What `master` would play, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from chinchon.analysis.causes import CLOSE_CALL, cause_of
from chinchon.analysis.phrasing import Phrase, doing, sentences
from chinchon.analysis.ranking import winning_moves
from chinchon.analysis.reasons import merits
from chinchon.analysis.what_if import Decision
from chinchon.bots.master import FULL_EFFORT, MasterBot, quick_effort
from chinchon.bots.simple import GreedyBot
from chinchon.core.formats.card_names import spoken
from chinchon.core.play.moves import REENTER, Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text

_WORTH_EXPLAINING, _LEVEL = 0.001, 0.002  # in chance of winning


class Hint(NamedTuple):
    move: Move
    reason: Text


def hint(view: View, effort: int | None = None) -> Hint:
    """For the seat on turn. By default it thinks as hard as it can without keeping anyone waiting."""
    move = MasterBot(quick_effort() if effort is None else effort).choose(view)
    return Hint(move, reason(view, move))


def reason(view: View, move: Move, obvious: Move | None = None) -> Text:
    """Why any legal move is good, and what is wrong with the obvious one: `greedy`'s, unless it is given."""
    obvious = obvious or GreedyBot().choose(view)
    if move == obvious or REENTER in view.legal_moves:
        return sentences(merits(view, move))
    decision = Decision(view, obvious, move)
    gap = decision.gap(FULL_EFFORT)
    if gap > _WORTH_EXPLAINING and (cause := cause_of(decision, gap, FULL_EFFORT)) is not CLOSE_CALL:
        return against(obvious, cause.gains[:1] or merits(view, move)[:1], cause.faults[0])
    if abs(gap) <= _LEVEL and not winning_moves(view):
        return sentences([*merits(view, move)[:1], Phrase("level", move=doing(obvious))])
    return sentences(merits(view, move))


def against(move: Move, gains: Sequence[Phrase], fault: Phrase) -> Text:
    """What the advice gains, and then what is wrong with this move."""
    card = move.card and spoken([move.card])
    return sentences([*gains, Phrase(f"if_{move.action}", card=card, fault=fault)])
