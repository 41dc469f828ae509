"""The strongest bot. Its thinking is in `kernel`, which is loaded only when first needed."""

from importlib import import_module
from threading import Event, Lock, Thread

from chinchon.bots.simple import GreedyBot
from chinchon.core.hands.arranging import closings
from chinchon.core.play.moves import DISCARDS, REENTER, Action, Move
from chinchon.core.play.view import View

# How many moves in contention get the look-ahead. At 0 the network decides alone, several times faster.
FULL_EFFORT = 3
_LONG_GAME = 100  # rounds, beyond one for each point of the limit

_loaded = Event()
_loading_in_background = Lock()


def warm_up() -> None:
    """Load the kernel. This blocks: for seconds, or for half a minute the first time after installing."""
    import_module("chinchon.bots.kernel.player")
    _loaded.set()


def warm_up_in_background() -> None:
    """Start `warm_up` in a thread that does not keep the process alive. Later calls do nothing."""
    if not ready() and _loading_in_background.acquire(blocking=False):
        Thread(target=warm_up, name="master-warm-up", daemon=True).start()


def ready() -> bool:
    """Whether `master` and its evaluation can answer without waiting for the kernel."""
    return _loaded.is_set()


class MasterBot:
    """It keeps no state and uses no chance, so threads may share one and a view always gets the same move.

    With `wait=False` it plays as `greedy` until the kernel is ready, so that no person waits on the compiler.
    """

    def __init__(self, effort: int = FULL_EFFORT, wait: bool = True) -> None:
        self.effort = effort
        self.wait = wait

    def choose(self, view: View) -> Move:
        if REENTER in view.legal_moves:
            return REENTER
        if not ready():
            if not self.wait:
                warm_up_in_background()
                return GreedyBot().choose(view)
            warm_up()
        from chinchon.bots.kernel import player

        moves = _worth_considering(view)
        values = player.move_values(view, moves, self.effort)
        return moves[values.index(max(values))]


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
