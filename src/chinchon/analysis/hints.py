"""What `master` would play, and why."""

from typing import NamedTuple

from chinchon.analysis.reasons import reason
from chinchon.bots.master import FULL_EFFORT, MasterBot
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text


class Hint(NamedTuple):
    move: Move
    reason: Text


def hint(view: View, effort: int = FULL_EFFORT) -> Hint:
    """For the seat on turn. It waits for the kernel: see `master.ready`."""
    move = MasterBot(effort).choose(view)
    return Hint(move, reason(view, move))
