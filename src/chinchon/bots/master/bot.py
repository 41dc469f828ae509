"""How `master` picks its move."""

from chinchon.bots.master.backend.choice import backend, ready
from chinchon.core.hands.arranging import closings
from chinchon.core.play.moves import DISCARDS, REENTER, Action, Move
from chinchon.core.play.view import View

# How many moves in contention get the look-ahead. At 0 the network decides alone, several times faster.
FULL_EFFORT = 3
_LONG_GAME = 100  # rounds, beyond one for each point of the limit
_ROUNDING = 2e-6  # the back ends may differ by less than this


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
        from chinchon.bots.master.valuation import Position  # `import chinchon` need not pay for the kernel

        moves = _worth_considering(view)
        values = Position(backend(), view).move_values(moves, self.effort)
        best = max(values)
        return next(move for move, value in zip(moves, values, strict=True) if value > best - _ROUNDING)


def _worth_considering(view: View) -> list[Move]:
    """The legal moves, less those that could keep a game from ending."""
    moves = list(view.legal_moves)
    last = view.history[-1]
    if last.action == "take" and last.card and view.hand.count(last.card) == 1:
        moves.remove(DISCARDS[last.card])
    if view.round > _LONG_GAME + view.rules.limit and moves[0].card:
        # Bonuses large enough can keep every total under the limit for ever.
        bonuses = {card for card, closing in closings(view.hand, view.rules).items() if closing.points < 0}
        moves = [move for move in moves if move.action is not Action.CLOSE or move.card not in bonuses]
    return moves
