"""What `master` would play, and why."""

from typing import NamedTuple

from chinchon.analysis.reasons import reason
from chinchon.bots.master import MasterBot, quick_effort
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text


class Hint(NamedTuple):
    move: Move
    reason: Text


def hint(view: View, effort: int | None = None) -> Hint:
    """For the seat on turn. By default it thinks as hard as it can without keeping anyone waiting."""
    move = MasterBot(quick_effort() if effort is None else effort).choose(view)
    return Hint(move, reason(view, move))
