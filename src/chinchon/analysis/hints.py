"""What `master` would play, and why."""

from typing import NamedTuple

from chinchon.analysis.causes import CLOSE_CALL, cause_of
from chinchon.analysis.phrasing import Phrase, sentences
from chinchon.analysis.reasons import merits
from chinchon.analysis.what_if import Decision
from chinchon.bots.master import FULL_EFFORT, MasterBot, quick_effort
from chinchon.bots.simple import GreedyBot
from chinchon.core.formats.card_names import spoken
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text

_WORTH_EXPLAINING = 0.001  # in chance of winning


class Hint(NamedTuple):
    move: Move
    reason: Text


def hint(view: View, effort: int | None = None) -> Hint:
    """For the seat on turn. By default it thinks as hard as it can without keeping anyone waiting."""
    move = MasterBot(quick_effort() if effort is None else effort).choose(view)
    return Hint(move, reason(view, move))


def reason(view: View, move: Move) -> Text:
    """Advice that is not the obvious move says what is wrong with the obvious one."""
    obvious = GreedyBot().choose(view)
    if move == obvious:
        return sentences(merits(view, move) or CLOSE_CALL.faults)
    decision = Decision(view, obvious, move)
    gap = decision.gap(FULL_EFFORT)
    cause = cause_of(decision, gap, FULL_EFFORT) if gap > _WORTH_EXPLAINING else CLOSE_CALL
    if cause is CLOSE_CALL:
        return sentences([*merits(view, move)[:1], *cause.faults])
    card = obvious.card and spoken([obvious.card])
    return sentences([*cause.gains[:1], Phrase(f"if_{obvious.action}", card=card, fault=cause.faults[0])])
