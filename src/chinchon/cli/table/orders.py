"""What a player types on their turn, in either language."""

from enum import Enum, auto

from chinchon.cli.screen.presenter import just_drawn
from chinchon.core.formats.orders import read_order
from chinchon.core.formats.questions import Question, read_question
from chinchon.core.hands.obstacles import judge
from chinchon.core.play.moves import CLOSES, Action, Move
from chinchon.core.play.view import View
from chinchon.core.wording import Language


class Request(Enum):
    """What can be typed besides a move."""

    HELP = auto()
    HAND = auto()
    HINT = auto()
    CLOSING = auto()
    PILES = auto()
    TURNS = auto()
    SHEET = auto()
    ROUNDS = auto()
    RESIGN = auto()
    QUIT = auto()


_REQUEST_WORDS = {
    Request.HELP: "? help ayuda",
    Request.HAND: "h hand ma mano cartas",
    Request.HINT: "hint pista consejo",
    Request.PILES: "v view look ver mirar",
    Request.TURNS: "l last turns u ultima ultimas ultimo ultimos jugadas",
    Request.SHEET: "sc score scores totals pu puntos totales",
    Request.ROUNDS: "rounds sheet rondas marcador",
    Request.RESIGN: "resign abandonar abandono rendirse",
    Request.QUIT: "q quit exit save salir guardar",
}
_REQUESTS = {word: request for request, words in _REQUEST_WORDS.items() for word in words.split()}
_QUESTIONS: dict[Question | None, Request] = {
    "help": Request.HELP,
    "hand": Request.HAND,
    "turn": Request.HAND,
    "hint": Request.HINT,
    "closing": Request.CLOSING,
    "piles": Request.PILES,
    "turns": Request.TURNS,
    "scores": Request.SHEET,
    "showdown": Request.ROUNDS,
}


def read_request(typed: str) -> Request | None:
    # The prompt offers these two, so alone they are its answer.
    if typed in ("mazo", "pozo"):
        return None
    return _REQUESTS.get(typed) or _QUESTIONS.get(read_question(typed))


def read_move(typed: str, view: View, language: Language) -> Move:
    """Whether the move is legal is left to the referee."""
    return read_order(typed, view.hand, view.top_discard, language, just_drawn(view)) or _best_close(view)


def _best_close(view: View) -> Move:
    legal = next((move for move in view.legal_moves if move.action is Action.CLOSE), None)
    # With no legal close, the nearest miss makes the referee say why.
    return legal or CLOSES[judge(view.hand, view.rules).throw or view.hand[0]]
