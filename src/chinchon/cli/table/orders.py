"""What a player types on their turn, in either language."""

import re
from enum import Enum, auto

from chinchon.cli.errors import CommandError
from chinchon.core.cards import HAND_SIZE, SUITS, Card, texts
from chinchon.core.errors import IllegalMoveError, NotationError, quoted
from chinchon.core.formats.notation import parse_cards
from chinchon.core.hands.obstacles import judge
from chinchon.core.play.moves import CLOSES, DISCARDS, DRAW, TAKE, Action, Move
from chinchon.core.play.view import View
from chinchon.core.wording import Language


class Request(Enum):
    """What can be typed besides a move."""

    HELP = auto()
    HAND = auto()
    HINT = auto()
    SHEET = auto()
    RESIGN = auto()
    QUIT = auto()


_REQUEST_WORDS = {
    Request.HELP: "? h help ayuda",
    Request.HAND: "hand mano cartas",
    Request.HINT: "hint pista consejo",
    Request.SHEET: "score scores sheet puntos marcador",
    Request.RESIGN: "resign abandonar abandono rendirse",
    Request.QUIT: "q quit exit save salir guardar",
}
REQUESTS = {word: request for request, words in _REQUEST_WORDS.items() for word in words.split()}
_STOCK = {"m", "s", "mazo", "stock", "deck"}
_PILE = {"p", "pozo", "pile", "up", "face", "face-up", "descarte", "mesa"}
_DRAW = {"d", "r", "draw", "robar", "robo", "roba"}
_TAKE = {"t", "take", "pick", "coger", "cojo", "coge", "tomar", "tomo", "toma", "levantar"}
_THROW = {"t", "d", "throw", "discard", "tirar", "tiro", "tira", "descartar", "descarto", "descarta"}
_CLOSE = {"c", "close", "cerrar", "cierro", "cierra", "cortar", "corto", "chinchon"}
_FILLERS = {"del", "from", "the", "el", "la", "con", "with", "tirando", "throwing", "card", "carta"}


def read_move(typed: str, view: View, language: Language) -> Move:
    """`typed` is as `Terminal.ask` gives it. Whether the move is legal is left to the referee."""
    # A short key may touch its card, as in "c7o".
    verb, *rest = [
        word for word in re.sub(r"^([ctd])(?=\d|j$)", r"\1 ", typed).split() if word not in _FILLERS
    ] or [""]
    drawn = len(view.hand) > HAND_SIZE
    if verb in _CLOSE or (verb in _THROW and (drawn or _means_throw(verb, rest, language))):
        if not drawn:
            raise IllegalMoveError("draw_first")
        if verb in _CLOSE:
            return CLOSES[_card(rest, view)] if rest else _best_close(view)
        return DISCARDS[_card(rest, view)]
    if verb in _DRAW | _TAKE | _STOCK | _PILE:
        return _drawing(verb, rest, view)
    try:
        return DISCARDS[_card([verb, *rest], view)]
    except NotationError as error:
        if error.code == "not_a_card" and not typed[0].isdigit():
            raise CommandError("not_understood", text=quoted(typed)) from None
        raise


def _means_throw(verb: str, rest: list[str], language: Language) -> bool:
    """Before drawing, `d` is draw and `t` is take, except that in Spanish `t` is always tirar."""
    return verb not in _DRAW | _TAKE or (len(verb) == 1 and bool(rest)) or (verb, language) == ("t", "es")


def _drawing(verb: str, rest: list[str], view: View) -> Move:
    if not rest:
        return DRAW if verb in _DRAW | _STOCK else TAKE
    if _STOCK.issuperset(rest):
        return DRAW
    if _PILE.issuperset(rest) or parse_cards(" ".join(rest)) == [view.top_discard]:
        return TAKE
    raise CommandError("only_top_card")


def _best_close(view: View) -> Move:
    legal = next((move for move in view.legal_moves if move.action is Action.CLOSE), None)
    # With no legal close, the nearest miss makes the referee say why.
    return legal or CLOSES[judge(view.hand, view.rules).throw or view.hand[0]]


def _card(words: list[str], view: View) -> Card:
    """One card. The suit may be left out if the hand has only one of that rank."""
    text = " ".join(words)
    try:
        cards = parse_cards(text)
    except NotationError as error:
        if error.code != "suit_missing" or len(words) > 1:
            raise
        cards = [card for suit in SUITS for card in parse_cards(f"{text} {suit}") if card in view.hand]
        if not cards:
            raise CommandError("no_such_rank", text=text) from None
        if len(cards) > 1:
            raise CommandError("which_card", cards=", ".join(texts(cards))) from None
    if len(cards) != 1:
        raise CommandError("one_card")
    return cards[0]
