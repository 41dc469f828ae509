"""`master` as a bot."""

from chinchon.bots.hurry import hurried_move
from chinchon.bots.master.backend.choice import ready
from chinchon.core.play.moves import REENTER, Move
from chinchon.core.play.view import View

# How many moves in contention get the look-ahead. At 0 the network decides alone, several times faster.
FULL_EFFORT = 3


def quick_effort() -> int:
    """For a host at which people wait: the look-ahead only if there is machine code to run it."""
    return FULL_EFFORT if ready() else 0


class MasterBot:
    """It keeps no state and uses no chance, so threads may share one and a view always gets the same move."""

    def __init__(self, effort: int = FULL_EFFORT) -> None:
        self.effort = effort

    def choose(self, view: View) -> Move:
        if REENTER in view.legal_moves:
            return REENTER
        from chinchon.bots.master.deciding import best_move  # making other bots need not load the kernel

        return hurried_move(view) or best_move(view, self.effort)
